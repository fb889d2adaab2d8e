"""`fluxx test`: a pack's scenarios, then random games."""

import argparse
import sys
from dataclasses import replace

from fluxx_core.cli.arguments import add_allow, readable_folders, whole_number
from fluxx_core.cli.diagnostics import print_diagnostics
from fluxx_core.errors import printable
from fluxx_core.packs import Deck
from fluxx_core.scenarios.coverage import Coverage, Gap
from fluxx_core.scenarios.loading import load_suite
from fluxx_core.scenarios.playtests import LONGEST_GAME, playtest
from fluxx_core.scenarios.running import report_on, run_scenario
from fluxx_core.scenarios.scenario import Scenario
from fluxx_core.wording import counted

_SHOWN_FAILURES = 3


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a folder, a file or a pack's name"
    )
    parser.add_argument(
        "--games",
        type=whole_number(0),
        default=50,
        metavar="N",
        help="random playtests of each pack, 0 for none (default: 50)",
    )
    parser.add_argument(
        "--seed", type=whole_number(0), default=0, help="that of the first playtest (default: 0)"
    )
    parser.add_argument(
        "--coverage",
        action="store_true",
        help="list the cards and script lines that no scenario reaches",
    )
    parser.add_argument(
        "--trace",
        action="store_true",
        help="tell each scenario line by line, with what every card heard and why it did nothing",
    )
    add_allow(parser)


def run(args: argparse.Namespace) -> int:
    suite = load_suite(args.paths, readable_folders(args))
    errors = [each for each in suite.diagnostics if each.severity == "error"]
    print_diagnostics(errors, sys.stdout)
    coverage = Coverage() if args.coverage else None
    failures = _run_scenarios(suite.scenarios, coverage, args.trace)
    unchecked = [coverage.gaps(deck) for deck in suite.decks] if coverage else []
    for deck in suite.decks if args.games else ():
        failures += _run_playtests(deck, range(args.seed, args.seed + args.games), coverage)
    for deck, gaps in zip(suite.decks, unchecked, strict=False):
        _print_gaps(f"Coverage of {deck.id} by scenarios", *gaps)
        if coverage and args.games:
            _print_gaps("With the random games too", *coverage.gaps(deck))
    if errors:
        print(f"Some tests could not run, because of {counted(len(errors), 'error')} in the files.")
    return int(bool(failures or errors))


def _run_scenarios(scenarios: list[Scenario], coverage: Coverage | None, every_line: bool) -> int:
    failures = 0
    for scenario in scenarios:
        deck = coverage.watch(scenario.given.switched(scenario.deck)) if coverage else scenario.deck
        game, failure = run_scenario(replace(scenario, deck=deck))
        if coverage:
            coverage.note(game, only_met_goals=True)
        failures += bool(failure)
        if failure or every_line:
            print(report_on(scenario, game, failure, every_line), end="\n\n")
    amounts = f"{len(scenarios) - failures} passed, {failures} failed"
    print(f"{counted(len(scenarios), 'scenario')}: {amounts}.")
    return failures


def _run_playtests(deck: Deck, seeds: range, coverage: Coverage | None) -> int:
    failures = unfinished = 0
    for seed in seeds:
        result = playtest(coverage.watch(deck) if coverage else deck, seed)
        if coverage and result.game:
            coverage.note(result.game)
        failures += bool(result.fault)
        unfinished += bool(not result.fault and result.game and result.game.decision)
        if result.fault and failures <= _SHOWN_FAILURES:
            print(result, f"  or here: add `--seed {seed} --games 1`", sep="\n", end="\n\n")
    cut = (
        f" ({unfinished} stopped unfinished after {LONGEST_GAME:,} decisions)" if unfinished else ""
    )
    amounts = f"{len(seeds) - failures} passed{cut}, {failures} failed"
    print(printable(f"{counted(len(seeds), 'playtest')} of {deck.id}: {amounts}."))
    return failures


def _print_gaps(title: str, cards: list[Gap], lines: list[Gap]) -> None:
    amounts = f"{counted(len(cards), 'card')} and {counted(len(lines), 'script line')}"
    print(printable(f"{title}: {amounts} not reached."))
    for kind, gaps in (("card", cards), ("line", lines)):
        for place, what in gaps:
            print(printable(f"  {place}: {kind} {what}"))
