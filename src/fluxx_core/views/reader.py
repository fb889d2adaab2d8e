"""Reading what every view needs of a position, quickly, and without changing it."""

from collections.abc import Callable
from typing import Any, Final

from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import VALUES
from fluxx_core.engine.model.turn import PHASES
from fluxx_core.engine.model.values import NO_ITEMS, UNLIMITED
from fluxx_core.engine.model.zones import DRAW_PILE, RUNNING, Player, Zone
from fluxx_core.engine.rules.counts import plays_left_of
from fluxx_core.engine.rules.settings import (
    COUNTS_FOR,
    KINDS,
    PLAY_COUNT,
    WORKS,
    Setting,
)
from fluxx_core.engine.rules.visibility import is_public, who_knows
from fluxx_core.engine.runtime.script import Script


class PositionReader:
    """Reads settings and zones for one viewer. Falls back on defaults if fuel runs out."""

    def __init__(self, state: State, bit: int) -> None:
        self._state: Final = state
        self._bit: Final = bit
        self._twin: State | None = None
        self._zones: list[Zone] = NO_ITEMS
        self._out_of_fuel: list[object] = NO_ITEMS
        self._may_all_differ: Final = _may_any_card_differ(state)
        self._differing: Final = _differing(state)

    def setting(self, setting: Setting, subject: object = None) -> Any:
        """Returns the value of a setting whose default does not depend on the card."""
        return self._setting_or(setting, subject, setting.default)

    def count(self, setting: Setting, player: Player) -> int | None:
        """Returns a player's count or limit, or None if it is unlimited."""
        return finite(self.setting(setting, player))

    def plays_left(self) -> int:
        state, turn = self._state, self._state.turn
        plays = 0 if PHASES[turn.stage] == "end" else self._setting_or(PLAY_COUNT, turn.player, 0)
        return plays_left_of(state, plays) if plays else 0

    def ask(self, what: object, default: Any, work: Callable[..., Any], *about: object) -> Any:
        """Returns `work(state, *about)`, or the default once `what` has run out of fuel."""
        if what not in self._out_of_fuel:
            if self._twin is None:
                self._twin = self._state.clone()  # working things out spends fuel
            self._twin.fuel.refill()
            try:
                return work(self._twin, *about)
            except OutOfFuel:
                self._out_of_fuel = [*self._out_of_fuel, what]
        return default

    def is_as_printed(self, card: CardInstance) -> bool:
        """Returns whether there is no more to tell of a card in play than what is printed on it."""
        if self._may_all_differ or (self._differing and card in self._differing):
            return False
        return bool(self._state.place[card.index].viewers & self._bit)

    def listed_in(self, zone: Zone) -> list[CardInstance]:
        """Returns the cards known to be there; of another's hand, in an order that hides."""
        state, bit = self._state, self._bit
        cards = state.piles[zone.index]
        if zone.is_in_play or zone.viewers & bit:
            return cards
        if state.deck.has_plain_sight or zone is DRAW_PILE:
            if not _has_seen_any_in(state, zone, bit):
                return NO_ITEMS
        known = [card for card in cards if who_knows(state, card) & bit]
        is_in_order = zone.is_stacked and not (zone.owner and zone.kind.is_private)
        return known if is_in_order or len(known) < 2 else sorted(known, key=_id_of)

    def zones(self) -> list[Zone]:
        """Returns all zones but the empty piles on cards, of which a deck may have hundreds."""
        if not self._zones:
            piles = self._state.piles
            self._zones = [
                zone for zone in self._state.zones() if zone.holder is None or piles[zone.index]
            ]
        return self._zones

    def piles_to_show(self) -> list[Zone]:
        """Returns the pack's own piles, without the empty ones that are unused or on cards."""
        state = self._state
        return [
            zone
            for zone in self.zones()
            if zone.kind.is_declared
            and (state.piles[zone.index] or zone.name not in state.deck.unused)
        ]

    def running(self) -> list[CardInstance]:
        """Returns the public cards that are being played, or whose scripts are under way."""
        state = self._state
        if not state.stack and not state.piles[RUNNING.index]:
            return NO_ITEMS
        cards = state.piles[RUNNING.index].copy()
        for frame in state.stack:
            if isinstance(frame, Script) and frame.scope.this not in cards:
                cards.append(frame.scope.this)
        return [card for card in cards if is_public(state, card)]

    def _setting_or(self, setting: Setting, subject: object, default: Any) -> Any:
        if not self._state.in_force[setting.hook]:
            return setting.default
        if self._out_of_fuel and setting in self._out_of_fuel:
            return default
        value = self._state.cached_result(setting, subject)
        if value is None:
            value = self.ask(setting, default, answer_to, setting, subject)
            if self._twin is not None:  # so that the next view needs no clone
                self._state.copy_cached_results(self._twin, setting)
        return value


def _may_any_card_differ(state: State) -> bool:
    in_force = state.in_force
    if in_force[WORKS.hook] or in_force[KINDS.hook] or in_force[COUNTS_FOR.hook]:
        return True
    for passive in in_force[VALUES]:
        memory = state.deck.memories.get(passive.ability.about)
        if memory is not None and memory.of == "card":
            return True
    return False


def _differing(state: State) -> list[object]:
    """Returns the cards that are face down or attached, and whatever has a value of its own."""
    if not (state.face_down or state.hosts or state.remembered):
        return NO_ITEMS
    return [*state.face_down, *state.hosts, *[key[0] for key in state.remembered]]


def _has_seen_any_in(state: State, zone: Zone, bit: int) -> bool:
    if not state.seen:
        return False
    for card, knowers in state.seen.items():
        if knowers & bit and state.place[card.index] is zone:
            return True
    return False


def _id_of(card: CardInstance) -> str:
    return card.id


def answer_to(state: State, setting: Setting, subject: object) -> Any:
    """Returns `state.query(setting, subject)`, as a function for `PositionReader.ask`."""
    return state.query(setting, subject)


def finite(number: int) -> int | None:
    """Returns the number, or None if it is unlimited."""
    return None if number >= UNLIMITED else number
