"""Settings, worked out from the passives in play: every `set`, oldest first, then every `add`.

A passive that reads the setting that it changes comes after those, and sees the value so far.
"""

from typing import Any, Final

from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance, Listener
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import VALUES, Query, new_hook, new_topic, topic_of
from fluxx_core.engine.model.tracer import TURNED_OFF
from fluxx_core.engine.model.values import (
    KIND,
    NO_ITEMS,
    NUMBER,
    PLAYER,
    TRUTH,
    UNLIMITED,
    Type,
    distinct,
    plus,
)
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.runtime.readonly import run_passive
from fluxx_core.engine.runtime.scope import FOR_A_SETTING, FOR_KINDS, ValueSoFar
from fluxx_core.engine.runtime.script import Adjustment

SETTINGS: Final[dict[str, "Setting"]] = {}
NUMERALS: Final = "numeral()"  # what a passive on numerals is about; no value can have this name


class Setting(Query):
    """A setting that passives can change, such as `draw_count`, and the query for its value."""

    def __init__(
        self,
        name: str,
        of: str,  # "game", "player" or "card"
        type: Type,
        default: Any,  # None if it depends on the card or the game
        is_pervasive: bool = False,  # any rule may read it, and none asks while no card sets it
    ) -> None:
        hook = new_hook(topics.EVERYTHING if is_pervasive else new_topic())
        super().__init__(topic_of(hook))
        self.name: Final = name
        self.of: Final = of
        self.type: Final = type
        self.default: Final = default
        self.hook: Final = hook
        self.is_count: Final = name.endswith(("_count", "_limit", "_leeway"))  # never negative
        SETTINGS[name] = self

    def work_out(self, state: State, subject: Any) -> Any:
        return self.value(state, subject, True)

    def value(self, state: State, subject: Any, with_relative: bool) -> Any:
        """Returns the value, uncached. `with_relative` includes passives that read it."""
        first = _default_of(state, self, subject) if self.default is None else self.default
        value = _apply_passives(
            state, state.in_force[self.hook], self, subject, first, with_relative
        )
        if self.is_count:
            count: int = value
            return value if count >= 0 else 0
        return distinct(["id:" + subject.id, *value]) if self is KINDS else value


NUMERAL_BONUS: Final = Setting("numeral_bonus", "game", NUMBER, 0, is_pervasive=True)
GOAL_LIMIT: Final = Setting("goal_limit", "game", NUMBER, 1)
REVERSED: Final = Setting("reversed", "game", TRUTH, False, is_pervasive=True)
DRAW_COUNT: Final = Setting("draw_count", "player", NUMBER, 0)
PLAY_COUNT: Final = Setting("play_count", "player", NUMBER, 0)
HAND_LIMIT: Final = Setting("hand_limit", "player", NUMBER, UNLIMITED)
KEEPER_LIMIT: Final = Setting("keeper_limit", "player", NUMBER, UNLIMITED)
LIMIT_LEEWAY: Final = Setting("limit_leeway", "player", NUMBER, 0)
CAN_WIN: Final = Setting("can_win", "player", TRUTH, True)
CAN_RETURN: Final = Setting("can_return", "player", TRUTH, True)
PARTNERS: Final = Setting("partners", "player", PLAYER.listed, NO_ITEMS, is_pervasive=True)
TIE_BREAK: Final = Setting("tie_break", "player", NUMBER, 0, is_pervasive=True)
EARLY_POWERS: Final = Setting("early_powers", "player", TRUTH, None)
WORKS: Final = Setting("works", "card", TRUTH, True, is_pervasive=True)
PLAYABLE: Final = Setting("playable", "card", TRUTH, True, is_pervasive=True)
COUNTS_AS: Final = Setting("counts_as", "card", KIND.listed, NO_ITEMS, is_pervasive=True)
BLOCKS: Final = Setting("blocks", "card", TRUTH, None)
KINDS: Final = Setting("kinds", "card", KIND.listed, None, is_pervasive=True)
COUNTS_FOR: Final = Setting("counts_for", "card", PLAYER.listed, None, is_pervasive=True)
SAFE_FROM: Final = Setting("safe_from", "card", PLAYER.listed, NO_ITEMS, is_pervasive=True)
BARRED: Final = Setting("barred", "card", PLAYER.listed, NO_ITEMS, is_pervasive=True)
IGNORES: Final = Setting("ignores", "card", KIND.listed, NO_ITEMS, is_pervasive=True)


def works(state: State, card: CardInstance) -> bool:
    """Returns whether the card is face up and not turned off."""
    if state.is_face_down(card):
        return False
    if not state.in_force[WORKS.hook]:
        return True
    is_working: bool = state.query(WORKS, card)
    return is_working


def is_working(state: State, listener: Listener) -> bool:
    """Returns whether the ability's card works, or it belongs to a lasting effect."""
    if listener.lasting is not None or works(state, listener.card):
        return True
    if state.tracer is not None:
        state.trace(TURNED_OFF, listener)
    return False


def is_playable(state: State, card: CardInstance) -> bool:
    return not state.in_force[PLAYABLE.hook] or state.query(PLAYABLE, card) is True


def within_reach(state: State, player: Player, items: list[Any]) -> list[Any]:
    """Returns the items without the cards that are `safe_from` the player's scripts."""
    if not state.in_force[SAFE_FROM.hook] or not items or not isinstance(items[0], CardInstance):
        return items
    reached = []
    for card in items:
        if player in state.query(SAFE_FROM, card):
            state.give_up("safe", card, player)
        else:
            reached.append(card)
    return reached


def value_set_by(state: State, card: CardInstance, setting: Setting, player: Player) -> int:
    """Returns what a player's number would be if only this card's passive were in force."""
    value: int = setting.default
    for passive in card.listeners:
        if passive.ability.hook == setting.hook and card not in state.face_down:
            so_far = ValueSoFar(setting, value)
            for each in run_passive(state, passive, player, player, FOR_A_SETTING, so_far):
                value = plus(value, each.amount) if each.adds else each.amount
    return max(0, value)


def with_passives(
    state: State, name: str, subject: object, value: Any, with_relative: bool = True
) -> Any:
    """Returns a remembered value or a numeral, as the passives in force change it."""
    state.fuel.spend(len(state.in_force[VALUES]) // 8)
    passives = [each for each in state.in_force[VALUES] if each.ability.about == name]
    return (
        _apply_passives(state, passives, name, subject, value, with_relative) if passives else value
    )


def numeral(state: State, number: int, card: CardInstance) -> int:
    """Returns what a number that is written on the card stands for."""
    if state.in_force[VALUES]:
        number = with_passives(state, NUMERALS, (card, number), number)
    if state.in_force[NUMERAL_BONUS.hook]:
        return plus(number, state.query(NUMERAL_BONUS))
    return number


def is_reversed(state: State) -> bool:
    if not state.in_force[REVERSED.hook]:
        return False
    answer: bool = state.query(REVERSED)
    return answer


def has_kind(state: State, card: CardInstance, kind: str) -> bool:
    if state.in_force[KINDS.hook]:
        return kind in state.query(KINDS, card)
    return kind in card.kinds


def counts_as(state: State, card: CardInstance, kind: str) -> bool:
    """Returns whether a goal takes the card for one of that kind."""
    if has_kind(state, card, kind):
        return True
    return bool(state.in_force[COUNTS_AS.hook]) and kind in state.query(COUNTS_AS, card)


def counts_as_one_of(state: State, card: CardInstance, kinds: list[str]) -> bool:
    for kind in kinds:
        if counts_as(state, card, kind):
            return True
    return False


def _default_of(state: State, setting: Setting, subject: Any) -> Any:
    if setting is EARLY_POWERS:
        return state.config.rules_version > 1
    card: CardInstance = subject
    if setting is BLOCKS:
        return has_kind(state, card, "type:creeper")
    if setting is KINDS:
        return card.compiled.printed_kinds
    state.will_read(topics.PLACES)
    owner = state.place[card.index].owner
    return NO_ITEMS if owner is None else [owner]


def _apply_passives(
    state: State,
    passives: list[Listener],
    about: object,
    subject: object,
    value: Any,
    with_relative: bool,
) -> Any:
    """Returns `value` with the passives applied. `about` is a setting, or a value's name."""
    additions, relative = NO_ITEMS, NO_ITEMS
    state.fuel.spend(len(passives))
    purpose = FOR_KINDS if about is KINDS else FOR_A_SETTING
    for passive in passives:
        if about is WORKS or about is KINDS or is_working(state, passive):
            program = passive.ability.program
            if program.is_relative:
                relative = [*relative, passive] if with_relative else relative
                continue
            for adjustment in adjustments_of(state, passive, subject, purpose, None):
                amount = adjustment.amount
                if adjustment.is_numeral:
                    amount = numeral(state, amount, passive.card)
                if not adjustment.adds:
                    value = amount
                elif additions:
                    additions.append(amount)
                else:
                    additions = [amount]
    for amount in additions:
        value = _added(state, value, amount)
    for passive in relative:
        value = max(0, value) if isinstance(about, Setting) and about.is_count else value
        for adjustment in adjustments_of(
            state, passive, subject, purpose, ValueSoFar(about, value)
        ):
            value = (
                _added(state, value, adjustment.amount) if adjustment.adds else adjustment.amount
            )
    return value


def _added(state: State, value: Any, amount: Any) -> Any:
    if isinstance(value, list):
        state.fuel.spend(len(value) + len(amount))
        return value + amount
    return plus(value, amount)


def adjustments_of(
    state: State, passive: Listener, subject: object, purpose: int, so_far: ValueSoFar | None
) -> list[Adjustment]:
    """Returns what a passive does. On a rule it runs as the first player whom it affects."""
    card, lasting = passive.card, passive.lasting
    program = passive.ability.program
    owner = state.place[card.index].owner if lasting is None else lasting.you
    if program.constant:
        state.fuel.spend(program.statements[0].site.cost, card)
        is_meant = owner is None or subject is None or subject is owner
        return program.constant if is_meant else NO_ITEMS
    if owner is not None:
        return run_passive(state, passive, owner, subject, purpose, so_far)
    players = state.players
    first = state.seat_of(subject) if isinstance(subject, Player) else 0
    for offset in range(len(players) if program.depends_on_you else 1):
        you = players[(first + offset) % len(players)]
        if adjustments := run_passive(state, passive, you, subject, purpose, so_far):
            return adjustments
    return NO_ITEMS


def of_type(state: State, cards: list[CardInstance], wants_keepers: bool) -> list[CardInstance]:
    """Returns a new list of the Keepers, or the Creepers, among cards from tables."""
    if not state.in_force[KINDS.hook]:
        return as_printed(cards, wants_keepers)
    kind = "type:keeper" if wants_keepers else "type:creeper"
    state.fuel.spend(len(cards))
    return [
        card
        for card in cards
        if (kind in card.kinds if card in state.face_down else has_kind(state, card, kind))
    ]


def as_printed(cards: list[CardInstance], wants_keepers: bool) -> list[CardInstance]:
    """Returns the cards printed as Keepers or, without `wants_keepers`, the others."""
    return [card for card in cards if card.is_keeper == wants_keepers]


def as_goals_see(state: State, player: Player) -> list[CardInstance]:
    """Returns the face-up cards, of any table, that count for the player."""
    cards: list[CardInstance] = state.piles[player.table.index]
    if state.in_force[COUNTS_FOR.hook]:
        state.will_read(topics.TABLES)
        cards = [card for owner in state.players for card in state.piles[owner.table.index]]
        state.fuel.spend(len(cards))
        cards = [card for card in cards if player in state.query(COUNTS_FOR, card)]
    return [card for card in cards if card not in state.face_down] if state.face_down else cards
