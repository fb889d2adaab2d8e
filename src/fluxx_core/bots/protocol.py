"""What a bot is."""

from typing import Protocol

from fluxx_core.game import Game, View


class Sampler(Protocol):
    def __call__(self, seed: int | None = None) -> Game:
        """A game that could be the true one, standing at the same decision."""


class Bot(Protocol):
    def choose(self, view: View, sample: Sampler) -> str:
        """One of `view.decision.options`."""
