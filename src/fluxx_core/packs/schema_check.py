"""A quick test of whether data fits a JSON Schema.

jsonschema is slow to import and to run, and nearly all data is sound. So it is asked only about
data that fails here, and it alone says what is wrong.
"""

import re
from collections.abc import Callable
from typing import Any

Check = Callable[[Any], Any]

_CLASSES: dict[str, type] = {
    "object": dict,
    "array": list,
    "string": str,
    "integer": int,
    "boolean": bool,
    "null": type(None),
}
# These check nothing, or are read along with another keyword.
_SKIPPED_KEYWORDS = ("title", "description", "type", "then", "else")


def checker_of(schema: Any) -> Check:
    """Returns the test for a schema without references. Raises `KeyError` for a new keyword."""
    if isinstance(schema, bool):
        return lambda value: schema
    names = schema.get("type", list(_CLASSES))
    by_class: dict[type, list[Check]] = {
        _CLASSES[name]: [] for name in ([names] if isinstance(names, str) else names)
    }
    for keyword in schema.keys() - _SKIPPED_KEYWORDS:
        applies_to, check = _check_of(keyword, schema[keyword], schema)
        for each, checks in by_class.items():
            if applies_to in (each, object):
                checks.append(check)

    def fits(value: Any) -> bool:
        checks = by_class.get(type(value))
        if checks is None:
            return False
        for check in checks:  # noqa: SIM110 (`all` takes twice as long)
            if not check(value):
                return False
        return True

    return fits


def _check_of(keyword: str, rule: Any, schema: dict[str, Any]) -> tuple[type, Check]:
    """Returns the class of the values that a keyword applies to, and its test."""
    match keyword:
        case "enum" | "const":
            choices = rule if keyword == "enum" else [rule]
            typed = [(type(each), each) for each in choices]  # since True equals 1 in Python
            return object, lambda value: (type(value), value) in typed
        case "anyOf" | "allOf":
            parts, join = [*map(checker_of, rule)], any if keyword == "anyOf" else all
            return object, lambda value: join(fits(value) for fits in parts)
        case "if":
            test, then, otherwise = (
                checker_of(schema.get(each, True)) for each in ("if", "then", "else")
            )
            return object, lambda value: then(value) if test(value) else otherwise(value)
        case "minimum":
            return int, lambda number: number >= rule
        case "maximum":
            return int, lambda number: number <= rule
        case "pattern":
            return str, re.compile(rule).search
        case "minLength" | "minItems" | "minProperties":
            return _class_sized_by(keyword), lambda value: len(value) >= rule
        case "maxLength" | "maxItems" | "maxProperties":
            return _class_sized_by(keyword), lambda value: len(value) <= rule
        case "items":
            item, first = checker_of(rule), len(schema.get("prefixItems", ()))
            return list, lambda items: all(map(item, items[first:]))
        case "prefixItems":
            parts = [*map(checker_of, rule)]
            return list, lambda items: all(fits(it) for fits, it in zip(parts, items, strict=False))
        case "uniqueItems":
            return list, lambda items: not rule or all(items.count(it) == 1 for it in items)
        case _:
            return dict, _mapping_check_of(keyword, rule, schema)


def _mapping_check_of(keyword: str, rule: Any, schema: dict[str, Any]) -> Check:
    match keyword:
        case "required":
            required = set(rule)
            return lambda data: data.keys() >= required
        case "propertyNames":
            fits = checker_of(rule)
            return lambda data: all(map(fits, data))
        case "properties":
            by_key = {key: checker_of(part) for key, part in rule.items()}
            return lambda data: all(by_key[key](data[key]) for key in data if key in by_key)
        case "additionalProperties":
            fits, known = checker_of(rule), schema.get("properties", ())
            return lambda data: all(fits(data[key]) for key in data if key not in known)
        case "dependentSchemas":
            by_key = {key: checker_of(part) for key, part in rule.items()}
            return lambda data: all(by_key[key](data) for key in data if key in by_key)
        case _:
            raise KeyError(f"packs/schema_check.py does not know the keyword `{keyword}`")


def _class_sized_by(keyword: str) -> type:
    return {"Length": str, "Items": list, "Properties": dict}[keyword[len("min") :]]
