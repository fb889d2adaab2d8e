"""What a pack holds, as single values that can be compared with those of an imported card list."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fluxx_core.language.definition import (
    SCRIPT_KEYS,
    CardDefinition,
)
from fluxx_core.packs.conversion import convert
from fluxx_core.packs.files import FileReader, manifest_in
from fluxx_core.packs.loader import PackLoader
from fluxx_core.packs.model import Pack
from fluxx_core.packs.nodes import YamlNode
from fluxx_core.packs.reporter import Reporter
from fluxx_core.sheets.model import PICTURE_KEYS
from fluxx_core.sheets.pictures import digest_at

# Where a value belongs, such as ("cards", "gull", "text"), ("pack", "routines", "refill") or
# ("locales", "cs", "cards", "gull", "text").
Address = tuple[str, ...]
Values = dict[Address, Any]
Data = dict[str, Any]  # the keys of a card, a pack.yaml or a translation


@dataclass(frozen=True, eq=False)
class Document:
    """A card, a pack.yaml or a translation, with where it is written."""

    address: Address
    node: YamlNode
    data: Data

    @property
    def file(self) -> Path:
        return Path(self.node.source.name)

    def values(self) -> Values:
        """Returns its values by address: a picture as its digest, and no placeholder condition."""
        values = dict(_flattened(self.address, self.data))
        if has_placeholder(self.data):
            del values[*self.address, "condition"]
        for key in filter(self.data.get, PICTURE_KEYS):
            name = self.data[key].strip().replace("\\", "/")
            values[*self.address, key] = digest_at(self.file.parent / name)
        return values


@dataclass
class StoredPack:
    """A pack as it is on the disk, with the documents in its own files."""

    pack: Pack | None = None  # None if the folder holds no pack yet
    documents: list[Document] = field(default_factory=list)

    def values(self) -> Values:
        return {address: it for each in self.documents for address, it in each.values().items()}

    def location(self, id: str) -> str:
        """The file and line of a card."""
        return next(str(it.node.place) for it in self.documents if it.address == ("cards", id))

    @staticmethod
    def read(folder: Path, loader: PackLoader) -> "StoredPack":
        """Reads a pack's own files. Their mistakes are left in the loader's reporter."""
        if not manifest_in(folder):
            return StoredPack()
        pack = loader.pack(folder)
        assert pack.manifest
        documents = [Document(("pack",), pack.manifest, data_of(pack.manifest, "pack.json#"))]
        for id, entry in pack.cards.items():
            if entry.node and entry.card["namespace"] == pack.key:
                documents.append(
                    Document(("cards", id), entry.node, keys_of(entry.card, entry.node))
                )
        files = FileReader(Reporter(), [folder])
        for path in files.walk(folder):
            if path.is_file() and path.relative_to(folder).parts[0].lower() == "locales":
                address = ("locales", path.stem.lower().replace("_", "-"))
                for node in files.documents(path)[1] or ():
                    documents.append(Document(address, node, data_of(node, "locale.json#")))
        return StoredPack(pack, documents)


def data_of(node: YamlNode | None, schema: str = "card.json#/$defs/card") -> Data:
    """The keys as written, with `allow`, `memory` and pictures, which a loaded card lacks."""
    return (node and convert(node, schema, Reporter())) or {}


def keys_of(card: CardDefinition, node: YamlNode | None) -> Data:
    """The keys of a card as written. Its node has a built-in type in place of the pack's own."""
    return data_of(node) | ({"type": card["subtype"]} if "subtype" in card else {})


def has_placeholder(card: Data) -> bool:
    """Whether it is a goal with no needs and the condition `false`, which is yet to be written."""
    return not card.get("needs") and card.get("condition") == "false"


def _flattened(address: Address, data: Data) -> Iterator[tuple[Address, Any]]:
    for key, value in data.items():
        if is_group((*address, key)):
            yield from _flattened((*address, key), value)
        else:
            yield (*address, key), value


def is_group(address: Address) -> bool:
    """Whether what is there holds several values that come from different cells."""
    match address:
        case ("pack", "routines") | ("locales", _, "cards" | "words" | "questions"):
            return True
        case ("locales", _, "cards", _):
            return True
    return False


def is_script(address: Address) -> bool:
    is_of_a_card = address[0] == "cards" and address[2] in SCRIPT_KEYS
    return is_of_a_card or address[:2] == ("pack", "routines")


def cards_in(values: Values) -> dict[str, Data]:
    """Returns the cards' values among these, by id and then by key."""
    cards: dict[str, Data] = {}
    for address, value in values.items():
        if address[0] == "cards" and value is not None:
            cards.setdefault(address[1], {})[address[2]] = value
    return cards


def described(address: Address) -> str:
    """Returns an address in words, for a message."""
    if address[0] == "locales":
        return f"the `{address[1]}` translation of `{'.'.join(address[3:] or address[2:])}`"
    if address[0] == "cards":
        return f"the `{address[2]}` of `{address[1]}`"
    return f"the {'routine' if address[2:] else 'key'} `{address[-1]}` of the pack"
