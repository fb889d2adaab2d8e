"""Reading a file of any format into rows, each with a type and a name."""

import re
import stat
from pathlib import Path

from fluxx_core.engine.model.cards import CARD_TYPES
from fluxx_core.errors import FluxxError
from fluxx_core.language.card_names import is_name
from fluxx_core.language.definition import SCRIPT_KEYS
from fluxx_core.packs.source import SourceFile, decode
from fluxx_core.sheets import model
from fluxx_core.sheets.delimited import read_delimited
from fluxx_core.sheets.model import Budget, CardList, Cell, Messages, Row, SheetError
from fluxx_core.sheets.outlines import read_outline
from fluxx_core.sheets.tables import read_tables
from fluxx_core.sheets.vocabulary import TYPE_WORDS, is_placeholder, slug, type_in_title, type_of
from fluxx_core.sheets.workbooks import LOCKED, read_workbook
from fluxx_core.wording import listed, quoted, suggest

_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')  # under any file name
_SAVE_AS = "save the cards as xlsx, ods or CSV"
_FORMULA_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|ERROR!)|Err:\d+")
_WHOLE_NUMBER = re.compile(r"\s*([-+]?[0-9]{1,7})(?:[.,]0{1,2})?\s*")
# The heading of a column that only numbers the rows.
_ROW_NUMBER_HEADING = re.compile(r"(card_)?(|n|no|nr|num|number|index|row|order|cards|cislo)")


def read_list(path: Path, encoding: str | None, separator: str | None, log: Messages) -> CardList:
    """Returns a file's rows. With no `encoding` or `separator`, the file's own is worked out."""
    data, suffix, type = _bytes_of(path), path.suffix.lower(), type_in_title(path.stem)
    text = "" if data.startswith(b"PK\x03\x04") else _text_of(data, encoding)
    if suffix in (".jsonl", ".ndjson"):
        text = "[" + re.sub(r"(?m)}[ \t]*$", "},", text) + "]"
    if data.startswith(b"PK\x03\x04"):
        found = read_tables(read_workbook(data, log), type, log)
    elif suffix in (".json", ".yaml", ".yml") or _JSON.match(text):
        found = read_outline(text, type, log)
    else:
        found = read_tables([read_delimited(text, separator, suffix)], type, log)
    found.is_export = any(row.text("type").lower() == "pack" for row in found.rows)
    for row in found.rows:
        _check_cells(row, found.is_export, log)
        _check_type(row, found.is_export, log)
    _take_numbers(found.rows, log)
    log.stop_if_refused()
    if not found.rows:
        raise SheetError("found no cards in it; put each in a row, under `Type` and `Name`")
    return found


def _bytes_of(path: Path) -> bytes:
    if path.suffix.lower() == ".numbers":
        raise SheetError(f"it is a file of Apple Numbers; {_SAVE_AS} with File > Export To")
    if not stat.S_ISREG(path.stat().st_mode):
        raise SheetError("it is no ordinary file")
    Budget.check(path.stat().st_size, "bytes")
    data = path.read_bytes()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        is_locked = "EncryptedPackage".encode("utf-16-le") in data
        raise SheetError(LOCKED if is_locked else f"it is an old xls or doc file; {_SAVE_AS}")
    return data


def _text_of(data: bytes, encoding: str | None) -> str:
    try:
        source, stray = (
            (SourceFile("", data.decode(encoding)), None) if encoding else decode("", data)
        )
    except LookupError:
        raise FluxxError(f"there is no encoding {quoted(encoding)}; try `cp1252`") from None
    except UnicodeError:
        raise SheetError(f"it is not in {quoted(encoding)}; name another `--encoding`") from None
    if "\0" in source.text:
        line = source.place(source.text.index("\0")).line
        raise SheetError(f"line {line} has a zero byte, so this is no text; {_SAVE_AS}")
    if stray:
        raise SheetError(
            f"line {stray.place.line}: {quoted(source.line(stray.place.line))} is not in UTF-8. "
            "Save the file as `CSV UTF-8` or as xlsx, or name its `--encoding`: usually `cp1252` "
            "(Windows, western), `cp1250` (central European), `cp1251` (Cyrillic) or `mac_roman`"
        )
    return source.text


def _check_cells(row: Row, is_export: bool, log: Messages) -> None:
    """Refuses cells that cannot be trusted, and sets aside those that only seem to have a key."""
    for key, cell in [(key, cell) for key, cells in row.cells.items() for cell in cells]:
        is_number = key in (*SCRIPT_KEYS, "memory") and _WHOLE_NUMBER.fullmatch(cell.text)
        if not is_export and (key in model.EXPORT_KEYS or is_number):  # such as `Power: 3`
            row.others[key] = cell
            row.cells[key].remove(cell)
        elif cell.problem or (not is_export and _FORMULA_ERROR.fullmatch(cell.text.strip())):
            log.refuse(cell.place, cell.problem or f"{quoted(cell.text)} is a formula's error")


def _check_type(row: Row, is_export: bool, log: Messages) -> None:
    """Sets the row's type, and refuses a row that lacks a type or a name."""
    if "category" in row.cells:
        key = "type" if not row.text("type") and type_of(row.text("category")) else "tags"
        row.cells[key] = [*row.filled(key), *row.cells.pop("category")]
    written, card = row.text("type"), quoted(row.text("name") or row.text("text"))
    row.type = type_of(written) if written else row.type
    if is_export and written.lower() in model.EXPORT_TYPES:
        row.type = written.lower()
    elif not row.type:
        wrong = f"{quoted(written)} is no type of card" if written else f"{card} has no type"
        hint = suggest(written, TYPE_WORDS) or f"it can be {listed(CARD_TYPES, 'or')}"
        log.refuse(row.place_of("type"), f"{wrong}; {hint}")
    elif not row.filled("name") and row.type != "blank":
        log.refuse(row.place, f"this {row.type} has no name")


def _take_numbers(rows: list[Row], log: Messages) -> None:
    """Of the columns that are no card key, takes those of whole numbers and leaves out the rest."""
    columns: dict[str, dict[Row, Cell]] = {}
    for row in rows:
        for heading, cell in row.others.items():
            columns.setdefault(heading, {}).update({} if is_placeholder(cell.text) else {row: cell})
    Budget.check(len(columns), "columns")
    for heading, cells in columns.items():
        matches = {row: _WHOLE_NUMBER.fullmatch(cell.text) for row, cell in cells.items()}
        numbers = {row: int(found[1]) for row, found in matches.items() if found}
        is_numbers = numbers and 2 * len(numbers) >= len(cells)
        name = slug(heading) if is_numbers and not heading.startswith("column ") else "?"
        if _ROW_NUMBER_HEADING.fullmatch(name) and len({*numbers.values()}) < len(numbers):
            hint = "if they are copies, call it `Copies`; if they count the rows, `ID`"
            log.refuse(rows[0].place, f"the column {quoted(heading)} repeats numbers; {hint}")
        elif _ROW_NUMBER_HEADING.fullmatch(name) or not is_name(name):
            log.note(None, f"left out {quoted(heading)}: no card key fits")
        else:
            log.note(None, f"took {quoted(heading)} for the cards' number `{name}`")
            for row in rows:
                row.numbers = (row.numbers or {}) | ({name: numbers[row]} if row in numbers else {})
            for cell in (cell for row, cell in cells.items() if row not in numbers):
                wrong = f"{quoted(heading)} holds whole numbers, and {quoted(cell.text)} is none"
                log.refuse(cell.place, cell.problem or wrong)
