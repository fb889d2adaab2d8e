"""`fluxx simulate`: many bot games, and a report on the deck's balance."""

import argparse
from functools import partial
from pathlib import Path

from fluxx_core.cli.arguments import add_deck, deck_from, whole_number
from fluxx_core.cli.reports.outputs import add_outputs, check_outputs, deliver
from fluxx_core.cli.reports.runs import add_run, bots_from, cluster, progress_bar
from fluxx_core.cli.simulate.page import page_of
from fluxx_core.cli.simulate.records import record_writer, suffix_of
from fluxx_core.cli.simulate.tables import print_report
from fluxx_core.sim import simulate


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck(parser)
    parser.add_argument(
        "--games", type=whole_number(1), default=1_000, metavar="N", help="(default: 1000)"
    )
    add_run(parser)
    add_outputs(parser)
    parser.add_argument(
        "--write-games", type=Path, metavar="FILE", help="write a line a game, as .csv or .jsonl"
    )


def run(args: argparse.Namespace) -> int:
    records = args.write_games
    check_outputs(args, *([(records, suffix_of(records))] if records else []))
    deck, bots = deck_from(args), bots_from(args)
    with (
        cluster(args.scheduler) as executor,
        record_writer(records) as write,
        progress_bar(args.games) as progress,
    ):
        report = simulate(
            *(deck, args.players, bots, args.games, args.seed, args.workers),
            executor=executor,
            max_turns=args.max_turns,
            progress=progress,
            on_game=write,
        )
    page, show = partial(page_of, report, deck), partial(print_report, report, deck)
    deliver(args, report.to_dict(), page, show)
    return int(bool(report.failures))
