"""Makes one zip archive of a pack, with every file that loading and testing it reads."""

import hashlib
import io
import os
import re
import zipfile
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from fluxx_core.errors import FluxxError, PackError
from fluxx_core.packs import Deck, archives, limits
from fluxx_core.packs.files import PathLike, manifest_in, real
from fluxx_core.packs.validator import PackValidator
from fluxx_core.scenarios.loading import Suite, load_suite, read_suite
from fluxx_core.wording import quoted

_NOTICES = re.compile(r"(readme|licen[cs]e|copying|notice|credits)(\.(md|txt|rst))?", re.IGNORECASE)
_ORDINARY_FILE = 0o100644 << 16


class Packed(NamedTuple):
    """A pack as a zip archive. `needs` names the installed packs that it leaves out."""

    data: bytes
    deck: Deck
    files: int
    needs: list[str]


def pack_folder(folder: Path, allow: Iterable[PathLike]) -> Packed:
    """Returns the archive of the pack in a folder. Raises `PackError` if that has errors.

    The files keep their places relative to each other, so no path in them has to change.
    """
    if archives.is_archive(folder) or not manifest_in(folder):
        raise FluxxError(f"{quoted(folder)} is no folder with a pack.yaml")
    validator = PackValidator(allow)
    suite = read_suite(validator, [folder])
    if errors := [each for each in suite.diagnostics if each.severity == "error"]:
        raise PackError(errors)
    main, paths = Path(os.path.abspath(folder)), _own_files(validator)
    top = os.path.commonpath([main.parent, *paths])
    files = {
        path.relative_to(top).as_posix(): archives.first_bytes(path, limits.PICTURE_BYTES + 1)
        for path in sorted(paths)
    }
    if large := [name for name, data in files.items() if len(data) > limits.PICTURE_BYTES]:
        raise FluxxError(f"{quoted(large[0])} is larger than {limits.PICTURE_BYTES:,} bytes")
    data = _zipped({archives.MAIN_PACK: main.relative_to(top).as_posix().encode(), **files})
    _check(data, suite)
    return Packed(data, suite.decks[0], len(files), sorted(validator.loader.installed))


def is_unchanged_archive(file: IO[bytes]) -> bool:
    """Whether the file is an archive from `pack_folder` that nobody has edited."""
    try:
        with zipfile.ZipFile(file) as archive:
            return archive.comment == _comment_for(archive)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return False


def _own_files(validator: PackValidator) -> set[Path]:
    """Returns the absolute paths of the files of the packs that were reached by a path."""
    loader, more = validator.loader, list[Path]()
    by_name = loader.reached_by_name
    for folder, pack in list(loader.packs_by_folder()):
        if not any(map(real(folder).is_relative_to, by_name)):
            validator.deck_of([folder])  # which reads the pictures of left-out cards too
            notices = [folder / it for it in archives.names_in(folder) if _NOTICES.fullmatch(it)]
            more += [*pack.scenario_files, *filter(archives.is_file, notices)]
    paths = [*loader.files.read_paths, *(it for it in more if loader.files.is_allowed(it))]
    return {
        Path(os.path.abspath(path))
        for path in paths
        if not any(map(real(path).is_relative_to, by_name))
    }


def _zipped(files: dict[str, bytes]) -> bytes:
    """Returns an archive without dates, so that the same files give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, _ORDINARY_FILE  # as on Unix
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
        archive.comment = _comment_for(archive)
    return data.getvalue()


def _comment_for(archive: zipfile.ZipFile) -> bytes:
    entries = repr([(each.filename, each.CRC) for each in archive.infolist()])
    return f"A Fluxx pack: {hashlib.sha256(entries.encode()).hexdigest()[:16]}".encode()


def _check(data: bytes, suite: Suite) -> None:
    """Raises unless the archive, with no other folder to read, gives the same deck."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "pack.zip")
        path.write_bytes(data)
        packed = load_suite([path])
    errors = [each for each in packed.diagnostics if each.severity == "error"]
    if errors or packed.decks[:1] != suite.decks[:1]:
        cause = str(errors[0]).replace(f"{path}{os.sep}", "") if errors else "its cards differ"
        raise FluxxError(
            f"the pack would not load on another machine, so nothing was written: {cause}\n"
            "write each path from the file that names it, by the shortest way"
        )
