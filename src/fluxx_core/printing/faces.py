"""What each card says, in one language: plain text, not yet laid out."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from fluxx_core.packs import Card, Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.model import Picture
from fluxx_core.text import Language

_COUNT_NAME = re.compile(r"\w+ (?:\w+ )?([0-9]{1,3}|∞)")
_SCRIPT_KEYS = (
    "works_in",
    "condition",
    "effect",
    "passive",
    "attaches_to",
    "power",
    "when",
    "before",
    "reactions",
)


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
    is_script: bool = False  # the card has no text, so `text` holds its script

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
    card, written, text = deck.cards[id], contents_of(deck).cards[id], language.text(id)
    script = "" if text else "\n".join(_spell_out({key: written.get(key) for key in _SCRIPT_KEYS}))
    needs = [
        language.name(need) if need in deck.cards else language.say("any_tagged", word=need)
        for need in card.needs
    ]
    if needs and "condition" in written:  # or the needs would seem to be enough
        needs.append(language.say("progress.other"))
    values = {**written.get("numbers", {}), **(numbers or {})}
    return CardFace(
        type=card.type,
        lang=language.code,
        deck_name=language.deck_name,
        heading=language.word(card.type),
        name=language.name(id),
        tags=" · ".join(map(language.word, card.tags)),
        symbols=_symbols(card, deck),
        numbers=tuple((language.word(name), str(value)) for name, value in values.items()),
        needs=" + ".join(needs),
        text=text or script,
        is_script=bool(script),
    )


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


def _spell_out(keys: Mapping[str, object], indent: str = "") -> Iterator[str]:
    """Yields the lines of a card's scripts, each under its key, much as the author wrote them."""
    for key, value in keys.items():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, Mapping):
                yield f"{indent}{key}:"
                yield from _spell_out(item, indent + "  ")
            elif item is not None:
                lines = str(item).splitlines()
                if len(lines) == 1:
                    yield f"{indent}{key}: {lines[0]}"
                else:
                    yield f"{indent}{key}:"
                    yield from (f"{indent}  {line}" for line in lines)
