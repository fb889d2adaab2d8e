"""A quicker source of chance, for dealing samples and for the games that bots only imagine."""

from typing import Any, Final

from fluxx_core.engine.model.chance import Chance

# Two of Lehmer's generators, whose sum has a period of about 2 ** 55. Compiled code multiplies
# quickly only below 2 ** 30. Each modulus is a prime, and each multiplier a primitive root of it.
_MODULUS: Final = 1_073_741_789
_MULTIPLIER: Final = 771_645_345
_OTHER_MODULUS: Final = 536_870_909
_OTHER_MULTIPLIER: Final = 520_332_806

# The streams of one key.
FOR_DEALING: Final = 0
FOR_TRIALS: Final = 1


class QuickChance(Chance):
    """Chance without hashing. It could be predicted and cannot be saved, so no `Game` has one."""

    def __init__(self, key: bytes, counter: int, one: int, other: int) -> None:
        super().__init__(key, counter)
        self._one = one
        self._other = other

    def copy(self) -> Chance:
        return QuickChance(self.key, self.counter, self._one, self._other)

    def shuffled(self, items: list[Any]) -> list[Any]:
        """Returns the items in a random order, by Fisher and Yates's method."""
        items, one, other = items.copy(), self._one, self._other
        for last in range(len(items) - 1, 0, -1):
            one = one * _MULTIPLIER % _MODULUS
            other = other * _OTHER_MULTIPLIER % _OTHER_MODULUS
            place = (one + other) % _MODULUS % (last + 1)
            items[last], items[place] = items[place], items[last]
        self._one, self._other = one, other
        return items


def quick_chance(key: bytes, stream: int) -> QuickChance:
    """Returns a generator that is seeded with a game's key, and another for each stream."""
    one, other, base = 0, 0, 256 + stream
    for place in range(len(key)):
        one = (one * base + key[place]) % (_MODULUS - 1)
        other = (other * base + key[place]) % (_OTHER_MODULUS - 1)
    return QuickChance(key, 0, one + 1, other + 1)
