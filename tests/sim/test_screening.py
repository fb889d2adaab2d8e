"""Many cards are screened in one pool of games, and only the leaders get games of their own."""

import json
import pickle
from functools import partial

import pytest

import fluxx_core as fluxx
from fluxx_core.cli import main
from fluxx_core.sim import designs
from fluxx_core.sim.differences import VersionGames
from fluxx_core.sim.plans import MAX_TURNS, plan_of
from fluxx_core.sim.screening import ScreenedCard, games_for_leaders, screened_cards
from fluxx_core.sim.tally import Counts, Tally
from tests.sim import bots
from tests.sim.planted import TINY, planted, tiny
from tests.support import write

DUDS = [f"dud_{n}" for n in range(13)]
IDLE = "\n".join(f"- {{id: {id}, type: meta, name: {id}}}" for id in DUDS)
OPTIONS = {"bots": "random", "workers": 1, "max_turns": 60}


@pytest.fixture(autouse=True)
def small_screens(monkeypatch):
    sizes = {"whole_games": 85, "pool_games": 120, "leader_games": 60, "finalist_games": 30}
    small = partial(designs.ScreenThenConfirm, leaders=2, finalists=1, **sizes)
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


def test_only_undecided_leaders_play_a_second_round_of_new_games():
    plan = plan_of(tiny(IDLE, planted("stalemate", 1)), 2, "random", 1, 0, 60)
    design, runner = designs.ScreenThenConfirm(plan, []), designs.Runner(1, None, None)
    [whole] = runner.play([("a", plan._replace(games=40))], 0)
    alone = design.confirm(whole, {"stalemate": 30}, designs.Runner(None, None, None))
    assert alone["stalemate"].b.games == 30 and alone["stalemate"].changes["stalemate"].is_clear
    design = design._replace(plan=plan._replace(deck=tiny(IDLE)))
    [whole] = runner.play([("a", design.plan._replace(games=40))], 0)
    found = design.confirm(whole, dict.fromkeys(DUDS[:3], 30), runner)
    assert sorted(each.b.games for each in found.values()) == [30, 30, 60]
    finalist = max(found.values(), key=lambda each: each.b.games)
    assert any(games % 2 for games in finalist.b.lengths.games_by_turns.values())  # no repeats


def test_lengths_against_random_play_count_in_a_score():
    def score(*kinds):
        plan = plan_of(tiny(), 2, "greedy", 1, 0, MAX_TURNS)._replace(screened=("gull",))
        short, long = (Counts({("turns", n): 20, ("turns", 2 * n): 20}) for n in (10, 14))
        tallies = [
            Tally(0, short + long, without={"gull": short}) if it else Tally(0) for it in kinds
        ]
        return screened_cards(VersionGames(plan, *tallies))[0].score

    assert score(True, False) > 3
    assert score(True, True) == pytest.approx(2**0.5 * score(True, False))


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
