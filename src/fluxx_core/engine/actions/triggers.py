"""Emitting events to `when` abilities, and running the triggers that this queues."""

from fluxx_core.engine.actions.listeners import end_lasting
from fluxx_core.engine.model.cards import AS_THE_END, THROUGHOUT, Ability, CardInstance, Listener
from fluxx_core.engine.model.events import EventKind, ScriptEvent, Trigger
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import EVERYONE, Player, Zone
from fluxx_core.engine.rules.abilities import applies, in_order, use_of, you_in
from fluxx_core.engine.rules.memory import is_lasting
from fluxx_core.engine.rules.visibility import is_public, who_knows
from fluxx_core.engine.runtime.script import start_script


def with_cause(state: State, event: ScriptEvent) -> ScriptEvent:
    """Returns a new event, after noting in it the card and the player that are at work."""
    depth = len(state.stack)
    while depth and not state.stack[depth - 1].name_the_cause(event):
        depth -= 1
    card = event.cause
    if card is not None and who_knows(state, card) != EVERYONE and not is_lasting(state, card):
        event.cause = None
    return event


def announce(state: State, kind: EventKind, player: Player, zone: Zone | None = None) -> None:
    """Emits an event that has no `before`. `zone` is the one that was shuffled."""
    if state.in_force[kind.when] or state.in_force[kind.reactions]:
        event = with_cause(state, ScriptEvent(kind, player))
        event.origin = zone
        give_notice(state, event)


def give_notice(state: State, event: ScriptEvent) -> None:
    """Emits an event that has happened, and lets players react to it when the game next settles."""
    if state.in_force[event.kind.reactions]:
        state.fuel.spend(len(state.notices) // 8)
        state.notices = [*state.notices, event]
    emit(state, event)


def emit(state: State, event: ScriptEvent) -> None:
    """Queues a trigger for each `when` that applies to the event."""
    for listener in in_order(state, event.kind.when):
        if listener.ability.about == event.about:
            queue_trigger(state, listener, you_in(state, listener, event.player), event)


def queue_trigger(state: State, listener: Listener, you: Player, event: ScriptEvent) -> None:
    """Queues the ability's trigger if it applies, or ends the effect that waited for it."""
    if applies(state, listener, you, event):
        trigger = fire(state, listener, you, event)
        if listener.ability.lasts == AS_THE_END:
            state.record("effect_ended", you, listener.card.alone)
        else:
            state.fuel.spend(len(state.triggers) // 8, listener.card)
            state.triggers = [*state.triggers, trigger]


def fire(state: State, listener: Listener, you: Player, event: ScriptEvent) -> Trigger:
    """Counts a use of the ability, and returns its trigger for the event."""
    card, ability, lasting = listener.card, listener.ability, listener.lasting
    if lasting is None:
        count_use(state, card, ability, you)
        return Trigger(card, ability, you, event)
    kept = state.lasting[lasting]
    if ability.lasts != THROUGHOUT:
        end_lasting(state, lasting)
    return Trigger(card, ability, you, event, kept)


def run_oldest_trigger(state: State) -> None:
    trigger = state.triggers[0]
    state.triggers = state.triggers[1:]
    start(state, trigger)


def start(state: State, trigger: Trigger) -> None:
    """Starts a trigger's script, and logs its card if everyone can see that."""
    if trigger.ability.lasts or is_public(state, trigger.card):
        state.record("triggered", trigger.you, trigger.card.alone)
    script = start_script(state, trigger.card, trigger.ability, trigger.you, trigger.event)
    script.start_with(trigger.kept)


def count_use(state: State, card: CardInstance, ability: Ability, you: Player) -> None:
    if ability.per_turn:
        state.count_in_turn(use_of(card, ability, you))
    if ability.per_step:
        use = use_of(card, ability, you)
        state.step_uses = {**state.step_uses, use: state.step_uses.get(use, 0) + 1}
