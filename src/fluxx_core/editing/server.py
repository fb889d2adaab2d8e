"""The language server's state: the open files, their diagnostics, and the protocol's positions."""

import asyncio
import re
from bisect import bisect_right
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from fluxx_core._resources import __version__
from fluxx_core.editing.draft import Draft
from fluxx_core.errors import Diagnostic, Fix, printable
from fluxx_core.packs import limits
from fluxx_core.packs.files import is_ignored, manifest_in, pack_around
from fluxx_core.packs.source import decode
from fluxx_core.packs.validator import holds_cards_or_scenarios

_PAUSE = 0.005  # seconds before a check, in which the edits that have queued up are read
# A key by which a pack.yaml shows that it is for this library.
_PACK_KEY = re.compile(r"""^[\ufeff{ "']*(id|include)["']? *:""", re.MULTILINE)


class CardServer(LanguageServer):
    """Keeps the open files that hold cards, and publishes the diagnostics of their packs."""

    def __init__(self, allow: list[Path]) -> None:
        # Whole texts, since pygls splits lines at more characters than the protocol does.
        super().__init__("fluxx", __version__, lsp.TextDocumentSyncKind.Full)
        self._allow = allow
        # The open files that hold cards, each with its URI as the client spells it.
        self._uris: dict[Path, str] = {}
        self._drafts: dict[Path, Draft] = {}
        self._lines: dict[Path, list[str]] = {}
        # By pack or loose file: its files that have diagnostics, and its check that is due.
        self._marked: dict[Path, set[Path]] = {}
        self._checks: dict[Path, asyncio.TimerHandle] = {}

    @property
    def texts(self) -> dict[Path, str]:
        """The text of each open file that holds cards."""
        get = self.workspace.get_text_document
        return {path: get(uri).source for path, uri in self._uris.items()}

    @property
    def allowed(self) -> list[Path]:
        """The folders that packs may include from."""
        roots = [self.workspace.root_uri or "", *self.workspace.folders]
        return [*self._allow, *filter(None, map(_path_of, roots))]

    def file_of(self, document: lsp.TextDocumentIdentifier) -> Path | None:
        """Returns the document's path, if it holds cards."""
        path = _path_of(document.uri)
        return path if path in self._uris else None

    def uri_of(self, path: Path) -> str:
        return self._uris.get(path) or from_fs_path(str(path)) or ""

    def draft(self, path: Path) -> Draft:
        if path not in self._drafts:
            self._drafts[path] = Draft.of_file(path, self.texts, allow=self.allowed)
        return self._drafts[path]

    def changed(self, uri: str, is_open: bool = True) -> None:
        """Notes that a document was opened, edited or closed, and has its pack checked soon."""
        if (path := _path_of(uri)) is None:
            return
        if path not in self._uris:
            if not (is_open and _holds_cards(path, self.workspace.get_text_document(uri).source)):
                return
            self._uris[path] = uri
        elif not is_open:
            del self._uris[path]
        self._check_soon(path)

    def saved(self) -> None:
        """Has all packs checked, since one may include another."""
        for document in self.workspace.text_documents.values():
            self.changed(document.uri)

    def place_of(self, path: Path, position: lsp.Position) -> tuple[int, int]:
        """Returns the protocol's position as the library's line and column."""
        line = position.line + 1
        widths = map(self.workspace.position_codec.client_num_units, self._line(path, line))
        letters = bisect_right(list(accumulate(widths)), position.character)
        return line, letters + 1 - self._has_a_bom(path, line)

    def range_of(self, path: Path, line: int, column: int, *end: int) -> lsp.Range:
        """Returns a place, or the span from it to the `end` line and column, as a range."""

        def position(line: int, column: int) -> lsp.Position:
            before = self._line(path, line)[: column - 1 + self._has_a_bom(path, line)]
            return lsp.Position(line - 1, self.workspace.position_codec.client_num_units(before))

        return lsp.Range(position(line, column), position(*(end or (line, column))))

    def edit_of(self, path: Path, fix: Fix) -> lsp.TextEdit:
        span = self.range_of(path, fix.line, fix.column, fix.end_line, fix.end_column)
        return lsp.TextEdit(span, fix.text)

    def diagnostic_of(self, found: Diagnostic) -> lsp.Diagnostic:
        span = found.line, found.column, found.end_line, found.end_column
        return lsp.Diagnostic(
            self.range_of(Path(found.file), *span),
            printable(found.message + (f" ({found.hint})" if found.hint else "")),
            lsp.DiagnosticSeverity[found.severity.title()],
            found.code,
            source="fluxx",
        )

    def _check_soon(self, path: Path) -> None:
        self._drafts.clear()
        self._lines.clear()
        home = pack_around(path) or path
        if home in self._checks:
            self._checks[home].cancel()
        self._checks[home] = asyncio.get_running_loop().call_later(_PAUSE, self._check, home, path)

    def _check(self, home: Path, edited: Path) -> None:
        opened = [it for it in (edited, *self._uris) if it in self._uris]
        path = next((it for it in opened if (pack_around(it) or it) == home), None)
        by_file: dict[Path, list[lsp.Diagnostic]] = {}
        for found in self.draft(path).diagnostics if path else ():
            # What is said of a folder, or of a file in a zip, would be seen nowhere.
            is_seen = Path(found.file) in self._uris or Path(found.file).is_file()
            file = Path(found.file) if is_seen or not path else path
            by_file.setdefault(file, []).append(self.diagnostic_of(found))
        for file in {*by_file, *self._marked.get(home, ()), edited}:
            published = lsp.PublishDiagnosticsParams(self.uri_of(file), by_file.get(file, []))
            self.text_document_publish_diagnostics(published)
        self._marked[home] = set(by_file)

    def _line(self, path: Path, number: int) -> str:
        if path not in self._lines:
            text = self.texts[path] if path in self._uris else _saved_text(path)
            self._lines[path] = re.split("\r\n?|\n", text)
        return "".join(self._lines[path][number - 1 : number])

    def _has_a_bom(self, path: Path, line: int) -> bool:
        """Whether the editor's line starts with a BOM, which the library's columns never count."""
        return line == 1 and self._line(path, 1).startswith("\ufeff")


def _path_of(uri: str) -> Path | None:
    path = to_fs_path(uri)
    return Path(path) if path else None


def _saved_text(path: Path) -> str:
    with suppress(OSError), path.open("rb") as file:
        return decode(str(path), file.read(limits.FILE_BYTES))[0].text
    return ""


def _holds_cards(path: Path, text: str) -> bool:
    """Whether it is a file that a pack reads, or else looks like cards or scenarios."""
    home = pack_around(path)
    manifest = home and manifest_in(home)
    if not (home and manifest):
        return holds_cards_or_scenarios(text)
    is_read = not any(map(is_ignored, path.relative_to(home).parts))
    # Other programs have a pack.yaml too.
    is_ours = _PACK_KEY.search(text if path == manifest else _saved_text(manifest))
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    return is_read and is_yaml and bool(is_ours or holds_cards_or_scenarios(text))
