"""What each card says, in one language: plain text, not yet laid out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from fluxx_core.packs import Card, Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.model import Picture
from fluxx_core.text import Language

_COUNT_NAME = re.compile(r"\w+ (?:\w+ )?([0-9]{1,3}|∞)")


@dataclass(frozen=True, slots=True)
class PictureSymbol:
    """A part of the picture of a card that has no `art`: its emoji, or something that it needs."""

    card: str | None  # None for any card with a tag
    emoji: str = ""
    art: Picture | None = None


@dataclass(frozen=True, slots=True)
class CardFace:
    """The texts and symbols on the front of a card."""

    type: str
    lang: str
    deck_name: str
    heading: str = ""  # the type in words
    name: str = ""
    tags: str = ""
    symbols: tuple[PictureSymbol, ...] = ()
    numbers: tuple[tuple[str, str], ...] = ()  # each name in words, and its value
    needs: str = ""
    text: str = ""
    colour: str = ""  # that of the pack's own type, if it has one

    @property
    def numeral(self) -> str:
        """The number of a Rule that is named after it, such as the 2 of "Hand Limit 2"."""
        found = _COUNT_NAME.fullmatch(self.name) if self.type == "rule" else None
        return found[1] if found else ""

    def characters(self) -> set[str]:
        """Returns every character on it, to check that fonts have them."""
        words = (self.deck_name, self.heading.upper(), self.name, self.tags, self.needs, self.text)
        emoji = (each.emoji for each in self.symbols)
        return set().union(*words, *emoji, *(name for name, _ in self.numbers))


def face_of(
    deck: Deck, id: str, language: Language, numbers: Mapping[str, int] | None = None
) -> CardFace:
    """Returns the face of a card. `numbers` replace those that the card starts with."""
    card, written = deck.cards[id], contents_of(deck).cards[id]
    needs = needs_in_words(card, deck, language)
    if needs and "condition" in written:  # or the needs would seem to be enough
        needs.append(language.say("progress.other"))
    values = {**written.get("numbers", {}), **(numbers or {})}
    return CardFace(
        type=card.type,
        lang=language.code,
        deck_name=language.deck_name,
        heading=language.word(card.subtype or card.type),
        name=language.name(id),
        tags=" · ".join(map(language.word, card.tags)),
        symbols=_symbols(card, deck),
        numbers=tuple((language.word(name), str(value)) for name, value in values.items()),
        needs=" + ".join(needs),
        text=language.text(id),
        colour=contents_of(deck).colour_of(id),
    )


def needs_in_words(card: Card, deck: Deck, language: Language) -> list[str]:
    """Returns each card that a goal needs: its name, "any food", or several such with "or"."""
    return [
        f" {language.say('or')} ".join(
            language.name(kind) if kind in deck.cards else language.say("any_tagged", word=kind)
            for kind in need.split(" or ")
        )
        for need in card.needs
    ]


def _symbols(card: Card, deck: Deck) -> tuple[PictureSymbol, ...]:
    """Returns the card's own emoji, or else what it needs, if any of that has a picture."""
    art = contents_of(deck).files.pictures.art
    if card.id in art:
        return ()
    if card.emoji:
        return (PictureSymbol(card.id, card.emoji),)
    symbols = tuple(
        PictureSymbol(need, deck.cards[need].emoji, art.get(need))
        if need in deck.cards
        else PictureSymbol(None)
        for need in card.needs
    )
    return symbols if any(each.emoji or each.art for each in symbols) else ()
