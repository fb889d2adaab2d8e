"""The fast path that encodes a state as an observation vector, without building a view.

It gives what `observations.py` makes of the view of the asked player, or of any once the game is
over. Figures and cards as printed are read from the state. Only for anything else, such as values,
piles and changed cards, are parts of a view built.
"""

from collections.abc import Callable
from typing import Any, Final, TypeAlias

from fluxx_core.answers.taking import picks_wanted
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.turn import PHASES
from fluxx_core.engine.model.values import UNLIMITED
from fluxx_core.engine.model.zones import (
    BASICS,
    DISCARDS,
    DRAW_PILE,
    GOALS,
    OUT_OF_GAME,
    RULES,
    Player,
)
from fluxx_core.engine.rules.settings import (
    CAN_WIN,
    DRAW_COUNT,
    GOAL_LIMIT,
    HAND_LIMIT,
    KEEPER_LIMIT,
    NUMERAL_BONUS,
    PARTNERS,
    PLAY_COUNT,
    PLAYABLE,
    REVERSED,
)
from fluxx_core.engine.runtime.recursion import guarded, has_recursion_room
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.rl.fluxx_v2.actions import seats_seen_by
from fluxx_core.rl.fluxx_v2.layout import LARGEST, TURN_SCALE, Buffer, Row
from fluxx_core.rl.fluxx_v2.observations import Observer, clipped
from fluxx_core.rl.fluxx_v2.questions import add_decision, add_question
from fluxx_core.views.builder import ViewBuilder
from fluxx_core.views.cache import view_cache_of
from fluxx_core.views.prompts import picked_so_far, prompt_of
from fluxx_core.views.reader import PositionReader

# These are objects, which a buffer takes most quickly. Compiled code would make one for each use.
Places: TypeAlias = list[Any]  # a row of the layout, by the card's index
_FLOATS: Final[list[Any]] = [float(number) for number in range(LARGEST + 1)]
_ONE: Final[Any] = _FLOATS[1]
_SHARED: Final = [BASICS, RULES, GOALS]


class FastEncoder:
    """Writes observations straight from the states of one deck's games."""

    def __init__(self, deck: Deck, observer: Observer) -> None:
        layout, cards = observer.layout, contents_of(deck).compiled.instances
        self._observer: Final = observer
        self._layout: Final = layout
        self._view_cache: Final = view_cache_of(deck, "en")
        self._hands: Final = [_places(row, cards) for row in layout.hands]
        self._tables: Final = [_places(row, cards) for row in layout.tables]
        self._in_play: Final = _places(layout.in_play, cards)
        self._discards: Final = _places(layout.discards, cards)
        self._top_discard: Final = _places(layout.top_discard, cards)
        self._draw_pile: Final = _places(layout.draw_pile, cards)
        self._out_of_game: Final = _places(layout.out_of_game, cards)
        self._running: Final = _places(layout.running, cards)
        self._aside: Final = _places(layout.aside, cards)

    def write(self, state: State, viewer: Player, out: Buffer) -> None:
        """Writes the observation over zeros. The viewer is asked, or else the game is over."""
        if has_recursion_room(state.deck.deepest_call):
            self._write(state, viewer, out)
        else:
            guarded(self._write, state, viewer, out)

    def _write(self, state: State, viewer: Player, out: Buffer) -> None:
        reader, own = _DirectReader(state, viewer.bit), state.seat_of(viewer)
        is_plain = reader.is_plain()
        self._write_game_figures(state, reader, out)
        for number, player in enumerate(state.players):
            seat = (number - own) % len(state.players)
            self._write_seat_figures(state, reader, player, seat, out)
            _count(out, self._hands[seat], reader.listed_in(player.hand))
            if is_plain:
                _count(out, self._tables[seat], reader.listed_in(player.table))
        self._write_out_of_play(state, reader, out)
        if is_plain:
            for zone in _SHARED:
                _count(out, self._in_play, reader.listed_in(zone))
        else:
            self._write_particulars(state, viewer, out)
        if state.is_asking:
            add_decision(out, self._layout, 0, state.question_kind, state.asking_card)
            if state.question_kind != "turn":
                seats, picks = seats_seen_by(state, viewer), picks_wanted(state)
                add_question(
                    out, self._layout, seats, prompt_of(state), picks, picked_so_far(state)
                )

    def _write_game_figures(self, state: State, reader: PositionReader, out: Buffer) -> None:
        """Writes the layout's `GAME_FIGURES`, with which the vector starts, and the phase."""
        turn = state.turn
        out[0] = min(turn.number, LARGEST * TURN_SCALE) / TURN_SCALE
        self._put_count(out, 1, turn.drawn)
        self._put_count(out, 2, turn.played)
        _put(out, 3, reader.plays_left())
        out[4] = len(state.piles[DRAW_PILE.index]) / self._layout.deck_size
        self._put_count(out, 5, reader.setting(GOAL_LIMIT))
        _put(out, 6, reader.setting(NUMERAL_BONUS))
        _put(out, 7, reader.setting(REVERSED))
        out[self._layout.phase[PHASES[turn.stage]]] = _ONE

    def _write_seat_figures(
        self, state: State, reader: PositionReader, player: Player, seat: int, out: Buffer
    ) -> None:
        """Writes the layout's `SEAT_FIGURES`, and the player's turns and cards set aside."""
        layout, turn = self._layout, state.turn
        first = layout.seat_figures[seat]
        _put(out, first, len(state.piles[player.hand.index]))
        self._put_count(out, first + 1, reader.setting(DRAW_COUNT, player))
        self._put_count(out, first + 2, reader.setting(PLAY_COUNT, player))
        self._put_count(out, first + 3, reader.setting(HAND_LIMIT, player))
        self._put_count(out, first + 4, reader.setting(KEEPER_LIMIT, player))
        _put(out, first + 5, reader.setting(CAN_WIN, player))
        if state.eliminated and player in state.eliminated:
            out[first + 6] = _ONE
        if player is turn.player:
            out[layout.active[seat]] = _ONE
        if turn.queue or turn.skips:
            _put(out, layout.extra_turns[seat], turn.queue.count(player))
            _put(out, layout.skips[seat], turn.skips.count(player))
        aside = 0
        for zone in state.asides:
            if zone.owner is player:
                aside += len(state.piles[zone.index])
        _put(out, layout.aside_size[seat], aside)

    def _write_out_of_play(self, state: State, reader: PositionReader, out: Buffer) -> None:
        discards = reader.listed_in(DISCARDS)
        _count(out, self._discards, discards)
        if discards:
            _count(out, self._top_discard, discards[0].alone)
        _count(out, self._draw_pile, reader.listed_in(DRAW_PILE))
        _count(out, self._out_of_game, reader.listed_in(OUT_OF_GAME))
        _count(out, self._running, reader.running())
        for zone in state.asides:
            _count(out, self._aside, reader.listed_in(zone))

    def _write_particulars(self, state: State, viewer: Player, out: Buffer) -> None:
        builder = ViewBuilder(state, viewer, self._view_cache)
        self._observer.add_particulars(
            out,
            seats_seen_by(state, viewer),
            players=tuple([builder.player(player) for player in state.players]),
            shared=builder.cards_in(BASICS) + builder.cards_in(RULES) + builder.cards_in(GOALS),
            values=builder.values_of(None, "game"),
            piles=builder.piles() if state.deck.zones.declared else (),
            lasting=builder.lasting() if state.lasting else (),
        )
        clipped(out)

    def _put_count(self, out: Buffer, place: int, count: int) -> None:
        if count >= UNLIMITED:
            out[self._layout.unlimited[place]] = _ONE
        else:
            _put(out, place, count)


class _DirectReader(PositionReader):
    """A reader that needs no clone: it spends the game's own fuel, which each step refills."""

    def ask(self, what: object, default: Any, work: Callable[..., Any], *about: object) -> Any:
        self._twin = self._state
        return super().ask(what, default, work, *about)

    def is_plain(self) -> bool:
        """Returns whether `Observer.add_particulars` would only count the cards in play."""
        state, deck = self._state, self._state.deck
        if deck.memories or deck.zones.declared or state.lasting:
            return False
        if state.in_force[PARTNERS.hook] or state.in_force[PLAYABLE.hook]:
            return False
        return not (self._may_all_differ or self._differing)


def _places(row: Row, cards: list[CardInstance]) -> Places:
    return [row.get(card.id) for card in cards]


def _put(out: Buffer, place: int, number: int) -> None:
    if number > 0:
        out[place] = _FLOATS[min(number, LARGEST)]
    elif number < 0:
        out[place] = max(number, -LARGEST)


def _count(out: Buffer, places: Places, cards: list[CardInstance]) -> None:
    for card in cards:
        place = places[card.index]
        out[place] = out[place] + _ONE if card.has_copies else _ONE
