"""One card as HTML, with each part sized to fit.

Lengths are the printed card's millimetres, which card.css scales to the room it is given. A size
is a class and never a `style`, so that a page can forbid inline styles.
"""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from fluxx_core.packs.model import Picture
from fluxx_core.printing.faces import CardFace, PictureSymbol
from fluxx_core.printing.fit import SIZES, height_of, length_in_ems, size_to_fit, size_up_to
from fluxx_core.printing.markup import as_text, one_line, without_controls
from fluxx_core.text.emphasis import Run, runs_of

WIDTH, HEIGHT = 63.5, 88.9  # poker size
MIRRORED_COPIES = 9  # a back with bleed: its picture, and eight mirror images round it

# As in card.css.
_COLUMN = 54.0  # the width of the text
_NAME_HEIGHT = 10.4
_SMALL_NAME = (58.0, 38.0)  # the room for the name on a thumbnail
_MIDDLE = 57.0  # what the picture, numbers, needs and text share
_GAP = 2.0
_PICTURE_LINE = 1.3  # the line height of a row of symbols, in ems
_NUMBERS_SPACING = 1.4  # a row of numbers is that much higher than a line of text
_PLATE = (40.0, 17.0)  # the room for the deck's name on the back

_NEEDS_HEIGHT = 14.0
_NUMBERS_HEIGHT = 9.0
_LEAST_ART = 22.0
_LEAST_EMOJI = 12.0
_LARGEST_EMOJI = 24.0  # some fonts hold small bitmaps, which blur beyond this
_EMBLEM = 22.0  # the height of the sign on a card with no picture, with the space below it
_TEXT, _TEXT_ALONE = 3.8, 4.5  # the largest type, under a picture and with none

# What joins the character before it into one emoji: a part, or a skin tone.
_JOINED = re.compile("\u200d.|[\U0001f3fb-\U0001f3ff]")
_FLAG = re.compile("([\U0001f1e6-\U0001f1ff]){2}")
_SYMBOL_EMS = 1.3  # the width of a needed card's art, as in card.css

# The address of a needed card's art, by its id and the picture; empty if it cannot be shown.
NeedUrl = Callable[[str, Picture], str]


@dataclass(frozen=True, slots=True)
class DrawnCard:
    """A card's HTML, and how small its type had to be."""

    html: str
    text_size: float  # of the smallest words that a player has to read


@cache
def style_sheet() -> str:
    """Returns the CSS for `card_html`. It fetches nothing, and styles nothing outside a card."""
    sizes = "".join(
        f".fluxx-card .size-{step} {{ --size: {size}; }}\n"
        f".fluxx-card .small-{step} {{ --small: {size}; }}\n"
        for step, size in enumerate(SIZES)
    )
    return files(__package__).joinpath("card.css").read_text(encoding="utf-8") + sizes


def draw_face(face: CardFace, art_url: str, need_url: NeedUrl) -> DrawnCard:
    """Lays out a card's front. The words take the room they need, and the picture gets the rest."""
    name = _TextBlock.fit([Run(one_line(face.name), True)], _NAME_HEIGHT, 6.2)
    needs = _TextBlock.fit([Run(one_line(face.needs), True)], _NEEDS_HEIGHT, 3.8)
    numbers = _numbers(face)
    room = _MIDDLE - sum(each.height + _GAP for each in (needs, numbers) if each.content)
    least = 0.0  # the room that the picture must have
    if art_url:
        least = _LEAST_ART + _GAP
    elif face.symbols or face.numeral:
        least = _LEAST_EMOJI + _GAP
    words = without_controls(face.text.rstrip())
    runs = runs_of(words)
    text = _TextBlock.fit(runs, room - least, _TEXT)
    if not least and text.height + _EMBLEM <= room:
        text = _TextBlock.fit(runs, room - _EMBLEM, _TEXT_ALONE)
    small = size_to_fit(one_line(face.name), *_SMALL_NAME, 14.0, bold=True)
    parts = [
        '<div class="stripe">',
        _single_line(face.heading.upper(), "heading", 2.7, _COLUMN * 0.7),
        name.html(f"name small-{SIZES.index(small)}"),
        '</div><div class="middle">',
        _picture_area(face, art_url, need_url, room - text.height),
        numbers.html("numbers"),
        needs.html("needs"),
        text.html("text"),
        '</div><div class="foot">',
        _single_line(face.tags, "tags", 2.7, _COLUMN * 0.6),
        _single_line(face.deck_name, "deck", 2.1, _COLUMN * (0.37 if face.tags else 1)),
        "</div>",
    ]
    smallest = min(each.size for each in (name, needs, numbers, text))
    type = f"{face.type} fluxx-{face.colour}" if face.colour else face.type
    return DrawnCard(_card(type, face.lang, "".join(parts)), smallest)


def draw_back(deck_name: str, lang: str, url: str = "", bleed: float = 0) -> str:
    """Returns the HTML of a back: the picture at `url`, or else the deck's name on a pattern."""
    if url and bleed:  # enlarging the picture would cut its edges off, so it is mirrored instead
        return _card(
            "back", lang, f'<div class="mirrored">{_image(url, "") * MIRRORED_COPIES}</div>'
        )
    if url:
        return _card("back", lang, _image(url, deck_name))
    size = size_to_fit(one_line(deck_name), *_PLATE, 6.2, bold=True)
    plate = _element("plate", size, as_text(deck_name))
    return _card(
        "back", lang, f'<div class="frame"><div class="fan">{"<i></i>" * 5}</div>{plate}</div>'
    )


@dataclass(frozen=True, slots=True)
class _TextBlock:
    """Some HTML, with the type size at which it fits and the height that it then takes."""

    content: str
    size: float
    height: float

    @classmethod
    def fit(cls, runs: list[Run], height: float, largest: float) -> "_TextBlock":
        text, bold = "".join(run.text for run in runs), any(run.bold for run in runs)
        size = size_to_fit(text, _COLUMN, height, largest, bold=bold)
        return cls("".join(map(_styled, runs)), size, height_of(text, _COLUMN, size, bold=bold))

    def html(self, classes: str) -> str:
        return _element(classes, self.size, self.content)


def _styled(run: Run) -> str:
    content = html.escape(run.text)
    content = f"<em>{content}</em>" if run.italic else content
    return f"<strong>{content}</strong>" if run.bold and content else content


def _numbers(face: CardFace) -> _TextBlock:
    """Returns the row of the card's `numbers`, such as its cost."""
    # Each is measured as one word, with two letters for its padding.
    words = " ".join(f"n{one_line(name)} {n}n".replace(" ", "\u00a0") for name, n in face.numbers)
    measured = _TextBlock.fit([Run(words, True)], _NUMBERS_HEIGHT, 3.4)
    content = " ".join(
        f'<span>{as_text(name)} <b dir="ltr">{as_text(value)}</b></span>'
        for name, value in face.numbers
    )
    return _TextBlock(content, measured.size, measured.height * _NUMBERS_SPACING)


def _picture_area(face: CardFace, art_url: str, need_url: NeedUrl, room: float) -> str:
    if art_url:
        return f'<div class="window art">{_image(art_url, "")}</div>'
    if face.symbols or face.numeral:
        return f'<div class="window">{_symbols(face, need_url, room - _GAP)}</div>'
    if face.type == "blank" and not face.text:
        return '<div class="lines"></div>'
    classes = "emblem spare" if room < _EMBLEM else "emblem"
    return f'<div class="{classes}"></div>'


def _symbols(face: CardFace, need_url: NeedUrl, room: float) -> str:
    symbols = [_symbol(each, need_url) for each in face.symbols]
    content = "<i>+</i>".join(part for part, _ in symbols)
    ems = sum(width + 0.5 for _, width in symbols) - 0.5
    if face.numeral:
        content += f'<b class="numeral">{face.numeral}</b>'
        ems += length_in_ems(face.numeral, bold=True) + 0.5
    widest = (_COLUMN - 2 * _GAP) / max(ems, 1)
    size, small = size_up_to(min(_LARGEST_EMOJI, room / _PICTURE_LINE, widest)), size_up_to(widest)
    return _element(f"picture small-{SIZES.index(small)}", size, content)


def _symbol(symbol: PictureSymbol, need_url: NeedUrl) -> tuple[str, float]:
    """Returns the symbol's HTML, and its width in ems."""
    if symbol.card is None:
        return "<b>?</b>", length_in_ems("?", bold=True)
    if url := symbol.art and need_url(symbol.card, symbol.art):
        return _image(url, ""), _SYMBOL_EMS
    if not symbol.emoji:
        return '<b class="keeper"></b>', _SYMBOL_EMS
    seen = _FLAG.sub(r"\1", _JOINED.sub("", one_line(symbol.emoji)))
    return as_text(symbol.emoji), length_in_ems(seen, bold=False)


def _single_line(text: str, classes: str, largest: float, width: float) -> str:
    size = size_up_to(min(largest, width / (length_in_ems(one_line(text), bold=True) or 1)))
    return _element(classes, size, as_text(text))


def _image(url: str, description: str) -> str:
    return f'<img src="{html.escape(url)}" alt="{as_text(description)}">'


def _element(classes: str, size: float, content: str) -> str:
    """Returns a paragraph in that type size, or nothing if it has no content."""
    return content and f'<p class="{classes} size-{SIZES.index(size)}" dir="auto">{content}</p>'


def _card(type: str, lang: str, content: str) -> str:
    return (
        f'<article class="fluxx-card fluxx-{html.escape(type)}" lang="{as_text(lang)}">'
        f'<div class="body">{content}</div></article>'
    )
