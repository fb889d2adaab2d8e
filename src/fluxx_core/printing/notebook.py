"""Cards and whole pages for a notebook, each in a frame that keeps its styles to itself."""

from html import escape

from fluxx_core.packs import Deck
from fluxx_core.printing import card_html, style_sheet
from fluxx_core.printing.markup import document


def card_frame(deck: Deck, card_id: str) -> str:
    name, style = deck.cards[card_id].name, style_sheet() + "body { margin: 0; }\n"
    page = document(name, "en", style, card_html(deck, card_id), pictures="data")
    return framed(page, name, "220px", "350px")


def framed(page: str, title: str, width: str = "100%", height: str = "40em") -> str:
    """Returns an `iframe` that shows the page, and lets it run no script."""
    attributes = f'title="{escape(title)}" style="border:0;width:{width};height:{height}"'
    return f'<iframe sandbox {attributes} srcdoc="{escape(page)}"></iframe>'
