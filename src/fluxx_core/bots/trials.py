"""Trying answers on copies of a sample, with no decision handed out and nothing logged."""

from typing import Final

from fluxx_core.bots.evaluation import Evaluator
from fluxx_core.engine import loop
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.records import GameOver
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.turn import BEFORE_THE_DRAW
from fluxx_core.sampling.quick_chance import FOR_TRIALS, quick_chance

_MOST_FOLLOW_UPS: Final = 8  # options tried of each pick inside an effect
_DEEPEST_FOLLOW_UP: Final = 2
_MOST_STEPS: Final = 100


def trial_copy(sample: State) -> State:
    """Returns a clone that keeps no log, and skips the questions which only hide hands."""
    state = sample.unlogged()
    state.config = sample.config.without_formalities()
    state.chance = quick_chance(sample.chance.key, FOR_TRIALS)
    return state


def answer(state: State, option: str) -> None:
    """Takes the option, and runs to the next question or the end of the game."""
    try:
        loop.advance(state, option)
    except (GameOver, OutOfFuel) as cause:
        loop.end(state, cause)


def is_before_the_draw(state: State) -> bool:
    return state.is_asking and not state.stack and state.turn.stage == BEFORE_THE_DRAW


def evaluate_options(sample: State, options: list[str], is_wary: bool) -> list[float]:
    """Returns each option's value to the asked player, with the best picks that follow it."""
    evaluator = Evaluator(sample.asked, is_wary)
    return _values_of(trial_copy(sample), options, evaluator, _DEEPEST_FOLLOW_UP)


def _values_of(state: State, options: list[str], evaluator: Evaluator, depth: int) -> list[float]:
    """Returns each option's value. The last is tried on the state itself, which is used up."""
    last = len(options) - 1
    return [
        _value_of(state.clone() if place < last else state, options[place], evaluator, depth)
        for place in range(len(options))
    ]


def _value_of(state: State, option: str, evaluator: Evaluator, depth: int) -> float:
    """Takes the option, and returns its value with up to `depth` of the player's next picks."""
    pick = state.stack[-1] if state.stack else None
    answer(state, option)
    for _ in range(_MOST_STEPS):
        if is_before_the_draw(state):  # the weights are for positions after it
            answer(state, "done")
        elif not state.is_asking or state.question_kind == "turn":
            break
        elif state.question_kind == "react":
            answer(state, "pass")
        elif state.stack[-1] is pick:  # nothing moves until all of its items are picked
            answer(state, state.options[0])
        elif state.asked is evaluator.me and depth:
            return _best_of(state, evaluator, depth - 1)
        else:
            break
    return evaluator.evaluate(state)


def _best_of(state: State, evaluator: Evaluator, depth: int) -> float:
    options, best = state.options, 0.0
    if len(options) > _MOST_FOLLOW_UPS:
        options = state.chance.shuffled(options)[:_MOST_FOLLOW_UPS]
    for value in _values_of(state, options, evaluator, depth):
        best = value if value > best else best
    return best
