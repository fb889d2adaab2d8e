"""The language's types, its arithmetic, and the locals that outlive a statement.

A number is an `int`, a truth a `bool`, a word or a kind a `str`, and nothing is `None`. A list is a
`list`, which whoever is handed it never edits. The checker has proved each value's type.
"""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from fluxx_core.engine.model.fuel import OutOfFuel

UNLIMITED: Final = 1_000_000_000_000_000
LARGEST: Final = 1_000_000_000_000  # a result beyond this is taken to grow without bound
NO_ITEMS: Final[list[Any]] = []  # a shared empty list, never edited
NO_ENTRIES: Final[dict[Any, Any]] = {}  # likewise
_FEW: Final = 6  # comparing so few items in pairs is quicker than hashing them


class Type(NamedTuple):
    """A type of the card language: a base such as "card", or a list of those."""

    base: str
    many: bool = False

    @property
    def one(self) -> "Type":
        """The type of one item."""
        return Type(self.base)

    @property
    def listed(self) -> "Type":
        """The type of a list of such items."""
        return Type(self.base, True)

    @property
    def nothing(self) -> Any:
        """What stands for a missing value of this type."""
        if self.many:
            return NO_ITEMS
        if self.base == "number":
            return 0
        return False if self.base == "truth" else None


NUMBER: Final = Type("number")
TRUTH: Final = Type("truth")
WORD: Final = Type("word")
KIND: Final = Type("kind")
TEXT: Final = Type("text")  # a card's, after `TEXT_PREFIX`; it stands only in a {blank}
TEXT_PREFIX: Final = "text:"
CARD: Final = Type("card")
PLAYER: Final = Type("player")
ZONE: Final = Type("zone")


def plus(left: int, right: int) -> int:
    """Returns the sum. `UNLIMITED` stays so, and an overflow raises `OutOfFuel`."""
    total = left + right
    if -LARGEST <= total <= LARGEST:
        return total
    if abs(left) == UNLIMITED:
        return left
    if abs(right) == UNLIMITED:
        return right
    raise OutOfFuel


def times(left: int, right: int) -> int:
    product = left * right
    if abs(left) == UNLIMITED or abs(right) == UNLIMITED:
        return max(-UNLIMITED, min(UNLIMITED, product))
    if abs(product) > LARGEST:
        raise OutOfFuel
    return product


def divided(left: int, right: int) -> int:
    """Returns the quotient rounded down, or 0 if the divisor is 0 or `UNLIMITED`."""
    if not right or abs(right) == UNLIMITED:
        return 0
    return times(left, right) if abs(left) == UNLIMITED else left // right


def remainder(left: int, right: int) -> int:
    return left % right if right and UNLIMITED not in (abs(left), abs(right)) else 0


def distinct(items: list[Any]) -> list[Any]:
    """Returns a new list with the first of each item."""
    if len(items) <= _FEW and are_different(items):
        return items.copy()
    return list(dict.fromkeys(items))


def are_different(things: list[Any]) -> bool:
    if len(things) > _FEW:
        return len(set(things)) == len(things)
    for later in range(1, len(things)):
        thing = things[later]
        for earlier in range(later):
            other = things[earlier]
            if other is thing or (isinstance(thing, (int, str)) and other == thing):
                return False
    return True


CardSubstitution = Callable[[Any], Any]  # maps a value to the same one with its cards substituted
DERIVED: Final = -1  # the position of a `Secret` that is a whole local, worked out from another


class Secret:
    """An item of a local that not everyone knows, so that a sample can guess it anew."""

    def __init__(self, local: int, position: int, knowers: int, pool: list[Any]) -> None:
        self.local: Final = local  # its index among the script's locals
        self.position: Final = position  # 0 if the local is no list
        self.knowers: Final = knowers  # a bit mask of the players who know it
        self.pool: Final = pool  # what it was picked from

    def renamed(self, renamed: CardSubstitution) -> "Secret":
        return Secret(self.local, self.position, self.knowers, renamed(self.pool))


class CapturedLocals:
    """The locals that a lasting effect has taken over from its script. Never edited."""

    def __init__(self, values: list[Any], secrets: list[Secret]) -> None:
        self.values: Final = values
        self.secrets: Final = secrets


NOTHING_CAPTURED: Final = CapturedLocals(NO_ITEMS, NO_ITEMS)
