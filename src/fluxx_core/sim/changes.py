"""How one measure differs between two versions, and whether that can be told from chance."""

import math
from dataclasses import dataclass
from typing import Literal, TypeVar

from fluxx_core.sim.intervals import FEWEST_GAMES, Mean, Share, reach_for

Sample = TypeVar("Sample", Mean, Share)
Verdict = Literal["more", "less", "same", "unclear"]

_LARGEST_DOUBLING = 30
_HALVINGS = 12


@dataclass(frozen=True, slots=True)
class Change:
    """From `a` to `b`. A figure is None if too few games gave one."""

    verdict: Verdict
    a: float | None
    b: float | None
    low: float | None  # the interval of b - a
    high: float | None
    negligible: float  # an interval that stays this near to 0 gives the verdict `same`
    games_needed: int | None  # if it is `unclear`

    @property
    def is_clear(self) -> bool:
        return self.verdict in ("more", "less")

    @property
    def strength(self) -> tuple[float, float]:
        """To sort by: how large it is at the least, then how near it comes to being clear."""
        if self.a is None or self.b is None or self.low is None or self.high is None:
            return 0.0, 0.0
        size = abs(self.b - self.a)
        least = self.low if self.b > self.a else -self.high
        return max(0.0, least) / self.negligible, size / (size - least) if size > least else 0.0


def change_of(
    a: Sample | None, b: Sample | None, risk: float, negligible: float, games: int
) -> Change:
    """`risk` is the chance that its interval may miss, and `games` what the caller asked for."""
    before, after = (None if it is None else _rounded(it.value) for it in (a, b))
    if a is None or b is None:
        return Change("unclear", before, after, None, None, negligible, None)
    z = reach_for(risk)
    low, high = a.interval_to(b, z)
    verdict = _verdict(low, high, negligible)
    needed = None
    if verdict == "unclear" and min(a.games, b.games) >= FEWEST_GAMES:
        needed = _round_up(games * _times_needed(a, b, z, negligible))
    return Change(verdict, before, after, _rounded(low), _rounded(high), negligible, needed)


def _verdict(low: float, high: float, negligible: float) -> Verdict:
    if low > 0 or high < 0:
        return "more" if low > 0 else "less"
    return "same" if max(-low, high) <= negligible else "unclear"


def _times_needed(a: Sample, b: Sample, z: float, negligible: float) -> float:
    """How many times the games make the interval no wider than `negligible`.

    Then it misses 0 or stays near it, whatever the truth. A number worked out from the change that
    was seen would be too hopeful, since that change may be chance.
    """
    too_few, enough = 0.0, float(_LARGEST_DOUBLING)
    for _ in range(_HALVINGS):
        doublings = (too_few + enough) / 2
        low, high = a.foreseen(2**doublings).interval_to(b.foreseen(2**doublings), z)
        if high - low > negligible:
            too_few = doublings
        else:
            enough = doublings
    return 2**enough


def _round_up(games: float) -> int:
    """To two digits."""
    step: int = 10 ** max(0, int(math.log10(games)) - 1)
    return math.ceil(games / step) * step


def _rounded(number: float) -> float:
    return round(number, 6)
