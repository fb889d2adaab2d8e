"""Finds and opens a pack's files, never outside the folders that the caller allows."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from fluxx_core._resources import CARDDEFS
from fluxx_core.errors import FluxxError
from fluxx_core.packs import archives, limits
from fluxx_core.packs.installed import offers
from fluxx_core.packs.limits import Quota
from fluxx_core.packs.nodes import YamlNode
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.source import FileSpan, SourceFile, decode
from fluxx_core.packs.yaml_reader import read_documents
from fluxx_core.wording import quoted

PathLike = str | os.PathLike[str]

MANIFESTS = ("pack.yaml", "pack.yml")
SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_LONGEST_PATH = 4_096
_IGNORED = re.compile(r"[.#~].*|__MACOSX|__pycache__")


def checked_paths(given: Iterable[PathLike] | PathLike, taker: str) -> list[PathLike]:
    """Returns a caller's argument as a list of paths. `taker` names it in the error."""
    paths = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for path in paths:
        if not isinstance(path, str | os.PathLike):
            raise FluxxError(f"`{taker}` takes names and paths, not {quoted(repr(path))}")
    return paths


def bundled_packs() -> list[str]:
    """The names of the packs that come with the library, which `load_deck` takes."""
    return sorted(folder.name for folder in CARDDEFS.iterdir() if manifest_in(folder))


def installed_packs() -> list[str]:
    """The names of the packs that other Python packages offer, which `load_deck` takes too."""
    return sorted(filter(is_bare_word, offers()))


def pack_names() -> list[str]:
    """Returns the names of the bundled and the installed packs."""
    return sorted({*bundled_packs(), *installed_packs()})


def namesake_of(source: PathLike) -> Path | None:
    """Returns the folder of cards here that has the name of a known pack, if it is another."""
    if source not in pack_names():
        return None
    found = (offer.folders() for offer in offers().get(str(source), ()))
    if real(source) in map(real, [CARDDEFS / source, *(each[1] for each in found if each)]):
        return None
    folder = Path(source)
    return folder if any(folder.glob("*.[yY]*[mM][lL]")) else None


def is_bare_word(source: PathLike) -> bool:
    """Whether it has no slash or dot, and so is a pack's name rather than a path."""
    return isinstance(source, str) and not re.search(r"[/\\.]", source)


def is_ignored(name: str) -> bool:
    """Whether a file or folder of that name is no part of a pack: hidden, or a backup."""
    return _IGNORED.fullmatch(name) is not None


def manifest_in(folder: Path) -> Path | None:
    """Returns the folder's pack.yaml, if it has one."""
    try:
        names = [name for name in archives.names_in(folder) if name.lower() in MANIFESTS]
    except (OSError, ValueError):
        return None
    return folder / names[0] if names else None


def pack_around(path: Path) -> Path | None:
    """Returns the folder of the pack that the path lies in, if any."""
    whole = Path(os.path.abspath(path))
    folder = next((folder for folder in (whole, *whole.parents) if manifest_in(folder)), None)
    return Path(os.path.relpath(folder)) if folder and not path.is_absolute() else folder


def real(path: PathLike) -> Path:
    """Returns the absolute path with its links resolved."""
    try:
        return Path(os.path.realpath(path))
    except ValueError:  # a NUL in the name: nothing is there
        return Path(os.fspath(path).replace("\0", "?"))


def span_of_path(path: PathLike) -> FileSpan:
    """Returns a span for a diagnostic about a whole file or folder."""
    return FileSpan(SourceFile(os.fspath(path)))


class FileReader:
    """Reads the YAML files under the allowed folders, and reports what cannot be read."""

    def __init__(self, reporter: Reporter, allow: Iterable[PathLike]) -> None:
        self.reporter = reporter
        self.quota = Quota()
        self.spreadsheets: dict[Path, None] = {}  # those that were passed over
        self.read_paths: list[Path] = []  # of every file that was read
        self.unsaved: Mapping[Path, bytes] = {}  # what to read in the place of files, by real path
        self._archives: list[archives.Archive] = []  # held, so that they stay open
        self._roots = [real(root) for root in (CARDDEFS, *allow)]

    def allow(self, path: Path) -> None:
        """Let the file, or all that is under the folder, be read."""
        self._roots.append(real(path))

    def is_allowed(self, path: Path) -> bool:
        target = real(path)
        return any(target.is_relative_to(root) for root in self._roots)

    def may_read(self, path: Path, asked_at: FileSpan) -> bool:
        """Whether the path is allowed. If not, that is reported at `asked_at`."""
        if self.is_allowed(path):
            return True
        message = f"{quoted(path)} leads outside the folders that may be read"
        self.reporter.add("E005", asked_at, message, "allow its folder with `--allow` or `allow=`")
        return False

    def resolve(self, path: Path, asked_at: FileSpan) -> Path | None:
        """Returns the folder of the pack that a zip archive stands for, or else the path itself.

        Returns None after reporting an archive that cannot be used.
        """
        try:
            if inside := archives.archive_at(path):
                self._archives.append(inside[0])
            is_zip = path.suffix.lower() == ".zip" and archives.is_folder(path)
            return self._main_pack(path) if is_zip and not manifest_in(path) else path
        except archives.ArchiveError as error:
            message = f"cannot use {quoted(path)}: {error.strerror}"
            self.reporter.add(error.code, asked_at, message, error.hint)
        except OSError as error:
            self._unreadable(path, error)
        return None

    def read(self, path: Path, most: int) -> bytes:
        """Returns the first bytes of a file that may be read. Raises `OSError`."""
        data = self.unsaved.get(real(path))
        data = archives.first_bytes(path, most) if data is None else data[:most]
        self.read_paths.append(path)
        return data

    def walk(self, folder: Path) -> Iterator[Path]:
        """Yields the YAML files below a folder, and other packs' folders without entering them."""
        visited = {real(folder)}
        pending = [folder]
        while pending:
            for path in self._entries(pending.pop(0)):
                is_folder = not archives.is_archive(path) and archives.is_folder(path)
                if not is_folder and path.suffix.lower() not in (".yaml", ".yml"):
                    if path.suffix.lower() in SPREADSHEETS:
                        self.spreadsheets[path] = None
                    continue
                if path.is_symlink() and not self.may_read(path, span_of_path(path)):
                    continue
                if real(path) not in visited:
                    visited.add(real(path))
                    self.quota.files -= 1
                    if self.quota.files < 0:
                        message = f"there are more than {limits.FILES:,} files and folders here"
                        self.reporter.stop(span_of_path(folder), message)
                    if is_folder and not manifest_in(path):
                        pending.append(path)
                    else:
                        yield path

    def documents(self, path: Path) -> tuple[SourceFile, list[YamlNode] | None]:
        """Returns the file's text, and its documents unless it cannot be read."""
        name = os.fspath(path)
        data = self._bytes(path)
        source, bad_byte = decode(name, data or b"")
        if bad_byte and "\0" in source.text:
            self.reporter.add("E002", span_of_path(path), f"{quoted(path)} is not a text file")
        elif bad_byte:
            message = (
                "the file is not in UTF-8: it may be in a legacy code page such as Windows-1250"
            )
            self.reporter.add("E002", bad_byte, message, "save it again with the encoding UTF-8")
        if data is None or bad_byte:
            return source, None
        return source, read_documents(source, self.reporter, self.quota)

    def _main_pack(self, archive: Path) -> Path:
        """Returns the pack that `fluxx pack` was given, or else the archive's only one."""
        marker = archive / archives.MAIN_PACK
        if archives.is_file(marker) and self.is_allowed(marker):
            main = archive / self.read(marker, _LONGEST_PATH).decode(errors="replace").strip()
            if real(main).is_relative_to(real(archive)) and manifest_in(main):
                return main
        packs = [each for each in self.walk(archive) if manifest_in(each)]
        if len(packs) > 1:
            hint = f"name one of them, such as {quoted(packs[0])}"
            raise archives.ArchiveError("E107", "it holds several packs", hint)
        if not packs:
            raise archives.ArchiveError("E107", "it holds no pack.yaml")
        return packs[0]

    def _entries(self, folder: Path) -> list[Path]:
        try:
            names = archives.names_in(folder)
        except OSError as error:
            self._unreadable(folder, error)
            return []
        new = {path.name for path in self.unsaved if path.parent == real(folder)}.difference(names)
        return [folder / name for name in (*names, *sorted(new)) if not is_ignored(name)]

    def _bytes(self, path: Path) -> bytes | None:
        if not self.may_read(path, span_of_path(path)):
            return None
        try:
            data = self.read(path, limits.FILE_BYTES + 1)
        except OSError as error:
            self._unreadable(path, error)
            return None
        if data.startswith(_ZIP):
            what, hint = "a zip archive", "if it is a pack, let its name end in .zip"
            if path.suffix.lower() in SPREADSHEETS:
                what, hint = "a spreadsheet", "make a pack of it with `fluxx import`"
            self.reporter.add(
                "E002", span_of_path(path), f"{quoted(path)} is {what}, not YAML", hint
            )
            return None
        self.quota.bytes -= len(data)
        if len(data) > limits.FILE_BYTES:
            message = f"the file is larger than the limit of {limits.FILE_BYTES:,} bytes"
            self.reporter.stop(span_of_path(path), message, "split it")
        if self.quota.bytes < 0:
            message = f"the pack's files are larger than the limit of {limits.PACK_BYTES:,} bytes"
            self.reporter.stop(span_of_path(path), message)
        return data

    def _unreadable(self, path: Path, error: OSError) -> None:
        self.reporter.add(
            "E001", span_of_path(path), f"cannot read {quoted(path)}: {error.strerror}"
        )
