"""The parts of a report on a terminal."""

from collections.abc import Collection, Iterable

from rich import box
from rich.table import Table
from rich.text import Text

from fluxx_core.cli.colours import STYLES, plain
from fluxx_core.packs import Card

Row = tuple[Text | str, ...]


def table(headings: tuple[str, ...], rows: Iterable[Row], words: Collection[int] = (0,)) -> Table:
    """`words` are the columns that hold no figures. Only the first gives way in a narrow window."""
    made = Table(box=box.SIMPLE_HEAD, collapse_padding=True)
    for column, heading in enumerate(headings):
        side = column in words
        made.add_column(heading, justify="left" if side else "right", no_wrap=bool(column))
    for row in rows:
        made.add_row(*row)
    return made


def name_of(card: Card) -> Text:
    return plain(card.name, STYLES.get(card.type, ""))
