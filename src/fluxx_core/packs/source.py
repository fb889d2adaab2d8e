"""The text of one file, and places in it."""

import codecs
import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import Any

# UTF-32 first: its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)


@dataclass(frozen=True, slots=True, order=True)
class FilePlace:
    """A spot in a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class SourceFile:
    """A text and the name that messages give it. Every kind of line end becomes `\\n`."""

    def __init__(self, name: str, text: str = "") -> None:
        self.name = name
        self.text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def place(self, offset: int) -> FilePlace:
        line = bisect_right(self._line_starts, offset)
        return FilePlace(self.name, line, offset - self._line_starts[line - 1] + 1)

    def offset(self, mark: Any) -> int:
        """Returns the offset of a YAML mark, whose own index counts bytes in some builds."""
        starts = self._line_starts
        return int(starts[mark.line] + mark.column) if mark.line < len(starts) else len(self.text)

    def offset_at(self, line: int, column: int) -> int:
        """Returns the offset of a place, or of the nearest one that the text has."""
        start = self._line_starts[min(max(line, 1), len(self._line_starts)) - 1]
        return min(start + max(column, 1) - 1, self.line_end(start))

    def line(self, number: int) -> str:
        """Returns that line without its end, or nothing if the text is shorter."""
        if not 1 <= number <= len(self._line_starts):
            return ""
        start = self._line_starts[number - 1]
        return self.text[start : self.line_end(start)]

    def line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end


@dataclass(slots=True, eq=False)
class FileSpan:
    """The characters of a source from `start` to just before `end`."""

    source: SourceFile
    start: int = 0
    end: int = 0

    @property
    def place(self) -> FilePlace:
        return self.source.place(self.start)

    @property
    def extent(self) -> tuple[int, int, int, int]:
        """The line and the column of its start, and of its end."""
        start, end = self.place, self.source.place(max(self.start, self.end))
        return start.line, start.column, end.line, end.column

    def replaced(self, text: str) -> tuple["FileSpan", str]:
        """Returns what to replace in the file, and by what, for this span to read as the text.

        Within a YAML scalar, subclasses add the quotes or escapes that the text needs.
        """
        return self, text


def decode(name: str, data: bytes) -> tuple[SourceFile, FileSpan | None]:
    """Returns the text of a file in any Unicode encoding, and its first bad byte, if any."""
    mark, encoding = encoding_of(data)
    data = data.removeprefix(mark)
    try:
        return SourceFile(name, data.decode(encoding)), None
    except UnicodeDecodeError as error:
        source = SourceFile(name, data.decode(encoding, "replace"))
        offset = len(SourceFile(name, data[: error.start].decode(encoding)).text)
        return source, FileSpan(source, offset, offset + 1)


def encoding_of(data: bytes) -> tuple[bytes, str]:
    """Returns a file's BOM and encoding. Without a BOM, a zero in the first two bytes is UTF-16."""
    if marked := next((known for known in _BYTE_ORDER_MARKS if data.startswith(known[0])), None):
        return marked
    if data[1:2] == b"\0":
        return b"", "utf-16-le"
    return b"", "utf-16-be" if data[:1] == b"\0" else "utf-8"
