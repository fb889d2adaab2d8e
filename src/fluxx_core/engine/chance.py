"""Chance from a key and a counter: cheap to copy, and the same on every Python and platform."""

import struct
from collections.abc import Sequence
from hashlib import sha256, shake_128
from typing import TypeVar

T = TypeVar("T")


def key_from(seed: int | str) -> bytes:
    text = f"number {seed:x}" if isinstance(seed, int) else f"text {seed}"
    return sha256(text.encode(errors="surrogatepass")).digest()


def shuffled(items: Sequence[T], key: bytes, counter: int) -> list[T]:
    size = len(items)
    stream = shake_128(key + counter.to_bytes(8, "little")).digest(8 * size)
    # Doubles sort fastest. With the exponent's top bit cleared, each is an ordinary number.
    weights = bytearray(stream)
    weights[7::8] = b"\x3f" * size
    draws = struct.unpack(f"<{size}d", weights)
    return [items[place] for place in sorted(range(size), key=draws.__getitem__)]
