"""Which abilities are in force, in what order they go, and how often they have been used."""

from collections.abc import Iterable, Sequence
from typing import Any

from fluxx_core.engine.cards import Ability, Listener, Piece, hooks_of
from fluxx_core.engine.places import BASICS, EVERYONE, EVERYTHING, GOALS, RULES, Player
from fluxx_core.engine.records import Event, Trigger
from fluxx_core.engine.script import Scope, Script
from fluxx_core.engine.settings import ASPECT_OF, READ_BY_ALL, turn_order, works
from fluxx_core.engine.state import State, Use
from fluxx_core.engine.values import Runaway


def switch_on(state: State, card: Piece) -> None:
    state.hooks = hooks = state.hooks.copy()
    for hook, listener in card.hooks:
        hooks[hook] = (*hooks[hook], listener) if hook in hooks else (listener,)
        if hook in ASPECT_OF:
            _forget(state, hook)
        elif card.home:
            state.calm = 0


def switch_off(state: State, card: Piece) -> None:
    state.hooks = hooks = state.hooks.copy()
    for hook, listener in card.hooks:
        listeners = hooks.pop(hook, ())
        if listener in listeners:  # the newest, as `always_ask` keeps an equal one at the front
            at = len(listeners) - listeners[::-1].index(listener)
            listeners = listeners[: at - 1] + listeners[at:]
        if listeners:
            hooks[hook] = listeners
        if hook in ASPECT_OF:
            _forget(state, hook)


def _forget(state: State, setting: str) -> None:
    if setting in READ_BY_ALL:
        state.steady = {}
        state.touch(EVERYTHING)
    else:
        state.steady.pop(setting, None)
        state.touch(ASPECT_OF[setting])


def rebuild_hooks(state: State, cards: Iterable[Piece]) -> None:
    """Start afresh from the cards in play and in hands, given oldest first."""
    state.hooks = {}
    if state.always_ask:
        # As if every Surprise were always held, so that no pause is ever skipped.
        for hook, listener in (pair for card in state.book.surprises for pair in hooks_of(card)):
            state.hooks[hook] = (*state.hooks.get(hook, ()), listener)
    for card in cards:
        if card.hooks and is_live(state, card):
            switch_on(state, card)


def is_live(state: State, card: Piece) -> bool:
    return bool(state.place[card.index].aspect & card.live_in) and card not in state.face_down


def in_order(state: State, hook: str) -> Sequence[Listener]:
    """Those that work: Basic Rules, rules and goals, then the tables from the active player's."""
    listeners: Sequence[Listener] = state.hooks.get(hook, ())
    if "works" in state.hooks:
        listeners = [listener for listener in listeners if works(state, listener.card)]
    if len(listeners) < 2:
        return listeners
    state.spend(len(listeners))
    zones = [BASICS, RULES, GOALS, *[player.table for player in turn_order(state, state.active)]]
    return sorted(listeners, key=lambda listener: zones.index(state.place[listener.card.index]))


def applies(
    state: State, card: Piece, ability: Ability, you: Player, event: Event | None = None
) -> bool:
    """Whether the ability has a use left and its `if` holds."""
    if (ability.per_turn and state.turn_uses) or ability.per_step:
        use = _use(card, ability, you)
        if 0 < ability.per_turn <= state.turn_uses.get(use, 0):
            return False
        if 0 < ability.per_step <= state.step_uses.get(use, 0):
            return False
    if ability.test is None:
        return True
    state.fuel -= ability.cost
    if state.fuel < 0:
        raise Runaway(card)
    holds: bool = ability.test.value(state, Scope(card, you, event))
    return holds


def count_use(state: State, card: Piece, ability: Ability, you: Player) -> None:
    use = _use(card, ability, you)
    if ability.per_turn:
        state.turn_uses[use] = state.turn_uses.get(use, 0) + 1
    if ability.per_step:
        state.step_uses[use] = state.step_uses.get(use, 0) + 1


def _use(card: Piece, ability: Ability, you: Player) -> Use:
    """A rule counts for each player. A card that changes tables keeps its count."""
    return (card, ability.key, None if card.home == "table" else you)


def hear(state: State, event: Event, departed: Iterable[tuple[Listener, Any]] = ()) -> None:
    """Queue each `when` that applies. `departed` left play in this event, each from an owner."""
    present = [
        (listener, state.place[listener.card.index].owner)
        for listener in in_order(state, f"when:{event.name}")
    ]
    for (card, ability), owner in (*present, *departed):
        you = owner or event.player
        if applies(state, card, ability, you, event):
            count_use(state, card, ability, you)
            state.spend(len(state.triggers) // 8, card)
            state.triggers += (Trigger(card, ability, you, event),)


def start(state: State, card: Piece, ability: Ability, you: Player, event: Event | None) -> None:
    """Run an ability that no player asked for. The log shows why what follows happens."""
    if state.lookers(card) == EVERYONE:
        state.record("triggered", you, card.alone)
    state.push(Script(card, ability, you, event))


def run_trigger(state: State) -> None:
    trigger, state.triggers = state.triggers[0], state.triggers[1:]
    start(state, *trigger)
