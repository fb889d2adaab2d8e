"""Settings, worked out from the passives in play: every `set`, oldest first, then every `add`."""

from collections.abc import Sequence
from typing import Any, ClassVar, Final, NamedTuple

from fluxx_core.engine.cards import Listener, Piece
from fluxx_core.engine.places import FIRST_SETTING, Player
from fluxx_core.engine.script import Script
from fluxx_core.engine.state import State
from fluxx_core.engine.values import KIND, NUMBER, TRUTH, UNLIMITED, Type, plus


class Setting(NamedTuple):
    of: str  # "game", "player" or "card"
    type: Type
    default: Any


SETTINGS: Final = {
    "numeral_bonus": Setting("game", NUMBER, 0),
    "goal_limit": Setting("game", NUMBER, 1),
    "reversed": Setting("game", TRUTH, False),
    "draw_count": Setting("player", NUMBER, 0),
    "play_count": Setting("player", NUMBER, 0),
    "hand_limit": Setting("player", NUMBER, UNLIMITED),
    "keeper_limit": Setting("player", NUMBER, UNLIMITED),
    "can_win": Setting("player", TRUTH, True),
    "works": Setting("card", TRUTH, True),
    "blocks": Setting("card", TRUTH, False),  # but true for Creepers
    "counts_as": Setting("card", KIND.listed, ()),
}
READ_BY_ALL: Final = ("works", "numeral_bonus", "reversed")
# What a passive of each setting touches when it comes or goes.
ASPECT_OF: Final = {name: FIRST_SETTING << number for number, name in enumerate(SETTINGS)}


class Passive(Script):
    """One run of a passive, which notes what it would change for one player or card."""

    is_passive: ClassVar[bool] = True

    changes: tuple[tuple[bool, Any], ...] = ()  # whether it adds, and the value


def setting(state: State, name: str, subject: Player | Piece | None = None) -> Any:
    value = state.steady.get(name)
    if value is None:
        value, reads = state.known.get((name, subject)) or _work_out(state, name, subject)
        state.reading |= reads
    return value


def works(state: State, card: Piece) -> bool:
    if card in state.face_down:
        return False
    return "works" not in state.hooks or bool(setting(state, "works", card))


def numeral(state: State, number: int) -> int:
    if "numeral_bonus" in state.hooks:
        return plus(number, setting(state, "numeral_bonus"))
    return number


def after(state: State, player: Player) -> Player:
    """The next in turn order."""
    step = -1 if "reversed" in state.hooks and setting(state, "reversed") else 1
    return state.players[(state.players.index(player) + step) % len(state.players)]


def turn_order(state: State, first: Player) -> tuple[Player, ...]:
    seats = state.seats_from(first)
    if "reversed" in state.hooks and setting(state, "reversed"):
        return (first, *seats[:0:-1])
    return seats


def _work_out(state: State, name: str, subject: Player | Piece | None) -> tuple[Any, int]:
    of, type, value = SETTINGS[name]
    if name == "blocks":
        value = isinstance(subject, Piece) and subject.is_creeper
    outer, state.reading = state.reading, 0
    can_be_off = "works" in state.hooks and name != "works"
    is_for_all = of != "card"
    additions = []
    for listener in state.hooks.get(name, ()):
        card, ability = listener
        if can_be_off and not works(state, card):
            continue
        owner = state.place[card.index].owner
        changes: Sequence[tuple[bool, Any]] = ()
        if not ability.constant:
            changes = _run(state, listener, owner, subject)
        elif owner is None or owner is subject or subject is None:
            adds, amount, is_numeral = ability.constant
            changes = ((adds, numeral(state, amount) if is_numeral else amount),)
        if owner or not ability.constant:
            is_for_all = False
        for adds, amount in changes:
            if adds:
                additions.append(amount)
            else:
                value = amount
    for amount in additions:
        value = (*value, *amount) if type.many else plus(value, amount)
    if type is NUMBER and value < 0 and name != "numeral_bonus":
        value = 0
    reads, state.reading = state.reading, outer
    if is_for_all and not reads:
        state.steady[name] = value
    else:
        reads |= ASPECT_OF[name]
        state.known[name, subject] = value, reads
        state.known_reads |= reads
        state.relied_on |= reads
    return value, reads


def _run(
    state: State, listener: Listener, owner: Player | None, subject: Player | Piece | None
) -> Sequence[tuple[bool, Any]]:
    """A passive counts once: on a rule, as the first player for whom it changes anything."""
    card, ability = listener
    first = owner or (subject if isinstance(subject, Player) else state.players[0])
    state.reading |= ability.reads
    for you in state.seats_from(first) if ability.for_each_player and not owner else (first,):
        passive = Passive(card, ability, you, None, subject)
        passive.run(state)
        if passive.changes:
            return passive.changes
    return ()
