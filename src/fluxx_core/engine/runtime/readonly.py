"""Running the parts of an ability that only look at the game."""

from typing import Any

from fluxx_core.engine.model.cards import Ability, CardInstance, Listener
from fluxx_core.engine.model.events import ScriptEvent
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import NO_ITEMS
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.runtime.scope import FOR_AN_EFFECT, FOR_KINDS, Scope, ValueSoFar
from fluxx_core.engine.runtime.script import Adjustment, Script


def passes_test(
    state: State,
    card: CardInstance,
    ability: Ability,
    you: Player,
    event: ScriptEvent | None = None,
    purpose: int = FOR_AN_EFFECT,
    locals: list[Any] = NO_ITEMS,
) -> bool:
    """Returns whether the ability's `if` or `condition` holds, or it has none."""
    program = ability.program
    test = program.test
    if test is None:
        return True
    state.will_read(program.reads)
    state.fuel.spend(program.cost, card)
    scope = Scope(card, you, event, purpose)
    scope.locals = locals
    holds: bool = test.value(state, scope)
    return holds


def list_targets(
    state: State,
    card: CardInstance,
    ability: Ability,
    you: Player,
    event: ScriptEvent | None = None,
) -> list[Any]:
    """Returns the value of the ability's `target` or `attaches_to`."""
    program = ability.program
    targets = program.targets
    if targets is None:
        return NO_ITEMS
    state.will_read(program.reads)
    state.fuel.spend(program.cost, card)
    items: list[Any] = targets.value(state, Scope(card, you, event, FOR_AN_EFFECT))
    return items


def run_passive(
    state: State,
    passive: Listener,
    you: Player,
    subject: object,
    purpose: int,
    so_far: ValueSoFar | None,
) -> list[Adjustment]:
    """Returns the adjustments that a passive makes to the subject's setting."""
    if passive.ability.program.sees_printed_kinds and state.config.rules_version > 1:
        purpose = FOR_KINDS
    scope = Scope(passive.card, you, None, purpose)
    scope.target = subject
    scope.so_far = so_far
    script = Script(passive.ability, scope)
    if passive.lasting is not None:
        script.start_with(state.lasting[passive.lasting])
    state.will_read(script.program.reads)
    script.run(state)
    return script.adjustments
