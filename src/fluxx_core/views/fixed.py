"""A read-only dict. It is a module of its own because mypyc cannot compile it."""

from typing import Any, NoReturn


class Fixed(dict[str, Any]):
    """A read-only dict, for a shared label's arguments. Unlike a proxy, it can be pickled."""

    def _refuse(self, *arguments: object, **named: object) -> NoReturn:
        raise TypeError("a label's arguments cannot be changed")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return Fixed, (dict(self),)
