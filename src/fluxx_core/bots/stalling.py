"""Detecting turns that could go on for ever: a harmless move often looks best every time."""

from typing import Final

from fluxx_core.bots.trials import answer, evaluate_options, trial_copy
from fluxx_core.engine.model.records import POWER_PREFIX
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.turn import PHASES
from fluxx_core.engine.model.values import UNLIMITED

_ENDLESS: Final = 12  # uses in one turn
_MANY_PLAYS: Final = 40  # in one turn, besides those of the cards that it began with
_MOST_STEPS: Final = 20 * _ENDLESS


def is_dragging(sample: State) -> bool:
    """Returns whether the turn has had very many plays, as when two cards draw each other."""
    turn = sample.turn
    return turn.held + _MANY_PLAYS < turn.played < UNLIMITED  # a card may use up all plays


def powers_used(state: State) -> set[str]:
    """Returns the options of the powers that were lately used in this turn."""
    used: set[str] = set()
    for entry in reversed(state.log.latest(_MOST_STEPS)):
        if entry.kind == "turn_started":
            break
        if entry.kind == "power_used":
            used.add(POWER_PREFIX + entry.things[0].id)
    return used


def is_endless(sample: State, option: str) -> bool:
    """Returns whether the option is a power that could be used without end."""
    return option.startswith(POWER_PREFIX) and _stays_usable(sample, option)


def _stays_usable(sample: State, option: str) -> bool:
    """Returns whether the power can be used again and again, by trying it on a copy."""
    card = sample.deck.powers.get(option)
    if card and 0 < card.abilities["power"].per_turn < _ENDLESS:
        return False
    state, uses = trial_copy(sample), 0
    for step in range(_MOST_STEPS):
        turn = state.turn
        if not state.is_asking or turn.number != sample.turn.number or PHASES[turn.stage] == "end":
            return False
        if state.question_kind != "turn":
            values = evaluate_options(state, state.options, False)
            answer(state, state.options[values.index(max(values))])
        elif option in state.options:
            uses += 1
            if uses == _ENDLESS:
                break
            answer(state, option)
        elif others := [each for each in state.options if each.startswith(POWER_PREFIX)]:
            answer(state, others[step % len(others)])  # which may make it usable again
        else:
            return False
    return uses > 1
