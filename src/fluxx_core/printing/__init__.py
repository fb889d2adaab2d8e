"""The card design that paper, images and web pages share.

A card goes from its words (faces.py) to sized HTML (layout.py, where to start reading). sheets.py
puts cards on paper, and rendering/ has a browser turn them into PDFs and images. The names in
`__all__` are public, and need no extra. The modules are private.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from operator import index

from fluxx_core.errors import FluxxError, NotFound, printable
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.model import Picture
from fluxx_core.printing.faces import face_of
from fluxx_core.printing.layout import draw_back, draw_face, style_sheet
from fluxx_core.printing.markup import data_url
from fluxx_core.text import Language
from fluxx_core.wording import quoted

__all__ = ["card_art", "card_html", "style_sheet"]


def card_html(
    deck: Deck,
    card_id: str | None,
    language: str = "en",
    *,
    art_url: str | Callable[[str], str] | None = None,
    name: str | None = None,
    text: str | None = None,
    numbers: Mapping[str, int] | Iterable[tuple[str, int]] = (),
) -> str:
    """Returns a card's face, or for `None` the deck's back, as one element as wide as its parent.

    `art_url` is where you serve `card_art`; without it the picture is embedded. As a function of a
    card's id, it lets a goal show the art of what it needs too. `name`, `text` and `numbers`
    replace the printed ones.
    """
    picture, words = _picture(deck, card_id), Language(deck, language)
    url_of = art_url if callable(art_url) else None
    art_url = url_of(card_id or "") if url_of else art_url
    if not all(each is None or isinstance(each, str) for each in (art_url, name, text)):
        raise FluxxError("`art_url`, `name` and `text` are texts")
    url = str(art_url or data_url(picture)) if picture else ""
    if card_id is None:
        return draw_back(words.deck_name, words.code, url)
    face = face_of(deck, card_id, words, _checked(numbers))
    face = replace(face, name=name or face.name, text=text or face.text)

    def need_url(id: str, art: Picture) -> str:
        if url_of:
            return url_of(id)
        return "" if art_url else data_url(art)  # a page that serves art may forbid embedding it

    return draw_face(face, url, need_url).html


def card_art(deck: Deck, card_id: str | None) -> tuple[bytes, str] | None:
    """Returns a card's `art`, or for `None` the deck's `back`, with its media type; or None."""
    picture = _picture(deck, card_id)
    return (picture.data, picture.media_type) if picture else None


def _picture(deck: Deck, card_id: str | None) -> Picture | None:
    if not isinstance(deck, Deck):
        raise FluxxError(printable(f"this needs a deck from `load_deck`, not {quoted(deck)}"))
    if card_id is None:
        return contents_of(deck).files.pictures.back
    if not isinstance(card_id, str) or card_id not in deck.cards:
        raise NotFound(printable(f"the deck has no card {quoted(card_id)}"))
    return contents_of(deck).files.pictures.art.get(card_id)


def _checked(numbers: Mapping[str, int] | Iterable[tuple[str, int]]) -> dict[str, int]:
    with suppress(TypeError, ValueError):
        checked = {name: index(value) for name, value in dict(numbers).items()}
        if all(isinstance(name, str) for name in checked):
            return checked
    raise FluxxError('`numbers` takes names with whole numbers, such as {"fuse": 2}')
