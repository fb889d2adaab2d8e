import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

from tests.pictures import png
from tests.support import write

TYPO = "id: trick\ntype: action\nname: Trick\neffect: discard oponents.keepers\n"
NASTY = r"""
{id: imp, type: keeper, name: "<script>[red]\e[2J</b>", text: "</style><img src=x>\a", tags: food}
"""


def test_the_formats(fluxx, tmp_path):
    write(tmp_path, {"a.yaml": TYPO})
    status, output = fluxx("validate a.yaml --format json")
    place = {"file": "a.yaml", "line": 4, "column": 17, "end_line": 4, "end_column": 25}
    words = {"message": "unknown name `oponents`", "hint": "did you mean `opponents`?"}
    span = {key: value for key, value in place.items() if key != "file"}
    words["fix"] = span | {"text": "opponents", "is_sure": True}
    assert (status, json.loads(output)) == (
        1,
        [place | {"severity": "error", "code": "E301"} | words],
    )
    assert fluxx("validate a.yaml --format github")[1] == (
        "::error file=a.yaml,line=4,endLine=4,col=17,endColumn=25,title=E301::"
        "unknown name `oponents` (did you mean `opponents`?)\n"
    )


def test_colour_is_for_terminals_that_want_it(fluxx, tmp_path, monkeypatch):
    write(tmp_path, {"a.yaml": TYPO})
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b" not in fluxx("validate a.yaml")[1]
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b[1;31merror" in fluxx("validate a.yaml")[1]
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in fluxx("validate a.yaml")[1]


def test_a_warning_fails_only_under_strict(fluxx, tmp_path):
    write(tmp_path, {"a.yaml": "{id: cup, type: keeper, name: Cup}"})
    assert [fluxx(line)[0] for line in ("validate a.yaml", "validate a.yaml --strict")] == [0, 1]


@pytest.mark.parametrize(
    "line",
    [
        "validate",
        "validate --explain E999",
        "nonsense",
        "play --players 1 --bots 0",
        "play --bots clever",
        "play --lang xx",
        "play --save nowhere/game.json",
        "simulate --games 0",
        "simulate --html nowhere/report.html",
        "print standard -o cards.png",
    ],
)
def test_wrong_usage_exits_with_2(fluxx, line, tmp_path):
    status, output = fluxx(line)
    assert (status, "error:" in output, list(tmp_path.iterdir())) == (2, True, [])


def test_a_new_pack_is_sound_and_overwrites_nothing(fluxx, tmp_path):
    assert fluxx("new Můj-balíček")[0] == fluxx("validate --strict Můj-balíček")[0] == 0
    assert (
        "0 cards and 0 script lines not reached"
        in fluxx("test Můj-balíček --games 9 --coverage")[1]
    )
    cards = tmp_path / "Můj-balíček" / "cards.yaml"
    for path in cards.parent.rglob("*.yaml"):
        assert (path.parent / re.search(r"\$schema=(.*)", path.read_text("utf-8"))[1]).is_file()
    cards.write_text("mine")
    assert (fluxx("new Můj-balíček")[0], cards.read_text()) == (2, "mine")


def test_a_failing_scenario_shows_its_place_the_difference_and_the_story(fluxx, tmp_path):
    steps = "    steps:\n      - ann: milk\n      - expect:\n          tables: {ann: [sun]}\n"
    write(
        tmp_path,
        {
            "s.yaml": "deck: standard\nscenarios:\n  - name: Spilt\n"
            "    given: {draw: [milk, eye]}\n" + steps
        },
    )
    status, output = fluxx("test s.yaml")
    assert status == 1
    for words in (
        "s.yaml:8: scenario failed: Spilt",
        "expected: [sun]",
        "actual:   [milk]",
        "ann plays Milk.",
    ):
        assert words in output


@pytest.mark.parametrize("step", ["bob: milk", "ann: sun", "ann: milk}, {ann: milk"])
def test_an_answer_that_cannot_be_given_fails(fluxx, tmp_path, step):
    write(
        tmp_path,
        {"s.yaml": f"scenarios: [{{name: x, given: {{draw: [milk]}}, steps: [{{{step}}}]}}]"},
    )
    status, output = fluxx("test s.yaml")
    assert (status, "0 passed, 1 failed" in output) == (1, True)


def test_a_failing_playtest_can_be_repeated(fluxx, tmp_path):
    import fluxx_core

    write(
        tmp_path,
        {
            "a.yaml": "id: imp\ntype: action\nname: Imp\ncopies: 30\n"
            "effect: |\n  discard this\n  play this"
        },
    )
    status, output = fluxx("test a.yaml --games 1 --seed 3")
    names = {"fluxx_core": fluxx_core, "deck": fluxx_core.load_deck("a.yaml")}
    exec("\n".join(re.findall(r"^    (game(?: =|\.).*)", output, re.MULTILINE)), names)
    assert (status, names["game"].outcome) == (1, fluxx_core.Outcome("loop", cards=("imp",)))


def test_coverage_lists_what_nothing_reached(fluxx, tmp_path):
    cards = "- id: a\n  type: action\n  name: A\n  effect: |\n    if any(rules)\n      draw 1\n"
    cards += "- {id: b, type: keeper, name: B}"
    scenario = "scenarios: [{name: x, given: {draw: [a]}, steps: [ann: a]}]"
    write(
        tmp_path,
        {"pack.yaml": "id: mine\ninclude: standard", "c.yaml": cards, "scenarios/s.yaml": scenario},
    )
    assert fluxx("test . --games 0 --coverage")[1].endswith(
        "  c.yaml:7: card b\n  c.yaml:6: line draw 1\n"
    )


def test_random_games_and_idle_goals_do_not_count_as_scenarios(fluxx, tmp_path):
    cards = "[{id: a, type: action, name: A, effect: draw 1, copies: 40},\n"
    cards += " {id: g, type: goal, name: G, needs: [milk]}]"
    scenario = "scenarios: [{name: x, given: {goals: [g], draw: [sun, eye]}, steps: [ann: sun]}]"
    files = {"pack.yaml": "id: mine\ninclude: standard", "c.yaml": cards}
    write(tmp_path, files | {"scenarios/s.yaml": scenario})
    unchecked, unplayed = fluxx("test . --games 3 --coverage")[1].split("With the random games")
    assert "card a" in unchecked and "card g" in unchecked and "line draw 1" in unchecked
    assert "card a" not in unplayed and "line" not in unplayed.partition("\n")[2]


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_the_pre_commit_hook_sees_deletions_and_skips_other_yaml(fluxx, tmp_path):
    [hook] = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())
    assert hook["always_run"] and not hook["pass_filenames"]
    line = hook["entry"].removeprefix("fluxx-")
    files = {
        "mkdocs.yml": "site_name: Mine\nemoji: !!python/name:emoji.twemoji",
        "mine/pack.yaml": "id: mine\ninclude: standard",
        "mine/keepers.yaml": "{id: tea, type: keeper, name: Tea}",
        "mine/goals.yaml": "{id: brew, type: goal, name: Brew, needs: [tea]}",
        "ideas/loose.yaml": "{id: gulp, type: action, name: Gulp, effect: draw 1}",
    }
    write(tmp_path, files)
    for words in ("init -q", "add ."):
        subprocess.run(["git", *words.split()], check=True)
    write(tmp_path, {"untracked/pack.yaml": "broken: ["})
    assert fluxx(line) == (0, "Checked 2 decks and 0 scenarios: all is well.\n")
    subprocess.run(["git", "rm", "-qf", "mine/keepers.yaml"], check=True)
    write(tmp_path, {"ideas/loose.yaml": files["ideas/loose.yaml"][:-1]})
    status, output = fluxx(line)
    assert status == 1 and "goals.yaml" in output and "loose.yaml" in output


def test_a_folder_with_a_bundled_packs_name_is_not_passed_over(fluxx, tmp_path):
    write(tmp_path, {"classic/pack.yaml": "id: mine\ninclude: [nothing]", "star/back.png": ""})
    assert [fluxx(line)[0] for line in ("validate classic", "test classic --games 0")] == [1, 1]
    assert "is the bundled pack" in fluxx("print classic")[1]
    assert "bundled" not in fluxx("print star")[1]


@pytest.mark.parametrize("line", ["validate", "print"])
def test_a_file_that_is_not_text_is_called_what_it_is(fluxx, tmp_path, line):
    for name in ("pack.old", "list.xlsx"):
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            archive.writestr("pack.yaml", bytes(3_000_000))
    write(tmp_path, {"card.png": png()})
    for name, words in (
        ("pack.old", "zip"),
        ("list.xlsx", "spreadsheet"),
        ("card.png", "text file"),
    ):
        status, output = fluxx(f"{line} {name}")
        assert status == 1 and f" a {words}" in output and "UTF-8" not in output


def test_the_sheets_hold_nine_cards_each_on_a4(fluxx, tmp_path):
    assert fluxx("print standard --lang cs --blanks 9 --paper a4 -o x.html")[0] == 0
    page = (tmp_path / "x.html").read_text("utf-8")
    assert (page.count("<article"), page.count('class="sheet"')) == (109, 13)
    assert "Chléb + Topinkovač" in page and not re.search(r"<script|src=|href=|url\(", page)


@pytest.mark.parametrize(
    "line",
    [
        "print a.yaml -o x.html",
        "simulate --deck a.yaml --games 4 --bots random --workers 1 --html x.html",
    ],
)
def test_a_packs_text_stays_text(fluxx, tmp_path, line):
    write(tmp_path, {"a.yaml": NASTY})
    status, output = fluxx(line)
    page = (tmp_path / "x.html").read_text("utf-8")
    assert status == 0 and "&lt;script&gt;[red]\\x1b[2J" in page
    assert not re.search("<script|<img|[\x1b\x07]", page) and "\x1b" not in output


def test_a_commands_help_keeps_the_capitals_of_its_summary(fluxx):
    status, output = fluxx("describe --help")
    assert status == 0 and "Say in plain English" in output
