"""A pack as it was read from its files, before it is compiled into a deck."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from fluxx_core.language.card_names import CardNames
from fluxx_core.language.compiler import Compilation
from fluxx_core.language.definition import CardDefinition, DeckDefinition, Namespace
from fluxx_core.packs.nodes import YamlNode, YamlScalar
from fluxx_core.packs.source import FileSpan

Translation = dict[str, Any]  # as schema/locale.json


@dataclass(frozen=True, eq=False)
class Picture:
    """A picture file that has been read and checked."""

    data: bytes = field(repr=False)
    media_type: str
    path: Path


@dataclass
class DeckPictures:
    """A deck's pictures. They lie beside its definition, so that no save holds them."""

    art: dict[str, Picture] = field(default_factory=dict)  # by card id
    backs: dict[str, Picture] = field(default_factory=dict)  # the card's own, or its pack's
    back: Picture | None = None  # for all other cards


def take_picture_paths(data: dict[str, Any], node: YamlNode) -> dict[str, YamlScalar]:
    """Remove `art` and `back` from a card's or a pack's data, and return their nodes."""
    written = {key: node.at([key]) for key in ("art", "back") if data.pop(key, None)}
    return {key: path for key, path in written.items() if isinstance(path, YamlScalar)}


@dataclass(eq=False)
class CardEntry:
    """A card with where it was written. A card of a deck that is already built has no node."""

    card: CardDefinition
    node: YamlNode | None = None
    allowed: frozenset[str] = frozenset()  # the warnings silenced for it
    picture_paths: dict[str, YamlScalar] = field(default_factory=dict)


@dataclass(eq=False)
class Pack:
    """A folder with a pack.yaml, or the loose cards that are added to a deck."""

    key: str  # of its namespace
    id: str
    name: str
    span: FileSpan  # where to say something about it as a whole
    manifest: YamlNode | None = None  # its pack.yaml
    allowed: frozenset[str] = frozenset()  # the warnings silenced for it
    included: list["Pack"] = field(default_factory=list)
    cards: dict[str, CardEntry] = field(default_factory=dict)  # by id, the included ones too
    # Cards with no usable id. They are in no deck, but their scripts are checked.
    rejects: list[CardEntry] = field(default_factory=list)
    # By card id: the `include` item that brought the card in.
    brought_by: dict[str, FileSpan] = field(default_factory=dict)
    # By remembered name: the `memory` mapping that declares it.
    declarations: dict[str, YamlNode] = field(default_factory=dict)
    translations: dict[str, Translation] = field(default_factory=dict)
    translated_questions: list[tuple[str, FileSpan]] = field(default_factory=list)
    picture_paths: dict[str, YamlScalar] = field(default_factory=dict)
    scenario_files: list[Path] = field(default_factory=list)
    inner_packs: list[Path] = field(default_factory=list)  # other packs below its folder
    has_unknown_names: bool = False  # something could not be read, so no name is surely wrong
    is_damaged: bool = False  # its list of cards may be incomplete
    namespace: Namespace = field(
        default_factory=lambda: Namespace(includes=[], ids=[], tags=[], numbers=[], routines={})
    )

    def family(self) -> list["Pack"]:
        """Returns its includes at any depth, each before those that include it, then itself."""
        found: dict[Pack, None] = {}

        def visit(pack: Pack) -> None:
            if pack not in found:
                for other in pack.included:
                    visit(other)
                found[pack] = None

        visit(self)
        return list(found)

    def card_names(self) -> CardNames:
        return CardNames.of(entry.card for entry in self.cards.values())

    def take(self, other: "Pack", ids: list[str]) -> None:
        """Record that this pack includes another: all its names, and the cards with these ids."""
        self.included.append(other)
        self.namespace["includes"].append(other.key)
        self.has_unknown_names |= other.has_unknown_names
        self.is_damaged |= other.is_damaged
        for language, theirs in other.translations.items():
            cards = {id: theirs["cards"][id] for id in ids if id in theirs["cards"]}
            self.translate(language, theirs | {"cards": cards}, with_name=False)

    def translate(self, language: str, more: Translation, with_name: bool = True) -> None:
        """Merge more translations into the pack's own."""
        translation = self.translations.setdefault(language, {"cards": {}, "words": {}})
        for id, texts in more.get("cards", {}).items():
            translation["cards"][id] = translation["cards"].get(id, {}) | texts
        translation["words"] |= more.get("words", {})
        if more.get("questions"):
            translation["questions"] = translation.get("questions", {}) | more["questions"]
        if with_name and "name" in more:
            translation["name"] = more["name"]


class CompiledPack(NamedTuple):
    """A pack with what the compiler made of it, which may have errors."""

    pack: Pack
    entries: list[CardEntry]  # in the order of the definition's cards
    definition: DeckDefinition
    compilation: Compilation
