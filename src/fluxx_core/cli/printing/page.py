"""Cards on sheets: one HTML page that loads nothing and runs nothing."""

from collections.abc import Sequence
from importlib.resources import files

from fluxx_core.cli.pages import as_text, document

CARDS_PER_SHEET = 9

_BODY = """\
<header>
<h1>{title}</h1>
<p lang="en">Print on {paper} paper at 100% (not &ldquo;fit to page&rdquo;), then cut along the
marks. Each card is 63.5 &times; 88.9 mm, poker size.</p>
</header>
{sheets}"""
_CUT_MARKS = '<i class="cut down"></i>' * 4 + '<i class="cut across"></i>' * 4


def sheets_of(cards: Sequence[str]) -> list[str]:
    """The cards' HTML, nine to a sheet."""
    return [
        '<section class="sheet"><div class="cards">\n'
        + "\n".join(cards[start : start + CARDS_PER_SHEET])
        + f'\n<div class="marks">{_CUT_MARKS}</div></div></section>'
        for start in range(0, len(cards), CARDS_PER_SHEET)
    ]


def page_of(sheets: Sequence[str], title: str, language: str, paper: str | None) -> str:
    """The whole page. With no `paper`, the print dialog chooses: the sheets suit both sizes."""
    style = files(__package__).joinpath("style.css").read_text(encoding="utf-8")
    if paper:
        style += f"@page {{ size: {paper}; }}\n"
    size = paper.capitalize() if paper else "A4 or Letter"
    body = _BODY.format(title=as_text(title), paper=size, sheets="\n".join(sheets))
    return document(title, language, style, body)
