"""Applies fixes to files as they are saved. Every byte outside the fixes stays as it is."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from fluxx_core.errors import Diagnostic, Fix
from fluxx_core.packs.files import real
from fluxx_core.packs.source import encoding_of

_MOST_ROUNDS = 50  # a line shows one mistake at a time, and mending it may bring out the next


@dataclass
class Repair:
    """The outcome of making all sure fixes. Nothing has been written."""

    fixed: list[tuple[Diagnostic, str]] = field(default_factory=list)  # with the text replaced
    before: dict[Path, bytes] = field(default_factory=dict)  # the files that change, by real path
    after: dict[Path, bytes] = field(default_factory=dict)


def repair(
    check: Callable[[Mapping[Path, bytes]], list[Diagnostic]], may_change: Callable[[Path], bool]
) -> Repair:
    """Makes the sure fixes until there are none.

    `check` returns the diagnostics, reading the bytes that it is given in place of those files.
    """
    done = Repair()
    for _ in range(_MOST_ROUNDS):
        by_file: dict[Path, dict[Fix, Diagnostic]] = {}
        for found in check(done.after):
            if found.fix and found.fix.is_sure and may_change(Path(found.file)):
                by_file.setdefault(real(found.file), {}).setdefault(found.fix, found)
        if not by_file:
            break
        for path, fixes in by_file.items():
            if path not in done.before:
                done.before[path] = done.after[path] = path.read_bytes()
            done.after[path], replaced = with_fixes(done.after[path], fixes)
            done.fixed += [(fixes[fix], old) for fix, old in replaced.items()]
    return done


def with_fixes(data: bytes, fixes: Iterable[Fix]) -> tuple[bytes, dict[Fix, str]]:
    """Returns a file with the fixes made, and what each replaced. An overlapping one is skipped."""
    mark, encoding = encoding_of(data)
    text = data.removeprefix(mark).decode(encoding)
    starts = [int(text.startswith("\ufeff")), *(it.end() for it in re.finditer("\r\n?|\n", text))]
    parts, replaced, reached = [], {}, 0
    for fix in sorted(fixes):
        start = starts[fix.line - 1] + fix.column - 1
        end = starts[fix.end_line - 1] + fix.end_column - 1
        if start >= reached:
            parts += [text[reached:start], fix.text]
            replaced[fix], reached = text[start:end], end
    return mark + "".join([*parts, text[reached:]]).encode(encoding), replaced
