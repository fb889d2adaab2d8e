"""The built-in bots, and the answer for a time-out."""

import random
from typing import SupportsIndex

from fluxx_core.arguments import BotSeed, dice_from, iterations
from fluxx_core.bots.greedy import greedy_answer
from fluxx_core.bots.protocol import Sampler
from fluxx_core.bots.stalling import is_dragging, is_endless, powers_used
from fluxx_core.bots.tree_search import Tree
from fluxx_core.bots.trials import evaluate_options, is_before_the_draw
from fluxx_core.engine.model.records import DECLINING_OPTIONS, Decision
from fluxx_core.engine.runtime.recursion import guarded
from fluxx_core.game import Game, View
from fluxx_core.game.game import state_of


class BuiltInBot:
    """The base of the built-in bots. They read only the options, so `decide` builds no view."""

    _dice: random.Random

    def choose(self, view: View, sample: Sampler) -> str:
        """Returns one of `view.decision.options`."""
        assert view.decision
        return self.choose_among(view.decision.options, sample)

    def choose_among(self, options: tuple[str, ...], sample: Sampler) -> str:
        """Returns one of the options. It is `choose`, for a caller that has no view."""
        raise NotImplementedError


class RandomBot(BuiltInBot):
    """A bot that picks each option with the same chance."""

    def __init__(self, seed: BotSeed = None) -> None:
        self._dice = dice_from(seed)

    def choose_among(self, options: tuple[str, ...], sample: Sampler) -> str:
        return self._dice.choice(options)


class GreedyBot(BuiltInBot):
    """A bot that tries each option on one sample, and takes the one that looks best."""

    def __init__(self, seed: BotSeed = None) -> None:
        self._dice = dice_from(seed)

    def choose_among(self, options: tuple[str, ...], sample: Sampler) -> str:
        if len(options) == 1:
            return options[0]
        state = state_of(sample(self._dice.getrandbits(64)))
        return guarded(greedy_answer, state, options, self._dice)


_LINES_FROM_A_SAMPLE = 4  # a sample costs about as much as two lines


class MctsBot(BuiltInBot):
    """A bot that searches to the end of the turn. `budget` counts iterations.

    It evaluates the positions that it reaches: random play to the end of the game says too little
    about a move to be worth its cost.
    """

    def __init__(self, seed: BotSeed = None, budget: SupportsIndex = 400) -> None:
        self._dice = dice_from(seed)
        self._budget = iterations(budget)

    def choose_among(self, options: tuple[str, ...], sample: Sampler) -> str:
        if len(options) == 1:
            return options[0]
        tree, left = Tree(self._dice.getrandbits(64)), self._budget
        while left > tree.lead():  # or else nothing can overtake the best answer
            lines = min(left, _LINES_FROM_A_SAMPLE)
            state = state_of(sample(self._dice.getrandbits(64)))
            if is_before_the_draw(state):  # the search is worth more once the draw is known
                return guarded(greedy_answer, state, options, self._dice)
            guarded(tree.explore, state, lines)
            left -= lines
        best = tree.best()
        may_stall = is_dragging(state) or guarded(is_endless, state, best)
        return guarded(greedy_answer, state, options, self._dice) if may_stall else best


_SAMPLES = 8
_GAIN_TO_ACT = 0.2  # a gain in the chance of winning


def careful_answer(game: Game, decision: Decision) -> str:
    """Returns the answer for a time-out: it declines, unless that clearly costs the player."""
    options = decision.options
    if len(options) == 1:
        return options[0]
    samples = [state_of(game.sample(decision.player, seed)) for seed in range(_SAMPLES)]
    used = powers_used(state_of(game))
    options = tuple(
        each
        for each in options
        if each.partition("@")[0] not in used and not guarded(is_endless, samples[0], each)
    )
    if is_dragging(samples[0]):
        return guarded(greedy_answer, samples[0], options, random.Random(decision.number))
    values = dict.fromkeys(options, 0.0)
    for sample in samples:
        found = guarded(evaluate_options, sample, list(options), True)
        for option, value in zip(options, found, strict=True):
            values[option] += value / _SAMPLES
    best, default = max(options, key=values.__getitem__), decision.default
    if default not in DECLINING_OPTIONS:
        return best
    is_harmless = values[default] > 0 and values[best] - values[default] < _GAIN_TO_ACT
    return default if is_harmless or not values[best] else best
