"""Running a pack's scenarios from a program. pytest does so through `pytest_plugin.py`."""

from collections.abc import Iterable
from dataclasses import dataclass

from fluxx_core.errors import Diagnostic, FluxxError, printable
from fluxx_core.packs.files import PathLike, checked_paths
from fluxx_core.scenarios.loading import load_suite
from fluxx_core.scenarios.running import run_scenario
from fluxx_core.scenarios.scenario import BrokenScenario, Scenario

__all__ = ["ScenarioResult", "run_scenarios"]


@dataclass(frozen=True)
class ScenarioResult:
    """How one scenario went. It is true only if it `passed`.

    For a failure, `explanation` is what `fluxx test` prints, and `diagnostics` has the mistakes in
    the files if they kept the scenario from running.
    """

    name: str
    file: str
    line: int
    passed: bool
    explanation: str = ""
    diagnostics: tuple[Diagnostic, ...] = ()

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return self.explanation or printable(
            f"{self.file}:{self.line}: scenario passed: {self.name}"
        )


def run_scenarios(*paths: PathLike, allow: Iterable[PathLike] = ()) -> list[ScenarioResult]:
    """Runs each scenario at or under the paths, and returns the results in order.

    Every error in the files gives a failed result, even where it leaves no scenario to be found.
    """
    if not paths:
        raise FluxxError("`run_scenarios` needs a path")
    suite = load_suite(checked_paths(paths, "run_scenarios"), checked_paths(allow, "allow"))
    return [result_of(each) for each in suite.tests]


def result_of(test: Scenario | BrokenScenario) -> ScenarioResult:
    """Runs one scenario, unless it is broken. This is no public name."""
    where = test.name, test.place.file, test.place.line
    if isinstance(test, BrokenScenario):
        return ScenarioResult(*where, False, str(test), test.errors)
    _, failure = run_scenario(test)
    return ScenarioResult(*where, False, str(failure)) if failure else ScenarioResult(*where, True)
