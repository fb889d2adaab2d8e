"""The recursion guard: how deep the host has called must never decide a game."""

import sys
from collections.abc import Callable
from threading import Lock
from types import FunctionType
from typing import Any, Final, TypeVar

from fluxx_core.engine.model.state import State

_Result = TypeVar("_Result")
_LIMIT_LOCK: Final = Lock()
_NESTED: Final[Any] = ((((((tuple,),),),),),)  # `isinstance` nests one call for each tuple
_MOST_PER_FRAME: Final = 3  # Python 3.11 also counts the C calls between two frames


def has_recursion_room(calls: int) -> bool:
    """Returns whether the engine can surely nest that many calls of its own."""
    if COMPILED:
        # Its own calls do not count. Python's built-ins may, and no further than this test.
        try:
            return isinstance(_NESTED, _NESTED)
        except RecursionError:
            return False
    try:
        sys._getframe(max(0, sys.getrecursionlimit() - calls) // _MOST_PER_FRAME)  # noqa: SLF001
    except ValueError:
        return True
    return False


def guarded(work: Callable[..., _Result], state: State, *arguments: Any, times: int = 1) -> _Result:
    """Returns `work(state, *arguments)`, with the recursion limit raised if the deck needs it.

    `times` is how many calls the work nests for each one that the interpreter does.
    """
    calls = state.deck.deepest_call * times
    if has_recursion_room(calls):
        return work(state, *arguments)
    _raise_limit(0)  # if the limit could not be put back from here, fail before anything is done
    _raise_limit(calls)
    try:
        return work(state, *arguments)
    finally:
        _raise_limit(-calls)


def _raise_limit(calls: int) -> None:
    with _LIMIT_LOCK:
        sys.setrecursionlimit(sys.getrecursionlimit() + calls)


def _is_interpreted(function: object) -> bool:
    return isinstance(function, FunctionType)


COMPILED: Final = not _is_interpreted(has_recursion_room)
