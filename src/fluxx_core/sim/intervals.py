"""Confidence intervals for the difference between two independent samples, and their verdicts.

`z` is how many standard deviations of a normal curve an interval reaches to each side.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal, NamedTuple, Self, TypeVar

FEWEST_GAMES = 10  # from which a variance is estimated
_LEAST_VARIANCE = 0.25  # turns are whole numbers: a few games of one length prove little
_BISECTIONS_OF_A_LIMIT = 32

Verdict = Literal["more", "less", "same", "unclear"]

_MOST_DOUBLINGS = 30  # of the number of games, in the search for how many are needed
_BISECTIONS_OF_GAMES = 12


def z_score(risk: float) -> float:
    """Returns the `z` of an interval that misses the true value with this probability."""
    return -NormalDist().inv_cdf(risk / 2)


class Proportion(NamedTuple):
    """The share of some games in which a thing happened."""

    value: float
    games: float

    @classmethod
    def of(cls, hits: int, games: int) -> Self | None:
        return cls(hits / games, games) if games else None

    def projected(self, times: float) -> Self:
        """Returns the sample to expect after that many times the games.

        Its value is moved towards a half, so that a lucky start does not ask for too few games.
        """
        value = (self.value * self.games + 1) / (self.games + 2) if self.value else 0.0
        return self._replace(value=value, games=self.games * times)

    def interval_to(self, other: Self, z: float) -> tuple[float, float]:
        """Returns the interval of `other` minus this, by Newcombe's square-and-add."""
        difference = other.value - self.value
        return (
            difference - math.hypot(other.margin(0, z), self.margin(1, z)),
            difference + math.hypot(other.margin(1, z), self.margin(0, z)),
        )

    def margin(self, end: int, z: float) -> float:
        """Returns the distance to the likelihood-ratio limit towards `end`, which is 0 or 1.

        Half a game is added for continuity. Wilson's limits are too narrow for rare events at the
        confidence that a hundred comparisons need.
        """
        seen = self.value + (end - 0.5) / self.games
        if not 0 < seen < 1:
            return abs(end - self.value)
        inside, outside = seen, float(end)
        for _ in range(_BISECTIONS_OF_A_LIMIT):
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
    """The mean and variance of the lengths of some games."""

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

    def projected(self, times: float) -> Self:
        """Returns the sample to expect after that many times the games."""
        return self._replace(games=self.games * times)

    def interval_to(self, other: Self, z: float) -> tuple[float, float]:
        """Returns Welch's interval of `other` minus this, with no variance below the pooled one.

        That is because a small sample which misses the rare long games looks both shorter and
        steadier.
        """
        both = (self, other)
        pooled = sum(it.variance * it.games for it in both) / (self.games + other.games)
        error = math.sqrt(sum(max(it.variance, pooled) / it.games for it in both))
        freedom = min(self.games, other.games) - 1
        t = math.sqrt(freedom * math.expm1(z * z / (freedom - 0.5)))  # Wallace's bound on Student's
        difference = other.value - self.value
        return difference - t * error, difference + t * error


Sample = TypeVar("Sample", Mean, Proportion)


@dataclass(frozen=True, slots=True)
class MeasuredChange:
    """How one measure differs from `a` to `b`. A figure is None if too few games gave one."""

    verdict: Verdict
    a: float | None
    b: float | None
    low: float | None  # the interval of b - a
    high: float | None
    negligible: float  # an interval that stays this near to 0 gives the verdict `same`
    games_needed: int | None  # if it is `unclear`

    @property
    def is_clear(self) -> bool:
        """Whether the verdict is `more` or `less`."""
        return self.verdict in ("more", "less")

    @property
    def strength(self) -> tuple[float, float]:
        """A sort key: the least size of the change, then how near it comes to being clear."""
        if self.a is None or self.b is None or self.low is None or self.high is None:
            return 0.0, 0.0
        size = abs(self.b - self.a)
        least = self.low if self.b > self.a else -self.high
        return max(0.0, least) / self.negligible, size / (size - least) if size > least else 0.0


def change_of(
    a: Sample | None, b: Sample | None, risk: float, negligible: float, games: int
) -> MeasuredChange:
    """Returns the change between two samples.

    `risk` is the probability that its interval misses, and `games` is the number that the caller
    asked for.
    """
    before, after = (None if it is None else _rounded(it.value) for it in (a, b))
    if a is None or b is None:
        return MeasuredChange("unclear", before, after, None, None, negligible, None)
    z = z_score(risk)
    low, high = a.interval_to(b, z)
    verdict = _verdict(low, high, negligible)
    needed = None
    if verdict == "unclear" and min(a.games, b.games) >= FEWEST_GAMES:
        needed = _round_up(games * _times_needed(a, b, z, negligible))
    return MeasuredChange(verdict, before, after, _rounded(low), _rounded(high), negligible, needed)


def _verdict(low: float, high: float, negligible: float) -> Verdict:
    if low > 0 or high < 0:
        return "more" if low > 0 else "less"
    return "same" if max(-low, high) <= negligible else "unclear"


def _times_needed(a: Sample, b: Sample, z: float, negligible: float) -> float:
    """Returns how many times the games would make the interval no wider than `negligible`.

    Such an interval excludes 0 or stays near it, whatever the truth. A number worked out from the
    observed change would be too low, since that change may be chance.
    """
    too_few, enough = 0.0, float(_MOST_DOUBLINGS)
    for _ in range(_BISECTIONS_OF_GAMES):
        doublings = (too_few + enough) / 2
        low, high = a.projected(2**doublings).interval_to(b.projected(2**doublings), z)
        if high - low > negligible:
            too_few = doublings
        else:
            enough = doublings
    return 2**enough


def _round_up(games: float) -> int:
    """Rounds up to two significant digits."""
    step: int = 10 ** max(0, int(math.log10(games)) - 1)
    return math.ceil(games / step) * step


def _rounded(number: float) -> float:
    return round(number, 6)
