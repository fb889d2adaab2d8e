"""The fast path that encodes a state as an observation vector, without building a view.

It gives what `observations.py` makes of the asked player's view, for plain positions only: the deck
has no remembered values or piles of its own, no lasting effect is in force, nothing sets partners
or what is playable, and each card in play is visible and as printed.
"""

from typing import Any, Final

from fluxx_core.answers.taking import picks_wanted
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.turn import PHASES
from fluxx_core.engine.model.zones import BASICS, DISCARDS, DRAW_PILE, GOALS, OUT_OF_GAME, RULES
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
from fluxx_core.rl.fluxx_v2.actions import seats_of_the_asked
from fluxx_core.rl.fluxx_v2.layout import LARGEST, TURN_SCALE, Buffer, Layout, Row
from fluxx_core.rl.fluxx_v2.questions import add_decision, add_question
from fluxx_core.views.prompts import picked_so_far, prompt_of
from fluxx_core.views.reader import PositionReader, finite

# As objects, which a buffer takes most quickly. Compiled code would make a new one for each use.
_FLOATS: Final[list[Any]] = [float(number) for number in range(LARGEST + 1)]
_ONE: Final[Any] = _FLOATS[1]
_SHARED: Final = [BASICS, RULES, GOALS]
_COUNTS: Final = [DRAW_COUNT, PLAY_COUNT, HAND_LIMIT, KEEPER_LIMIT]


def write_plain_position(state: State, layout: Layout, out: Buffer) -> bool:
    """Writes the asked player's observation over zeros, or returns False if it is not plain."""
    deck = state.deck
    if deck.memories or deck.zones.declared or state.lasting:
        return False
    if state.in_force[PARTNERS.hook] or state.in_force[PLAYABLE.hook]:
        return False
    reader = PositionReader(state, state.asked.bit)
    for zone in _SHARED + [player.table for player in state.players]:
        for card in state.piles[zone.index]:
            if not reader.is_as_printed(card):
                return False
    _write_figures(state, reader, layout, out)
    _write_zones(state, reader, layout, out)
    add_decision(out, layout, 0, state.question_kind, state.asking_card)
    if state.question_kind != "turn":
        seats, prompt = seats_of_the_asked(state), prompt_of(state)
        add_question(out, layout, seats, prompt, picks_wanted(state), picked_so_far(state))
    return True


def _write_figures(state: State, reader: PositionReader, layout: Layout, out: Buffer) -> None:
    """Writes the scalars. The vector starts with the game's eight, then seven for each seat."""
    turn, players, own = state.turn, state.players, state.seat_of(state.asked)
    out[0] = min(turn.number, LARGEST * TURN_SCALE) / TURN_SCALE
    out[4] = len(state.piles[DRAW_PILE.index]) / layout.deck_size
    figures: list[Any] = [0, finite(turn.drawn), finite(turn.played), reader.plays_left(), 0]
    figures.append(finite(reader.setting(GOAL_LIMIT)))
    figures.append(reader.setting(NUMERAL_BONUS))
    figures.append(reader.setting(REVERSED))
    for seat in range(len(players)):
        player = players[(own + seat) % len(players)]
        figures.append(len(state.piles[player.hand.index]))
        for setting in _COUNTS:
            figures.append(reader.count(setting, player))
        figures.append(reader.setting(CAN_WIN, player))
        figures.append(player in state.eliminated)
        if player is turn.player:
            out[layout.active[seat]] = _ONE
        if turn.queue or turn.skips:
            _put_clipped(out, layout.extra_turns[seat], turn.queue.count(player))
            _put_clipped(out, layout.skips[seat], turn.skips.count(player))
        aside = 0
        for zone in state.asides:
            if zone.owner is player:
                aside += len(state.piles[zone.index])
        _put_clipped(out, layout.aside_size[seat], aside)
    for place in range(len(figures)):
        figure = figures[place]
        if figure is None:
            out[layout.unlimited[place]] = _ONE
        else:
            _put_clipped(out, place, figure)
    out[layout.phase[PHASES[turn.stage]]] = 1


def _write_zones(state: State, reader: PositionReader, layout: Layout, out: Buffer) -> None:
    players, own = state.players, state.seat_of(state.asked)
    for seat in range(len(players)):
        player = players[(own + seat) % len(players)]
        _count(out, layout.hands[seat], reader.listed_in(player.hand))
        _count(out, layout.tables[seat], reader.listed_in(player.table))
    for zone in _SHARED:
        _count(out, layout.in_play, reader.listed_in(zone))
    discards = reader.listed_in(DISCARDS)
    _count(out, layout.discards, discards)
    if discards:
        _count(out, layout.top_discard, discards[0].alone)
    _count(out, layout.draw_pile, reader.listed_in(DRAW_PILE))
    _count(out, layout.out_of_game, reader.listed_in(OUT_OF_GAME))
    _count(out, layout.running, reader.running())
    for zone in state.asides:
        _count(out, layout.aside, reader.listed_in(zone))


def _put_clipped(out: Buffer, place: int, number: int) -> None:
    if number > 0:
        out[place] = _FLOATS[min(number, LARGEST)]
    elif number < 0:
        out[place] = max(number, -LARGEST)


def _count(out: Buffer, row: Row, cards: list[CardInstance]) -> None:
    places: dict[str, Any] = row  # so that compiled code passes each number on as it is
    for card in cards:
        place = places[card.id]
        out[place] = out[place] + _ONE if card.has_copies else _ONE
