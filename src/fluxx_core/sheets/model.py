"""The cells and rows of a card list, the limits on its size, and the messages about it."""

from collections import Counter
from dataclasses import dataclass, field

from fluxx_core.errors import FluxxError
from fluxx_core.packs.schemas import schema_at
from fluxx_core.wording import quoted

CARD_KEYS: tuple[str, ...] = tuple(schema_at("card.json#/$defs/card")["properties"])
PICTURE_KEYS = ("art", "back")
LIST_KEYS = ("text", "tags", "category", "needs", "works_in", "allow")  # may have several cells
# The columns that only an export has.
EXPORT_KEYS = ("own_type", "from", "include", "events", "tests", "types", "takes")
DECLARATION_KEYS = ("memory", "tests", "types")  # of a pack.yaml; each maps names
# An export's rows that are no cards. The last two hold translations.
EXPORT_TYPES = ("pack", "routine", "word", "question")
GOALS = ("goal", "ungoal")
TABLE_TYPES = ("keeper", "creeper")  # the cards that lie in front of a player

LIMITS = {
    "bytes": 10_000_000,
    "bytes when unpacked": 20_000_000,
    "files zipped inside": 1_000,
    "XML tags": 500_000,  # reading takes time by these, not by bytes
    "tabs": 50,
    "rows": 5_000,
    "columns": 200,
    "characters in a cell": 32_767,  # Excel's own limit
    "characters": 2_000_000,  # with shared, merged and repeated cells written out
    "cells": 2_000_000,  # with the empty ones that a file spells out
}
_MOST_PROBLEMS = 40


@dataclass(frozen=True, slots=True)
class Place:
    """A cell or a row; in JSON and YAML, a line. Rows and columns count from 1."""

    row: int
    column: int = 0
    tab: str = ""
    unit: str = "row"

    def __str__(self) -> str:
        tab = f"tab {quoted(self.tab)}, " if self.tab else ""
        column = f", column {column_letters(self.column)}" if self.column else ""
        return f"{tab}{self.unit} {self.row}{column}"


def column_letters(number: int) -> str:
    """Returns a column's name in a spreadsheet: `A` for 1, `AA` for 27."""
    more, last = divmod(number - 1, 26)
    return (column_letters(more) if more else "") + chr(ord("A") + last)


@dataclass(frozen=True, slots=True)
class Cell:
    """A text that is not blank. A merged cell is one `Cell` in several rows or columns."""

    text: str
    place: Place
    problem: str = ""  # why the text is not what the author sees; refused only if the cell is used
    is_struck: bool = False  # whether all its text is struck through


Cells = dict[int, Cell]  # a row, by column
Grid = dict[int, Cells]  # a table, by row, before anything is known of its meaning


@dataclass(eq=False)
class Row:
    """One card of a list. Several columns may stand for one key; an empty column has no cells."""

    place: Place
    type: str | None  # at first that of its heading, tab or file
    cells: dict[str, list[Cell]] = field(default_factory=dict)  # by key
    others: dict[str, Cell] = field(default_factory=dict)  # by a heading that is no key
    numbers: dict[str, int] | None = None  # the card's `numbers`, such as a cost

    def filled(self, key: str) -> list[Cell]:
        """Returns the key's cells that are not blank."""
        return self.cells.get(key, [])

    def text(self, key: str) -> str:
        """Returns the text of the key's first cell, or an empty one."""
        return next((cell.text.strip() for cell in self.filled(key)), "")

    def place_of(self, key: str) -> Place:
        return next((cell.place for cell in self.filled(key)), self.place)


@dataclass
class CardList:
    """The rows that were found in a file, and its title if it has one."""

    rows: list[Row] = field(default_factory=list)
    title: str = ""
    is_export: bool = False  # it has a `pack` row, so its cells are taken to the letter


class SheetError(FluxxError):
    """A list cannot be imported or exported. Each of the `problems` names its place and cause."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = list(dict.fromkeys(problems))


@dataclass
class Messages:
    """Notes and problems, gathered so that one run tells all of them."""

    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def note(self, place: Place | None, message: str) -> None:
        self.notes.append(f"{place}: {message}" if place else message)

    def refuse(self, place: Place, message: str) -> None:
        """Records a problem, for `stop_if_refused` to raise. Too many are raised at once."""
        self.problems.append(f"{place}: {message}")
        if len(self.problems) >= _MOST_PROBLEMS:  # finding each one's hint takes time
            raise SheetError(*self.problems, f"gave up after {_MOST_PROBLEMS} errors")

    def stop_if_refused(self) -> None:
        if self.problems:
            raise SheetError(*self.problems)


class Budget(Counter[str]):
    """How much of each limit a file has used, in all its tabs."""

    @staticmethod
    def check(amount: int, unit: str, place: Place | None = None) -> None:
        """Raises `SheetError` if the amount is over the limit for that key of `LIMITS`."""
        if amount > LIMITS[unit]:
            message = f"a list may have at most {LIMITS[unit]:,} {unit}"
            raise SheetError(f"{place}: {message}" if place else message)

    def spend(self, amount: int, unit: str, place: Place | None = None) -> None:
        self[unit] += amount
        self.check(self[unit], unit, place)

    def put(self, grid: Grid, cell: Cell) -> None:
        """Adds a cell to a grid at its own place."""
        place = cell.place
        self.check(place.column, "columns", place)
        self.check(len(cell.text), "characters in a cell", place)
        self.spend(len(cell.text), "characters", place)
        self.spend(place.row not in grid, "rows", place)
        grid.setdefault(place.row, {})[place.column] = cell
