"""Counting how often `compare` finds a change."""

import random

import fluxx_core as fluxx
from fluxx_core.sim.designs import _SKILL_SHARE_OF_LEADERS, ScreenThenConfirm
from fluxx_core.sim.differences import VersionGames, comparison_figures
from fluxx_core.sim.plans import MAX_TURNS, SKILL_SHARE, Batch, against_random, plan_of
from fluxx_core.sim.playing import play_batch
from fluxx_core.sim.tally import Tally
from tests.sim.bots import Collector


def every_change(comparison):
    return comparison.changes | comparison.goals


def finds_anything(*comparisons):
    return any(change.is_clear for it in comparisons for change in every_change(it).values())


def runs_of(a, b, games, runs):
    options = {"bots": Collector, "games": games, "workers": 1}
    return [fluxx.compare(a, b, seed=seed, **options) for seed in range(runs)]


def pool_of(deck, games):
    """Real games, each counted alone: among the bots, and against random play."""
    base = plan_of(deck, 2, Collector, games, 0, MAX_TURNS)
    plans = [base, against_random(base, SKILL_SHARE)._replace(seed=1)]
    return base, [
        [play_batch(plans, Batch(place, range(n, n + 1))) for n in range(plan.games)]
        for place, plan in enumerate(plans)
    ]


def drawn(pool, games, dice, skill_share=SKILL_SHARE):
    """A version whose games are drawn from the pool at random, so that all versions are alike."""
    plan, kinds = pool
    tallies = [Tally(0), Tally(1)]
    for tally, kind, count in zip(tallies, kinds, (games, int(games * skill_share)), strict=True):
        for game in dice.choices(kind, k=count):
            tally.add(game)
    return VersionGames(plan._replace(games=games), *tallies)


def false_alarms(pool, runs, versions, games):
    dice, alarms = random.Random(0), 0
    for _ in range(runs):
        a = drawn(pool, round(games * versions**0.5), dice)
        others = [drawn(pool, games, dice) for _ in range(versions)]
        alarms += finds_anything(
            *(comparison_figures(a, b, 0, versions, versions == 1) for b in others)
        )
    return alarms


class DrawingRunner:
    """Stands for a `Runner`, but draws each version's games from a pool."""

    def __init__(self, pool):
        self.pool, self.dice = pool, random.Random(0)

    def play(self, versions, skill_share):
        return [
            drawn(self.pool, plan.games, self.dice, skill_share)._replace(plan=plan)
            for _, plan in versions
        ]


def false_leaders(pool, runs):
    """Counts the runs in which a screen's leaders, which do nothing, are found to do something."""
    design, runner = ScreenThenConfirm(pool[0], []), DrawingRunner(pool)
    shares = {str(number): design.leader_games for number in range(design.leaders)}
    share = _SKILL_SHARE_OF_LEADERS
    wholes = (drawn(pool, design.whole_games, runner.dice, share) for _ in range(runs))
    return sum(finds_anything(*design.confirm(it, shares, runner).values()) for it in wholes)
