"""Scenarios as data and as pytest's tests. Nothing that is wrong in the files may pass."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

import fluxx_core as fluxx
from fluxx_core.design import from_scenario, scenarios_in
from fluxx_core.testing import run_scenarios
from tests.support import write

SCENARIOS = """\
scenarios:
  - name: Milk stays
    given: {hands: {ann: [milk]}, draw: [sun, moon]}
    steps: [ann: milk, expect: {tables: {ann: [milk]}}]
  - name: Milk vanishes
    given: {hands: {ann: [milk]}, draw: [sun, moon]}
    steps: [ann: milk, expect: {tables: {ann: []}}]
  - name: Misspelt
    given: {hands: {ann: [mlik]}}
    steps: [ann: milk]
  - given: {}
"""
PACK = {"pack.yaml": "id: mine\ninclude: [standard]\n", "scenarios/milk.yaml": SCENARIOS}


def summary(results):
    return [(it.name, it.passed, {each.code for each in it.diagnostics}) for it in results]


def test_each_scenario_has_a_result(tmp_path):
    results = run_scenarios(write(tmp_path, PACK))
    assert summary(results) == [
        ("Milk stays", True, set()),
        ("Milk vanishes", False, set()),
        ("Misspelt", False, {"E109"}),
        ("line 11", False, {"E102"}),
    ]
    assert [bool(each) for each in results] == [True, False, False, False]
    assert "expected: []" in results[1].explanation and "ann plays Milk" in str(results[1])
    assert "did you mean `milk`" in results[2].explanation
    assert scenarios_in(tmp_path) == [(each.name, each.file, each.line) for each in results]
    with pytest.raises(fluxx.PackError):
        from_scenario(results[2].file, results[2].line)


GOOD = SCENARIOS.partition("  - name: Milk vanishes")[0]


@pytest.mark.parametrize(
    ("files", "failed"),
    [
        ({"cards.yaml": "{id: gull, type: keper, name: Gull}"}, "Milk stays"),
        ({"scenarios/milk.yaml": "deck: standrd\n" + GOOD}, "Milk stays"),
        ({"scenarios/milk.yaml": "without: [mlik]\n" + GOOD}, "Milk stays"),
        ({"scenarios/milk.yaml": "dek: standard\n" + GOOD}, "milk.yaml"),
        ({"scenarios/other.yaml": "scenarios: [unclosed"}, "other.yaml"),
        ({"scenarios/other.yaml": ""}, "other.yaml"),
        ({"scenarios/other.yaml": "scenarios: []"}, "other.yaml"),
        ({"scenarios/other.yaml": "#" * 2_000_001}, "other.yaml"),
    ],
)
def test_every_error_gives_a_failed_result(files, failed, tmp_path):
    results = run_scenarios(write(tmp_path, PACK | {"scenarios/milk.yaml": GOOD} | files))
    [result] = [each for each in results if not each.passed]
    assert result.name == failed
    errors = [each for each in fluxx.validate(tmp_path) if each.severity == "error"]
    assert list(result.diagnostics) == errors != []


def test_a_missing_path_fails(tmp_path):
    assert summary(run_scenarios(tmp_path / "gone")) == [("gone", False, {"E001"})]


def run_pytest(folder, *words):
    """Loads the plugin by name, since the checkout's entry point may not be installed."""
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-p",
        "no:fluxx_core",
        "-p",
        "fluxx_core.pytest_plugin",
    ]
    return subprocess.run([*command, *words], cwd=folder, capture_output=True, text=True).stdout


@pytest.mark.slow
def test_pytest_collects_each_scenario(tmp_path):
    more = {"scenarios/deep/twice.yml": f"{GOOD}---\n{GOOD}", "scenarios/.hidden.yaml": "["}
    write(tmp_path / "mine", PACK | more | {"scenarios/torn.yaml": "["})
    write(tmp_path / "huge", PACK | {"cards.yaml": "#" * 2_000_001})
    write(tmp_path / "scenarios", {"loose.yaml": GOOD.encode("utf-16")})
    output = run_pytest(tmp_path, "--junitxml=out.xml", "-k", "not Misspelt")
    cases = ElementTree.parse(tmp_path / "out.xml").iter("testcase")
    assert [(each.get("name"), each.find("failure") is None) for each in cases] == [
        ("cards.yaml", False),
        ("Milk stays", True),
        ("Milk stays (2)", True),
        ("Milk stays", True),
        ("Milk vanishes", False),
        ("line 11", False),
        ("torn.yaml", False),
        ("Milk stays", True),
    ], output
    assert "milk.yaml:7: scenario failed: Milk vanishes" in output and "ann plays Milk" in output


@pytest.mark.slow
def test_the_plugin_costs_another_project_nothing(tmp_path):
    files = {
        "scenarios/load.yaml": "scenarios:\n- {given: a user, steps: []}",
        "pack/pack.yaml": "name: other",
    }
    files["test_other.py"] = """
import sys

def test_nothing_is_loaded():
    ours = {name.removeprefix("fluxx_core") for name in sys.modules if "fluxx_core" in name}
    assert ours == {"", "._resources", ".pytest_plugin"}
"""
    output = run_pytest(write(tmp_path, files))
    assert "collected 1 item\n" in output and "1 passed" in output, output


def test_an_idle_meta_rule_does_not_bury_the_reason(tmp_path):
    scenario = "- {name: Wrong, given: {draw: [sun, moon]}, steps: [expect: {turn: bob}]}"
    manifest = "id: mine\ninclude: [standard, {pack: fluxx4, only: [rules_escalation]}]"
    write(tmp_path, {"pack.yaml": manifest, "scenarios/a.yaml": f"scenarios:\n{scenario}"})
    [result] = run_scenarios(tmp_path)
    [line] = [each for each in result.explanation.splitlines() if "Rules Escalation" in each]
    assert "`--trace`" in line
