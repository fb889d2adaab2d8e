import csv
import html
import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from fluxx_core import simulate
from fluxx_core.installation import command_to_add
from tests.sim.planted import TINY, planted
from tests.sim.test_cards import MUD, TRAP
from tests.support import write

QUICK = "--bots random --workers 1"
NASTY = "[{id: nasty, type: goal, name: \"<script>[red]\\e[2J\", condition: 'true', copies: 9}]"


@pytest.fixture(autouse=True)
def decks(tmp_path):
    cards = {"head.yaml": planted("head_start", 2), "stall.yaml": planted("stalemate", 1)}
    cards |= {"mud.yaml": MUD + TRAP, "nasty.yaml": NASTY}
    write(tmp_path, cards | {"tiny/pack.yaml": (TINY / "pack.yaml").read_text("utf-8")})


def words_of(text):
    return " ".join(text.split())


def page_in(folder):
    return words_of(html.unescape(re.sub("<[^>]*>", " ", (folder / "x.html").read_text("utf-8"))))


def test_compare_says_what_changed_and_what_it_cannot_tell(fluxx, tmp_path):
    status, output = fluxx(f"compare tiny tiny+head.yaml {QUICK} --games 80 --html x.html --json x")
    changes = json.loads((tmp_path / "x").read_text())["changes"]
    length, loop = changes["length"], changes["loop"]
    for text in (words_of(output), page_in(tmp_path)):
        assert "Only in B: head_start" in text and "head_start is a new way to win" in text
        assert f"games are shorter: {length['b']:.1f} turns, down from {length['a']:.1f}" in text
        assert f"{length['low']:+.1f} to {length['high']:+.1f} turns shorter" in text
        assert f"Loops: about {loop['games_needed']:,} games each would tell" in text
    assert status == 0 and max(map(len, output.splitlines())) <= 80


def test_leaving_out_ranks_the_cards(fluxx, tmp_path):
    line = f"compare tiny+stall.yaml --leave-out keeper,meta,rule {QUICK} --games 20 --html x.html"
    status, output = fluxx(f"{line} --json x")
    assert status == 0 and next(iter(json.loads((tmp_path / "x").read_text()))) == "stalemate"
    for text in (words_of(output), page_in(tmp_path)):
        assert "Without stalemate, games end in stalemate less often: 0.0% of games" in text
        assert "too few games were won" in text and "--seed 1" in text


@pytest.mark.parametrize("rest", ["tiny", "--leave-out nasty,milk"])
def test_a_packs_text_stays_text(fluxx, tmp_path, rest):
    status, output = fluxx(f"compare tiny+nasty.yaml {rest} {QUICK} --games 12 --html x.html")
    page = (tmp_path / "x.html").read_text("utf-8")
    assert status == 0 and "&lt;script&gt;[red]\\x1b[2J" in page and "<script>[red]" in output
    assert "<script" not in page and "\x1b" not in page + output


@pytest.mark.parametrize("line", ["compare tiny tiny", "compare tiny --leave-out milk", "simulate"])
def test_a_bot_of_ones_own_that_fails_is_told_of(fluxx, tmp_path, monkeypatch, line):
    monkeypatch.setattr(sys, "path", list(sys.path))
    write(tmp_path, {"sleepy.py": "class Bot(int):\n  def choose(self, view, sample): 1 / 0"})
    status, output = fluxx(f"{line} --bots dozer=sleepy:Bot --games 1 --workers 1 --html x.html")
    assert status == 1 and 'sleepy.py", line 2' in output
    assert "ZeroDivisionError" in page_in(tmp_path) and "(dozer)" in output
    del sys.modules["sleepy"]


def test_simulate_tells_of_creepers_and_of_wins_with_no_goal(fluxx, tmp_path):
    line = f"simulate --deck tiny --deck mud.yaml {QUICK} --games 30 --html x.html --json x"
    output = fluxx(line)[1]
    report = json.loads((tmp_path / "x").read_text())
    held, uses = report["cards"]["mud"]["when_held"]["games"], report["uses_by_card"]["mud"]
    for text in (words_of(output), page_in(tmp_path)):
        assert re.search(f"Mud (creeper )?{held} {uses} ", text) and "never played" not in text
        assert f"No goal, as by elimination {report['wins_without_goal']} " in text


def test_games_are_written_as_csv_and_as_json_lines(fluxx, tmp_path):
    for file in ("x.csv", "x.jsonl"):
        line = "simulate --deck tiny --bots =1+1=random,random --games 4 --workers 1"
        assert fluxx(f"{line} --write-games {file}")[0] == 0
    rows = list(csv.DictReader((tmp_path / "x.csv").read_text("utf-8-sig").splitlines()))
    records = [*map(json.loads, (tmp_path / "x.jsonl").read_text("utf-8").splitlines())]
    assert [row["seat1_bot"] for row in rows] == ["'=1+1", "random"] * 2
    assert [(row["seed"], row["seat2_won"], row["seat2_played"].split()) for row in rows] == [
        (str(it["seed"]), f"{it['seats'][1]['won']:d}", it["seats"][1]["played"]) for it in records
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("compare tiny", "two versions"),
        ("compare tiny tiny --leave-out", "two versions"),
        ("compare tiny --leave-out mlik", "did you mean `milk`"),
        ("compare tiny tiny --html nowhere/x.html", "cannot write"),
        ("compare tiny tiny --html x --json x", "two outputs"),
        ("simulate --write-games x.txt", ".csv or .jsonl"),
        (
            "simulate --write-games old.csv --force --players 2 --bots random,random,random",
            "`players`",
        ),
    ],
)
def test_wrong_usage_is_refused_and_destroys_nothing(fluxx, tmp_path, line, words):
    write(tmp_path, {"old.csv": "kept"})
    status, output = fluxx(line)
    assert (status, words in output, (tmp_path / "old.csv").read_text()) == (2, True, "kept")


DOOM = "- {id: doom, type: ungoal, name: Doom, condition: count(discards) > 5, copies: 3}"
LOOP = """
- id: imp
  type: creeper
  name: Imp
  when: {if: "true", do: move this to you.next.table}
"""


def test_the_report_opens_with_what_stands_out_beside_standard(fluxx, tmp_path):
    easy = "- {id: easy, type: goal, name: <Easy>, condition: any(you.keepers), copies: 6}\n"
    write(tmp_path, {"odd.yaml": easy + DOOM})
    output = fluxx(f"simulate --deck odd.yaml {QUICK} --games 40 --html x.html --json x")[1]
    report = json.loads((tmp_path / "x").read_text())
    wins, outcomes = report["wins_by_goal"]["easy"], report["outcomes"]
    usual = simulate("standard", bots="random", games=40, workers=1).lengths.median
    for text in (words_of(output), page_in(tmp_path)):
        opening = text.partition("What stands out")[2].partition("This deck standard")[0]
        assert f"<Easy> takes {wins} of the {outcomes['won']} wins" in opening
        assert re.search(f"{outcomes['lost']} of 40 games, [^.]* losing .standard: 0%", opening)
        assert f"Median turns {report['lengths']['median']} {usual} " in text


def test_nothing_stands_out_in_the_standard_deck(fluxx):
    assert "- Nothing, in 40 games." in fluxx(f"simulate {QUICK} --games 40")[1]


@pytest.mark.parametrize(("more", "kind"), [("--max-turns 3", "capped"), ("--deck x.yaml", "loop")])
def test_the_reports_command_tells_a_game_that_did_not_end(fluxx, tmp_path, more, kind):
    write(tmp_path, {"x.yaml": LOOP})
    line = f"simulate --deck tiny {more} {QUICK} --seed -3 --games 6 --write-games x.jsonl"
    command = re.search("fluxx (simulate .*)", fluxx(line)[1])[1]
    records = map(json.loads, (tmp_path / "x.jsonl").read_text().splitlines())
    first = next(each for each in records if each["outcome"] == kind)
    status, story = fluxx(command)
    assert status == 0 and f"with seed {first['seed']}: {kind}" in story
    assert story.count(" plays ") == sum(len(seat["played"]) for seat in first["seats"])


def test_workers_that_do_not_start_are_a_failure_not_wrong_usage(fluxx, monkeypatch):
    def refuse(_):
        raise OSError("too many processes")

    monkeypatch.setattr("multiprocessing.Process.start", refuse)
    status, output = fluxx("simulate --deck tiny --bots random --games 4 --workers 2")
    assert status == 1 and "worker processes do not start" in output


def test_an_executor_that_stops_is_a_failure_not_wrong_usage(fluxx, monkeypatch):
    with ThreadPoolExecutor(1) as closed:
        monkeypatch.setattr("fluxx_core.cli.simulate.cluster", lambda _: nullcontext(closed))
    status, output = fluxx("simulate --deck tiny --bots random --games 4")
    assert status == 1 and "the simulation stopped" in output


@pytest.mark.parametrize(
    ("line", "module", "extra"),
    [("simulate --scheduler x", "distributed", "dask"), ("serve", "starlette", "web")],
)
def test_a_missing_extra_is_a_failure_not_wrong_usage(fluxx, monkeypatch, line, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    status, output = fluxx(line)
    assert status == 1 and command_to_add(extra) in output
