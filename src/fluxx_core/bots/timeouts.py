"""An answer for someone whose time is up."""

from fluxx_core.bots.simple import worths_to_the_asked
from fluxx_core.engine.records import DECLINING_OPTIONS, Decision
from fluxx_core.game import Game

_SAMPLES = 8
_WORTH_ACTING = 0.2  # a gain in the chance of winning


def careful_answer(game: Game, decision: Decision) -> str:
    options = decision.options
    if len(options) == 1:
        return options[0]
    worths = dict.fromkeys(options, 0.0)
    for seed in range(_SAMPLES):
        found = worths_to_the_asked(game.sample(decision.player, seed), options, is_wary=True)
        for option, worth in zip(options, found, strict=True):
            worths[option] += worth / _SAMPLES
    best, default = max(options, key=worths.__getitem__), decision.default
    is_harmless = worths[default] > 0 and worths[best] - worths[default] < _WORTH_ACTING
    return default if default in DECLINING_OPTIONS and (is_harmless or not worths[best]) else best
