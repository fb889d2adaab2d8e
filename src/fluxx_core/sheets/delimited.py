"""Tables as text: CSV, TSV, and plain lists with one card a line."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from fluxx_core.sheets.model import Budget, Cell, Grid, Place, SheetError
from fluxx_core.sheets.vocabulary import key_of, type_of
from fluxx_core.wording import quoted

_SAMPLED_LINES = 200
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;]*\n', re.IGNORECASE)  # a first line that Excel obeys
# What parts a name from its text in a plain list. A list of names has no separator.
_PLAIN_SEPARATORS = {":": r":(?=\s*\S)", "-": r" [-\u2013\u2014] ", "": "\t"}
_BULLET = re.compile(r"^\s*(?:[-*\u2022]|\d+[.)]) +")
_QUOTED_TSV_CELL = re.compile(r'(?<![^\t\n]) *+"((?:[^"\t]|"")*+)" *(?![^\t\n])')
# What XML cannot hold, and the underscore of a text that looks like the escape for that.
_TO_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
# What a spreadsheet would take for a formula, a number, a date, a truth value or padding.
_AT_RISK = re.compile(
    r"""'*(?: [-=+@\s\uff1d\uff0b\uff0d\uff20] | (?: true | false | \d+e\d+ | \d+\ ?[ap]m
    | (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- ]\d+
    | (?![1-9]\d{0,10}\Z|0\Z) (?=\D*\d) [-\d\s.,:/%$€£()]+ )\Z)""",
    re.VERBOSE | re.IGNORECASE,
)


def as_text_cell(text: str) -> str:
    """The text, escaped and after an apostrophe if a spreadsheet would not keep it as it is."""
    return f"'{escaped(text)}" if _AT_RISK.match(text) or _TO_ESCAPE.search(text) else text


def from_text_cell(text: str) -> str:
    """Undoes `as_text_cell`. The apostrophe of `'Tis` guards nothing, and stays."""
    if text.startswith("'") and as_text_cell(text) != text:
        return unescaped(text[1:])
    # Programs that do not know xlsx's escapes leave this half of a Windows line break behind.
    return re.sub(r"(?i:_x000D_)(?=\r?\n)", "", text)


def escaped(text: str) -> str:
    """The text with its control characters written as xlsx has them, such as `_x000D_`."""
    return _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def unescaped(text: str) -> str:
    return re.sub("_x(?i:(00[01][0-9A-F]|005F|FFF[EF]))_", lambda it: chr(int(it[1], 16)), text)


def read_delimited(text: str, separator: str | None, suffix: str) -> Grid:
    """Returns the cells of a text. With no `separator`, the likeliest one is taken."""
    if declared := _SEP_LINE.match(text):
        separator, text = separator or declared[1], text[declared.end() - 1 :]
    Budget.check(text.count("\n"), "cells")  # at once, because even empty lines take time to read
    sample = [found[0][:1000] for found in islice(re.finditer(".+", text), _SAMPLED_LINES)]
    evidence = {each: _separator_score(sample, each) for each in separator or ",;\t|:~^"}
    best = max(evidence, key=evidence.__getitem__)
    separator = best if any(evidence[best]) else separator or _first_separator(sample, suffix)
    if separator in _PLAIN_SEPARATORS and not evidence[best][0]:
        return grid_of(_split_line(line, separator) for line in io.StringIO(text))
    if separator == "\t" and not _is_quoted_tsv(text, suffix):
        return grid_of(line.removesuffix("\n").split("\t") for line in io.StringIO(text))
    return grid_of(_csv_rows(text, separator))


def grid_of(rows: Iterable[list[str]]) -> Grid:
    """Returns the cells that are not blank. Raises `SheetError` past a limit on size."""
    grid, budget = Grid(), Budget()
    for number, row in enumerate(rows, 1):
        budget.spend(len(row), "cells")
        for column, text in enumerate(row, 1):
            if text.strip():
                budget.put(grid, Cell(text, Place(number, column)))
    return grid


def _separator_score(lines: list[str], separator: str) -> tuple[int, int]:
    """How many headings a header would have, and how many rows a type; 0 for too few."""
    rows = [[cell for cell in line.split(separator) if cell.strip(' "')] for line in lines]
    keys = max((sum(bool(key_of(cell)) for cell in row) for row in rows), default=0)
    types = sum(any(map(type_of, row)) for row in rows if len(row) > 1)
    return keys if keys > 1 else 0, types if keys > 1 or 2 * types > len(lines) else 0


def _first_separator(lines: list[str], suffix: str) -> str:
    """The separator that comes first in most lines. Outside CSV, a comma and a space are prose."""
    is_csv = suffix == ".csv"
    pattern = "|".join(["," if is_csv else ",(?! )", "[;|~^]", *_PLAIN_SEPARATORS.values()])
    cards = [_BULLET.sub("", line) for line in lines if not type_of(line) and line[0] != "#"]
    found = [it for line in cards if (it := re.search(pattern, re.sub('^"[^"]*"', "", line)))]
    votes = Counter(it[0] if len(it[0]) == 1 else "-" for it in found)
    for separator, count in votes.most_common(1):
        if 2 * count > len(cards) or separator in ("\t|,;" if is_csv else "\t|"):
            return separator
        if not is_csv:
            raise SheetError(
                f"only some lines, such as {quoted(found[0].string)}, have a separator; if it ends "
                f"the name, add `--separator '{separator}'`, and if not, `--separator tab`"
            )
    return "," if is_csv else ""


def _split_line(line: str, separator: str) -> list[str]:
    """A name and its text, perhaps after a type. A heading or a remark stays whole."""
    line, pattern = _BULLET.sub("", line.rstrip()), re.compile(_PLAIN_SEPARATORS[separator])
    if not line or type_of(line) or line.startswith("#"):
        return [line]
    return pattern.split(line, 2 if type_of(pattern.split(line)[0]) else 1)


def _is_quoted_tsv(text: str, suffix: str) -> bool:
    """Whether quotes enclose cells, as Excel writes them, or are text, as in Google Sheets."""
    needs_quotes = '["\n]' if suffix == ".tsv" else '["\n,]'  # Excel's .txt quotes commas too
    cells, rest = _QUOTED_TSV_CELL.findall(text), _QUOTED_TSV_CELL.sub("", text)
    is_needed = any(re.search(needs_quotes, cell) or key_of(cell) == "name" for cell in cells)
    return bool(cells) and '"' not in rest and (is_needed or not re.search(r"[^\W\d]", rest))


def _csv_rows(text: str, separator: str) -> Iterator[list[str]]:
    separator_pattern, number = re.escape(separator), 1
    if '" ' in text:  # the csv module allows no padding after a quoted cell
        text = re.sub(f'("[^"]*+")(?: ++(?={separator_pattern}|\n|\\Z))?', r"\1", text)
    lines = io.StringIO(text)
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            cells = [] if text[0] == '"' else row  # a program that quotes all makes no slips
            if any(
                "\n" in cell and _holds_a_row(cell, separator_pattern, len(row)) for cell in cells
            ):
                raise csv.Error
            yield row
            number += 1
    except csv.Error as error:
        if "field limit" in str(error):
            Budget.check(csv.field_size_limit(), "characters in a cell", Place(number))
        raise SheetError(
            f"{Place(number)}: a quote is never closed, or its cell goes on after it; "
            'put quotes round the whole cell, and write those inside it twice: ""'
        ) from None


def _holds_a_row(cell: str, separator_pattern: str, width: int) -> bool:
    """Whether a stray quote made one cell of several rows. In prose, a space follows a comma."""
    lines = [re.split(rf"{separator_pattern}(?! |\d\d\d|$)", line) for line in cell.split("\n")[1:]]
    return any(len(it) > 1 and (len(it) == width or any(map(type_of, it))) for it in lines)
