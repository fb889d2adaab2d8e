"""The packs that Python packages offer by entry points. None of their code is ever run."""

import os
import sys
from contextlib import suppress
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

GROUP = "fluxx_core.packs"


class Offer(NamedTuple):
    """An entry point such as `sea = sea_cards`: the folder of that package is the pack."""

    package: str
    distribution: str

    def folders(self) -> tuple[Path, Path] | None:
        """Returns the folders of the top-level package and of the pack, if they are there."""
        top, *rest = self.package.split(".")
        try:
            spec = find_spec(top)  # for a dotted name, this would import the outer packages
        except (ImportError, ValueError):
            return None
        for place in map(Path, (spec and spec.submodule_search_locations) or ()):
            if place.joinpath(*rest).is_dir():
                return place, place.joinpath(*rest)
        return None

    def __str__(self) -> str:
        return f"the package `{self.package}` of `{self.distribution}`"


def offers() -> dict[str, list[Offer]]:
    """Returns the entry points by name. They are read again once something has been installed."""
    stamps = []
    for folder in sys.path:
        with suppress(OSError, TypeError, ValueError):
            stamps.append((folder, os.stat(folder or os.curdir).st_mtime_ns))
    return _offers(tuple(stamps))


@lru_cache(maxsize=1)
def _offers(stamps: tuple[tuple[str, int], ...]) -> dict[str, list[Offer]]:
    # Most programs have none, and importing `importlib.metadata` would slow each one's start.
    files = (file for folder, _ in stamps for file in Path(folder).glob("*-info/entry_points.txt"))
    if not any(GROUP.encode() in file.read_bytes() for file in files if os.access(file, os.R_OK)):
        return {}
    from importlib.metadata import entry_points

    found: dict[str, list[Offer]] = {}
    for point in entry_points(group=GROUP):
        package = point.value.partition(":")[0].strip()
        found.setdefault(point.name, []).append(
            Offer(package, point.dist.name if point.dist else "")
        )
    return found
