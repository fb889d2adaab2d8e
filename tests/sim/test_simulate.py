import json
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import numpy as np
import psutil
import pytest
from distributed import Client, LocalCluster

import fluxx_core as fluxx
from fluxx_core.bots import GreedyBot, MctsBot, RandomBot
from fluxx_core.cli import main
from fluxx_core.sim.figures import Rate
from fluxx_core.sim.process_pool import usable_workers
from tests.sim import bots
from tests.support import deck, write


def simulate(**options):
    return fluxx.simulate(
        **{"deck": deck("classic"), "bots": "random", "games": 24, "workers": 1} | options
    )


def test_the_report_adds_up():
    done = []
    report = simulate(players=3, progress=done.append)
    assert (
        sum(report.outcomes.values())
        == sum(report.lengths.games_by_turns.values())
        == done[-1]
        == 24
    )
    assert (
        sum(seat.wins for seat in report.seats)
        == report.outcomes["won"]
        == report.bots["random"].wins
    )
    goals = {id for id, card in deck("classic").cards.items() if card.type == "goal"}
    assert report.wins_by_goal.keys() ^ set(report.goals_that_never_won) == goals
    assert all(
        card.when_played.wins <= card.when_played.games <= card.plays
        for card in report.cards.values()
    )


def test_wilsons_interval():
    assert Rate.of(81, 263) == Rate(81, 263, 0.308, 0.2553, 0.3662)


def test_the_workers_do_not_matter_but_the_seed_does():
    with ThreadPoolExecutor(3) as threads:
        reports = [simulate(), simulate(workers=2), simulate(executor=threads), simulate(seed=1)]
    one, *others = (json.dumps(report.to_dict()) for report in reports)
    assert [one == other for other in others] == [True, True, False]


def test_capped_games_are_counted():
    report = simulate(max_turns=3)
    assert report.outcomes["capped"] > 20 and report.lengths.longest == 3


@pytest.mark.parametrize(
    ("bot", "words"), [(bots.clumsy, "dropped the cards"), (bots.fatal, "was lost")]
)
def test_a_game_that_fails_is_reported_and_the_rest_are_kept(bot, words):
    report = simulate(bots=[bot, "random"], workers=2)
    assert 0 < len(report.failures) == report.outcomes["failed"] == 24 - report.outcomes["won"] < 12
    assert all(words in failure["error"] and failure["seed"] for failure in report.failures)


def test_a_bots_exception_comes_with_its_traceback_from_any_worker():
    here, there = (simulate(bots=bots.clumsy, workers=workers) for workers in (1, 2))
    assert here == there and "in clumsy" in there.failures[0]["traceback"]


def test_different_bots_never_share_a_row():
    def random(seed):
        return GreedyBot(seed)

    def rows(*makers):
        report = simulate(bots=makers, games=2, max_turns=1)
        return {name: rate.games for name, rate in report.bots.items()}

    budgets = [partial(MctsBot, budget=budget) for budget in (1, 2, 1)]
    assert rows(*budgets) == {"partial": 4, "partial #2": 2}
    assert rows(lambda s: RandomBot(s), lambda s: GreedyBot(s)) == {"<lambda>": 2, "<lambda> #2": 2}
    assert rows(random, "random", random, "random") == {"random #2": 4, "random": 4}


@pytest.mark.parametrize("kind", [np.int64, np.uint8])
def test_numpys_integers_give_the_same_report(kind):
    numbers = {"players": 3, "games": 4, "seed": 7, "workers": 1, "max_turns": 200}
    report = simulate(**{name: kind(number) for name, number in numbers.items()})
    assert report.to_dict() == simulate(**numbers).to_dict()


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert (usable_workers(8), usable_workers(128)) == (8, 61)


def test_only_a_few_batches_are_ever_in_flight():
    class Counting:
        submitted = 0

        def submit(self, function, *arguments):
            self.submitted += 1
            future = Future()
            future.set_result(function(*arguments))
            return future

    executor, ahead = Counting(), []
    simulate(
        executor=executor,
        games=400,
        max_turns=1,
        progress=lambda done: ahead.append(executor.submitted - done // 20),
    )
    assert max(ahead) <= 2 < executor.submitted


@pytest.mark.parametrize(
    "options",
    [
        {"games": 0},
        {"players": 1},
        {"bots": []},
        {"bots": "x"},
        {"seed": "a"},
        {"games": True},
        {"games": np.float64(2)},
        {"bots": 2},
        {"bots": RandomBot(1)},
        {"bots": [RandomBot(1)]},
        {"executor": "threads"},
        {"progress": True},
        {"bots": lambda seed: 1, "workers": 2},
    ],
)
def test_bad_arguments_are_refused_before_any_game(options):
    with pytest.raises(fluxx.FluxxError):
        simulate(**options)


@pytest.mark.cluster
def test_a_dask_cluster_needs_no_pack_files_and_survives_a_killed_worker(tmp_path, capsys):
    manifest = write(tmp_path, {"pack.yaml": "id: mine\ninclude: [classic]"}) / "pack.yaml"
    mine = fluxx.load_deck(tmp_path)
    manifest.unlink()
    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "worker_dashboard_address": "127.0.0.1:0",
    }
    options["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0", "dashboard": False}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        Client(cluster) as client,
    ):
        victim, killed = cluster.workers[0].process.process, []

        def kill_midway(done):
            if done >= 20 and not killed:
                killed.append(done)
                psutil.Process(victim.pid).kill()

        report = simulate(
            deck=mine,
            games=80,
            workers=4,
            executor=client.get_executor(pure=False),
            progress=kill_midway,
        )
        words = ["--deck", "classic", "--bots", "random", "--games", "24", "--json"]
        assert main(["simulate", *words, "--scheduler", cluster.scheduler_address]) == 0
        assert killed[0] < 80 and not victim.is_alive()
    assert report == simulate(deck=mine, games=80)
    assert json.loads(capsys.readouterr().out) == simulate().to_dict()
