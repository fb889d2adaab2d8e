"""Pausing Python's garbage collector while a deck is read and compiled."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collection_paused() -> Iterator[None]:
    """Pauses the collector of cycles, and then leaves it as it was. It is also a decorator.

    Loading makes very many objects that all stay in use, and the collector would search them again
    and again, for an eighth of the time.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
