"""Finds and checks every pack, card file and locale file at or under some paths."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from fluxx_core._resources import CARDDEFS
from fluxx_core.engine.model.cards import CARD_TYPES
from fluxx_core.errors import PackError
from fluxx_core.packs import archives
from fluxx_core.packs.assembly import build_deck
from fluxx_core.packs.deck import Deck
from fluxx_core.packs.files import (
    FileReader,
    PathLike,
    manifest_in,
    namesake_of,
    pack_around,
    pack_names,
    real,
    span_of_path,
)
from fluxx_core.packs.limits import Quota
from fluxx_core.packs.loader import PackLoader
from fluxx_core.packs.model import Pack
from fluxx_core.packs.nodes import YamlMap
from fluxx_core.packs.reporter import Reporter
from fluxx_core.wording import quoted, suggest

_SCENARIOS_KEY = re.compile(r"""^\W{0,9}scenarios["']? *:""", re.MULTILINE)
# Patterns, not a parser, because a file with a mistake in its YAML must be recognised too.
# A YAML key, whose name fills the braces, up to the start of its value.
_KEY = r"""\b{}["']?\s*:\s*["']?"""
_CARD_PATTERNS = (
    _KEY.format("id"),
    _KEY.format("name"),
    rf"{_KEY.format('type')}({'|'.join(CARD_TYPES)})\b",
)
_SCENARIO_PATTERNS = (_KEY.format("scenarios"), _KEY.format("steps"), _KEY.format("(given|expect)"))


class PackValidator:
    """One run of validation. The diagnostics collect in `loader.reporter`.

    It only finds the scenario files: `scenarios/loading.py` reads them.
    """

    def __init__(self, allow: Iterable[PathLike]) -> None:
        self.loader = PackLoader(allow)
        self.decks: list[Deck] = []  # of the packs and loose cards that have no errors
        self.loose_deck_paths: list[Path] = []  # the deck for a scenario that is in no pack
        # These three are keyed by real path, so that nothing is checked twice.
        self.scenario_files: dict[Path, Path] = {}
        self._packs: dict[Path, Path] = {}
        self._loose: dict[Path, Path] = {}
        self._named_packs: list[Path] = []
        self._built: dict[tuple[Path, ...], Deck | None] = {}

    def check(self, sources: Iterable[PathLike]) -> None:
        """Check all that is at those paths. Raises `PackError` only if a limit is passed."""
        for path in [self._locate(source) for source in _with_namesakes(sources)]:
            if path:
                self._discover(path)
        self._check_packs()
        base = self._named_packs if len(self._packs) == 1 else []
        loose = [*base[:1], *self._loose.values()]
        if self._loose and (deck := self.deck_of(loose)):
            self.decks.append(deck)
        self.loose_deck_paths = loose or [CARDDEFS / "standard"]

    def deck_of(self, paths: list[Path]) -> Deck | None:
        """Returns the deck of those packs and card files, or None if they have errors."""
        key = tuple(map(real, paths))
        if key not in self._built:
            self.loader.files.quota = Quota()
            contents = build_deck(self.loader, paths)
            self._built[key] = Deck(contents) if contents else None
        return self._built[key]

    def _locate(self, source: PathLike) -> Path | None:
        loader, at = self.loader, span_of_path(source)
        if source in pack_names():
            return loader.locate(source, Path(), at)
        path = Path(source)
        if archives.is_archive(path):
            loader.files.allow(path)
        found = loader.files.resolve(path, at)
        is_there = found and (archives.exists(found) or real(found) in loader.files.unsaved)
        if found and (source == "" or not is_there):
            hint = suggest(str(source), pack_names())
            loader.reporter.add("E001", at, f"{quoted(source)} does not exist", hint)
            return None
        if found:
            loader.files.allow(pack_around(found) or found)
        return found

    def _discover(self, path: Path) -> None:
        """Sort what is at the path into packs, loose cards and scenario files."""
        files = self.loader.files
        if folder := pack_around(path):
            inside = Path(os.path.abspath(path)).relative_to(os.path.abspath(folder)).parts
            if inside and inside[0].lower() == "scenarios":
                found = files.walk(path) if archives.is_folder(path) else [path]
                self.scenario_files |= {
                    real(file): file for file in found if archives.is_file(file)
                }
                if self.scenario_files:
                    return
            self._packs.setdefault(real(folder), folder)
            self._named_packs.append(folder)
            return
        files.quota, errors = Quota(), self.loader.reporter.errors
        found = list(files.walk(path)) if archives.is_folder(path) else [path]
        if not found and self.loader.reporter.errors == errors:
            message = f"{quoted(path)} holds no cards, packs or scenarios"
            self.loader.reporter.add(
                "E007", span_of_path(path), message, "their files end in .yaml"
            )
        for each in found:
            if manifest_in(each):
                self._packs.setdefault(real(each), each)
            elif (kind := kind_of_file(each, files.unsaved)) == "locales":
                stray = Pack("", "", "", span_of_path(each), is_damaged=True)
                self.loader.read_locale(stray, each)
            elif kind == "scenarios":
                self.scenario_files.setdefault(real(each), each)
            else:
                self._loose.setdefault(real(each), each)

    def _check_packs(self) -> None:
        folders = list(self._packs.values())
        for folder in folders:
            if deck := self.deck_of([folder]):
                self.decks.append(deck)
            pack = self.loader.pack(folder)
            self.scenario_files |= {real(file): file for file in pack.scenario_files}
            for inner in pack.inner_packs:
                if self._packs.setdefault(real(inner), inner) is inner:
                    folders.append(inner)


def _with_namesakes(sources: Iterable[PathLike]) -> Iterator[PathLike]:
    """Yields each source, and after a pack's name any folder here of that name."""
    for source in sources:
        yield source
        if folder := namesake_of(source):
            yield folder


def holds_cards_or_scenarios(text: str) -> bool:
    """Whether the text of a YAML file in no pack is ours, and not some other program's."""
    return any(
        all(re.search(pattern, text, re.IGNORECASE) for pattern in patterns)
        for patterns in (_CARD_PATTERNS, _SCENARIO_PATTERNS)
    )


def kind_of_file(path: Path, unsaved: Mapping[Path, bytes]) -> str:
    """Returns what a file in no pack holds: `cards`, `scenarios` or `locales`."""
    if path.parent.name in ("scenarios", "locales"):
        return path.parent.name
    reader = FileReader(Reporter(), [path])
    reader.unsaved = unsaved
    try:  # its mistakes are reported when it is read as what it is
        source, documents = reader.documents(path)
    except PackError:
        return "cards"
    if documents is None:
        return "scenarios" if _SCENARIOS_KEY.search(source.text) else "cards"
    keys = {key.lower() for node in documents if isinstance(node, YamlMap) for key in node.entries}
    if "id" in keys:
        return "cards"
    if keys & {"scenarios", "scenario"}:
        return "scenarios"
    return "locales" if keys and real(path).parent.name.lower() == "locales" else "cards"
