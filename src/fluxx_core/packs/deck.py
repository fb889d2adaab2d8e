"""The public face of a deck and of its cards."""

import json
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any

from fluxx_core.engine.rules.options import every_option
from fluxx_core.errors import Diagnostic, FluxxError, NotFound, printable
from fluxx_core.language.definition import CardDefinition, each_need
from fluxx_core.packs.assembly import add_cards_from, leave_out
from fluxx_core.packs.contents import DeckContents, as_written, contents_from_json
from fluxx_core.packs.nodes import YamlMap
from fluxx_core.packs.python_data import DataSource
from fluxx_core.packs.source import SourceFile
from fluxx_core.wording import listed, quoted, suggest

_CACHED_DECKS = 16


@dataclass(frozen=True)
class Card:
    """A card as it is printed, from `Deck.cards`.

    A goal `needs` one card for each item: an id, a tag, or several joined by " or ". A card of a
    pack's own type has that as its `subtype`, and as `type` the built-in one that it is like.
    """

    id: str
    type: str
    name: str
    text: str
    tags: tuple[str, ...]
    needs: tuple[str, ...]
    copies: int
    emoji: str
    subtype: str = ""

    @property
    def definition(self) -> dict[str, Any]:
        """The keys that the card was written with, as a new dict that `Deck.with_cards` takes.

        It has no `art`, `back` or `allow`.
        """
        return _definition_of(contents_of(self._deck), self.id)

    @property
    def _deck(self) -> "Deck":
        deck: Deck = vars(self)["deck"]  # it is no field, so that `asdict` gives plain data
        return deck

    def _repr_html_(self) -> str:
        from fluxx_core.printing.notebook import card_frame

        return card_frame(self._deck, self.id)


@dataclass(frozen=True, eq=False, repr=False)
class Deck:
    """Cards ready to play. Get one from `load_deck`. It never changes, so games can share it."""

    _contents: DeckContents

    @property
    def id(self) -> str:
        """Its packs' ids, joined by `+`. `with_cards` and `without` add `~` and a checksum."""
        return self._contents.id

    @property
    def name(self) -> str:
        """The name that players see."""
        return self._contents.name

    @property
    def cards(self) -> Mapping[str, Card]:
        """The cards by id, in the order in which they were written."""
        return self._cards

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages of its locale files."""
        return tuple(sorted(self._contents.translations))

    @property
    def events(self) -> tuple[str, ...]:
        """The events that a host may announce."""
        return tuple(self._contents.compiled.events)

    @property
    def meta(self) -> dict[str, bool]:
        """Whether each of its meta rules is in force, by id."""
        cards = self._contents.cards.values()
        return {card["id"]: card.get("in_force", True) for card in cards if card["type"] == "meta"}

    @property
    def warnings(self) -> list[Diagnostic]:
        """The warnings that loading it gave."""
        return list(self._contents.files.warnings)

    def describe(self, card_id: str) -> str:
        """What a card's needs and scripts do, in plain English. Its `text` plays no part."""
        self._require(card_id, "`describe` takes a card's id")
        return self._contents.describe(card_id)

    def options(self, players: Iterable[str]) -> tuple[str, ...]:
        """Every option that a game of these players could offer, sorted."""
        try:
            names = list(players)
        except TypeError:
            names = []
        if isinstance(players, str) or not names:
            raise FluxxError(
                '`options` takes a list of the players\' names, such as ["ann", "bob"]'
            )
        names = [name if isinstance(name, str) else str(name) for name in names]
        return every_option(self._contents.compiled, names)

    def with_cards(
        self, yaml_text: str | Sequence[Mapping[str, Any]], *, max_length: int | None = None
    ) -> "Deck":
        """A new deck with these cards added: YAML text, or a list of mappings of the same keys.

        It reads no file, and raises `PackError` for mistakes. `max_length` limits the text's
        characters with its YAML aliases expanded. By default that is 50,000, or five times the text
        as it is written.
        """
        if max_length is not None and (type(max_length) is not int or max_length < 0):
            raise FluxxError("`max_length` is a number of characters")
        if isinstance(yaml_text, str):
            return Deck(
                add_cards_from(self._contents, SourceFile("<cards>", yaml_text), max_length)
            )
        if not isinstance(yaml_text, list | tuple):
            raise FluxxError(
                "`with_cards` takes YAML text or a list of mappings; for files, use `load_deck`"
            )
        source = DataSource("cards", yaml_text)
        with source.naming_keys():
            larger = add_cards_from(self._contents, source, max_length)
        files = replace(larger.files, warnings=tuple(source.by_key(larger.files.warnings)))
        return Deck(replace(larger, files=files))

    def without(self, *ids: str) -> "Deck":
        """A new deck without any copy of these cards. Other cards may still name them."""
        for id in ids:
            self._require(id, "`without` takes cards' ids")
        if len({*ids}) == len(self.cards):
            raise FluxxError("`without` would leave the deck no cards")
        return Deck(leave_out(self._contents, {*ids})) if ids else self

    def with_meta(self, meta: Mapping[str, bool]) -> "Deck":
        """This deck with some meta rules switched on or off, as in `{"long_game": True}`."""
        if not isinstance(meta, Mapping) or not all(type(it) is bool for it in meta.values()):
            raise FluxxError('`meta` gives True or False for ids, as in {"long_game": True}')
        now = self.meta
        for id in meta:
            if id not in now:
                known = f"it has {listed(now)}" if now else "it has none"
                raise NotFound(printable(f"the deck has no meta rule {quoted(id)}: {known}"))
        switched = frozenset(id for id in meta if meta[id] != now[id])
        if switched and switched not in self._by_meta:
            if len(self._by_meta) >= _CACHED_DECKS:
                self._by_meta.clear()
            self._by_meta[switched] = Deck(
                self._contents.with_meta({it: meta[it] for it in switched})
            )
        return self._by_meta[switched] if switched else self

    def _require(self, id: str, wanted: str) -> None:
        if not isinstance(id, str):
            raise FluxxError(printable(f"{wanted}, not {quoted(id)}"))
        if id not in self.cards:
            hint = suggest(id, self.cards)
            message = f"the deck has no card {quoted(id)}" + (f": {hint}" if hint else "")
            raise NotFound(printable(message))

    @cached_property
    def _by_meta(self) -> dict[frozenset[str], "Deck"]:
        """The decks that `with_meta` has made, so that a table's next game compiles nothing."""
        return {}

    @cached_property
    def _cards(self) -> Mapping[str, Card]:
        cards = self._contents.cards
        return MappingProxyType({id: _printed(card, self) for id, card in cards.items()})

    @cached_property
    def _sorted_json(self) -> str:
        """The text that decks are compared by. The order in which keys were written is ignored."""
        return json.dumps(json.loads(self._contents.json), sort_keys=True)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and self._sorted_json == other._sorted_json

    def __hash__(self) -> int:
        return hash(self._sorted_json)

    def __reduce__(self) -> tuple[Any, ...]:
        return deck_from_json, (self._contents.json,)

    def __deepcopy__(self, memo: object) -> "Deck":
        return self

    def __repr__(self) -> str:
        return f"<Deck {self.id!r}: {sum(card.copies for card in self.cards.values())} cards>"


def contents_of(deck: Deck) -> DeckContents:
    """Returns what is behind the deck, for the library's other parts. This is no public name."""
    return deck._contents


def ids_named(cards: Iterable[Card], word: str) -> list[str]:
    """Returns the ids of the cards with that id, tag or type. Raises `FluxxError` if none has."""
    names = {it.id: (it.id, it.subtype or it.type, it.type, *it.tags) for it in cards}
    if ids := [id for id in names if word in names[id]]:
        return ids
    hint = suggest(word, {name for each in names.values() for name in each})
    problem = f"no card of the deck has the id, tag or type {quoted(word)}"
    raise FluxxError(printable(f"{problem}; {hint}" if hint else problem))


@lru_cache(maxsize=_CACHED_DECKS)
def deck_from_json(text: str) -> Deck:
    """Returns the deck of a save or a pickle. Stored pickles name this function: do not move it."""
    return Deck(contents_from_json(text))


def _definition_of(deck: DeckContents, id: str) -> dict[str, Any]:
    card = deck.cards[id]
    keys = as_written(card)
    # A card's `memory` is kept with its pack's, so only its YAML tells which is its own.
    node = deck.files.nodes.get(("cards", deck.definition["cards"].index(card)))
    memory = node.at(["memory"]) if node else None
    if memory is not node and isinstance(memory, YamlMap):
        declared = deck.definition["namespaces"][card["namespace"]].get("memory", {})
        keys["memory"] = {name: declared[name] for name in memory.entries}
    return deepcopy(keys)


def _printed(card: CardDefinition, deck: Deck) -> Card:
    printed = Card(
        id=card["id"],
        type=card["type"],
        name=card["name"],
        text=card.get("text", ""),
        tags=tuple(card.get("tags", ())),
        needs=tuple(" or ".join(names) for names in each_need(card.get("needs", ()))),
        copies=card.get("copies", 1),
        emoji=card.get("emoji", ""),
        subtype=card.get("subtype", ""),
    )
    vars(printed)["deck"] = deck
    return printed
