"""One card as HTML, with each part sized to fit. All lengths are millimetres, as in style.css."""

import html
from dataclasses import dataclass

from fluxx_core.cli.pages import as_text, one_line, visible
from fluxx_core.cli.printing.faces import Face
from fluxx_core.cli.printing.fit import height_of, length, size_to_fit

_WIDTH = 45.0  # of the column beside the stripe
_STRIPE = (76.0, 7.0)  # the room for the name that runs along it
_NAME_HEIGHT = 14.5
_NEEDS_HEIGHT = 15.0
_HEIGHT = 66.0  # what the name, picture, needs and text share
_GAP = 2.0
_PICTURE = (9.0, 24.0)  # least and most
_PICTURE_LINE = 1.3


@dataclass(frozen=True, slots=True)
class DrawnCard:
    html: str
    text_size: float


def draw(face: Face, deck_name: str) -> DrawnCard:
    """Lay a card out. The words take the room they need, and the picture gets the rest."""
    name = _Block.fit(one_line(face.name), _WIDTH, _NAME_HEIGHT, 5.6, bold=True)
    needs = _Block.fit(one_line(face.needs), _WIDTH, _NEEDS_HEIGHT, 3.9, bold=True)
    room = _HEIGHT - name.height - needs.height - 2 * _GAP
    least_picture = _PICTURE[0] * _PICTURE_LINE if face.pictures else 0
    text = _Block.fit(visible(face.text.rstrip()), _WIDTH, room - least_picture, 3.6, bold=False)
    stripe = _Block.fit(name.text, *_STRIPE, 4.6, bold=True)
    middle = [
        _picture(face.pictures, room - text.height),
        needs.html("p", "needs"),
        text.html("p", "text script" if face.is_script else "text"),
    ]
    parts = [
        f'<article class="card {html.escape(face.type)}">',
        f'<div class="stripe" aria-hidden="true">{stripe.html("span", "spine")}</div>',
        '<div class="body">',
        _single_line(face.heading.upper(), "heading", 3.2),
        name.html("h2", "name"),
        f'<div class="middle">{"".join(middle)}</div>',
        _single_line(face.tags, "tags", 3.0),
        _single_line(deck_name, "deck", 2.1),
        "</div></article>",
    ]
    return DrawnCard("".join(parts), min(name.size, needs.size, text.size))


@dataclass(frozen=True, slots=True)
class _Block:
    text: str
    size: float
    height: float

    @classmethod
    def fit(cls, text: str, width: float, height: float, largest: float, *, bold: bool) -> "_Block":
        size = size_to_fit(text, width, height, largest, bold=bold)
        return cls(text, size, height_of(text, width, size, bold=bold))

    def html(self, tag: str, classes: str) -> str:
        return _element(tag, classes, self.size, html.escape(self.text))


def _single_line(text: str, classes: str, largest: float) -> str:
    size = min(largest, _WIDTH / (length(one_line(text), bold=True) or 1))
    return _element("p", classes, size, as_text(text))


def _picture(pictures: tuple[str, ...], room: float) -> str:
    # A joined emoji is several characters in the place of one.
    ems = sum(length(one_line(one).split("\u200d")[0], bold=False) for one in pictures)
    ems += 0.5 * (len(pictures) - 1)
    size = min(_PICTURE[1], room / _PICTURE_LINE, _WIDTH / max(ems, 1))
    content = "<i>+</i>".join("<b>?</b>" if one == "?" else as_text(one) for one in pictures)
    return _element("p", "picture", size, content)


def _element(tag: str, classes: str, size: float, content: str) -> str:
    if not content:
        return ""
    return f'<{tag} class="{classes}" dir="auto" style="font-size:{size:.3f}mm">{content}</{tag}>'
