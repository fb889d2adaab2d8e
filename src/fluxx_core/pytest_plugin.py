"""The pytest plugin, which collects each scenario as a test.

pytest loads it in every project where the library is installed, so it imports the rest of the
library only once it has found a file of scenarios.
"""

import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from fluxx_core.scenarios.loading import Suite
    from fluxx_core.scenarios.scenario import BrokenScenario, Scenario

_SUITES = pytest.StashKey[dict[Path, "Suite"]]()
_FIRST_BYTES = 100_000  # of a file in no pack, in which to look for a scenario's keys


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("fluxx_allow", "more folders that Fluxx packs may include from", type="paths")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "ScenarioFile | None":
    suffix, is_named = file_path.suffix.lower(), parent.session.isinitpath(file_path)
    if suffix in (".yaml", ".yml"):
        may_be_loose = is_named or file_path.parent.name == "scenarios"
        is_ours = bool(_pack_of(file_path) or (may_be_loose and _holds_scenarios(file_path)))
    else:
        is_ours = suffix == ".zip" and is_named
    return ScenarioFile.from_parent(parent, path=file_path) if is_ours else None


def _pack_of(file: Path) -> Path | None:
    """Returns the pack whose folder `scenarios` has the file, if there is one."""
    for folder in file.parents:
        if folder.name.lower() == "scenarios":
            names = {name.lower() for name in os.listdir(folder.parent)}
            if names & {"pack.yaml", "pack.yml"}:
                return folder.parent
    return None


def _holds_scenarios(path: Path) -> bool:
    """Whether a file in no pack is ours. Other tools have `scenarios`, but no `deck` or `hands`."""
    with path.open("rb") as file:
        data = file.read(_FIRST_BYTES).replace(b"\0", b"")  # as in UTF-16
    keys = set(re.findall(rb"\b(scenarios|deck|hands)\W? *:", data))
    return {b"scenarios"} < keys


class ScenarioFile(pytest.File):
    """A file of scenarios, or a zipped pack."""

    def collect(self) -> Iterator["ScenarioTest"]:
        from fluxx_core.errors import printable
        from fluxx_core.packs.files import is_ignored
        from fluxx_core.scenarios.loading import load_suite
        from fluxx_core.scenarios.scenario import BrokenScenario

        config, source = self.config, _pack_of(self.path) or self.path
        if any(map(is_ignored, self.path.relative_to(source).parts)):
            return
        suites = config.stash.setdefault(_SUITES, {})
        if source not in suites:  # a pack is compiled once for all its files
            allow = [config.rootpath, config.invocation_params.dir, *config.getini("fluxx_allow")]
            suites[source] = load_suite([source], allow)
        tests = suites[source].tests
        own = [each for each in tests if Path(each.place.file).is_relative_to(self.path)]
        # A file has no test of its own if an error ended the loading before it was read.
        if not own:
            own += [each for each in tests if isinstance(each, BrokenScenario)][-1:]
        seen = Counter[str]()
        for test in own:
            seen[name := printable(test.name)] += 1
            unique = f"{name} ({seen[name]})" if seen[name] > 1 else name
            yield ScenarioTest.from_parent(self, name=unique, test=test)


class ScenarioTest(pytest.Item):
    """One scenario."""

    def __init__(self, *, test: "Scenario | BrokenScenario", **arguments: Any) -> None:
        super().__init__(**arguments)
        self._test = test

    def runtest(self) -> None:
        from fluxx_core.testing import result_of

        result = result_of(self._test)
        if not result.passed:
            pytest.fail(result.explanation, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._test.place.line - 1, self.name
