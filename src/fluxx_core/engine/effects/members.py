"""`Member`, which reads or writes a part of the game, and its kinds that vocabulary.py uses."""

from collections.abc import Callable
from typing import Any, Final

from fluxx_core.engine.actions.memory import remember
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.deck import Memory
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import CARD, NO_ITEMS, NUMBER, PLAYER, TRUTH, ZONE, Type
from fluxx_core.engine.model.zones import HAND, TABLE, Player, Zone, ZoneKind
from fluxx_core.engine.rules.counts import plays_left
from fluxx_core.engine.rules.memory import stored, value_of
from fluxx_core.engine.rules.order import seats_from, turn_order, without
from fluxx_core.engine.rules.settings import (
    COUNTS_FOR,
    KINDS,
    PLAY_COUNT,
    WORKS,
    Setting,
    as_goals_see,
    as_printed,
    of_type,
    value_set_by,
    works,
)
from fluxx_core.engine.runtime.scope import FOR_A_GOAL, FOR_A_SETTING, FOR_KINDS, Scope

Read = Callable[[State, Scope, Any], Any]
Write = Callable[[State, Scope, Any, Any], None]


class Member:
    """A member of a player, a card, a zone, the turn or the event; or a built-in name."""

    def __init__(self, type: Type, reads: int) -> None:
        self.type: Final = type
        self.reads: Final = reads  # the cache topics that its value depends on
        self.needs: Setting | None = None  # the one that it is worked out from
        self.is_verdict = False  # worked out from other cards' tests, so those cannot use it
        self.is_writable = False
        self.is_secret = False  # not everyone may see what it holds
        self.words: frozenset[str] | None = None  # all that it can be

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        raise NotImplementedError

    def stored(self, state: State, scope: Scope, subject: Any) -> Any:
        """Returns the value without passives, which `add` and `swap` start from."""
        return self.read(state, scope, subject)

    def write(self, state: State, scope: Scope, subject: Any, value: Any) -> None:
        raise NotImplementedError


class Derived(Member):
    """A member that is given by functions to read and write it."""

    def __init__(
        self,
        type: Type,
        read: Read,
        reads: int = topics.NOTHING,
        write: Write | None = None,
        needs: Setting | None = None,
        is_verdict: bool = False,
        words: frozenset[str] | None = None,
    ) -> None:
        super().__init__(type, reads)
        self.needs = needs
        self.is_verdict = is_verdict
        self.is_writable = write is not None
        self.words = words
        self._read: Final = read
        self._write: Final = write

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        return _paid_for(state, scope, self._read(state, scope, subject))

    def write(self, state: State, scope: Scope, subject: Any, value: Any) -> None:
        assert self._write is not None
        self._write(state, scope, subject, value)


class SharedZone(Member):
    """A built-in zone that belongs to nobody, such as `discards`."""

    def __init__(self, zone: Zone) -> None:
        super().__init__(ZONE, zone.topic)
        self.is_secret = not zone.kind.is_open
        self.zone: Final = zone

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        return self.zone


class PersonalZone(Member):
    """A zone that each player has, such as `hand`."""

    def __init__(self, kind: ZoneKind, position: int) -> None:
        super().__init__(ZONE, kind.topic)
        self.is_secret = not kind.is_open
        self.is_private: Final = kind.is_private
        self.position: Final = position  # among a player's zones

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        player: Player = subject
        return player.zones[self.position]


class NamedPile(Member):
    """A pack's own pile that lies on a card, or that belongs to the game."""

    def __init__(self, kind: ZoneKind) -> None:
        super().__init__(ZONE, kind.topic)
        self.is_secret = not kind.is_open
        self.name: Final = kind.name

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        card: CardInstance | None = subject
        return state.deck.zones.named[self.name][0 if card is None else card.index]


class OwnAside(Member):
    """`aside`: the running script's own zone, which is opened on first use."""

    def __init__(self) -> None:
        super().__init__(ZONE, topics.PILES)
        self.is_secret = True

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        if scope.aside is None:
            scope.aside = state.open_aside(scope.you)
        return scope.aside


class Contents(Member):
    """The cards of a zone."""

    def __init__(self) -> None:
        super().__init__(CARD.listed, topics.NOTHING)  # whatever named the zone has read it

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        zone: Zone = subject
        if zone.is_aside and not state.has_zone(zone):
            return NO_ITEMS
        cards: list[CardInstance] = state.piles[zone.index]
        if scope.purpose == FOR_A_GOAL and zone.is_table and zone.owner is not None:
            cards = _as_goals_see(state, zone.owner)
        if len(cards) > 16:
            state.fuel.spend(len(cards) // 8, scope.this)
        return visible(state, scope, cards) if state.face_down or scope.event else cards


class Tabled(Member):
    """The Keepers or the Creepers of one table, or with no subject of all."""

    def __init__(self, wants_keepers: bool) -> None:
        super().__init__(CARD.listed, topics.TABLES)
        self.wants_keepers: Final = wants_keepers

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        owner: Player | None = subject
        if owner is not None:
            is_for_a_goal = scope.purpose == FOR_A_GOAL
            cards = _as_goals_see(state, owner) if is_for_a_goal else state.piles[owner.table.index]
        else:
            cards = []
            for player in state.players:
                cards += state.piles[player.table.index]
        if state.in_force[KINDS.hook] and scope.purpose != FOR_KINDS:
            cards = of_type(state, cards, self.wants_keepers)
        elif state.deck.has_creepers or not self.wants_keepers:
            cards = as_printed(cards, self.wants_keepers)
        state.fuel.spend(len(cards) // 2, scope.this)
        return visible(state, scope, cards) if state.face_down or scope.event else cards


class Players(Member):
    """`players` or `opponents`."""

    def __init__(self, with_you: bool) -> None:
        super().__init__(PLAYER.listed, topics.NOTHING)
        self.with_you: Final = with_you

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        is_by_seat = scope.purpose >= FOR_A_SETTING
        players = seats_from(state, scope.you) if is_by_seat else turn_order(state, scope.you)
        return players if self.with_you else without(scope.you, players)


class HasNumber(Member):
    """`CARD has NAME`: whether that number is printed on it."""

    def __init__(self, name: str) -> None:
        super().__init__(TRUTH, topics.TABLES)
        self.name: Final = name

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        card: CardInstance = subject
        return self.name in card.compiled.numbers and card not in state.face_down


class SetByCard(Member):
    """`CARD.draw_count` and the like: what the card's own passive would make that setting."""

    def __init__(self, setting: Setting) -> None:
        super().__init__(NUMBER, topics.TABLES)
        self.is_verdict = True
        self.setting: Final = setting

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        return value_set_by(state, subject, self.setting, scope.you)


class PlaysLeft(Member):
    """`turn.plays_left`."""

    def __init__(self) -> None:
        super().__init__(NUMBER, topics.TURN | topics.HANDS)
        self.needs = PLAY_COUNT

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        return plays_left(state)


class SettingValue(Member):
    """A setting's value. A passive that is working that setting out sees the value so far."""

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting.type, topics.NOTHING)
        self.needs = setting
        self.setting: Final = setting

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        so_far = scope.so_far
        if so_far is not None and so_far.about is self.setting:
            is_its = subject is scope.target
            return so_far.value if is_its else self.setting.value(state, subject, False)
        if self.setting is WORKS:
            return works(state, subject)
        if self.setting is KINDS and subject in state.face_down:
            return ["type:" + subject.type]
        return _paid_for(state, scope, state.query(self.setting, subject))


class Remembered(Member):
    """A value of a pack's `memory`, or one of a card's `numbers`."""

    def __init__(self, memory: Memory) -> None:
        # A change to one changes everything, but a card that it holds may lie anywhere.
        super().__init__(memory.type, topics.PLACES if memory.type.base == "card" else 0)
        self.is_writable = True
        self.is_secret = memory.is_secret
        self.memory: Final = memory

    def read(self, state: State, scope: Scope, subject: Any) -> Any:
        so_far = scope.so_far
        if so_far is not None and so_far.about == self.memory.name:
            is_its = subject is scope.target
            return so_far.value if is_its else value_of(state, subject, self.memory, False)
        return _paid_for(state, scope, value_of(state, subject, self.memory))

    def stored(self, state: State, scope: Scope, subject: Any) -> Any:
        return stored(state, subject, self.memory)

    def write(self, state: State, scope: Scope, subject: Any, value: Any) -> None:
        remember(state, subject, self.memory, value, scope.you)


CONTENTS: Final = Contents()
OWN_ASIDE: Final = OwnAside()
OWN_HAND: Final = PersonalZone(HAND, 0)
OWN_TABLE: Final = PersonalZone(TABLE, 1)
KEEPERS: Final = Tabled(wants_keepers=True)
CREEPERS: Final = Tabled(wants_keepers=False)


def _as_goals_see(state: State, player: Player) -> list[CardInstance]:
    is_shared = bool(state.in_force[COUNTS_FOR.hook])
    return as_goals_see(state, player) if is_shared else state.piles[player.table.index]


def _paid_for(state: State, scope: Scope, value: Any) -> Any:
    """Returns the value, after spending fuel by its length if it is a list."""
    if isinstance(value, list):
        state.fuel.spend(len(value) // 8, scope.this)
    return value


def visible(state: State, scope: Scope, cards: list[CardInstance]) -> list[CardInstance]:
    """Returns the cards that a script can see.

    No goal sees a face-down card, and no part of a move sees what another part has taken.
    """
    if scope.purpose == FOR_A_GOAL:
        return [card for card in cards if card not in state.face_down]
    if scope.event is not None and scope.event.taken:
        taken = set(scope.event.taken)
        return [card for card in cards if card not in taken]
    return cards
