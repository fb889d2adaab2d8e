"""Loads everything at or under some paths: the packs first, then the scenarios that test them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from fluxx_core.errors import Diagnostic, FluxxError, PackError
from fluxx_core.packs.assembly import add_cards_from_nodes, leave_out
from fluxx_core.packs.conversion import convert
from fluxx_core.packs.deck import Deck, contents_of
from fluxx_core.packs.files import PathLike, checked_paths, pack_around, span_of_path
from fluxx_core.packs.limits import Quota
from fluxx_core.packs.nodes import YamlMap, YamlNode, YamlScalar
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.source import FilePlace
from fluxx_core.packs.validator import PackValidator
from fluxx_core.packs.yaml_pitfalls import warn_of_pitfalls
from fluxx_core.scenarios.reading import read_scenario
from fluxx_core.scenarios.scenario import BrokenScenario, Scenario
from fluxx_core.wording import quoted, suggest


@dataclass(frozen=True)
class Suite:
    """The decks that have no errors, all the scenarios, and the diagnostics of all the files."""

    decks: list[Deck]
    tests: list[Scenario | BrokenScenario]  # each error is in at least one of the broken ones
    diagnostics: list[Diagnostic]
    spreadsheets: list[Path]  # those that were passed over, since no deck is read from one

    @property
    def scenarios(self) -> list[Scenario]:
        """Those that can run."""
        return [each for each in self.tests if isinstance(each, Scenario)]


def load_suite(paths: Iterable[PathLike], allow: Iterable[PathLike] = ()) -> Suite:
    """Returns what is at or under the paths. Mistakes in the files become its diagnostics."""
    return read_suite(PackValidator(allow), paths)


def read_suite(validator: PackValidator, paths: Iterable[PathLike]) -> Suite:
    """Returns the suite as `load_suite` does, for a caller that looks at the validator later."""
    try:
        validator.check(paths)
        files = validator.scenario_files.values()
        tests = [each for path in files for each in _read_file(validator, path)]
        decks = validator.decks
    except PackError:  # a limit was passed, and the diagnostics say which
        decks, tests = [], []
    loader = validator.loader
    diagnostics = loader.reporter.diagnostics()
    tests += _unreported(diagnostics, tests)
    return Suite(decks, tests, diagnostics, list(loader.files.spreadsheets))


def _unreported(
    diagnostics: list[Diagnostic], tests: list[Scenario | BrokenScenario]
) -> Iterator[BrokenScenario]:
    """Yields a broken test for each file with errors that no scenario reports."""
    told = {error for each in tests if isinstance(each, BrokenScenario) for error in each.errors}
    left = [each for each in diagnostics if each.severity == "error" and each not in told]
    for file, (first, *others) in groupby(left, key=lambda each: each.file):
        yield BrokenScenario(_place_of(first), Path(file).name or file, (first, *others))


def validate(*paths: PathLike, allow: Iterable[PathLike] = ()) -> list[Diagnostic]:
    """What is wrong in every pack, card, scenario and locale file at or under the paths."""
    if not paths:
        raise FluxxError("`validate` needs a path")
    return load_suite(checked_paths(paths, "validate"), checked_paths(allow, "allow")).diagnostics


def scenarios_in(*paths: PathLike, allow: Iterable[PathLike] = ()) -> list[tuple[str, str, int]]:
    """The name, file and line of each scenario at or under the paths.

    Those with errors are listed too, and so is each file whose errors belong to no scenario, under
    its own name. `from_scenario` raises `PackError` for these.
    """
    suite = load_suite(checked_paths(paths, "scenarios_in"), checked_paths(allow, "allow"))
    return [(each.name, each.place.file, each.place.line) for each in suite.tests]


def _read_file(validator: PackValidator, path: Path) -> list[Scenario | BrokenScenario]:
    loader, reporter = validator.loader, validator.loader.reporter
    loader.files.quota = Quota()
    source, documents = loader.files.documents(path)
    if documents == []:
        reporter.add("E007", span_of_path(source.name), f"{quoted(path)} holds no scenarios")
    home = pack_around(path) if documents else None
    allowed = loader.pack(home).allowed if home else frozenset()
    tests: list[Scenario | BrokenScenario] = []
    for node in documents or ():
        errors = reporter.errors
        data = convert(node, "scenario.json#", reporter, keeps_empty=True, allowed=allowed) or {}
        has_errors = reporter.errors > errors
        warn_of_pitfalls(node, allowed, reporter)
        deck = _deck_of(validator, data, node, path)
        for number, each in enumerate(data.get("scenarios", ())):
            at = node.at(["scenarios", number])
            if deck and has_errors:
                each = _converted_alone(validator, at)
            scenario = read_scenario(each, at, deck, reporter) if deck and each else None
            tests.append(scenario or _broken(at, node, deck is not None, reporter))
    return tests


def _broken(
    node: YamlNode, document: YamlNode, has_deck: bool, reporter: Reporter
) -> BrokenScenario:
    """Returns a scenario that cannot run, with the errors in it and those of its deck."""
    found = [each for each in reporter.diagnostics() if each.severity == "error"]
    errors = [each for each in found if _is_in(each, node)]
    if not has_deck:
        listed = document.at(["scenarios"])
        errors += [
            each
            for each in found
            if not _is_in(each, listed)
            and (each.file == node.source.name or "scenarios" not in Path(each.file).parts[-2:])
        ]
    name = node.at(["name"])
    title = name.text if isinstance(name, YamlScalar) else ""
    return BrokenScenario(node.place, title or f"line {node.place.line}", tuple(errors or found))


def _place_of(found: Diagnostic) -> FilePlace:
    return FilePlace(found.file, found.line, found.column)


def _is_in(found: Diagnostic, node: YamlNode) -> bool:
    return node.place <= _place_of(found) < node.source.place(node.end)


def _converted_alone(validator: PackValidator, node: YamlNode) -> Any:
    """Returns one scenario's data in a file that has errors, or None if any of them is in it."""
    reporter = validator.loader.reporter  # it keeps each diagnostic once, however often it is found
    errors = reporter.errors
    data = convert(node, "scenario.json#/$defs/scenario", reporter, keeps_empty=True)
    has_error = reporter.errors > errors or any(
        found.severity == "error" and _is_in(found, node) for found in reporter.diagnostics()
    )
    return None if has_error else data


def _deck_of(
    validator: PackValidator, data: dict[str, Any], node: YamlNode, file: Path
) -> Deck | None:
    """Returns the deck of a file's `deck`, `without` and `cards`, or None if they have errors."""
    home = pack_around(file)
    if isinstance(node, YamlMap) and "deck" in node.entries:
        paths = _named_paths(validator, data.get("deck"), node, file)
    else:
        paths = [home] if home else validator.loose_deck_paths
    deck = validator.deck_of(paths) if paths else None
    if deck and data.get("without"):
        deck = _without(deck, data["without"], node.at(["without"]), validator.loader.reporter)
    if deck and data.get("cards"):
        larger = add_cards_from_nodes(contents_of(deck), [node.at(["cards"])], validator.loader)
        return Deck(larger) if larger else None
    return deck


def _without(deck: Deck, ids: list[str | None], node: YamlNode, reporter: Reporter) -> Deck | None:
    """Returns the deck without those cards, which its packs may have left out already."""
    namespaces = contents_of(deck).definition["namespaces"].values()
    known, errors = {id for namespace in namespaces for id in namespace["ids"]}, reporter.errors
    for number, id in enumerate(ids):
        if id and id not in known:
            message = f"the deck `{deck.id}` has no card {quoted(id)}"
            reporter.add("E109", node.at([number]), message, suggest(id, known))
    if None in ids or reporter.errors > errors:
        return None
    return Deck(leave_out(contents_of(deck), {*filter(None, ids)}))


def _named_paths(validator: PackValidator, names: Any, node: YamlNode, file: Path) -> list[Path]:
    """Returns the paths that a file's `deck` names, or none if one of them is wrong."""
    loader, home, paths = validator.loader, pack_around(file), []
    for number, name in enumerate(names if isinstance(names, list) else [names]):
        if home and name == loader.pack(home).id:
            paths.append(home)
        elif name and (path := loader.locate(name, file.parent, node.at(["deck", number]))):
            paths.append(path)
        else:
            return []
    return paths
