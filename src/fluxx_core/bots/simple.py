"""The two quick bots."""

import random

from fluxx_core.bots.arguments import BotSeed, dice_from
from fluxx_core.bots.protocol import Sampler
from fluxx_core.engine.search.trials import worths_of
from fluxx_core.game import Game, View


def worths_to_the_asked(sample: Game, options: tuple[str, ...], is_wary: bool) -> list[float]:
    worths: list[float] = sample._with_room(worths_of, list(options), is_wary)
    return worths


class BuiltInBot:
    """Of its view it needs only the options, so `decide` need not build one."""

    _dice: random.Random

    def choose(self, view: View, sample: Sampler) -> str:
        assert view.decision
        return self._choose(view.decision.options, sample)

    def _choose(self, options: tuple[str, ...], sample: Sampler) -> str:
        raise NotImplementedError


class RandomBot(BuiltInBot):
    def __init__(self, seed: BotSeed = None) -> None:
        self._dice = dice_from(seed)

    def _choose(self, options: tuple[str, ...], sample: Sampler) -> str:
        return self._dice.choice(options)


class GreedyBot(BuiltInBot):
    """Tries each option on one sample, with the picks that it leads to, and takes the best."""

    def __init__(self, seed: BotSeed = None) -> None:
        self._dice = dice_from(seed)

    def _choose(self, options: tuple[str, ...], sample: Sampler) -> str:
        if len(options) == 1:
            return options[0]
        worths = worths_to_the_asked(sample(self._dice.getrandbits(64)), options, is_wary=False)
        most = max(worths)
        best = [option for option, worth in zip(options, worths, strict=True) if worth == most]
        return self._dice.choice(best)
