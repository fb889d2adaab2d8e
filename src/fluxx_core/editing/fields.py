"""The keys and values of a YAML file, each with the part of the schema that says what it holds."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from fluxx_core.errors import PackError
from fluxx_core.language.definition import KeyPath
from fluxx_core.packs import limits
from fluxx_core.packs.files import MANIFESTS, pack_around
from fluxx_core.packs.limits import Quota
from fluxx_core.packs.nodes import YamlList, YamlMap, YamlNode, YamlScalar
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.schemas import Schema, schema_at
from fluxx_core.packs.source import SourceFile
from fluxx_core.packs.validator import kind_of_file
from fluxx_core.packs.yaml_reader import read_documents

# By the kind of the file. Any other holds cards.
_SCHEMAS = {"pack": "pack.json#", "scenarios": "scenario.json#", "locales": "locale.json#"}
# What a value names, by the kind of its root and its last key. A "kind" is an id, a tag or a type.
_VALUES = {
    "cards": {"id": "id", "needs": "kind", "tags": "tag", "type": "type", "event": "event"},
    "pack": {"only": "id", "except": "id", "events": "event", "include": "pack", "pack": "pack"},
}
# What the keys of a mapping name, by the mapping's own key.
_KEYS = {
    **dict.fromkeys(("cards", "attached", "meta"), "id"),
    **dict.fromkeys(("memory", "numbers"), "memory"),
    "routines": "routine",
    "tests": "test",
    "types": "type",
    "questions": "question",
}
# The keys of a scenario whose values are no cards. The others hold cards, or answers that may be.
_NO_CARDS = frozenset(
    """name deck players first eliminated seats winners turn asked winner outcome
    chance""".split()  # noqa: SIM905
)


class Field(NamedTuple):
    """A key or a scalar value."""

    node: YamlScalar
    root: YamlNode  # the card that it is in, or else its document
    root_kind: str  # "cards", or the kind of the file
    path: KeyPath  # from the root; for a key, to its mapping
    schema: Schema  # likewise
    is_key: bool = False

    @property
    def holds(self) -> str:
        """Such as "script", "key", "id" or "event". Nothing for a text or a number."""
        keys = [step for step in self.path if isinstance(step, str)] or [""]
        if self.is_key and "properties" in self.schema:
            return "key"
        if self.is_key:
            is_holder = self.root_kind == "scenarios" and keys[-2:-1] == ["memory"]
            return "id" if is_holder else _KEYS.get(keys[-1], "")
        if self.schema.get("title") == "script":
            return "question" if self.path == ("power", "asking") else "script"
        if self.root_kind == "scenarios":
            return "" if keys[-1] in _NO_CARDS else "id"
        if self.root_kind == "locales":
            return "question" if keys[0] == "questions" else ""
        is_own_name = keys[0] in ("memory", "numbers")
        return "" if is_own_name else _VALUES[self.root_kind].get(keys[-1], "")


def kind_of(path: Path, unsaved: Mapping[Path, bytes]) -> str:
    """Returns what the file at an absolute path is: "pack", "cards", "scenarios" or "locales"."""
    home = pack_around(path)
    if home is None:
        return kind_of_file(path, unsaved)
    top = path.relative_to(home).parts[0].lower()
    return "pack" if top in MANIFESTS else top if top in ("scenarios", "locales") else "cards"


def fields_in(source: SourceFile, kind: str) -> list[Field] | None:
    """Returns the fields of a file of that kind, or None if it is no YAML."""
    if len(source.text) > limits.FILE_BYTES:
        return None
    longest = max(limits.EXPANDED_CHARACTERS, limits.EXPANDED_TIMES * len(source.text))
    try:
        documents = read_documents(source, Reporter(), Quota(), longest)
    except PackError:
        return None
    if documents is None:
        return None
    schema = schema_at(_SCHEMAS[kind]) if kind in _SCHEMAS else _list_of_cards()
    return [field for node in documents for field in _fields(node, node, kind, (), schema)]


def _list_of_cards() -> Schema:
    return {"type": "array", "items": schema_at("card.json#/$defs/card")}


def _fields(
    node: YamlNode, root: YamlNode, kind: str, path: KeyPath, schema: Schema
) -> Iterator[Field]:
    if (kind, path) == ("scenarios", ("cards",)):
        schema = _list_of_cards()
    elif schema.get("title") == "card":
        root, kind, path = node, "cards", ()
    if isinstance(node, YamlList) or schema.get("type") == "array":
        for number, item in enumerate(node.items if isinstance(node, YamlList) else [node]):
            yield from _fields(item, root, kind, (*path, number), schema.get("items", {}))
    elif isinstance(node, YamlMap):
        for name, (key, value) in node.entries.items():
            yield Field(key, root, kind, path, schema, is_key=True)
            inner = schema.get("properties", {}).get(name) or schema.get("additionalProperties")
            yield from _fields(value, root, kind, (*path, name), inner or {})
    elif isinstance(node, YamlScalar):
        yield Field(node, root, kind, path, schema)
