"""Cards and whole pages for a notebook, each in a frame that keeps its styles to itself."""

from html import escape

from fluxx_core.packs import Deck
from fluxx_core.printing import card_html, style_sheet
from fluxx_core.printing.markup import document

_EDGE = "body { margin: 4px; } .fluxx-card { box-shadow: 0 0 3px #0008; }\n"


def card_frame(deck: Deck, card_id: str) -> str:
    name = deck.cards[card_id].name
    page = document(name, "en", style_sheet() + _EDGE, card_html(deck, card_id), pictures="data")
    return framed(page, name, "220px", "310px")


def framed(page: str, title: str, width: str = "100%", height: str = "40em") -> str:
    """Returns an `iframe` that shows the page, and lets it run no script."""
    attributes = f'title="{escape(title)}" style="border:0;width:{width};height:{height}"'
    return f'<iframe sandbox {attributes} srcdoc="{escape(page)}"></iframe>'
