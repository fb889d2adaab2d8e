"""The rules of Fluxx, and the interpreter that runs cards' effect objects. It knows no card.

Start at `flow/turn.py` and `flow/settle.py`, which read like the rule sheet, and `loop.py`, which
runs a game to its next decision. From the bottom up, the layers are `model` (the data), `runtime`
(running a script), `rules` (what is true of a position), `actions` (what changes one), `flow` (the
order of things) and `effects` (the words of the card language).
"""

from typing import TYPE_CHECKING, TypeVar

# These are here because an `__init__.py` is never compiled.
MYPYC = False  # mypyc is told that it is true
_Item = TypeVar("_Item")

if TYPE_CHECKING and not MYPYC:

    class SharedList(list[_Item]):
        """A list that clones share. It is a plain `list`, but mypy refuses any edit of it."""

        append = extend = insert = remove = pop = clear = None  # type: ignore[assignment]
        sort = reverse = __setitem__ = __delitem__ = __iadd__ = None  # type: ignore[assignment]

else:
    SharedList = list

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr as mypyc_attr
else:

    def mypyc_attr(**_):
        return lambda native_class: native_class
