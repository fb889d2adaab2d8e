"""Printing diagnostics: with their source lines for people, or as annotations for GitHub."""

import os
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TextIO

from rich.cells import cell_len

from fluxx_core.errors import Diagnostic, printable
from fluxx_core.packs import archives, limits
from fluxx_core.packs.source import SourceFile, decode

_COLOURS = {"error": "1;31", "warning": "1;33", "frame": "1;34", "message": "1"}
_CONTEXT = 70  # characters of a long line that are shown on each side of the span's start
_LONGEST_LINE = 100


def print_diagnostics(diagnostics: Iterable[Diagnostic], stream: TextIO) -> None:
    colour = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    for diagnostic in diagnostics:
        print(_as_text(diagnostic, colour), end="\n\n", file=stream)
    _source.cache_clear()


def as_annotation(found: Diagnostic) -> str:
    """Returns a workflow command, which GitHub shows beside the line."""
    file = "".join(map(_in_file_name, found.file.replace(os.sep, "/")))
    place = f"line={found.line},endLine={found.end_line}"
    place += f",col={found.column},endColumn={found.end_column}"
    message = printable(found.message + (f" ({found.hint})" if found.hint else "")).replace(
        "%", "%25"
    )
    return f"::{found.severity} file={file},{place},title={found.code}::{message}"


def _in_file_name(letter: str) -> str:
    """Escapes one character of a file's name.

    GitHub needs the exact name, so only what would break the command or control a terminal is
    changed.
    """
    if letter in "%:,\r\n":
        return f"%{ord(letter):02X}"
    is_unsafe = letter != "\t" and unicodedata.category(letter) in ("Cc", "Cs")
    return printable(letter) if is_unsafe else letter


def _as_text(found: Diagnostic, colour: bool) -> str:
    def paint(text: str, role: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour else text

    margin, hint = " " * len(str(found.line)), printable(found.hint or "")
    lines = [
        paint(f"{found.severity}[{found.code}]", found.severity)
        + paint(f": {printable(found.message)}", "message"),
        f"{margin}{paint('-->', 'frame')} {printable(found.file)}:{found.line}:{found.column}",
    ]
    # A diagnostic about a whole file marks nothing, and that file may not be ours to read.
    if (found.end_line, found.end_column) != (1, 1):
        before, span, after = _excerpt(found)
        marks = " " * cell_len(before) + "^" * max(1, cell_len(span))
        if hint and len(marks) + len(hint) < _LONGEST_LINE:
            marks, hint = f"{marks} {hint}", ""
        lines += [
            paint(f"{margin} |", "frame"),
            f"{paint(f'{found.line} |', 'frame')} {before}{span}{after}",
            f"{paint(f'{margin} |', 'frame')} {paint(marks, found.severity)}",
        ]
    if hint:
        lines.append(f"{margin} {paint('=', 'frame')} {hint}")
    return "\n".join(lines)


def _excerpt(found: Diagnostic) -> tuple[str, str, str]:
    """Returns the source line in three parts: before the diagnostic's span, in it, and after it."""
    line, start = _source(found.file).line(found.line), found.column - 1
    first, last = max(0, start - _CONTEXT), start + _CONTEXT
    end = min(last, found.end_column - 1 if found.end_line == found.line else len(line))
    before, after = line[first:start], line[end:last]
    if first > 0:
        before = f"...{before}"
    if last < len(line):
        after = f"{after}..."
    return printable(before), printable(line[start:end]), printable(after)


@cache
def _source(file: str) -> SourceFile:
    try:
        return decode(file, archives.first_bytes(Path(file), limits.FILE_BYTES))[0]
    except OSError:
        return SourceFile(file)
