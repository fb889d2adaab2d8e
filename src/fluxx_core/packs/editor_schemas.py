"""The schemas for editors, made from the loader's.

The loader reads each value as the type that its key needs (`conversion.py`), then checks it.
An editor checks what YAML gives it, so its schemas must allow each form that the loader converts.
"""

import json
from collections.abc import Iterable
from typing import Any

from fluxx_core.packs.schemas import Schema, schema_file

# Those that are copied into a new pack.
EDITOR_SCHEMAS = ("card.json", "pack.json", "scenario.json", "locale.json")

_NOTHING = {"type": "null"}
_WHOLE_NUMBER = "^ *[-+]?[0-9]+ *$"
_TRUTHS = ("true", "false", "yes", "no")


def editor_schema(name: str) -> str:
    """Returns the text of a schema such as `card.json`, for an editor."""
    source = schema_file(name)
    definitions = source.get("$defs", {})
    schema = {"$comment": "For editors: made from the loader's stricter schema of this name."}
    return json.dumps(schema | _Widener(definitions).root(source), indent=2) + "\n"


class _Widener:
    """Widens a schema to allow each form of a value that the loader converts."""

    def __init__(self, definitions: Schema) -> None:
        self._definitions = definitions

    def root(self, source: Schema) -> Schema:
        schema: Schema = self._widened(source)
        if "if" in source:  # a card file may be empty, and so may an item of its list
            schema["then"] = {"items": {"anyOf": [source["then"]["items"], _NOTHING]}}
            schema["else"] = {"anyOf": [source["else"], _NOTHING]}
            _allow_own_types(schema["$defs"]["card"], source["$defs"]["card"])
        return schema

    def _widened(self, source: Any) -> Any:
        if not isinstance(source, dict):
            return source
        schema = dict(source)
        for key in ("items", "additionalProperties", "if", "then", "else"):
            if key in source:
                schema[key] = self._widened(source[key])
        if "$defs" in source:
            schema["$defs"] = {key: self._widened(it) for key, it in source["$defs"].items()}
        if "properties" in source:
            required = source.get("required", ())
            schema["properties"] = {
                key: self._value(each, key in required) if "type" in source else self._widened(each)
                for key, each in source["properties"].items()
            }
        if isinstance(others := source.get("additionalProperties"), dict):
            schema["additionalProperties"] = self._value(others, is_required=False)
        if dependent := schema.pop("dependentSchemas", None):  # an empty key counts as no key
            schema["allOf"] = [
                {
                    "if": {"required": [key], "properties": {key: {"not": _NOTHING}}},
                    "then": self._widened(each),
                }
                for key, each in dependent.items()
            ]
        return _with_other_forms(schema)

    def _value(self, source: Schema, is_required: bool) -> Schema:
        """Returns the schema of a key's value, allowing an empty one where the loader does."""
        schema: Schema = self._widened(source)
        whole = self._definitions.get(source.get("$ref", "").removeprefix("#/$defs/"), {}) | source
        if is_required and whole.keys() & {"enum", "pattern", "minLength", "minItems"}:
            return schema
        return _either(schema, _NOTHING)


def _allow_own_types(card: Schema, source: Schema) -> None:
    """Let a card have any `type` and then any key, since an editor cannot see a pack's `types`."""
    own = {"type": "string", "pattern": "^[a-z][a-z0-9_]*$"}
    card["properties"]["type"] = _either(card["properties"]["type"], own)
    built_in = _in_any_case(source["properties"]["type"]["enum"])
    card["allOf"] = [{"if": {"properties": {"type": built_in}}, "then": {"allOf": card["allOf"]}}]


def _with_other_forms(schema: Schema) -> Schema:
    """Returns the schema, also allowing the other YAML types that the loader converts to it."""
    types = schema.get("type", [])
    types = [types] if isinstance(types, str) else types
    if "enum" in schema:
        return _either(schema, _in_any_case(schema["enum"]))
    if "const" in schema:
        return _either(schema, {"const": str(schema["const"])})
    if "string" in types:  # YAML reads `42` and `false` as other things than text
        is_a_word = "pattern" in schema and "[a-z][" in schema["pattern"]
        others = ["boolean"] if is_a_word else ["number", "boolean"]
        return schema | {"type": list(dict.fromkeys([*types, *others]))}
    if types == ["integer"]:
        return schema | {"type": ["integer", "string"], "pattern": _WHOLE_NUMBER}
    if types == ["boolean"]:
        return _either(schema, _in_any_case(_TRUTHS))
    # One item needs no list.
    if types == ["array"] and "items" in schema and schema.get("minItems", 0) <= 1:
        return _either(schema, schema["items"])
    return schema


def _either(schema: Schema, other: Schema) -> Schema:
    """Returns a schema that allows both, with the description outermost, where editors look."""
    rest = {key: value for key, value in schema.items() if key != "description"}
    choices = rest["anyOf"] if rest.keys() == {"anyOf"} else [rest]
    described = {"description": schema["description"]} if "description" in schema else {}
    return described | {"anyOf": [*choices, other]}


def _in_any_case(words: Iterable[str]) -> Schema:
    spelt = ("".join(f"[{letter}{letter.upper()}]" for letter in word) for word in words)
    return {"type": "string", "pattern": f"^({'|'.join(spelt)})$"}
