"""Building a view by adding what one player may know. Nothing is ever taken out of the state."""

from typing import Any, Final

from fluxx_core.answers.rounds import open_questions
from fluxx_core.answers.undo import can_undo
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.deck import Memory
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import VALUES
from fluxx_core.engine.model.turn import PHASES
from fluxx_core.engine.model.values import NO_ITEMS
from fluxx_core.engine.model.zones import (
    BASICS,
    DISCARDS,
    DRAW_PILE,
    GOALS,
    OUT_OF_GAME,
    RULES,
    SPECTATOR,
    Player,
    Zone,
)
from fluxx_core.engine.rules.memory import stored, value_of, who_sees_value
from fluxx_core.engine.rules.settings import (
    CAN_WIN,
    COUNTS_FOR,
    DRAW_COUNT,
    GOAL_LIMIT,
    HAND_LIMIT,
    KEEPER_LIMIT,
    KINDS,
    NUMERAL_BONUS,
    PARTNERS,
    PLAY_COUNT,
    PLAYABLE,
    REVERSED,
    WORKS,
    Setting,
)
from fluxx_core.engine.rules.visibility import is_public, who_knows
from fluxx_core.views.cache import NEW_RECORD, ViewCache
from fluxx_core.views.goal_check import as_known_to, keep_results
from fluxx_core.views.handles import handles_for
from fluxx_core.views.numerals import numeral_changers, texts_of
from fluxx_core.views.progress import progress_views
from fluxx_core.views.prompts import decision_view
from fluxx_core.views.reader import PositionReader, answer_to, finite
from fluxx_core.views.records import (
    AsideView,
    CardView,
    LastingView,
    PileView,
    PlayerView,
    Turn,
    ValueView,
    View,
)
from fluxx_core.views.values import plain_value
from fluxx_core.views.why_not import refusals_of

_NO_HANDLES: Final[dict[CardInstance, str]] = {}


def view_of(state: State, viewer: Player | None, cache: ViewCache) -> View:
    return ViewBuilder(state, viewer, cache).view()


def turn_of(state: State) -> Turn:
    return _turn(state, PositionReader(state, SPECTATOR))


def _turn(state: State, reader: PositionReader) -> Turn:
    turn = state.turn
    fields = (
        turn.number,
        turn.player.name,
        PHASES[turn.stage],
        finite(turn.drawn),
        finite(turn.played),
        reader.plays_left(),
        _names_of(turn.queue),
        _names_of(turn.skips),
        _names_of(turn.doubles),
    )
    found: Turn = NEW_RECORD(Turn, fields)
    return found


def _names_of(players: list[Player]) -> tuple[str, ...]:
    return tuple([player.name for player in players]) if players else ()


class ViewBuilder:
    """Builds one viewer's view. It runs at every decision, so it skips what the deck lacks."""

    def __init__(self, state: State, viewer: Player | None, cache: ViewCache) -> None:
        self.state: Final = state
        self.bit: Final = viewer.bit if viewer else SPECTATOR
        self.reader: Final = PositionReader(state, self.bit)
        self.handles = _NO_HANDLES  # ids by which a screen follows cards; only a full view has any
        self._viewer: Final = viewer
        self._cache: Final = cache

    def view(self) -> View:
        state, viewer, reader = self.state, self._viewer, self.reader
        changes = state.seat_changes
        fields = (
            viewer.name if viewer else None,
            _turn(state, reader),
            tuple([self.player(player) for player in state.players]),
            reader.setting(REVERSED),
            finite(reader.setting(GOAL_LIMIT)),
            reader.setting(NUMERAL_BONUS),
            self.cards_in(BASICS),
            self.cards_in(RULES),
            self.cards_in(GOALS),
            self.cards_in(DISCARDS),
            self.cards_in(DRAW_PILE),
            self.size_of(DRAW_PILE),
            self.cards_in(OUT_OF_GAME),
            self.running(),
            self.asides() if state.asides else (),
            decision_view(state, viewer, self._cache, self.handles),
            state.outcome,
            self.values_of(None, "game"),
            self.piles() if state.deck.zones.declared else (),
            self.lasting() if state.lasting else (),
            tuple([each.asked.name for each in open_questions(state)]),
            tuple([each for each in changes if isinstance(each, str)]) if changes else (),
            tuple([each.name for each in changes if isinstance(each, Player)]) if changes else (),
            viewer is not None and can_undo(state, viewer),
            (),  # these three are a full view's
            (),
            (),
        )
        view: View = NEW_RECORD(View, fields)
        return view

    def player(self, player: Player) -> PlayerView:
        reader = self.reader
        partners = self._changed(PARTNERS, player, NO_ITEMS)
        fields = (
            player.name,
            self.cards_in(player.hand),
            self.size_of(player.hand),
            self.cards_in(player.table),
            reader.count(DRAW_COUNT, player),
            reader.count(PLAY_COUNT, player),
            reader.count(HAND_LIMIT, player),
            reader.count(KEEPER_LIMIT, player),
            reader.setting(CAN_WIN, player),
            self.values_of(player, "player"),
            player in self.state.eliminated,
            tuple([name for name in partners if name != player.name]) if partners else (),
        )
        view: PlayerView = NEW_RECORD(PlayerView, fields)
        return view

    def running(self) -> tuple[CardView, ...]:
        """Returns the cards that are being played."""
        cards = self.reader.running()
        return tuple([self._cache.faces[card.index] for card in cards]) if cards else ()

    def asides(self) -> tuple[AsideView, ...]:
        """Returns the cards that running scripts have set aside."""
        return tuple(
            [
                AsideView(zone.owner.name, self.cards_in(zone), self.size_of(zone))
                for zone in self.state.asides
                if zone.owner and self.size_of(zone)
            ]
        )

    def lasting(self) -> tuple[LastingView, ...]:
        """Returns the lasting effects, which outlive the scripts that began them."""
        return tuple(
            LastingView(
                each.card.id, each.you.name, each.block.event, self.values_of(each.card, "card")
            )
            for each in self.state.lasting
        )

    def values_of(self, holder: Player | CardInstance | None, of: str) -> tuple[ValueView, ...]:
        """Returns the values to show of a holder. `of` is "game", "player" or "card"."""
        if not self.state.deck.memories:
            return ()
        state, found = self.state, []
        changed = [passive.ability.about for passive in state.in_force[VALUES]]
        for memory in self._cache.memories[of]:
            is_stored = (holder, memory.name) in state.remembered
            if not is_stored and (
                memory.name in state.deck.unused or (of == "card" and memory.name not in changed)
            ):
                continue
            if self._sees(holder, memory):
                value = self._value(holder, memory)
                if of != "card" or value != memory.first:
                    found.append(self._cache.value(memory.name, value, self._knows))
        return tuple(found)

    def piles(self) -> tuple[PileView, ...]:
        state, found = self.state, []
        for zone in self.reader.piles_to_show():
            holder, size = zone.holder, self.size_of(zone)
            is_shown = holder is not None and is_public(state, holder)
            owner = (state.place[holder.index] if holder and is_shown else zone).owner
            name, card = owner.name if owner else None, holder.id if holder else None
            found.append(NEW_RECORD(PileView, (zone.name, name, card, self.cards_in(zone), size)))
        return tuple(found)

    def size_of(self, zone: Zone) -> int:
        return len(self.state.piles[zone.index])

    def cards_in(self, zone: Zone) -> tuple[CardView, ...]:
        """Returns the cards that the viewer knows to be there."""
        cards = self.reader.listed_in(zone)
        if not cards:
            return ()
        if zone.is_in_play or zone.is_hand:
            return tuple([self.card(card, zone) for card in cards])
        faces = self._cache.faces
        return tuple([faces[card.index] for card in cards])

    def card(self, card: CardInstance, zone: Zone) -> CardView:
        if zone.is_in_play:
            return self._card_in_play(card, self.state.piles[zone.index])
        is_held = zone.is_hand and zone.owner is self._viewer
        if is_held and not self.reader.setting(PLAYABLE, card):
            return CardView(card.id, card.type, playable=False)
        return self._cache.faces[card.index]

    def _card_in_play(self, card: CardInstance, neighbours: list[CardInstance]) -> CardView:
        if self.reader.is_as_printed(card):
            return self._cache.faces_in_play[card.index]
        state = self.state
        host = neighbours.index(state.hosts[card]) if card in state.hosts else None
        zone = state.place[card.index]
        if card in state.face_down:
            return CardView(card.id if self._knows(card) else None, card.type, False, False, host)
        if not zone.viewers & self.bit:
            is_followed = self._knows(card) and not zone.kind.is_private
            return CardView(card.id if is_followed else None, card.type, False)
        works = self.reader.setting(WORKS, card)
        kinds = self._changed(KINDS, card, card.compiled.printed_kinds)
        return CardView(
            card.id,
            card.type,
            True,
            works,
            host,
            self._cache.numbers_on(card, self._value) if state.deck.memories else (),
            self.values_of(card, "card"),
            kinds[1:] if kinds else None,  # without its id
            self._changed(COUNTS_FOR, card, [zone.owner]) if zone.is_table else None,
        )

    def _changed(self, setting: Setting, subject: Player | CardInstance, usual: list[Any]) -> Any:
        """Returns a setting's list as plain data, or None if it is the usual one."""
        if not self.state.in_force[setting.hook]:
            return None
        items = self.reader.ask(setting, usual, answer_to, setting, subject)
        return (
            None
            if set(items) == set(usual)
            else plain_value(list(dict.fromkeys(items)), self._knows)
        )

    def _value(self, holder: object, memory: Memory) -> Any:
        value = stored(self.state, holder, memory)
        if self.state.in_force[VALUES]:
            return self.reader.ask(memory, value, value_of, holder, memory)
        return value

    def _sees(self, holder: object, memory: Memory) -> bool:
        return bool(who_sees_value(self.state, holder, memory) & self.bit)

    def _knows(self, card: CardInstance) -> bool:
        return bool(who_knows(self.state, card) & self.bit)


def full_view_of(state: State, viewer: Player | None, cache: ViewCache) -> View:
    """Returns a view that also has handles, progress, current texts and reasons for refusals."""
    builder = _FullViewBuilder(state, viewer, cache)
    view, handles = builder.view(), builder.handles
    known = as_known_to(state, builder.bit)
    progress = progress_views(known, viewer, handles, cache)
    keep_results(state, known)
    texts = texts_of(known, _named_in(view, builder), cache) if numeral_changers(known) else ()
    why_not = refusals_of(state, viewer, view.decision, handles, cache) if viewer else ()
    full: View = NEW_RECORD(View, (*view[:-3], progress, texts, why_not))
    return full


def _named_in(view: View, builder: "_FullViewBuilder") -> list[CardInstance]:
    """Returns the cards that a view names, those in play first."""
    state = builder.state
    named = [card for card in builder.named if state.place[card.index].is_in_play]
    named += [card for card in builder.named if not state.place[card.index].is_in_play]
    named += [each.card for each in state.lasting]
    for option in view.decision.details if view.decision else ():
        if option.card in state.deck.copies:
            named.append(state.deck.copies[option.card][0])
    return named


class _FullViewBuilder(ViewBuilder):
    """A view builder that gives each card its handle, and notes the cards that it names."""

    def __init__(self, state: State, viewer: Player | None, cache: ViewCache) -> None:
        super().__init__(state, viewer, cache)
        self.handles = handles_for(state, self.reader.zones(), self.bit)
        self.named: Final[list[CardInstance]] = []

    def cards_in(self, zone: Zone) -> tuple[CardView, ...]:
        cards = self.reader.listed_in(zone)
        if not cards:
            return ()
        return tuple([self._with_handle(card, self.card(card, zone)) for card in cards])

    def running(self) -> tuple[CardView, ...]:
        faces = self._cache.faces
        return tuple([self._with_handle(card, faces[card.index]) for card in self.reader.running()])

    def _with_handle(self, card: CardInstance, view: CardView) -> CardView:
        if view.id:
            self.named.append(card)
        return self._cache.marked(card, view, self.handles.get(card))
