"""The JSON Schemas of `View.to_dict()` and `Event.to_dict()`, made from the library's types."""

import inspect
import json
from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from fluxx_core import Outcome, View
from fluxx_core.text import Message
from fluxx_core.views.event_types import TypedEvent
from fluxx_core.views.records import CardView, Event

Schema = dict[str, Any]

_SCALARS = {str: "string", int: "integer", bool: "boolean", float: "number", NoneType: "null"}
# The fields that `to_dict` adds, or gives another shape.
_CONVERTED: dict[type, dict[str, Any]] = {
    CardView: {"numbers": dict[str, int]},
    Event: {"text": str},
    Message: {"text": str},
    Outcome: {"winner": str | None},
}


def view_schema() -> str:
    definitions: Schema = {}
    return _text("view", _record(View, definitions), definitions)


def event_schema() -> str:
    definitions: Schema = {}
    cases = [
        {
            "if": {"properties": {"kind": _schema(kinds, definitions)}},
            "then": {"properties": {"args": _schema(args, definitions)}},
        }
        for kinds, args in map(get_args, get_args(TypedEvent))
    ]
    return _text("event", _record(Event, definitions) | {"allOf": cases}, definitions)


def _text(title: str, root: Schema, definitions: Schema) -> str:
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title}
    return json.dumps(head | root | {"$defs": definitions}, indent=2) + "\n"


def _record(record: Any, definitions: Schema) -> Schema:
    """Returns the schema of a named tuple, a dataclass or a typed dict. It allows more keys."""
    hints = get_type_hints(record) | _CONVERTED.get(record, {})
    names = [name for name in hints if not name.startswith("_")]
    return {
        "description": (inspect.getdoc(record) or "").partition("\n\n")[0].replace("\n", " "),
        "type": "object",
        "required": [it for it in names if it not in getattr(record, "__optional_keys__", ())],
        "properties": {name: _schema(hints[name], definitions) for name in names},
    }


def _schema(hint: Any, definitions: Schema) -> Schema:
    origin, parts = get_origin(hint), get_args(hint)
    if hint is Any:
        return {}
    if hint in _SCALARS:
        return {"type": _SCALARS[hint]}
    if origin is Literal:
        return {"enum": list(parts)}
    if origin in (Union, UnionType):
        if all(part in _SCALARS for part in parts):
            return {"type": [_SCALARS[part] for part in parts]}
        return {"anyOf": [_schema(part, definitions) for part in parts]}
    if origin is tuple:
        size = {} if parts[-1] is ... else {"minItems": len(parts), "maxItems": len(parts)}
        return {"type": "array", "items": _schema(parts[0], definitions)} | size
    if origin in (dict, Mapping):
        return {"type": "object", "additionalProperties": _schema(parts[1], definitions)}
    if hint.__name__ not in definitions:
        definitions[hint.__name__] = _record(hint, definitions)
    return {"$ref": f"#/$defs/{hint.__name__}"}
