"""The decks that the server offers, and their cards as HTML.

A visitor picks a deck by its key, never by a path.
"""

import logging
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from fluxx_core import (
    Card,
    Deck,
    Diagnostic,
    Language,
    PackError,
    bundled_packs,
    installed_packs,
    load_deck,
)
from fluxx_core.design import scenarios_in
from fluxx_core.printing import card_html
from fluxx_core.web import limits
from fluxx_core.web.requests import ApiError

_log = logging.getLogger(__name__)

LANGUAGES = ("en", "cs")  # those of the pages

Numbers = tuple[tuple[str, int], ...]  # a card's numbers, as names and values


class DeckCatalogue:
    """The decks that tables can be made with: the server's own, bundled and installed ones."""

    def __init__(self, sources: Sequence[str | Path] = (), allow: Sequence[Path] = ()) -> None:
        self._sources, self.allow = sources, allow
        names = sorted(bundled_packs(), key=lambda name: name != "standard")
        self.decks: dict[str, Deck] = {}
        for name in dict.fromkeys([*names, *installed_packs()]):
            try:
                self.decks[name] = load_deck(name)
            except PackError as error:
                if name == "standard":
                    raise
                _log.warning("The pack `%s` is not offered:\n%s", name, error)
        # The key of the server's own deck, which a restart keeps as long as the pack keeps its id.
        self.own = "standard"
        self.revision = 0  # how often it has been reloaded
        self.diagnostics: list[Diagnostic] = []
        if sources:
            deck = load_deck(*sources, allow=allow)
            self.own = deck.id if [*sources] == [deck.id] else f"own-{deck.id}"
            self.decks = {self.own: deck} | self.decks | {self.own: deck}
            self.diagnostics = deck.warnings

    def reload(self) -> None:
        """Reads the own deck's files again. If they have errors, the deck stays as it was."""
        try:
            deck = load_deck(*self._sources, allow=self.allow)
        except PackError as error:
            self.diagnostics = list(error.diagnostics)
        except FileNotFoundError:
            message = "the folder that the server was started in does not exist"
            self.diagnostics = [Diagnostic(".", 1, 1, 1, 1, "error", "E001", message)]
        else:
            self.decks[self.own], self.diagnostics = deck, deck.warnings
            self.revision += 1

    def scenarios(self, key: str) -> list[tuple[str, str, int]]:
        """Returns the name, file and line of each of a deck's scenarios."""
        sources = self._sources if key == self.own and self._sources else [key]
        return scenarios_in(*sources, allow=self.allow) if key in self.decks else []

    def deck(self, key: str, cards: str = "") -> Deck:
        """Returns a deck, with the `cards` that a visitor typed as YAML added to it.

        Raises `PackError` for their mistakes.
        """
        if key not in self.decks:
            raise ApiError("no_deck", 404)
        if len(cards) > limits.TYPED_LETTERS:
            raise ApiError("cards_too_long", 413, most=limits.TYPED_LETTERS)
        deck = self.decks[key]
        larger = deck
        if cards.strip():
            larger = deck.with_cards(cards, max_length=limits.TYPED_LETTERS)
        if size_of(larger) - size_of(deck) > limits.TYPED_CARDS:
            raise ApiError("too_many_cards", 413, most=limits.TYPED_CARDS)
        return larger


def size_of(deck: Deck) -> int:
    return sum(card.copies for card in deck.cards.values())


def language_of(deck: Deck, code: str) -> str:
    """Returns that language code if there are texts in it, or else English."""
    return code if code in (*LANGUAGES, *deck.languages) else "en"


def listing_of(deck: Deck, code: str) -> dict[str, Any]:
    """Returns what the first page says of a deck."""
    words = Language(deck, language_of(deck, code))
    meta = [
        {"id": id, "name": words.name(id), "text": words.text(id), "isOn": is_on}
        for id, is_on in deck.meta.items()
    ]
    return {
        "name": words.deck_name,
        "size": size_of(deck),
        "languages": deck.languages,
        "meta": meta,
    }


def type_name(card: Card, language: Language) -> str:
    """Returns the card's type in words. A pack's own type may have no word but its id."""
    word = language.word(card.subtype or card.type)
    return word[:1].upper() + word[1:]


class CardFaces:
    """The HTML of one deck's cards in one language, cached.

    A deck from a save has no art, so that comes from the deck that is listed under `key`.
    """

    def __init__(self, deck: Deck, code: str, catalogue: DeckCatalogue, key: str) -> None:
        self.language = Language(deck, code)
        self._deck, self._code, self._listed = deck, code, catalogue.decks.get(key, deck)
        self._art = f"/art?deck={quote(key)}&v={catalogue.revision}"
        self.face = lru_cache(512)(self._face)
        self._all: dict[str, Any] | None = None

    def all(self) -> dict[str, Any]:
        """Returns the back, and the face of every card."""
        if self._all is None:
            back = card_html(self._listed, None, self._listed_language(), art_url=self._url)
            self._all = {"back": back, "cards": self.of(self._deck.cards)}
        return self._all

    def of(self, ids: Iterable[str]) -> dict[str, Any]:
        return {id: self.face(id) for id in ids}

    def _face(
        self, id: str, name: str | None = None, text: str | None = None, numbers: Numbers = ()
    ) -> dict[str, str]:
        card, language = self._deck.cards[id], self.language
        is_listed = self._listed.cards.get(id) == card and self._listed_language() == self._code
        deck = self._listed if is_listed else self._deck
        html = card_html(
            deck, id, self._code, art_url=self._url, name=name, text=text, numbers=numbers
        )
        return {"name": name or language.name(id), "type": type_name(card, language), "html": html}

    def _listed_language(self) -> str:
        return language_of(self._listed, self._code)

    def _url(self, id: str) -> str:
        return f"{self._art}&card={quote(id)}"


def faces_of(deck: Deck, code: str, catalogue: DeckCatalogue, key: str) -> CardFaces:
    """Returns the faces of a deck that was made from the catalogue's deck `key`."""
    return _cached_faces(deck, code, catalogue, key, catalogue.revision)


@lru_cache(64)
def _cached_faces(
    deck: Deck, code: str, catalogue: DeckCatalogue, key: str, revision: int
) -> CardFaces:
    """Returns the faces. `revision` is there so that a reload misses the cache."""
    return CardFaces(deck, code, catalogue, key)
