"""Intervals for the difference between two independent samples.

`z` is how many standard deviations of a normal curve an interval reaches to each side.
"""

import math
from collections.abc import Mapping
from statistics import NormalDist
from typing import NamedTuple, Self

FEWEST_GAMES = 10  # that say anything of how much games vary
_LEAST_VARIANCE = 0.25  # turns are whole numbers: a few games of one length prove little
_HALVINGS = 32


def reach_for(risk: float) -> float:
    """The `z` of an interval that misses the truth with this chance."""
    return -NormalDist().inv_cdf(risk / 2)


class Share(NamedTuple):
    """In what part of some games a thing happened."""

    value: float
    games: float

    @classmethod
    def of(cls, hits: int, games: int) -> Self | None:
        return cls(hits / games, games) if games else None

    def foreseen(self, times: float) -> Self:
        """After that many times the games. Nearer a half, lest a lucky start ask for too few."""
        value = (self.value * self.games + 1) / (self.games + 2) if self.value else 0.0
        return self._replace(value=value, games=self.games * times)

    def interval_to(self, other: Self, z: float) -> tuple[float, float]:
        """Newcombe's way to join the limits of two shares."""
        difference = other.value - self.value
        return (
            difference - math.hypot(other._margin(0, z), self._margin(1, z)),
            difference + math.hypot(other._margin(1, z), self._margin(0, z)),
        )

    def _margin(self, end: int, z: float) -> float:
        """To the likelihood-ratio limit on the side of 0 or 1, with half a game for continuity.

        Wilson's limits are too narrow for rare events, as far out as a hundred cards need them.
        """
        seen = self.value + (end - 0.5) / self.games
        if not 0 < seen < 1:
            return abs(end - self.value)
        inside, outside = seen, float(end)
        for _ in range(_HALVINGS):
            limit = (inside + outside) / 2
            if not 0 < limit < 1:  # as near as a float can be
                break
            hits, misses = math.log(seen / limit), math.log((1 - seen) / (1 - limit))
            if 2 * self.games * (seen * hits + (1 - seen) * misses) < z * z:
                inside = limit
            else:
                outside = limit
        return abs(outside - self.value)


class Mean(NamedTuple):
    value: float
    games: float
    variance: float

    @classmethod
    def of(cls, games_by_value: Mapping[int, int]) -> Self | None:
        games = sum(games_by_value.values())
        if games < FEWEST_GAMES:
            return None
        total = sum(value * times for value, times in games_by_value.items())
        squares = sum(value * value * times for value, times in games_by_value.items())
        variance = (games * squares - total * total) / (games * (games - 1))
        return cls(total / games, games, max(variance, _LEAST_VARIANCE))

    def foreseen(self, times: float) -> Self:
        return self._replace(games=self.games * times)

    def interval_to(self, other: Self, z: float) -> tuple[float, float]:
        """Welch's, but that neither variance counts for less than the pooled one.

        A small sample that has missed the rare long games looks both shorter and steadier.
        """
        both = (self, other)
        pooled = sum(it.variance * it.games for it in both) / (self.games + other.games)
        error = math.sqrt(sum(max(it.variance, pooled) / it.games for it in both))
        freedom = min(self.games, other.games) - 1
        t = math.sqrt(freedom * math.expm1(z * z / (freedom - 0.5)))  # Wallace's bound on Student's
        difference = other.value - self.value
        return difference - t * error, difference + t * error
