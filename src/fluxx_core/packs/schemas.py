"""The JSON Schemas, ready to use. References are inlined here, so nothing is ever fetched."""

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from fluxx_core._resources import SCHEMAS
from fluxx_core.packs.schema_check import Check, checker_of

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

Schema = dict[str, Any]


@cache
def schema_at(reference: str) -> Schema:
    """Returns a schema such as `pack.json#` or `card.json#/$defs/card`."""
    file, _, pointer = reference.partition("#")
    found = schema_file(file)
    for step in pointer.split("/")[1:]:
        found = found[step]
    written_out: Schema = _inline_refs(found, file)
    return written_out


def errors_in(reference: str, data: Any) -> Iterator["ValidationError"]:
    """Returns jsonschema's errors for the data, against the schema at `reference`."""
    return iter(()) if _checker_at(reference)(data) else _validator_at(reference).iter_errors(data)


@cache
def _checker_at(reference: str) -> Check:
    return checker_of(schema_at(reference))


@cache
def _validator_at(reference: str) -> "Draft202012Validator":
    from jsonschema import Draft202012Validator  # slow, and sound data has no need of it

    return Draft202012Validator(schema_at(reference))


def first_breach(reference: str, data: Any) -> str | None:
    """Returns where and how data breaks a schema, if it does. It quotes no value, for secrecy."""
    for error in errors_in(reference, data):
        if error.validator in ("required", "additionalProperties"):
            return f"{error.json_path}: {error.message[-200:]}"
        return f"{error.json_path}: it fails `{error.validator}: {error.validator_value}`"
    return None


@cache
def schema_file(name: str) -> Any:
    """Returns a schema file for the loader: from `source/`, if the other is for editors."""
    source = SCHEMAS / "source" / name
    return json.loads((source if source.exists() else SCHEMAS / name).read_text(encoding="utf-8"))


def _inline_refs(part: Any, file: str) -> Any:
    """Returns a part of a schema with each `$ref` replaced by what it refers to."""
    if isinstance(part, list):
        return [_inline_refs(item, file) for item in part]
    if not isinstance(part, dict):
        return part
    own = {
        key: _inline_refs(value, file)
        for key, value in part.items()
        if key not in ("$ref", "$defs", "$schema")
    }
    reference = part.get("$ref")
    if reference is None:
        return own
    return schema_at(file + reference if reference.startswith("#") else reference) | own
