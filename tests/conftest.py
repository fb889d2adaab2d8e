"""The options and marks of a test run. `--engine` makes sure that it tests the intended build."""

import gc
from collections import Counter
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec
from pathlib import Path

import pytest

import fluxx_core
from hatch_build import modules_to_compile
from tests.browser import BROWSER, NO_BROWSER
from tests.learning import HAS_RL
from tests.support import LEFT_OUT
from tests.sweeps import IS_THOROUGH, NOTICE

collect_ignore = [] if HAS_RL else ["rl"]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--engine", choices=("plain", "compiled"), help="refuse the other build")


def pytest_configure(config: pytest.Config) -> None:
    gc.set_threshold(50_000)  # at the usual 700, a sixth of the time goes on looking for garbage
    if not (wanted := config.getoption("engine")):
        return
    package = Path(fluxx_core.__file__).parent
    found = {"fluxx_core": fluxx_core.compiled}
    for path in modules_to_compile(package.parent):
        name = ".".join(path.with_suffix("").parts)
        if HAS_RL or ".rl." not in name:
            found[name] = isinstance(find_spec(name).loader, ExtensionFileLoader)
    if wrong := sorted(name for name in found if found[name] != (wanted == "compiled")):
        raise pytest.UsageError(f"not {wanted}, in {package}: {', '.join(wrong)}")


def pytest_itemcollected(item: pytest.Item) -> None:
    if "browser" in item.fixturenames:
        item.add_marker("browser")
    if item.get_closest_marker("browser") and not BROWSER:
        item.add_marker(pytest.mark.skip(NO_BROWSER))


def pytest_terminal_summary(terminalreporter) -> None:
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(each.longrepr[2].removeprefix("Skipped: ") for each in skipped)
    for reason, count in reasons.items():
        if reason.startswith(LEFT_OUT):
            terminalreporter.write_line(f"Left out {count} of the tests: {reason}.", yellow=True)
    if not IS_THOROUGH:
        terminalreporter.write_line(NOTICE)


def pytest_report_header() -> str:
    build = "compiled" if fluxx_core.compiled else "plain"
    return f"engine: {build}, in {Path(fluxx_core.__file__).parent}"
