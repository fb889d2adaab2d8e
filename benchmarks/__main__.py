"""`make bench`: this engine and its peers take turns in one run. Only the ratios carry over."""

import os
import platform
import statistics
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

import fluxx_core as fluxx
from benchmarks import editor, learning, measures, peers
from tests.support import deck

# The host's speed drifts within seconds, so the two rows of a ratio take short turns.
TURN_SECONDS, RATIO_SECONDS, FEWEST_TURNS = 0.1, 7, 5
TURN_SECONDS_APART = 0.7  # in a process of its own, which starts cold

# The rows that others are measured against.
PLAY, PLAIN = "standard, 2 players: decision", "standard, plain Python: decision"
UNO, DEEPCOPY = "RLCard UNO: decision", "RLCard UNO: deepcopy, 100 kept"
LEARNING, AGENT = "OpenSpiel rl_environment: step", "OpenSpiel: step against a bot"
IMPORTS = "process that imports the libraries"


def contestants(folder):
    # Several of each, since what a view costs depends on which cards are in play.
    early, late = ([measures.long_game(turns) for _ in range(20)] for turns in (20, 1_000))
    games, save = measures.mid_games(), late[0].save()
    small, large = (
        measures.generated_pack(Path(tempfile.mkdtemp(dir=folder)), n) for n in (1_000, 10_000)
    )
    standard, expedition = deck("standard"), deck("expedition")
    return {
        PLAY: measures.player_of(standard, 2),
        UNO: peers.uno_game,
        "standard: decision and view": measures.viewer_of(standard, 2),
        "standard: step of fluxx_v2": learning.stepper_of(standard, 2),
        "standard: step of 32 at once": learning.vector_stepper_of(standard),
        LEARNING: peers.crazy_eights_episode,
        AGENT: lambda: peers.crazy_eights_episode(players=[0]),
        "standard: decision in a playout": measures.playouts_of(standard),
        "standard: game between greedy bots": measures.greedy_games_of(standard),
        "star, 4 players: decision": measures.player_of(deck("star"), 4),
        "expedition, 2 players: decision": measures.player_of(expedition, 2),
        "expedition: decision and view": measures.viewer_of(expedition, 2),
        "expedition: step of fluxx_v2": learning.stepper_of(expedition, 2),
        "expedition: step of 32 at once": learning.vector_stepper_of(expedition),
        "OpenSpiel crazy_eights: decision": peers.crazy_eights_game,
        "1,000 cards: decision": measures.player_of(
            standard.with_cards(measures.tenfold_cards()), 2
        ),
        "clone, 100 kept": measures.copier_of(games, fluxx.Game.clone),
        "sample": measures.on_each(games, lambda game: game.sample(game.decision.player)),
        "full view": measures.on_each(
            games, lambda game: game.view(game.decision.player, full=True)
        ),
        DEEPCOPY: peers.uno_copier(),
        "OpenSpiel crazy_eights: clone": peers.crazy_eights_copier(),
        "process that loads standard": lambda: measures.python(
            measures.AS_INSTALLED + "import fluxx_core as f; f.load_deck('standard')"
        ),
        "fluxx --help": lambda: measures.python(
            "import sys, fluxx_core.cli as c; sys.argv[1:] = ['--help']; sys.exit(c.main())"
        ),
        IMPORTS: lambda: measures.python(measures.AS_INSTALLED + "import yaml, lark, jsonschema"),
        "validate 1,000 cards": lambda: measures.validate_afresh(small),
        "validate 10,000 cards": lambda: measures.validate_afresh(large),
        "clone and view, turn 20": measures.on_each(early, lambda game: game.clone().view("p0")),
        "clone and view, turn 1,000": measures.on_each(late, lambda game: game.clone().view("p0")),
        "load a save of turn 1,000": lambda: fluxx.Game.load(save),
    }


class Ratio(NamedTuple):
    """One row's time over another's, and the bound that it should keep, if it has one."""

    title: str
    above: str
    below: str
    sign: str = ""
    bound: float = 0
    times: int = 1  # how many of `above`


RATIOS = (
    Ratio("standard's speed / RLCard's", UNO, PLAY, ">=", 1.6),
    Ratio("star's speed / RLCard's", UNO, "star, 4 players: decision", ">=", 1),
    Ratio("expedition's speed / RLCard's", UNO, "expedition, 2 players: decision"),
    Ratio("a playout's speed / RLCard's", UNO, "standard: decision in a playout", ">=", 2.3),
    Ratio("speed with views / RLCard's", UNO, "standard: decision and view", ">=", 0.4),
    Ratio("  in expedition", UNO, "expedition: decision and view"),
    Ratio("PettingZoo steps / OpenSpiel's", LEARNING, "standard: step of fluxx_v2"),
    Ratio("  in expedition", LEARNING, "expedition: step of fluxx_v2"),
    Ratio("an agent's steps / OpenSpiel's", LEARNING, "standard: step of 32 at once", ">=", 1),
    Ratio("  in expedition", LEARNING, "expedition: step of 32 at once"),
    Ratio("  of one player in OpenSpiel too", AGENT, "standard: step of 32 at once"),
    Ratio(
        "greedy games in 100,000 of RLCard's",
        UNO,
        "standard: game between greedy bots",
        ">=",
        100,
        100_000,
    ),
    Ratio("plain Python's speed / RLCard's", UNO, PLAIN, ">=", 0.17),
    Ratio("RLCard's deepcopy / clone", DEEPCOPY, "clone, 100 kept", ">=", 200),
    Ratio("RLCard's deepcopy / sample", DEEPCOPY, "sample", ">=", 8),
    Ratio("loading standard / bare imports", "process that loads standard", IMPORTS, "<=", 1.6),
    Ratio("fluxx --help / bare imports", "fluxx --help", IMPORTS, "<=", 0.7),
    Ratio("speed with 1,000 cards / 100", PLAY, "1,000 cards: decision", ">=", 0.5),
    Ratio(
        "validating 10,000 cards / 1,000", "validate 10,000 cards", "validate 1,000 cards", "<=", 12
    ),
    Ratio(
        "passing 4,000 seen cards / 400",
        "pass seen hands of 4,000 cards",
        "pass seen hands of 400 cards",
        "<=",
        25,  # a square would give 100
    ),
    Ratio(
        "clone and view, late / early",
        "clone and view, turn 1,000",
        "clone and view, turn 20",
        "<=",
        1.5,
    ),
)


def rate_apart(code, *executable):
    return float(measures.python(code, *executable))


def timers(folder):
    """By row: a function that takes one turn, and returns how many it did in a CPU second."""
    runs = contestants(folder)
    found = {name: partial(measures.rate, run, TURN_SECONDS) for name, run in runs.items()}
    plain = measures.PLAIN_RATE % TURN_SECONDS_APART
    found[PLAIN] = partial(rate_apart, plain, os.environ["FLUXX_PLAIN_PYTHON"])
    for size in (400, 4_000):
        code = measures.PASSING_RATE % (size, TURN_SECONDS_APART)
        found[f"pass seen hands of {size:,} cards"] = partial(rate_apart, code)
    return found


def in_turns(rows, seconds):
    """Returns the times of each round, in which each of these timers takes a turn."""
    rounds, until = [], time.perf_counter() + seconds
    while len(rounds) < FEWEST_TURNS or time.perf_counter() < until:
        rounds.append([1 / timer() for timer in rows])
    return rounds


def main():
    if not fluxx.compiled or "FLUXX_PLAIN_PYTHON" not in os.environ:
        raise SystemExit("This measures both builds. Run it with `make bench`.")
    print(f"Python {platform.python_version()}, {platform.machine()}; medians\n")
    megabytes = float(measures.python(measures.MEMORY))  # first: a child inherits its parent's peak
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        rows = timers(folder)
        for title, above, below, sign, bound, many in RATIOS:
            rounds = in_turns([rows[above], rows[below]], RATIO_SECONDS)
            times[above] += [a for a, _ in rounds]
            times[below] += [b for _, b in rounds]
            verdict(title, many * statistics.median(a / b for a, b in rounds), sign, bound)
        for name in rows.keys() - times.keys():
            times[name] = [seconds for [seconds] in in_turns([rows[name]], 1)]
    verdict("diagnostics after an edit / imports", editor.delay_over_imports("standard"), "<=", 1)
    verdict("  in expedition", editor.delay_over_imports("expedition"), "<=", 1)
    verdict("MB for 10,000 live games", megabytes, "<=", 300)
    print()
    for name in rows:
        seconds = statistics.median(times[name])
        print(f"{name:36}{seconds * 1e6:14,.1f} µs {1 / seconds:14,.1f} /s")


def verdict(title, figure, sign, bound):
    is_met = figure >= bound if sign == ">=" else figure <= bound
    target = f"   target {sign} {bound:<6}{'met' if is_met else 'MISSED'}" if sign else ""
    print(f"{title:36}{figure:10.2f}{target}", flush=True)


if __name__ == "__main__":
    main()
