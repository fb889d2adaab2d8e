"""Nearly every pack includes the same bundled one, so a process keeps that as it was read."""

from pathlib import Path
from typing import NamedTuple

from fluxx_core._resources import CARDDEFS
from fluxx_core.packs.model import Pack

Edition = dict[Path, tuple[int, int]]


class Kept(NamedTuple):
    """A bundled pack that includes no other, and had no diagnostics."""

    pack: Pack
    edition: Edition
    cost: dict[str, int]  # of each part of the allowance


KEPT: dict[Path, Kept] = {}


def edition_of(folder: Path) -> Edition:
    """Empty unless the pack is bundled. In an editable install, its files can change."""
    if folder.parent != CARDDEFS:
        return {}
    try:
        return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in folder.rglob("*")}
    except OSError:
        return {}
