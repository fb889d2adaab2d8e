"""Chance from a key and a counter: cheap to copy, and the same on every Python and platform."""

from hashlib import sha256, shake_128
from typing import Any, Final

_LAST_COUNT: Final = 1_000_000_000_000_000  # the most that a save may hold
_SHA256: Final[Any] = sha256()  # OpenSSL copies a hash more quickly than it starts one
_SHAKE: Final[Any] = shake_128()
_WEIGHT_BYTES: Final = 8
_TOP_BYTE: Final = 6  # a weight is little-endian, and its last byte is not used


def key_from(seed: int | str) -> bytes:
    text = f"number {seed:x}" if isinstance(seed, int) else f"text {seed}"
    hashed = _SHA256.copy()
    hashed.update(text.encode("utf-8", "surrogatepass"))
    key: bytes = hashed.digest()
    return key


class Chance:
    """A game's source of randomness. Whoever knows the key can work out every shuffle."""

    def __init__(self, key: bytes, counter: int) -> None:
        self.key: Final = key
        self.counter = counter

    def copy(self) -> "Chance":
        return Chance(self.key, self.counter)

    def next_bytes(self, size: int) -> bytes:
        self._advance_counter()
        hashed = _SHAKE.copy()
        hashed.update(self.key + self.counter.to_bytes(8, "little"))
        found: bytes = hashed.digest(size)
        return found

    def shuffled(self, items: list[Any]) -> list[Any]:
        """Returns the items in a random order.

        It sorts them by random weights. Those are spread evenly, so each tells roughly where it
        belongs, and few need comparing.
        """
        size = len(items)
        if size < 2:
            self._advance_counter()
            return items.copy()
        weights = self.next_bytes(_WEIGHT_BYTES * size)
        slots = [-1] * (3 * size)  # the last third takes what is pushed off the end
        for number in range(size):
            top = _WEIGHT_BYTES * number + _TOP_BYTE
            slot = (weights[top] << 8 | weights[top - 1]) * size >> 15
            carried, other = number, slots[slot]
            while other >= 0:
                if _is_lighter(weights, carried, other):
                    slots[slot], carried = carried, other
                slot += 1
                other = slots[slot]
            slots[slot] = carried
        return [items[place] for place in slots if place >= 0]

    def _advance_counter(self) -> None:
        self.counter = self.counter + 1 if self.counter < _LAST_COUNT else 0


def _is_lighter(weights: bytes, one: int, other: int) -> bool:
    byte = _TOP_BYTE
    while byte >= 0:
        difference = weights[_WEIGHT_BYTES * one + byte] - weights[_WEIGHT_BYTES * other + byte]
        if difference:
            return difference < 0
        byte -= 1
    return one < other
