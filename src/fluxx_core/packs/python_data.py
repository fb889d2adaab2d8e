"""Python data in the place of a YAML file, so that it is read and checked as a file is."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from numbers import Integral
from typing import Any

from fluxx_core.errors import Diagnostic, FluxxError, PackError, printable
from fluxx_core.packs import limits
from fluxx_core.packs.source import SourceFile


class DataSource(SourceFile):
    """Data as JSON text with one value on each line, so that a line number leads to a key."""

    def __init__(self, name: str, data: object) -> None:
        self._lines: list[str] = []
        self._keys: list[str] = []  # for each line, such as `cards[0].effect`
        self._write(data, name, "", 0)
        super().__init__(f"<{name}>", "\n".join(self._lines).removesuffix(","))

    def by_key(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        """Returns the diagnostics with the key that each is about in the place of a file."""
        nowhere: dict[str, Any] = {"line": 1, "column": 1, "end_line": 1, "end_column": 1}
        return [
            replace(each, file=self._keys[each.line - 1], fix=None, **nowhere)
            if each.file == self.name
            else each
            for each in diagnostics
        ]

    @contextmanager
    def naming_keys(self) -> Iterator[None]:
        """A block whose `PackError` names keys rather than lines."""
        try:
            yield
        except PackError as error:
            raise PackError(self.by_key(error.diagnostics)) from None

    def _write(self, value: object, key: str, prefix: str, depth: int) -> None:
        if depth > limits.NESTING or len(self._lines) > limits.VALUES:
            raise FluxxError(printable(f"`{key}` passes the limits on a pack's nesting and size"))
        if isinstance(value, Mapping):
            self._add(key, prefix + "{")
            for name, item in value.items():
                self._write(item, f"{key}.{name}", f"{json.dumps(str(name))}: ", depth + 1)
            self._add(key, "},")
        elif isinstance(value, list | tuple):
            self._add(key, prefix + "[")
            for number, item in enumerate(value):
                self._write(item, f"{key}[{number}]", "", depth + 1)
            self._add(key, "],")
        elif isinstance(value, str | int | float | Integral | None):
            self._add(key, f"{prefix}{json.dumps(value, default=int)},")
        else:
            rule = "a text, a number, a truth, a list or a mapping"
            raise FluxxError(printable(f"`{key}` must be {rule}, not a `{type(value).__name__}`"))

    def _add(self, key: str, line: str) -> None:
        self._keys.append(key)
        self._lines.append(line)
