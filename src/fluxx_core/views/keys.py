"""A view's key: what it shows, as plain values that can be hashed."""

from collections.abc import Hashable, Mapping
from typing import Any

from fluxx_core.text import Message

# These tell of the session rather than the position, or follow from the other fields.
_LEFT_OUT = frozenset({"handle", "can_undo", "waiting_for", "progress", "texts", "why_not"})


def key_of(value: Any) -> Hashable:
    """Returns a view, or any part of one, without its texts and the fields that are left out."""
    if isinstance(value, tuple):
        fields = getattr(value, "_fields", None)
        if fields is None:
            return tuple([key_of(item) for item in value])
        if "face_up" in fields and not (value.values or value.handle):  # type: ignore[attr-defined]
            return tuple(value)  # a card with nothing to convert, as most are
        pairs = zip(fields, value, strict=True)
        return tuple([None if name in _LEFT_OUT else key_of(item) for name, item in pairs])
    if isinstance(value, Message):
        return value.key, key_of(value.args)
    if isinstance(value, Mapping):
        return tuple([(name, key_of(value[name])) for name in sorted(value)])
    plain: Hashable = value
    return plain
