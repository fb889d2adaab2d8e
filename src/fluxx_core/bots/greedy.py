"""The greedy bot's decision: it tries each option on one sample, and takes the best."""

from typing import Any, Final

from fluxx_core.bots.evaluation import Evaluator
from fluxx_core.bots.stalling import is_dragging, is_endless
from fluxx_core.bots.trials import evaluate_options, is_before_the_draw, trial_copy
from fluxx_core.engine.model.state import State

_PERSISTENCE: Final = 0.9  # the chance of using an endless power that gains something
_GAIN_TO_HURRY: Final = 0.1  # in the chance of winning, for which to use a power before the draw


def greedy_answer(sample: State, offered: tuple[str, ...], dice: Any) -> str:
    """Returns the option that looks best on the sample. `dice` is a `random.Random`.

    A power that could be used without end has to gain something, and even then chance ends a run of
    them.
    """
    options = list(offered)
    values = evaluate_options(sample, options, is_wary=False)
    if is_before_the_draw(sample):  # a power can wait until the draw is known
        values[options.index("done")] += _GAIN_TO_HURRY
    elif is_dragging(sample):  # short of a win, anything will do
        values = [1.0 if value == 1.0 else 0.0 for value in values]
    while True:
        most: float = max(values)
        best: int = dice.choice([place for place in range(len(values)) if values[place] == most])
        if not is_endless(sample, options[best]):
            return options[best]
        as_it_stands = Evaluator(sample.asked, is_wary=False).evaluate(trial_copy(sample))
        if most > as_it_stands and dice.random() < _PERSISTENCE:
            return options[best]
        options.pop(best)
        values.pop(best)
