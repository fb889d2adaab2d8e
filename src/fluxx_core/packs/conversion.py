"""Converts YAML nodes to plain data that fits a JSON Schema. Mistakes are reported and left out.

The schema, not YAML, decides each value's type, so a card named `No` or `42` keeps its name.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from fluxx_core.language.names import NO_ID_OR_TAG
from fluxx_core.packs import limits
from fluxx_core.packs.key_hints import has_form, meant_key
from fluxx_core.packs.nodes import YamlList, YamlMap, YamlNode, YamlScalar, is_nothing
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.schemas import Schema, errors_in, schema_at
from fluxx_core.packs.source import FileSpan
from fluxx_core.packs.yaml_pitfalls import TEXT_KEYS, with_cut_words
from fluxx_core.wording import as_name, did_you_mean, is_slip, listed, quoted, respell

if TYPE_CHECKING:
    from jsonschema import ValidationError

# What these hold is checked where it is looked up, since only there is it known what was meant.
_REFERENCES = ("needs", "only", "except", "event")
_CHOICE_SYNONYMS = {"rule": "new_rule", "meta": "meta_rule", "basic": "basic_rule"}
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_TYPE_WORDS = {
    "string": "a text",
    "integer": "a whole number",
    "boolean": "`true` or `false`",
    "array": "a list",
    "object": "a set of `key: value` lines",
}
_BOUNDS = {
    "minimum": "must be at least {:,}",
    "maximum": "may be at most {:,}",
    "maxLength": "may have at most {:,} characters",
    "minItems": "needs at least {:,} in its list",
    "maxItems": "may have at most {:,} items",
    "maxProperties": "may have at most {:,} in it",
    "minProperties": "cannot be empty",
    "minLength": "cannot be empty",
    "uniqueItems": "names someone twice",
}
_HOW_TO_ADD = {
    "needs": "say what wins, as in `needs: [2 food]` or `condition: you have 4 keepers`",
    "event": "say what it waits for, as in `event: card_played`",
}


def convert(
    node: YamlNode,
    reference: str,
    reporter: Reporter,
    keeps_empty: bool = False,
    allowed: Collection[str] = (),
) -> Any:
    """Returns the node as data of the schema at `reference`, or None if none of it can be used.

    An empty key is left out unless `keeps_empty`. `allowed` are the silenced warnings.
    """
    own = node.at(["allow"])
    codes = own.items if isinstance(own, YamlList) else [own]
    allowed = {*allowed, *(each.text for each in codes if isinstance(each, YamlScalar))}
    # Whoever silences W407 has said that a `#` starts a comment.
    converter = _Converter(reporter, keeps_empty, keeps_hashes="W407" not in allowed)
    data = converter.data(node, schema_at(reference))
    errors = list(islice(errors_in(reference, data), 4 * limits.ERRORS))
    blamed: set[tuple[Any, ...]] = set()
    for error in sorted(errors, key=lambda error: "dependentSchemas" in error.schema_path):
        path = _path_of(error)
        if _is_reference(error):
            continue
        if "dependentSchemas" in error.schema_path and ("type",) in blamed:
            continue
        if path not in blamed or error.validator == "required":
            converter.report_error(error, node, path)
        if error.validator not in ("required", "anyOf"):
            blamed.add(path)
    if () in blamed:
        return None
    for path in blamed:
        _drop(data, path)
    return data


class _Converter:
    """Gives each node the type that its schema asks for, and words the schema's errors."""

    def __init__(self, reporter: Reporter, keeps_empty: bool, keeps_hashes: bool) -> None:
        self.reporter, self.keeps_empty, self.keeps_hashes = reporter, keeps_empty, keeps_hashes
        # Mappings whose missing keys follow from another mistake.
        self.garbled: set[YamlNode] = set()
        # The values of each mapping's unknown keys.
        self.unknown_values: dict[YamlNode, list[YamlNode]] = {}

    def data(self, node: YamlNode, schema: Schema) -> Any:
        """Returns the node as plain data, of the schema's type where its text allows that."""
        types = schema.get("type", [])
        if types == "array" and not isinstance(node, YamlList):
            return [] if is_nothing(node) else [self.data(node, schema["items"])]
        if isinstance(node, YamlList):
            return [
                self.data(item, schema.get("items", {}))
                for item in node.items[: schema.get("maxItems", len(node.items)) + 1]
            ]
        if isinstance(node, YamlMap):
            return self._mapping(node, schema) if "object" in types else {}
        assert isinstance(node, YamlScalar)
        text = node.text
        if types == "integer" and re.fullmatch(r" *[-+]?[0-9]{1,80} *", text):
            return int(text)
        if types == "boolean" and text.lower() in _TRUTHS:
            return _TRUTHS[text.lower()]
        if types == "object" and is_nothing(node):
            return {}
        return text.lower() if text.lower() in schema.get("enum", ()) else text

    def _mapping(self, node: YamlMap, schema: Schema) -> dict[str, Any]:
        known, others = schema.get("properties", {}), schema.get("additionalProperties", {})
        data: dict[str, Any] = {}
        previous = None
        for name, (key, value) in list(node.entries.items()):
            if name not in known and others is False:
                if previous and self._is_split(node, previous, key, value):
                    data.pop(previous, None)
                    continue
                name = self._correct_key(node, key, value, schema)
            elif (
                known
                and name not in known
                and isinstance(value, YamlMap)
                and meant_key(name, value, node, schema)
            ):
                # It is a step's misspelt `expect`, not a player.
                name = self._correct_key(node, key, value, schema)
            previous = name or previous
            is_text = name in TEXT_KEYS if name in known else schema.get("title") == "translations"
            if is_text and self.keeps_hashes and isinstance(value, YamlScalar):
                value = with_cut_words(key, value, known.get(name, others)["maxLength"])
                node.entries[name] = (key, value)
            is_required = name in schema.get("required", ())
            is_empty = isinstance(value, YamlScalar) and (
                value.is_empty if is_required else is_nothing(value)
            )
            if name and (not is_empty or self.keeps_empty or is_required):
                data[name] = self.data(value, known.get(name, others))
        return data

    def _is_split(self, node: YamlMap, previous: str, key: YamlScalar, value: YamlNode) -> bool:
        """Whether the key is the rest of a text that a comma cut, as in `{text: Red, green}`."""
        text = node.source.text
        if not (is_nothing(value) and text[: key.start].rstrip().endswith(",")):
            return False
        if text[key.end : key.end + 1] == ":":
            return False
        start = node.entries[previous][1].end
        if node not in self.garbled:
            message = f"inside {{...}}, this comma cuts `{previous}` short"
            hint = "put the whole value in quotes, or write the card with one key a line"
            self.reporter.add("E112", FileSpan(node.source, start, start + 1), message, hint)
        self.garbled.add(node)
        return True

    def _correct_key(self, node: YamlMap, key: YamlScalar, value: YamlNode, schema: Schema) -> str:
        """Report an unknown key. Returns the key that was meant, or nothing if that is unclear."""
        known, title = schema["properties"], schema.get("title", "mapping")
        meant = meant_key(key.text, value, node, schema)
        hint = did_you_mean(meant, is_slip(key.text, meant, known))
        if meant in node.entries:
            hint = f"this {title} has `{meant}` already: put it there, or delete it"
        elif re.match(r"\w+:\S", key.text):
            hint, meant = "put a space after the `:`", None
            self.garbled.add(node)
        elif key.text == "cards" and title == "pack":
            hint = "put the cards in a file of their own, beside pack.yaml"
        elif not meant:
            self.unknown_values.setdefault(node, []).append(value)
            hint = f"the keys are {', '.join(f'`{name}`' for name in known)}"
            if lacking := [name for name in schema.get("required", ()) if name not in node.entries]:
                hint = f"this {title} still needs {listed(lacking)}; {hint}"
        self.reporter.add("E101", key, f"unknown key {quoted(key.text)} in this {title}", hint)
        if not meant or meant in node.entries:
            return ""
        node.entries[meant] = node.entries.pop(key.text)
        return meant

    def report_error(self, error: ValidationError, root: YamlNode, path: tuple[Any, ...]) -> None:
        """Report a schema's error about the value at `path` under `root`, in an author's terms."""
        node, schema = root.at(path), error.schema
        assert isinstance(schema, dict)
        rule: Any = error.validator_value
        keyword, title = str(error.validator), schema.get("title", "value")
        name = next(
            (quoted(step) for step in reversed(path) if isinstance(step, str)), f"a {title}"
        )
        span = root.at(path[:-1]).key(path[-1]) if is_nothing(node) and path else node.head
        instance: Any = error.instance
        if keyword in ("required", "anyOf"):
            groups = (
                [[key] for key in rule]
                if keyword == "required"
                else [[r["required"][0] for r in rule]]
            )
            for keys in groups:
                if not any(key in instance or self._is_misnamed(key, node, schema) for key in keys):
                    what = instance.get("type", "card") if title == "value" else title
                    message = f"this {what} has no {listed(keys, 'or')}"
                    self.reporter.add("E102", span, message, _HOW_TO_ADD.get(keys[0], "add it"))
        elif "dependentSchemas" in error.schema_path:
            message = f"a card of type `{instance}` cannot have {name}"
            hint = f"it is for {listed(rule)}"
            if instance == "action" and "else" in error.schema_path:
                hint += "; for an effect that lasts, write an `until` or `when` block in `effect`"
            self.reporter.add("E104", root.key(path[0]), message, hint)
        elif keyword == "minProperties" and isinstance(node, YamlMap) and node.entries:
            pass  # its keys were all unknown, and that has been said
        elif keyword == "const":
            message = f"this release reads packs of format {rule}, not {quoted(instance)}"
            self.reporter.add("E110", span, message, "a newer release of fluxx_core may read it")
        else:
            if "propertyNames" in error.schema_path:
                span, name = root.at(path[:-1]).key(path[-1]), "this key"
            self.reporter.add(
                "E103", span, *_wrong_value_message(keyword, rule, schema, name, node, instance)
            )

    def _is_misnamed(self, key: str, node: YamlNode, schema: Schema) -> bool:
        """Whether a missing key may be one that was reported as unknown."""
        wanted = schema.get("properties", {}).get(key)
        unknown_values = self.unknown_values.get(node, ())
        return node in self.garbled or any(
            not wanted or has_form(it, wanted) for it in unknown_values
        )


def _is_reference(error: ValidationError) -> bool:
    """Whether the error is only the spelling of a name that is checked where it is looked up."""
    keys = [step for step in error.path if isinstance(step, str)]
    is_spelling = error.validator == "pattern" and "propertyNames" not in error.schema_path
    return is_spelling and bool(error.instance) and keys[-1] in _REFERENCES


def _wrong_value_message(
    keyword: str, rule: Any, schema: Schema, name: str, node: YamlNode, instance: Any
) -> tuple[str, str | None]:
    """Returns the message and the hint for a value that breaks one keyword of its schema."""
    if instance == "" and isinstance(node, YamlScalar):
        cut = node.source.text[node.end : node.source.line_end(node.end)].lstrip().startswith("#")
        return f"{name} cannot be empty", "a `#` starts a comment: use quotes" if cut else None
    if keyword == "type":
        wanted = " or ".join(
            _TYPE_WORDS[type] for type in ([rule] if isinstance(rule, str) else rule)
        )
        found = {YamlList: "a list", YamlMap: "`key: value` pairs"}.get(type(node)) or quoted(
            instance
        )
        hint = "put it on the next line under a `|`, or in quotes" if rule == "string" else None
        if rule == "string" and isinstance(node, YamlList):
            if "enum" in schema or "pattern" in schema:
                hint = "write just one, without brackets or a dash"
            elif schema.get("title") == "script" and node.source.text[node.start] == "-":
                hint = "write `|` after the key, and take the dash from each line"
        if rule == "integer" and isinstance(instance, str):
            whole = re.fullmatch(r"(-?[0-9]+)\.0{1,2}", instance)  # as a spreadsheet writes it
            hint = did_you_mean(whole[1] if whole else None, is_sure=True)
        if rule == "object" and isinstance(instance, str):
            hint = "put a script under `do:`" if "do" in schema.get("properties", ()) else None
            hint = "put a space after each `:`" if re.match(r"\w+:\S", instance) else hint
        return f"{name} must be {wanted}, not {found}", hint
    if keyword == "enum":
        hint = respell(instance, rule, _CHOICE_SYNONYMS) or f"it can be {listed(rule, 'or')}"
        return f"{name} cannot be {quoted(instance)}", hint
    if keyword == "pattern":
        return f"{quoted(instance)} is no valid {schema['title']}", _respelling_hint(
            instance, rule, name
        )
    return f"{name} {_BOUNDS[keyword].format(rule)}", None


def _respelling_hint(text: str, pattern: str, key: str) -> str | None:
    def plainly(part: str) -> str:
        plain = as_name(part)
        if key == "`allow`":
            return "W" + plain.removeprefix("w")
        return f"the_{plain}" if key in ("`id`", "`tags`") and plain in NO_ID_OR_TAG else plain

    parts = text.split(",") if key in ("`tags`", "`takes`", "`allow`") else [text]
    names = [plainly(part) for part in parts if part.strip()]
    if names and all(re.match(pattern, name) for name in names):
        meant = names[0] if len(names) == 1 else f"[{', '.join(names)}]"
        return did_you_mean(meant, is_sure=meant.lower() == as_name(text))
    if key == "`allow`":
        return "only a warning can be allowed, by a code such as `W404`"
    return "use only the small letters a to z, digits and _, and start with a letter"


def _path_of(error: ValidationError) -> tuple[Any, ...]:
    """Returns the path of the value that has to be dropped."""
    steps: Sequence[Any] = list(error.schema_path)
    if "dependentSchemas" in steps:
        return (steps[steps.index("dependentSchemas") + 1],)
    return (*error.path, error.instance) if "propertyNames" in steps else tuple(error.path)


def _drop(data: Any, path: tuple[Any, ...]) -> None:
    """Remove the value at a path. A list's item becomes None, so the others keep their places."""
    for step in path[:-1]:
        data = data and (data[step] if isinstance(data, list) else data.get(step))
    if isinstance(data, list):
        data[path[-1]] = None
    elif data:
        data.pop(path[-1], None)
