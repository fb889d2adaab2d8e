"""`python -m tools.calibrate`: how often `compare` finds a planted change, and a false one.

With `ranking` it leaves out the cards of `standard` instead, which takes the compiled build about a
minute of one core for each run. It needs the extra `bench`, to tell the cost against RLCard.
"""

import argparse
import statistics
import time

import fluxx_core as fluxx
from fluxx_core.sim.designs import GAMES
from tests.sim.calibration import (
    every_change,
    false_alarms,
    false_leaders,
    finds_anything,
    pool_of,
    runs_of,
)
from tests.sim.planted import planted, tiny

# A wasted turn draws a card and puts it back, or else two in a row would be a stalemate.
WASTING = """
- id: planted
  type: meta
  name: Planted
  when:
    - event: turn_starts
      do: |
        roll pips from 1 to 17
        if {test}
          draw 1 aside
          move aside under draw_pile
          end turn
"""
# Each adds two turns to the fifteen of an average game.
WASTED_TURNS = {"the first two": "turn.number <= 2", "two in 17, at random": "pips <= 2"}


def tell(what, times, runs):
    print(f"{what}: {times} of {runs}", flush=True)


def check_comparisons():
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
    tell("standard, leaders that do nothing", false_leaders(pool, 1_000), 1_000)


def check_rankings(runs):
    for name, test in WASTED_TURNS.items():
        deck = fluxx.load_deck("standard").with_cards(WASTING.format(test=test))
        found, costs = 0, []
        for seed in range(runs):
            ranking, cost = ranking_and_cost(deck, seed)
            change, place = ranking["planted"].changes["length"], list(ranking).index("planted")
            print(
                f"  place {place + 1}: {change.b - change.a:+.2f} turns, {change.verdict}; "
                f"{cost / 1e6:.1f} million",
                flush=True,
            )
            found += change.verdict == "less"
            costs.append(cost)
        tell(f"a card that wastes turns ({name}), found", found, runs)
        print(f"  the median run costs {statistics.median(costs):,.0f} of RLCard's decisions")


def ranking_and_cost(deck, seed):
    """Ranks the cards in one process. RLCard plays in between, so both meet the same machine."""
    from benchmarks.peers import uno_game

    decisions = seconds = 0

    def play_uno(_):
        nonlocal decisions, seconds
        began = time.process_time()
        decisions += sum(uno_game() for _ in range(10))
        seconds += time.process_time() - began

    start = time.process_time()
    ranking = fluxx.rank_cards(deck, seed=seed, workers=1, progress=play_uno)
    return ranking, (time.process_time() - start - seconds) * decisions / seconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="?", choices=["ranking"])
    parser.add_argument("--runs", type=int, default=10, help="for each planted card of a ranking")
    args = parser.parse_args()
    check_rankings(args.runs) if args.what else check_comparisons()
