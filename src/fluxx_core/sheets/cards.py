"""From a row's cells to a card's values, as far as those do not depend on other cards."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fluxx_core.language.definition import NESTED_SCRIPT_KEYS, SCRIPT_KEYS
from fluxx_core.language.syntax.errors import ParseError
from fluxx_core.language.syntax.parser import Parser
from fluxx_core.sheets import model
from fluxx_core.sheets.contents import Data
from fluxx_core.sheets.model import PICTURE_KEYS, Messages, Row
from fluxx_core.sheets.pictures import SUFFIXES, Pictures
from fluxx_core.sheets.vocabulary import is_placeholder, slug, type_of
from fluxx_core.sheets.yaml_text import parse_yaml
from fluxx_core.wording import quoted

# `2`, `x2`, `2,00` or `2 copies`; not `1,000`, which is one in some countries.
_COPIES = re.compile(r"[x\u00d7]? ?([0-9]{1,9})(?:[.,]0{1,2})? ?(?:[x\u00d7]|cop(?:y|ies)|e\+0+)?")
# With one of these, a cell that does not parse is a script with a mistake.
_SCRIPT_MARKS = re.compile(r"\b(you|it|this|event|players|opponents)\.[a-z]|\b(count|numeral)\(")
# A `do:` key, which shows that a cell holds YAML with a script in it.
_DO_KEY = re.compile(r"""(^|[{,])[-\s]*["']?do["']?:""", re.MULTILINE)


@dataclass(eq=False)
class ListedCard:
    """A row with its values: None for an empty cell, and nothing for a key without a column."""

    row: Row
    values: Data
    id: str = ""
    original: Data = field(default_factory=dict)  # the bundled card that this one is, if any


@dataclass
class CardReader:
    """A reader of rows' cells as the values of cards."""

    is_export: bool  # then cells are taken to the letter
    folder: Path  # of the list
    pictures: Pictures
    log: Messages

    def cards(self, rows: list[Row]) -> list[ListedCard]:
        """Returns the rows' cards. One that is written several times gets that many copies."""
        found: dict[str, ListedCard] = {}
        for row in (row for row in rows if row.type not in model.EXPORT_TYPES):
            values, id = self._values(row), "" if row.text("id").isdecimal() else row.text("id")
            key = repr((id, self.text(row, "needs"), values | {"copies": None}))
            if values.get("copies") == 0:
                self.log.note(row.place, f"left out {quoted(values['name'])}: it has 0 copies")
            elif (first := found.setdefault(key, ListedCard(row, values))).row is not row:
                first.values["copies"] = sum(it.get("copies") or 1 for it in (first.values, values))
                self.log.note(row.place, f"took this for another copy of {first.row.place}")
        return list(found.values())

    def text(self, row: Row, key: str) -> str | None:
        r"""The cells of a key, joined. Lists for programs often write a line break as `\n`."""
        text = "\n".join(cell.text for cell in row.filled(key))
        if not self.is_export:
            lines = unicodedata.normalize("NFC", text).replace("\\n", "\n").splitlines()
            text = "\n".join(line.strip() for line in lines).strip()
            text = " ".join(text.split()) if key.startswith("name") else text
        return text or None

    def words(self, row: Row, key: str) -> list[str]:
        """The items of a list, in one cell or in several."""
        parts = re.split(r"[,;|\n\u3001\[\]]", self.text(row, key) or "")
        return [part.strip() for part in parts if part.strip()]

    def structure(self, row: Row, key: str, schema: str = "card.json#/$defs/card") -> Any:
        """The data in a cell that holds YAML, as a card file would have it under that key."""
        text = "".join(cell.text for cell in row.filled(key))
        return next(iter(parse_yaml(text, f"{schema}/properties/{key}", row.place_of(key))), None)

    def picture_digests(self, row: Row) -> Data:
        """Returns the SHA-256 of each of the row's pictures, by key.

        A picture that is not found gives no value, so that the card keeps the one it has.
        """
        found: Data = {}
        for key in filter(row.cells.__contains__, PICTURE_KEYS):
            if not row.text(key):
                found[key] = None
            elif digest := self.pictures.find(row.filled(key)[0], self.folder, self.log):
                found[key] = digest
        return found

    def _values(self, row: Row) -> Data:
        if not self.is_export:
            self._tidy_cells(row)
        values: Data = {
            "type": row.text("own_type") or row.type,
            "name": self.text(row, "name") or "Blank",
        }
        for key in filter(row.cells.__contains__, model.CARD_KEYS):
            if key not in ("id", "type", "name", "needs", *PICTURE_KEYS):
                values[key] = self._value(row, key) if row.filled(key) else None
        if row.numbers is not None:
            values["numbers"] = (values.get("numbers") or {}) | row.numbers or None
        return values | self.picture_digests(row)

    def _tidy_cells(self, row: Row) -> None:
        """Drops cells such as `-`, and moves prose from a column such as `Effect` to the text."""
        if row.type == "rule" and type_of(row.text("name")) == "basic":
            row.type = "basic"
        if row.text("emoji").lower().endswith(SUFFIXES) and not row.text("art"):
            row.cells["art"] = row.cells.pop("emoji")
        for key, cell in [(key, cell) for key, cells in row.cells.items() for cell in cells]:
            if is_placeholder(cell.text) and not key.startswith(("name", "text")):
                row.cells[key].remove(cell)
            elif key in SCRIPT_KEYS and not _is_script(key, cell.text.strip()):
                row.cells[key].remove(cell)
                row.cells.setdefault("text", []).append(cell)
            elif key == "needs" and row.type not in model.GOALS:
                hint = "move it to `Text`, or put quotes round a text that holds the separator"
                self.log.refuse(cell.place, f"only a goal needs cards; {hint}")

    def _value(self, row: Row, key: str) -> object:
        text = row.filled(key)[0].text
        if key == "copies":
            if found := _COPIES.fullmatch(unicodedata.normalize("NFKC", text).strip().lower()):
                return int(found[1]) if self.is_export or int(found[1]) != 1 else None
            wrong = f"the copies must be a whole number, not {quoted(text)}"
            self.log.refuse(row.place_of(key), wrong)
            return None
        if key in (*NESTED_SCRIPT_KEYS, "numbers", "memory", "in_force"):
            return self.structure(row, key)
        if key in ("tags", "works_in", "allow"):
            words = self.words(row, key)
            words = [word.upper() if key == "allow" else word for word in words]
            return [word.lower() if key == "works_in" else word for word in words] or None
        if key in SCRIPT_KEYS:  # a spreadsheet saves `false` as `FALSE`
            script = text if self.is_export else text.strip()
            return script.lower() if script in ("TRUE", "FALSE") else script
        return slug(text) if key == "slot" and not self.is_export else self.text(row, key)


def _is_script(key: str, text: str) -> bool:
    """Whether a cell in a script's column is meant as a script, and not as prose."""
    if key in NESTED_SCRIPT_KEYS:
        return bool(_DO_KEY.search(text))
    faults: list[ParseError] = []
    (Parser().script if key in ("effect", "when_drawn", "passive") else Parser().value)(
        text, faults
    )
    is_a_word = re.fullmatch(r"(?!true$|false$)\w+", text, re.IGNORECASE)
    return bool(_SCRIPT_MARKS.search(text)) or not (faults or is_a_word)
