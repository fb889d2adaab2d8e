"""Reads a pack's folder: its pack.yaml, its includes, its cards and its translations."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from fluxx_core._resources import CARDDEFS
from fluxx_core.language.card_names import is_name
from fluxx_core.language.names import NO_EVENT, NO_ID_OR_TAG, NO_LOCAL
from fluxx_core.language.syntax.parser import BLANK
from fluxx_core.packs import archives, limits
from fluxx_core.packs.card_files import add_cards, add_entry, add_memory
from fluxx_core.packs.conversion import convert
from fluxx_core.packs.files import (
    FileReader,
    PathLike,
    bundled_packs,
    is_bare_word,
    manifest_in,
    pack_names,
    real,
    span_of_path,
)
from fluxx_core.packs.installed import offers
from fluxx_core.packs.model import CompiledPack, Pack, take_picture_paths
from fluxx_core.packs.nodes import YamlMap, YamlNode
from fluxx_core.packs.pictures import PictureLoader
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.source import FileSpan
from fluxx_core.packs.yaml_pitfalls import warn_of_pitfalls
from fluxx_core.wording import did_you_mean, listed, quoted, suggest

_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")


_FileStamps = dict[Path, tuple[int, int]]  # each file's time of change and size


class _CachedPack(NamedTuple):
    """A bundled pack that includes no other, and had no diagnostics."""

    pack: Pack
    stamps: _FileStamps
    cost: dict[str, int]  # of each part of the quota


# Nearly every pack includes the same bundled one, so a process reads that only once.
BUNDLED_CACHE: dict[Path, _CachedPack] = {}


def _stamps_of(folder: Path) -> _FileStamps:
    """Returns a bundled pack's stamps, which an editable install can change. Others get none."""
    if folder.parent != CARDDEFS:
        return {}
    try:
        return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in folder.rglob("*")}
    except OSError:
        return {}


class PackLoader:
    """Reads packs and those that they include, each once. It serves one run of loading."""

    def __init__(self, allow: Iterable[PathLike] = ()) -> None:
        self.reporter = Reporter()
        self.files = FileReader(self.reporter, allow)
        self.pictures = PictureLoader(self.files)
        self.keys: set[str] = set()  # the namespace keys that are taken
        self.runs_analysis = True  # whether to look for cards that cannot do what they say
        self.reached_by_name: set[Path] = set()  # the real folders of bundled and installed packs
        self.installed: set[str] = set()  # the names of the latter
        self.compiled: list[CompiledPack] = []  # each deck that was built, for an editor
        self._packs: dict[Path, Pack] = {}
        self._reading: list[Path] = []  # the chain of includes that is being followed

    def new_key(self, id: str) -> str:
        """Returns an unused namespace key: the pack's id, with a number if that is taken."""
        key, number = id, 1
        while key in self.keys:
            number += 1
            key = f"{id} {number}"
        self.keys.add(key)
        return key

    def locate(self, name: PathLike, base: Path, at: FileSpan) -> Path | None:
        """Returns the path that a pack's name or a path from `base` stands for, if it exists."""
        if is_bare_word(name):
            return self._named(str(name), base, at)
        path = Path(os.path.normpath(base / name)) if base != Path() else Path(name)
        if not self.files.may_read(path, at):
            return None
        found = self.files.resolve(path, at)
        if found and not archives.exists(found):
            hint = suggest(str(name), pack_names())
            self.reporter.add("E001", at, f"{quoted(name)} does not exist", hint)
            return None
        return found

    def _named(self, name: str, base: Path, at: FileSpan) -> Path | None:
        """Returns the folder of the bundled or installed pack of that name, and allows it."""
        found, is_bundled = offers().get(name, []), name in bundled_packs()
        owners = [*(["a bundled pack"] if is_bundled else []), *sorted(map(str, found))]
        hint: str | None
        if len(owners) > 1:
            message = f"several packs are called {quoted(name)}: {' and '.join(owners)}"
            hint = "uninstall one, or name the pack by its folder"
        elif is_bundled:
            self.reached_by_name.add(real(CARDDEFS / name))
            return CARDDEFS / name
        elif not found:
            is_folder = self.files.is_allowed(base / name) and manifest_in(base / name)
            hint = did_you_mean(f"./{name}") if is_folder else suggest(name, pack_names())
            hint = hint or f"for a folder, write `./{name}`"
            message = (
                f"no bundled or installed pack is called {quoted(name)}; "
                f"there are {listed(pack_names())}"
            )
        elif (folders := found[0].folders()) and manifest_in(folders[1]):
            self.files.allow(folders[0])
            self.reached_by_name.add(real(folders[1]))
            self.installed.add(name)
            return folders[1]
        else:
            message = f"{quoted(name)} should be {found[0]}, but no pack.yaml is there"
            hint = "install it again; its author must ship the YAML files as package data"
        self.reporter.add("E107", at, message, hint)
        return None

    def packs_by_folder(self) -> list[tuple[Path, Pack]]:
        """Returns the packs that were read, each with its folder as it was first named."""
        return [(Path(pack.span.source.name).parent, pack) for pack in self._packs.values()]

    def pack(self, folder: Path) -> Pack:
        """Returns the pack in a folder that has a pack.yaml."""
        place = real(folder)
        if place not in self._packs:
            self._reading.append(place)
            self._packs[place] = self._cached_or_read(folder)
            self._reading.pop()
        return self._packs[place]

    def read_locale(self, pack: Pack, path: Path) -> None:
        """Add the translations of a file such as `locales/cs.yaml` to the pack."""
        language = path.stem.lower().replace("_", "-")
        if not _LANGUAGE.fullmatch(language):
            message = f"{quoted(path.name)} is not named after a language"
            self.reporter.add(
                "E103", span_of_path(path), message, "call it, say, `cs.yaml` or `pt-BR.yaml`"
            )
            return
        for node in self.files.documents(path)[1] or ():
            data = convert(node, "locale.json#", self.reporter, allowed=pack.allowed) or {}
            warn_of_pitfalls(node, pack.allowed, self.reporter)
            cards = pack.card_names()
            for id in list(data.get("cards", ())):
                if id not in pack.cards:
                    del data["cards"][id]
                    if not pack.is_damaged:
                        message = f"this translates no card: the pack has no {quoted(id)}"
                        at = node.at(["cards"]).key(id)
                        hint = did_you_mean(cards.nearly(id) if self.reporter.wants_hints else None)
                        self.reporter.add("W409", at, message, hint, pack.allowed)
            self._check_questions(pack, data.get("questions", {}), node.at(["questions"]))
            pack.translate(language, data)

    def _check_questions(self, pack: Pack, questions: dict[str, str], node: YamlNode) -> None:
        for question, translation in list(questions.items()):
            pack.translated_questions.append((question, node.key(question)))
            blanks = {blank.strip() for blank in BLANK.findall(question)}
            for blank in BLANK.findall(translation):
                if blank.strip() not in blanks:
                    message = f"the question has no {quoted('{' + blank + '}')}"
                    hint = "keep what stands in braces as it is"
                    self.reporter.add("E109", node.at([question]).head, message, hint)

    def _cached_or_read(self, folder: Path) -> Pack:
        stamps, cached, quota = _stamps_of(folder), BUNDLED_CACHE.get(folder), self.files.quota
        is_current = cached and cached.stamps == stamps and cached.pack.key not in self.keys
        if cached and is_current and quota.pay(cached.cost):
            self.keys.add(cached.pack.key)
            return cached.pack
        before, pack = quota.left(), self._read(folder)
        if stamps and not (pack.included or pack.key != pack.id or self.reporter.diagnostics()):
            cost = {part: before[part] - left for part, left in quota.left().items()}
            BUNDLED_CACHE[folder] = _CachedPack(pack, stamps, cost)
        return pack

    def _read(self, folder: Path) -> Pack:
        manifest = manifest_in(folder)
        assert manifest
        pack, includes = self._read_manifest(manifest)
        for number, include in enumerate(includes):
            assert pack.manifest
            self._include(pack, folder, include, pack.manifest.at(["include", number]))
        locales = []
        for path in self.files.walk(folder):
            top = path.relative_to(folder).parts[0].lower()
            if archives.is_folder(path):
                pack.inner_packs.append(path)
            elif top == "scenarios":
                pack.scenario_files.append(path)
            elif top == "locales":
                locales.append(path)
            elif path != manifest:
                add_cards(pack, *self.files.documents(path), self.reporter)
        for path in locales:
            self.read_locale(pack, path)
        return pack

    def _read_manifest(self, path: Path) -> tuple[Pack, list[Any]]:
        """Returns the pack of a pack.yaml, still without cards, and its `include` list."""
        errors = self.reporter.errors
        source, documents = self.files.documents(path)
        node = documents[0] if documents else YamlMap(source)
        for extra in (documents or [])[1:2]:
            self.reporter.add(
                "E103", extra.head, "pack.yaml holds one document", "remove the `---`"
            )
        data = None if documents is None else convert(node, "pack.json#", self.reporter)
        data = data or {}
        id = data.get("id", "pack")
        allowed = frozenset(filter(None, data.get("allow", ())))
        pack = Pack(self.new_key(id), id, data.get("name", id), node.key("id"), node, allowed)
        pack.picture_paths = take_picture_paths(data, node)
        warn_of_pitfalls(node, allowed, self.reporter)
        includes = data.get("include", [])
        if self.reporter.errors > errors and (not includes or None in includes):
            pack.has_unknown_names = pack.is_damaged = "include" in source.text
        self._add_declarations(pack, data, node)
        return pack, includes

    def _add_declarations(self, pack: Pack, data: dict[str, Any], node: YamlNode) -> None:
        """Add what a pack.yaml declares, such as routines and memory, to the pack's namespace."""
        for name, routine in data.get("routines", {}).items():
            takes = routine.get("takes", [])
            for number, parameter in enumerate(takes):
                if parameter in takes[:number] or (parameter in NO_LOCAL and parameter != "target"):
                    at = node.at(["routines", name, "takes", number])
                    self.reporter.add(
                        "E106", at, f"the name `{parameter}` is taken", "call it something else"
                    )
            is_sound = "do" in routine and None not in takes
            pack.namespace["routines"][name] = (
                routine if is_sound else {"takes": ["_"] * len(takes), "do": ""}
            )
        for key in ("tests", "types"):
            for name, declared in data.get(key, {}).items():
                if name in NO_ID_OR_TAG:
                    place, hint = node.at([key]).key(name), "call it something else"
                    self.reporter.add("E106", place, f"`{name}` is a built-in name", hint)
                elif key == "tests":
                    pack.namespace.setdefault("tests", {})[name] = declared
                else:  # after a mistake, its cards are still checked
                    pack.namespace.setdefault("types", {})[name] = {"like": "keeper"} | declared
        if isinstance(node, YamlMap) and "memory" in node.entries:
            add_memory(pack, data, node, "game", self.reporter)
        for number, event in enumerate(data.get("events", ())):
            if event in NO_EVENT:
                at, hint = node.at(["events", number]), "cards can hear it without this"
                self.reporter.add("E106", at, f"`{event}` is a built-in event", hint)
            elif event:
                pack.namespace.setdefault("events", []).append(event)

    def _include(self, pack: Pack, folder: Path, include: Any, node: YamlNode) -> None:
        """Add the cards that one item of `include` asks for."""
        include = {"pack": include} if isinstance(include, str) else include or {}
        at = node.at(["pack"])
        other = self._included(include["pack"], folder, at) if "pack" in include else None
        if other is None:
            pack.has_unknown_names = pack.is_damaged = True
            return
        cards = other.card_names()
        for key in ("only", "except"):
            for number, id in enumerate(include.get(key, ())):
                if id not in other.cards:
                    pack.is_damaged = True
                    if id and not other.is_damaged:
                        several = [] if cards.exactly(id) else cards.several(id)
                        meant = f"[{', '.join(several)}]" if several else cards.nearly(id)
                        code, place = "E109" if is_name(id) else "E103", node.at([key, number])
                        message = f"the pack `{other.id}` has no card {quoted(id)}"
                        self.reporter.add(code, place, message, did_you_mean(meant))
                        include[key][number] = meant  # or its replacement would seem a duplicate
        wanted = set(include.get("only", other.cards)).difference(include.get("except", ()))
        ids = [id for id in other.cards if id in wanted]
        pack.take(other, [id for id in ids if add_entry(pack, other.cards[id], at, self.reporter)])
        pack.brought_by = dict.fromkeys(ids, at) | pack.brought_by

    def _included(self, name: str, folder: Path, at: FileSpan) -> Pack | None:
        """Returns the pack that an include names, or None after reporting why there is none."""
        path = self.locate(name, folder.absolute() if folder == Path() else folder, at)
        if path is None:
            return None
        if not manifest_in(path):
            self.reporter.add("E107", at, f"{quoted(name)} is no pack: it has no pack.yaml")
        elif real(path) in self._reading:
            circle = [*self._reading[self._reading.index(real(path)) :], real(path)]
            message = "the includes form a cycle: " + " -> ".join(each.name for each in circle)
            self.reporter.add("E108", at, message, "move the shared cards into a third pack")
        elif len(self._reading) >= limits.INCLUDE_DEPTH:
            self.reporter.stop(at, f"includes are nested more than {limits.INCLUDE_DEPTH} deep")
        else:
            return self.pack(path)
        return None
