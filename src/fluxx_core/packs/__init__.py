"""Loads a `Deck` from YAML files, and says where each mistake in them is.

Start reading at `load_deck`, below. The stages are:

1. `files.py` finds the files, in `archives.py`'s zips and `installed.py`'s packages too, and
   `yaml_reader.py` parses each into nodes that know their place.
2. `conversion.py` turns nodes into plain data that fits a JSON Schema.
3. `loader.py` and `card_files.py` collect that into a `Pack`, with those that it includes.
4. `assembly.py` compiles and lints the packs, which gives the contents of a deck (`deck.py`).
"""

from collections.abc import Iterable
from pathlib import Path

from fluxx_core.errors import FluxxError
from fluxx_core.packs import archives
from fluxx_core.packs.assembly import build_deck
from fluxx_core.packs.deck import Card, Deck
from fluxx_core.packs.files import (
    MANIFESTS,
    PathLike,
    bundled_packs,
    checked_paths,
    installed_packs,
    is_bare_word,
    manifest_in,
    pack_around,
    pack_names,
    span_of_path,
)
from fluxx_core.packs.loader import PackLoader
from fluxx_core.wording import listed, quoted

__all__ = ["Card", "Deck", "bundled_packs", "installed_packs", "load_deck"]


def load_deck(*sources: PathLike, allow: Iterable[PathLike] = ()) -> Deck:
    """One deck from packs and card files. Raises `PackError`.

    A bare word names a bundled or an installed pack. A path leads to a pack's folder, a zipped pack
    or a card file. Nothing is read outside those and the folders in `allow`.
    """
    loader = PackLoader(checked_paths(allow, "allow"))
    if not sources:
        raise FluxxError(f"`load_deck` needs a path, or one of {listed(pack_names(), 'or')}")
    for source in checked_paths(sources, "load_deck"):
        if not is_bare_word(source):
            path = Path(source)
            loader.files.allow(path.parent if path.name.lower() in MANIFESTS else path)
    loader.runs_analysis = any(it not in bundled_packs() for it in sources)  # those are tested
    found = [loader.locate(source, Path(), span_of_path(source)) for source in sources]
    paths = [each for path in found if path for each in _sources_at(loader, path)]
    contents = None if loader.reporter.errors else build_deck(loader, paths)
    if contents is None:
        raise loader.reporter.failure()
    return Deck(contents)


def _sources_at(loader: PackLoader, path: Path) -> list[Path]:
    """Returns the packs' folders and card files that a path stands for.

    A file of a pack stands for its pack, if that may be read, and a plain folder for its files.
    """
    folder = pack_around(path)
    if folder and loader.files.is_allowed(folder):
        return [folder]
    if not archives.is_folder(path):
        return [path]
    found = list(loader.files.walk(path))
    files = [
        each
        for each in found
        if not manifest_in(each) and each.parent.name not in ("scenarios", "locales")
    ]
    if not files:
        packs = [each for each in found if manifest_in(each)]
        hint = f"name one of the packs in it, such as {quoted(packs[0])}" if packs else None
        loader.reporter.add(
            "E007", span_of_path(path), f"{quoted(path)} holds no pack.yaml and no cards", hint
        )
    return files
