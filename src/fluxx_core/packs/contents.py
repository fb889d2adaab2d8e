"""What a deck is made of, and the JSON that carries it into saves and to other processes."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fluxx_core.engine.model.deck import CompiledDeck
from fluxx_core.engine.model.records import RESERVED_OPTIONS
from fluxx_core.errors import Diagnostic, SaveError
from fluxx_core.language import tree
from fluxx_core.language.check.cards import check_deck
from fluxx_core.language.compiler import compile_deck
from fluxx_core.language.definition import SCRIPT_KEYS, CardDefinition, DeckDefinition, KeyPath
from fluxx_core.packs import limits
from fluxx_core.packs.model import DeckPictures, Translation
from fluxx_core.packs.nodes import YamlNode
from fluxx_core.packs.schemas import first_breach

if TYPE_CHECKING:
    from fluxx_core.describing.context import DeckWords

LANGUAGE = 3  # the version of the card language that a saved deck is written in
_BESIDE_A_CARD = ("namespace", "subtype")  # parts of its definition that no card file has


@dataclass(frozen=True, eq=False)
class DeckFiles:
    """What a deck knows of the files that it came from. No save or pickle holds any of it."""

    paths: tuple[Path, ...] = ()  # the packs' folders and the loose card files, absolute
    # The YAML of each card, at ("cards", 3), and of each pack.yaml, at ("namespaces", "star").
    nodes: Mapping[KeyPath, YamlNode] = field(default_factory=dict)
    own_namespaces: frozenset[str] = frozenset()  # of the packs that were named, not included
    added_namespaces: tuple[str, ...] = ()  # of the cards that `with_cards` added to those files
    pictures: DeckPictures = field(default_factory=DeckPictures)
    warnings: tuple[Diagnostic, ...] = ()


@dataclass(frozen=True, eq=False)
class DeckContents:
    """All that is behind a `Deck`. Decks share these parts, so nobody may edit them."""

    id: str
    name: str
    definition: DeckDefinition
    translations: Mapping[str, Translation]  # by language
    compiled: CompiledDeck
    files: DeckFiles = field(default_factory=DeckFiles)

    @property
    def packs_id(self) -> str:
        """The ids of the packs that it was loaded from, joined by `+`."""
        return self.id.partition("~")[0]

    def as_changed(self) -> "DeckContents":
        """Returns it with an id of its own: that of its packs, `~` and a checksum of its cards."""
        checksum = hashlib.sha256(json.dumps(self.definition, sort_keys=True).encode())
        return replace(self, id=f"{self.packs_id}~{checksum.hexdigest()[:6]}")

    def with_meta(self, switches: Mapping[str, bool]) -> "DeckContents":
        """Returns it with those meta rules in force or not."""
        cards = [
            card | {"in_force": switches[card["id"]]} if card["id"] in switches else card
            for card in self.definition["cards"]
        ]
        definition = DeckDefinition(namespaces=self.definition["namespaces"], cards=cards)
        compiled = compile_deck(definition).compiled
        assert compiled  # every card was checked, in force or not
        return replace(self, definition=definition, compiled=compiled).as_changed()

    @cached_property
    def cards(self) -> Mapping[str, CardDefinition]:
        """Each card's definition, by id."""
        return {card["id"]: card for card in self.definition["cards"]}

    def describe(self, id: str) -> str:
        """Returns what the card's needs and scripts do, in English."""
        from fluxx_core.describing.cards import describe  # few programs need it

        return describe(self._trees[id], self.words)

    def text_of(self, id: str) -> str:
        """Returns the card's text. A card with scripts and no text has its read-back."""
        card = self.cards[id]
        return card.get("text") or (self.describe(id) if card.keys() & SCRIPT_KEYS else "")

    def colour_of(self, id: str) -> str:
        """Returns the colour that the card's pack gives to its type, if the type is its own."""
        subtype, namespaces = self.cards[id].get("subtype", ""), self.definition["namespaces"]
        own_first = [namespaces[self.cards[id]["namespace"]], *namespaces.values()]
        types = (each.get("types", {}).get(subtype) for each in own_first)
        found = next(filter(None, types), None)
        return found.get("colour", "") if found else ""

    @cached_property
    def words(self) -> "DeckWords":
        """What a read-back calls the deck's cards and its own words."""
        from fluxx_core.describing.context import DeckWords

        return DeckWords(self.cards.values(), self.translations.get("en", {}).get("words", {}))

    @cached_property
    def _trees(self) -> Mapping[str, tree.Card]:
        return {card.definition["id"]: card for card in check_deck(self.definition).cards}

    @cached_property
    def json(self) -> str:
        """The deck as a save holds it: see schema/deck.json."""
        cards = [
            {key: value for key, value in card.items() if key in _BESIDE_A_CARD}
            | {"card": {key: value for key, value in card.items() if key not in _BESIDE_A_CARD}}
            for card in self.definition["cards"]
        ]
        data: dict[str, Any] = {"language": LANGUAGE, "id": self.id, "name": self.name}
        data["namespaces"] = self.definition["namespaces"]
        return compact_json(data | {"cards": cards, "translations": self.translations})


def compact_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def contents_from_json(text: str) -> DeckContents:
    """Returns the deck of a save or a pickle, checked and compiled but not linted."""
    data = json.loads(text)
    language = data.get("language", 1)
    if isinstance(language, int) and language > LANGUAGE:
        raise SaveError(
            f"the saved deck is in version {language} of the card language, newer than this "
            f"release's {LANGUAGE}; upgrade fluxx_core to open it"
        )
    if breach := first_breach("deck.json#", data):
        raise SaveError(f"the saved deck breaks its schema at {breach}")
    cards = [entry.pop("card") | entry for entry in data["cards"]]
    namespaces = data["namespaces"]
    named = [card["namespace"] for card in cards]
    named += [other for namespace in namespaces.values() for other in namespace["includes"]]
    if not namespaces.keys() >= set(named):
        raise SaveError("the saved deck names a namespace that it does not hold")
    if len({card["id"] for card in cards}.difference(RESERVED_OPTIONS)) < len(cards):
        raise SaveError("the saved deck repeats an id, or uses a reserved one")
    if sum(card.get("copies", 1) for card in cards) > limits.CARDS:
        raise SaveError(f"the saved deck has more than {limits.CARDS:,} cards")
    definition = DeckDefinition(namespaces=namespaces, cards=cards)
    compilation = compile_deck(definition)
    if compilation.compiled is None:
        problem = next(each for each in compilation.problems if each.code.startswith("E"))
        place = ".".join(map(str, problem.path))
        raise SaveError(f"the saved deck does not compile at {place}: {problem.message}")
    translations = {
        language: {"cards": {}, "words": {}} | translation
        for language, translation in data["translations"].items()
    }
    return DeckContents(data["id"], data["name"], definition, translations, compilation.compiled)


def as_written(card: CardDefinition) -> dict[str, Any]:
    """Returns the card's keys as a card file has them."""
    keys: dict[str, Any] = {key: value for key, value in card.items() if key not in _BESIDE_A_CARD}
    return keys | {"type": card.get("subtype", card["type"])}
