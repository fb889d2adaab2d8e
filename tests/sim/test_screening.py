"""Many cards are screened in one pool of games, and only the leaders get games of their own."""

import json
import pickle
from functools import partial

import pytest

import fluxx_core as fluxx
from fluxx_core.cli import main
from fluxx_core.sim import designs
from fluxx_core.sim.plans import MAX_TURNS, plan_of
from fluxx_core.sim.screening import ScreenedCard, games_for_leaders
from tests.sim import bots
from tests.sim.planted import TINY, planted, tiny
from tests.support import write

DUDS = [f"dud_{n}" for n in range(13)]
IDLE = "\n".join(f"- {{id: {id}, type: meta, name: {id}}}" for id in DUDS)
OPTIONS = {"bots": "random", "workers": 1, "max_turns": 60}


@pytest.fixture(autouse=True)
def small_screens(monkeypatch):
    small = partial(designs.ScreenThenConfirm, pool_games=120, leaders=2, leader_games=60)
    monkeypatch.setattr(designs, "ScreenThenConfirm", small)


@pytest.mark.parametrize(
    ("card", "measure"), [("stalemate", "stalemate"), ("head_start", "length")]
)
def test_the_card_that_matters_is_confirmed_and_the_rest_claim_nothing(card, measure):
    done = []
    found = fluxx.rank_cards(tiny(IDLE, planted(card, 1)), "meta", progress=done.append, **OPTIONS)
    assert next(iter(found)) == card and found.keys() == {card, *DUDS}
    assert found[card].changes[measure].is_clear or found[card].changes[measure].a is None
    assert found[card].a.games == 85 and not found[card].is_screened
    screened = [each for each in found.values() if each.is_screened]
    assert screened == list(found.values())[2:]
    for each in screened:
        assert each.a.games + each.b.games == 120 and 20 < each.b.games < 80
        assert {(it.verdict, it.low, it.high) for it in each.changes.values()} == {
            ("unclear", None, None)
        }
    alone = sum(each.b.games for each in found.values() if not each.is_screened)
    assert done == sorted(done) and done[-1] == 85 + 120 + alone
    assert "only from the screen" in screened[0].to_html()
    assert pickle.loads(pickle.dumps(found)) == found


def test_the_workers_do_not_matter():
    options = OPTIONS | {"bots": bots.Collector, "cards": "meta"}
    one, two = (fluxx.rank_cards(tiny(IDLE), **options | {"workers": n}) for n in (1, 2))
    assert list(one.items()) == list(two.items())


def test_with_games_or_few_cards_each_is_left_out_alone():
    plan = plan_of(tiny(IDLE), 2, "random", 7, 0, MAX_TURNS)
    assert designs.design_for(plan, DUDS, chooses_games=False) == designs.EachAlone(plan, DUDS)
    assert designs.design_for(plan, DUDS[:4], chooses_games=True).plan.games == 670


def test_drastic_cards_leave_games_for_more_leaders():
    def shares(*scores):
        cards = [ScreenedCard(str(n), score, None, None) for n, score in enumerate(scores)]
        return list(games_for_leaders(cards, 2, 100).values())

    assert shares(5, 4, 3) == [100, 100]
    assert shares(99, 50, 24, 4, 3) == [20, 20, 25, 100]


def test_a_failed_game_of_the_screen_names_the_cards_that_it_lacked():
    found = fluxx.rank_cards(tiny(IDLE), "meta", **OPTIONS | {"bots": bots.clumsy})
    id, last = list(found.items())[-1]
    assert last.a.failures and all(id not in it["left_out"] for it in last.a.failures)
    assert last.b.failures and all(id in it["left_out"] for it in last.b.failures)
    assert "of the screen with seed" in found.to_html()


def test_the_command_tells_of_the_screen_and_replaces_its_older_json(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(write(tmp_path, {"idle.yaml": IDLE, "stall.yaml": planted("stalemate", 2)}))
    write(tmp_path, {"tiny/pack.yaml": (TINY / "pack.yaml").read_text("utf-8")})
    line = "compare tiny+idle.yaml+stall.yaml --leave-out meta --bots random --workers 1 --json x"
    assert main(line.split()) == 0
    output, errors = capsys.readouterr()
    words = " ".join(output.split())
    assert "14 cards were screened in 120 games" in words and "came next in the screen" in words
    assert "Without stalemate, games end in stalemate less often" in words
    assert ("7 times the speed" in errors) != fluxx.compiled
    older = json.loads((tmp_path / "x").read_text())
    assert [each.pop("is_screened") for each in older.values()] == [False] * 2 + [True] * 12
    write(tmp_path, {"x": json.dumps(older)})
    assert main([*line.split(), "--games", "1"]) == 0
