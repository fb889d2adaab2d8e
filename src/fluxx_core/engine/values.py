"""The language's types, and its arithmetic.

A number is an `int`, a truth a `bool`, a word or a kind a `str`, a list any sequence, and nothing
is `None`. The checker has proved each value's type, so the interpreter never asks.
"""

from typing import Any, Final, NamedTuple

UNLIMITED: Final = 10**15
LARGEST: Final = 10**12  # a result beyond this is taken to grow without bound


class Type(NamedTuple):
    base: str
    many: bool = False

    @property
    def one(self) -> "Type":
        return Type(self.base)

    @property
    def listed(self) -> "Type":
        return Type(self.base, True)

    @property
    def nothing(self) -> Any:
        """What stands for a missing value of this type."""
        return () if self.many else {"number": 0, "truth": False}.get(self.base)


NUMBER: Final = Type("number")
TRUTH: Final = Type("truth")
WORD: Final = Type("word")
KIND: Final = Type("kind")
CARD: Final = Type("card")
PLAYER: Final = Type("player")
ZONE: Final = Type("zone")


class Runaway(Exception):
    """The cards have done too much between two decisions. `args` are the cards seen at it."""


def plus(left: int, right: int) -> int:
    if -LARGEST <= left + right <= LARGEST:
        return left + right
    if abs(left) == UNLIMITED or abs(right) == UNLIMITED:
        return UNLIMITED * sum(n // UNLIMITED for n in {left, right} if abs(n) == UNLIMITED)
    raise Runaway


def minus(left: int, right: int) -> int:
    return plus(left, -right)


def times(left: int, right: int) -> int:
    if UNLIMITED in (abs(left), abs(right)):
        return max(-UNLIMITED, min(UNLIMITED, left * right))
    return _bounded(left * right)


def divided(left: int, right: int) -> int:
    if not right or abs(right) == UNLIMITED:
        return 0
    return times(left, right) if abs(left) == UNLIMITED else left // right


def _bounded(number: int) -> int:
    if abs(number) > LARGEST:
        raise Runaway
    return number
