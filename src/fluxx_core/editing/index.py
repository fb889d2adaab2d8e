"""Leads from a place in the YAML to what the compiler made of it, and from a name to its YAML."""

from collections.abc import Iterator
from functools import cached_property

from fluxx_core.describing.cards import describe
from fluxx_core.describing.context import DeckWords
from fluxx_core.editing.fields import Field
from fluxx_core.language import tree
from fluxx_core.language.definition import CardDefinition, KeyPath
from fluxx_core.language.names import VisibleNames, visible_from
from fluxx_core.packs.model import CompiledPack
from fluxx_core.packs.nodes import YamlList, YamlMap, YamlNode, YamlScalar
from fluxx_core.packs.source import FileSpan

# For each kind of word, the key of pack.yaml or of a card under which it is declared.
_MANIFEST_KEYS = {"routine": "routines", "test": "tests", "type": "types", "event": "events"}
_CARD_KEYS = {"id": "id", "tag": "tags", "memory": "numbers"}


class DeckIndex:
    """Look-ups in one deck, which may have errors."""

    def __init__(self, compiled: CompiledPack) -> None:
        self.pack, self.entries, self.definition, self.compilation = compiled
        self.packs = {pack.key: pack for pack in self.pack.family()}
        # The YAML of each card and each pack.yaml, by its path in the definition.
        self.roots: dict[KeyPath, YamlNode] = {
            **{("cards", n): it.node for n, it in enumerate(self.entries) if it.node},
            **{("namespaces", key): it.manifest for key, it in self.packs.items() if it.manifest},
        }
        self._paths = {(it.source.name, it.start): path for path, it in self.roots.items()}

    def path_of(self, field: Field) -> KeyPath | None:
        """Returns the field's path in the definition, if its card or its pack is in this deck."""
        root = self._paths.get((field.root.source.name, field.root.start))
        return root and (*root, *field.path)

    @cached_property
    def names(self) -> VisibleNames:
        """The ids, tags, memory, routines and so on that the pack's scripts can name."""
        return visible_from(self.pack.key, self.definition["namespaces"])

    @cached_property
    def nodes(self) -> dict[KeyPath, list[tree.Node]]:
        """The nodes of each script. A routine has some for each run."""
        found: dict[KeyPath, list[tree.Node]] = {}
        for node in tree.walk([*self.compilation.cards, *self.compilation.unused]):
            found.setdefault(node.span.path, []).append(node)
        return found

    @cached_property
    def card_index(self) -> dict[str, int]:
        """Each card's place in the definition, by id."""
        return {it.card["id"]: n for n, it in reversed(list(enumerate(self.entries)))}

    def card(self, id: str) -> CardDefinition:
        return self.entries[self.card_index[id]].card

    def read_back(self, index: int) -> str | None:
        """Returns the card at that index in English, unless it or a routine has an error."""
        if self.compilation.is_cut_short or len(self.compilation.cards) <= index:
            return None
        card = self.compilation.cards[index]
        errors = {it.path[:2] for it in self.compilation.problems if it.code.startswith("E")}
        if any(isinstance(it, tree.Invalid | tree.InvalidLine) for it in card.nodes):
            return None
        if any(it.span.path[:2] in errors for it in (card, *card.nodes)):
            return None
        labels = self.pack.translations.get("en", {}).get("words", {})
        return describe(card, DeckWords(self.definition["cards"], labels))

    def span_of(self, span: tree.Span) -> FileSpan | None:
        """Returns where a part of a script stands in its file."""
        root = self.roots.get(span.path[:2])
        node = root and root.at(span.path[2:])
        return node.span(span.start, span.end) if isinstance(node, YamlScalar) else None

    def declaration(self, kind: str, name: str) -> FileSpan | None:
        """Returns where a name of that kind is first written. Nearer packs come first."""
        packs = list(reversed(self.packs.values()))
        places = [(it.declarations.get(name), "") for it in packs if kind == "memory"]
        if kind in _MANIFEST_KEYS:
            places += [(it.manifest, _MANIFEST_KEYS[kind]) for it in packs]
        if kind in _CARD_KEYS:
            places += [(it.node, _CARD_KEYS[kind]) for it in self.entries]
        for root, key in places:
            if root and (not key or root.at([key]) is not root):
                for scalar in _names_in(root.at([key]) if key else root):
                    if scalar.text == name:
                        return scalar
        return None


def _names_in(node: YamlNode) -> Iterator[YamlScalar]:
    """Yields a mapping's keys, a list's items, or the one value."""
    if isinstance(node, YamlMap):
        yield from (key for key, _ in node.entries.values())
    else:
        items = node.items if isinstance(node, YamlList) else [node]
        yield from (item for item in items if isinstance(item, YamlScalar))


def index_for(field: Field, indexes: list[DeckIndex]) -> DeckIndex | None:
    """Returns the deck that a field is in. That of a scenario is the one with its file's cards."""
    file = field.node.source.name
    holding = (it for it in indexes if it.path_of(field))
    beside = (it for it in indexes if it.pack.span.source.name == file)
    return next(holding, None) or next(beside, None) or next(iter(indexes), None)
