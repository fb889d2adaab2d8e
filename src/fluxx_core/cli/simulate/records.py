"""`--write-games`: one line for each game, written as the games come in."""

import csv
import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import TextIO

from fluxx_core.errors import FluxxError, printable
from fluxx_core.sheets.formats.formulas import guarded
from fluxx_core.sim.records import Record

_ENCODINGS = {".csv": "utf-8-sig", ".jsonl": "utf-8"}  # Excel needs the mark


def suffix_of(path: Path) -> str:
    if path.suffix.lower() not in _ENCODINGS:
        raise FluxxError(f"--write-games needs a file that ends in .csv or .jsonl, not `{path}`")
    return path.suffix.lower()


@contextmanager
def record_writer(path: Path | None) -> Iterator[Callable[[Record], None] | None]:
    if path is None:
        yield None
        return
    suffix = suffix_of(path)
    write = _write_row if suffix == ".csv" else _write_json
    with ExitStack() as stack:

        @cache
        def file() -> TextIO:  # not before the first game: a run that cannot start destroys nothing
            return stack.enter_context(path.open("w", encoding=_ENCODINGS[suffix], newline=""))

        yield lambda record: write(file(), record)


def _write_json(file: TextIO, record: Record) -> None:
    file.write(json.dumps(record, separators=(",", ":")) + "\n")


def _write_row(file: TextIO, record: Record) -> None:
    row = {key: value for key, value in record.items() if key not in ("seats", "history")}
    for seat in record["seats"]:
        row |= {f"{seat['player']}_{key}": seat[key] for key in ("bot", "won", "played")}
    if record["game"] == 0:
        csv.writer(file).writerow(row)
    csv.writer(file).writerow(map(_cell, row.values()))


def _cell(value: object) -> object:
    value = " ".join(value) if isinstance(value, list) else value
    if isinstance(value, str):
        return guarded(printable(value))
    return int(value) if isinstance(value, bool) else value
