"""Zip archives as folders: a path such as `sea.zip/sea/cards.yaml` leads into one.

Nothing is unpacked to disk. The functions at the end take paths in and out of archives alike.
"""

import errno
import io
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from fluxx_core.packs import limits

MAIN_PACK = ".main-pack"  # a file at an archive's top, with the path of the pack that it stands for

_Folder = dict[str, Any]  # by name: a `ZipInfo`, or another folder
_LEAVES = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_ENCRYPTED = 1  # a bit of an entry's flags
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


class ArchiveError(OSError):
    """An archive that is refused, with the diagnostic's code and hint. `strerror` says why."""

    def __init__(self, code: str, fault: str, hint: str | None = None) -> None:
        super().__init__(errno.EINVAL, fault)
        self.code, self.hint = code, hint


class _ArchiveFile(io.FileIO):
    """A file that refuses a long read until its list of entries is read, as that takes time."""

    is_listed = False

    def read(self, size: int | None = -1, /) -> bytes:
        if not self.is_listed and size is not None and size > limits.ARCHIVE_LIST_BYTES:
            raise ArchiveError("E006", "it lists too many files")
        return super().read(size)

    def __del__(self) -> None:
        self.close()


class Archive:
    """An open zip file whose names and sizes have been checked."""

    def __init__(self, path: Path) -> None:
        file = _ArchiveFile(path)
        try:
            self._zip = zipfile.ZipFile(file, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            fault = "its files' names are not in UTF-8"
            raise ArchiveError("E002", fault, "make it with `fluxx pack`") from None
        except _DAMAGE:
            raise ArchiveError("E002", "it is no zip archive, or it is damaged") from None
        file.is_listed = True
        entries = self._zip.infolist()
        if sum(each.file_size for each in entries) > limits.ARCHIVE_BYTES:
            fault = f"it unpacks to more than the limit of {limits.ARCHIVE_BYTES:,} bytes"
            raise ArchiveError("E006", fault)
        self._top: _Folder = {}
        for entry in entries:
            self._add(entry)

    def find(self, parts: tuple[str, ...]) -> zipfile.ZipInfo | _Folder | None:
        found: Any = self._top
        for part in parts:
            found = found.get(_composed(part)) if isinstance(found, dict) else None
        return found  # type: ignore[no-any-return]

    def read(self, entry: zipfile.ZipInfo, most: int) -> bytes:
        """Returns the first bytes of a file. No more than those are unpacked."""
        try:
            with self._zip.open(entry) as file:
                return file.read(most)
        except _DAMAGE:
            raise ArchiveError("E002", "the archive is damaged there") from None

    def _add(self, entry: zipfile.ZipInfo) -> None:
        name = _composed(entry.filename.replace("\\", "/"))  # as some tools of Windows write it
        shown = f"`{name[:100]}`"
        if _LEAVES.search(name):
            raise ArchiveError("E005", f"its entry {shown} leads outside it")
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise ArchiveError("E005", f"its entry {shown} is a link", "make it with `fluxx pack`")
        if entry.flag_bits & _ENCRYPTED:
            raise ArchiveError("E002", "it has a password")
        # The other methods cannot be unpacked a little at a time.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            fault = "it is compressed by another method than Deflate"
            raise ArchiveError("E002", fault, "make it with `fluxx pack`")
        *folders, last = name.split("/")
        if len(folders) > limits.ARCHIVE_NESTING:
            raise ArchiveError("E006", f"its folders are over {limits.ARCHIVE_NESTING} deep")
        folder = self._top
        for part in folders:
            if part not in ("", ".") and isinstance(folder, dict):
                folder = folder.setdefault(part, {})
        if not isinstance(folder, dict) or (last and folder.setdefault(last, entry) is not entry):
            raise ArchiveError("E002", f"it has {shown} twice")


def _composed(name: str) -> str:
    """Returns the name with its accents joined to their letters, which macOS keeps apart."""
    return unicodedata.normalize("NFC", name)


# An archive stays open only while a loader holds it.
_OPEN: WeakValueDictionary[tuple[Path, int, int], Archive] = WeakValueDictionary()


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)


def archive_at(path: Path) -> tuple[Archive, tuple[str, ...]] | None:
    """Returns the archive that the path is or lies in, and the rest of the path. May raise."""
    whole = os.path.abspath(path)
    if ".zip" not in whole.lower():
        return None
    path = Path(whole)
    file = next(filter(is_archive, (path, *path.parents)), None)
    if file is None:
        return None
    status = file.stat()
    key = file, status.st_mtime_ns, status.st_size
    archive = _OPEN.get(key) or _OPEN.setdefault(key, Archive(file))
    return archive, path.relative_to(file).parts


def is_folder(path: Path) -> bool:
    with suppress(OSError):
        if inside := archive_at(path):
            return isinstance(inside[0].find(inside[1]), dict)
    return os.path.isdir(path)


def is_file(path: Path) -> bool:
    with suppress(OSError):
        if inside := archive_at(path):
            return isinstance(inside[0].find(inside[1]), zipfile.ZipInfo)
    return os.path.isfile(path)


def exists(path: Path) -> bool:
    return os.path.exists(path) or is_file(path) or is_folder(path)


def names_in(folder: Path) -> list[str]:
    """Returns the sorted names of what is in a folder. Raises `OSError`."""
    inside = archive_at(folder)
    found = inside and inside[0].find(inside[1])
    return sorted(found if isinstance(found, dict) else os.listdir(folder))


def first_bytes(path: Path, most: int) -> bytes:
    """Returns that many bytes of an ordinary file, or all if it has fewer. Raises `OSError`."""
    inside = archive_at(path)
    if inside and isinstance(entry := inside[0].find(inside[1]), zipfile.ZipInfo):
        return inside[0].read(entry, most)
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError(0, "it is no ordinary file")
    with path.open("rb") as file:
        return file.read(most)
