"""Checks a visitor's cards together, and says of each how it looks or what is wrong with it."""

from collections.abc import Sequence
from typing import Any

from fluxx_core import Deck, Diagnostic, Language, PackError
from fluxx_core.editing.draft import Draft
from fluxx_core.sheets.yaml_text import as_yaml, parse_yaml, plain
from fluxx_core.web import limits
from fluxx_core.web.catalogue import CardFaces, DeckCatalogue, language_of, type_name
from fluxx_core.web.maker.reading import form_of
from fluxx_core.web.maker.sentences import for_the_page
from fluxx_core.web.maker.writing import keys_of
from fluxx_core.web.requests import ApiError
from fluxx_core.web.snapshots import Json
from fluxx_core.web.tables import TableSettings

_MOST_DIAGNOSTICS = 20  # of one card
_PICTURE_KEYS = ("art: ", "back: ")  # which name files, so a visitor's card cannot have them
_MOST_TRIES = 3  # each leaves out the cards in which the one before found errors


def script_of(card: Any) -> str:
    """Returns the YAML of a card that a page has sent as a form, or as YAML already."""
    try:
        script = card if isinstance(card, str) else as_yaml(keys_of(card))
    except (LookupError, TypeError, AttributeError, RecursionError):
        raise ApiError("malformed", field="cards") from None
    return script if script.endswith("\n") else f"{script}\n"


def joined(scripts: Sequence[str]) -> str:
    """Returns one text, with a YAML document for each, so that no mistake runs on into the next."""
    return "---\n".join(scripts)


def materials(deck: Deck, code: str) -> Json:
    """Returns what cards for that deck can be made from: sentences, and its own cards."""
    language = Language(deck, language_of(deck, code))
    return for_the_page(code) | {"cards": [_summary(deck, id, language) for id in deck.cards]}


def check(catalogue: DeckCatalogue, key: str, code: str, cards: Sequence[Any]) -> Json:
    """Returns the `text` that a table is made with, and a verdict on each of the cards.

    `key` names the deck that they are added to, and `code` the language.
    """
    scripts = [script_of(card) for card in cards]
    verdicts: list[Json] = [{"script": it, "diagnostics": [], "cards": []} for it in scripts]
    sound = verdicts
    for _ in range(_MOST_TRIES):
        try:
            deck = catalogue.deck(key, joined([each["script"] for each in sound]))
        except PackError as error:
            _hand_out([each for each in error.diagnostics if each.severity == "error"], sound)
            sound = [each for each in sound if not each["diagnostics"]]
            continue
        if deck is not catalogue.deck(key):
            _hand_out(deck.warnings, sound)
        faces = CardFaces(deck, language_of(deck, code), catalogue, key)
        for each in sound:
            each["cards"] = [
                _summary(deck, id, faces.language)
                | {"face": faces.face(id), "readBack": deck.describe(id)}
                for id in _ids_in(each["script"])
            ]
        break
    return {"text": joined(scripts), "verdicts": verdicts}


def completions(deck: Deck, cards: Sequence[Any], line: int, column: int) -> Json:
    """Returns what can stand at a place in the last of the cards, which may name the others."""
    *others, last = [script_of(card) for card in cards] or [""]
    before = joined([*others, ""])
    if len(before + last) > limits.TYPED_LETTERS:
        raise ApiError("cards_too_long", 413, most=limits.TYPED_LETTERS)
    draft = Draft.of_text(before + last, deck, max_length=limits.TYPED_LETTERS)
    found = draft.completions(before.count("\n") + line, column)
    return {"words": [[it.text, it.detail] for it in found if it.text not in _PICTURE_KEYS]}


def added_cards(deck: Deck, settings: TableSettings) -> Json | None:
    """Returns the cards that a table's maker has added, each with what it really does."""
    if not settings.cards:
        return None
    ids = [id for id in _ids_in(settings.cards) if id in deck.cards]
    cards = [{"id": id, "readBack": deck.describe(id)} for id in ids]
    return {"deck": settings.deck, "text": settings.cards, "cards": cards}


def _summary(deck: Deck, id: str, language: Language) -> Json:
    card = deck.cards[id]
    return {
        "id": id,
        "name": language.name(id),
        "emoji": card.emoji,
        "like": card.type,
        "type": [card.subtype or card.type, type_name(card, language)],
        "tags": [[tag, language.word(tag)] for tag in card.tags],
        "form": form_of(card),
    }


def _hand_out(diagnostics: Sequence[Diagnostic], verdicts: Sequence[Json]) -> None:
    """Gives each diagnostic of the joined text to its card, with lines counted from that card's."""
    before = 0
    for verdict in verdicts:
        lines = verdict["script"].count("\n") + 1
        own = [each for each in diagnostics if before < each.line <= before + lines]
        verdict["diagnostics"] = [_moved_up(it.to_dict(), before) for it in own[:_MOST_DIAGNOSTICS]]
        before += lines


def _moved_up(span: Json, lines: int) -> Json:
    """Returns a diagnostic or a fix with its place that many lines earlier."""
    moved = span | {"line": span["line"] - lines, "end_line": span["end_line"] - lines}
    return moved | {"fix": _moved_up(span["fix"], lines)} if span.get("fix") else moved


def _ids_in(script: str) -> list[str]:
    """Returns the ids of the cards of a text that has no errors."""
    documents = map(plain, parse_yaml(script))
    cards = (card for each in documents for card in (each if isinstance(each, list) else [each]))
    return [card["id"] for card in cards if card]
