"""How often `compare` finds a planted change, and one that is not there. docs/simulating.md has the
figures: python -m tests.sim.calibration
"""

import random

import fluxx_core as fluxx
from fluxx_core.sim.comparison import Played, comparison_of
from fluxx_core.sim.plans import Batch
from fluxx_core.sim.playing import play_batch
from fluxx_core.sim.simulation import MAX_TURNS, plan_of
from fluxx_core.sim.studies import GAMES, Study, games_for_each
from fluxx_core.sim.tally import Tally
from tests.sim.bots import Collector
from tests.sim.planted import planted, tiny


def every_change(comparison):
    return comparison.changes | comparison.goals


def finds_anything(*comparisons):
    return any(change.is_clear for it in comparisons for change in every_change(it).values())


def runs_of(a, b, games, runs):
    options = {"bots": Collector, "games": games, "workers": 1}
    return [fluxx.compare(a, b, seed=seed, **options) for seed in range(runs)]


def pool_of(deck, games):
    """Real games, each counted alone: among the bots, and against random play."""
    study = Study.of_versions(plan_of(deck, 2, Collector, games, 0, MAX_TURNS), deck)
    plans = study.plans()[:2]
    return study.base, [
        [play_batch(plans, Batch(place, range(n, n + 1))) for n in range(plan.games)]
        for place, plan in enumerate(plans)
    ]


def drawn(pool, games, dice):
    """A version whose games are drawn from the pool at random, so that all versions are alike."""
    plan, kinds = pool
    tallies = [Tally(0), Tally(1)]
    for tally, kind, count in zip(tallies, kinds, (games, games // 2), strict=True):
        for game in dice.choices(kind, k=count):
            tally.add(game)
    return Played(plan._replace(games=games), *tallies)


def false_alarms(pool, runs, versions, games):
    dice, alarms = random.Random(0), 0
    for _ in range(runs):
        a = drawn(pool, round(games * versions**0.5), dice)
        others = [drawn(pool, games, dice) for _ in range(versions)]
        alarms += finds_anything(*(comparison_of(a, b, 0, versions, versions == 1) for b in others))
    return alarms


def main():
    def tell(what, times, runs):
        print(f"{what}: {times} of {runs}", flush=True)

    stalling = tiny(planted("stalemate", 10))
    tell("tiny, itself", sum(map(finds_anything, runs_of(stalling, stalling, 100, 400))), 400)
    for card, games, truths in (
        ("loop", 10, {"loop": 0.1}),
        ("stalemate", 10, {"stalemate": 0.1}),
        ("head_start", 3, {"head_start": 1 / 3, "length": None, "first_seat": None}),
    ):
        found = [*map(every_change, runs_of(tiny(), tiny(planted(card, games)), 400, 50))]
        for key, truth in truths.items():
            tell(f"{card}, found in {key}", sum(it[key].is_clear for it in found), 50)
            if truth:
                tell("  in range", sum(it[key].low <= truth <= it[key].high for it in found), 50)
    pool = pool_of("standard", 4_000)
    tell("standard, itself", false_alarms(pool, 1_000, 1, GAMES), 1_000)
    tell("standard, 100 idle cards", false_alarms(pool, 200, 100, games_for_each([""] * 100)), 200)


if __name__ == "__main__":
    main()
