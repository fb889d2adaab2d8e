"""The abilities that come due because of how things stand, not because of an event.

A watcher is a `when` with no event, or a `before` of `win_check`.
"""

from typing import Any, Final

from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance, Listener
from fluxx_core.engine.model.events import WIN_CHECK, ScriptEvent, Trigger
from fluxx_core.engine.model.state import State, Use
from fluxx_core.engine.model.topics import ATTACHERS, WATCHERS, Query, topic_of
from fluxx_core.engine.model.values import NO_ITEMS
from fluxx_core.engine.rules.abilities import has_a_use_left, in_order, you_for
from fluxx_core.engine.rules.order import turn_order
from fluxx_core.engine.rules.placement import possible_hosts
from fluxx_core.engine.rules.settings import is_working
from fluxx_core.engine.runtime.readonly import passes_test
from fluxx_core.engine.runtime.script import Script


class _LooseCreeper(Query):
    """The query for the first Creeper that can attach."""

    def work_out(self, state: State, subject: Any) -> Any:
        ready: list[Listener] = NO_ITEMS
        for listener in state.in_force[ATTACHERS]:
            if listener.card not in state.hosts and is_working(state, listener):
                if possible_hosts(state, listener.card):
                    ready = [*ready, listener]
        if not ready:
            return None
        state.will_read(topics.WHOSE_TURN)
        return next(each.card for each in in_order(state, ATTACHERS) if each in ready)


class _WatchersThatHold(Query):
    """The query for the watchers whose `if` holds."""

    def work_out(self, state: State, subject: Any) -> Any:
        active, holding = state.turn.player, []
        for watcher in in_order(state, WATCHERS):
            card, ability = watcher.card, watcher.ability
            owner = state.place[card.index].owner
            for you in turn_order(state, active) if owner is None else [owner]:
                if passes_test(state, card, ability, you):
                    holding.append(Trigger(card, ability, you, None))
        for watcher in in_order(state, WIN_CHECK.before):
            card, ability, event = watcher.card, watcher.ability, ScriptEvent(WIN_CHECK, active)
            you = you_for(state, card, active)
            if passes_test(state, card, ability, you, event):
                holding.append(Trigger(card, ability, you, event))
        return holding


_LOOSE_CREEPER: Final = _LooseCreeper(topic_of(ATTACHERS) | topics.TABLES | topics.ATTACHMENTS)
_WATCHERS_THAT_HOLD: Final = _WatchersThatHold(
    topic_of(WATCHERS) | topic_of(WIN_CHECK.before) | topics.WHOSE_TURN
)


def creeper_that_can_attach(state: State) -> CardInstance | None:
    """Returns the first loose Creeper that has a Keeper to attach to."""
    creeper: CardInstance | None = state.query(_LOOSE_CREEPER)
    return creeper


def watchers_that_hold(state: State) -> list[Trigger]:
    """Returns the watchers whose `if` holds, those of `win_check` last."""
    holding: list[Trigger] = state.query(_WATCHERS_THAT_HOLD)
    return holding


def watcher_that_is_due(state: State) -> Trigger | None:
    """Returns the first watcher that has a use left, is not running, and may change something."""
    for watcher in watchers_that_hold(state):
        if (
            has_a_use_left(state, watcher.card, watcher.ability, watcher.you)
            and attempt_of(watcher) not in state.tried_since_change
            and not _is_running(state, watcher)
        ):
            return watcher
    return None


def attempt_of(watcher: Trigger) -> Use:
    """Returns the key under which settling notes that it has tried the watcher."""
    return (watcher.card, watcher.ability.key, watcher.you)


def _is_running(state: State, watcher: Trigger) -> bool:
    for frame in state.stack:
        if isinstance(frame, Script) and frame.ability is watcher.ability:
            if frame.scope.this is watcher.card:
                return True
    return False
