"""`fluxx simulate`: many bot games, and a report on the deck's balance."""

import argparse
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console

from fluxx_core.cli.arguments import add_deck, add_meta, deck_from, shell_word, whole_number
from fluxx_core.cli.game_records import GameRecordFile, games_output, open_game_records
from fluxx_core.cli.runs import (
    ReportOutputs,
    add_output_flags,
    add_run_flags,
    bots_from,
    cluster,
    progress_bar,
)
from fluxx_core.cli.terminal import plain, story_lines
from fluxx_core.errors import FluxxError
from fluxx_core.files import STDOUT
from fluxx_core.game import Game
from fluxx_core.packs import Deck, load_deck
from fluxx_core.sim import Report, simulate
from fluxx_core.sim.figures import BalanceFigures
from fluxx_core.sim.plans import MAX_TURNS, Batch, Plan, plan_of
from fluxx_core.sim.playing import play_batch
from fluxx_core.sim.reports.balance import balance_document
from fluxx_core.sim.reports.document import ReportDocument
from fluxx_core.sim.tally import GameRecord
from fluxx_core.text import Language

_STANDARD_GAMES = 200  # at most: enough for rough figures to compare with


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck(parser)
    add_meta(parser)
    parser.add_argument(
        "--games", type=whole_number(1), default=1_000, metavar="N", help="(default: 1000)"
    )
    add_run_flags(parser)
    add_output_flags(parser)
    parser.add_argument(
        "--write-games", type=Path, metavar="FILE", help="write a line a game, as .csv or .jsonl"
    )
    parser.add_argument(
        "--replay", type=whole_number(0), metavar="N", help="tell game N of the run, and no report"
    )


def run(args: argparse.Namespace) -> int:
    if args.replay is not None:
        return _replay(args)
    games_file = args.write_games and games_output(args.write_games, args.force)
    outputs = ReportOutputs(args, "simulate", _is_report, games_file)
    deck = deck_from(args)
    with open_game_records(games_file) as lines:
        try:
            report, document = _play(args, deck, lines)
        except (KeyboardInterrupt, FluxxError):
            if lines:
                lines.keep_unfinished()
            raise
        others = [(lines.output, lines.file)] if lines else []
        outputs.deliver(report.to_dict(), document, others)
    return int(bool(report.failures))


def _play(
    args: argparse.Namespace, deck: Deck, lines: GameRecordFile | None
) -> tuple[Report, ReportDocument]:
    """Plays the deck, and then `standard` for comparison."""
    bots, replays = bots_from(args), dict[str, str]()

    def on_game(record: GameRecord) -> None:
        if record["outcome"] not in replays:
            replays[record["outcome"]] = _replay_command(args, record["game"])
        if lines:
            lines.add(record)

    standard = load_deck("standard")
    is_shown = args.html or STDOUT not in (args.json, args.write_games)
    # A user's own bot may know only its own deck.
    is_comparable = deck != standard and all(bot.is_built_in for bot in bots)
    baseline_games = min(args.games, _STANDARD_GAMES) if is_shown and is_comparable else 0
    with cluster(args.scheduler) as executor, progress_bar(args.games + baseline_games) as progress:
        play = partial(
            simulate,
            players=args.players,
            bots=bots,
            seed=args.seed,
            workers=args.workers,
            executor=executor,
            max_turns=args.max_turns,
        )
        report, baseline = play(deck, games=args.games, progress=progress, on_game=on_game), None
        if baseline_games:
            baseline = play(
                standard, games=baseline_games, progress=lambda done: progress(args.games + done)
            )
    return report, balance_document(report, deck, baseline, replays)


def _replay(args: argparse.Namespace) -> int:
    if args.html or args.json or args.write_games:
        raise FluxxError("`--replay` prints one game, and writes no file")
    plan = plan_of(deck_from(args), args.players, bots_from(args), 1, args.seed, args.max_turns)
    return _print_game(plan, args.replay, Console(highlight=False))


def _is_report(data: dict[str, Any]) -> bool:
    known = {field.name for field in fields(BalanceFigures)}
    return {"outcomes", "seats", "wins_by_goal"} <= data.keys() <= known


def _replay_command(args: argparse.Namespace, number: int) -> str:
    """Returns the command for `--replay`, with every flag that decides how that game goes."""
    flags = [
        *(("--deck", each) for each in args.deck or ()),
        *(("--meta", id if is_on else f"{id}=off") for id, is_on in args.meta),
        *(("--allow", each) for each in args.allow),
        ("--players", args.players),
        ("--bots", args.bots),
        ("--seed", args.seed),
        ("--max-turns", None if args.max_turns == MAX_TURNS else args.max_turns),
        ("--replay", number),
    ]
    words = (
        f"{flag} {shell_word(value) if isinstance(value, str) else value}"
        for flag, value in flags
        if value is not None
    )
    return f"fluxx simulate {' '.join(words)}"


def _print_game(plan: Plan, number: int, console: Console) -> int:
    """Prints the game's story, and returns the exit status."""
    plan = plan._replace(counts_cards=True, keeps_records=True)
    [record] = play_batch([plan], Batch(0, range(number, number + 1))).records
    game = Game(plan.deck, plan.players, seed=record["seed"])
    game.replay(record["history"])
    for line in story_lines(game.story(), plan.deck, Language(plan.deck)):
        console.print(line, soft_wrap=True)
    cause = record["error"] or ", ".join(record["ended_by"])
    ending = f"Game {number}, with seed {record['seed']}: {record['outcome']}"
    console.print(plain(f"{ending} ({cause})." if cause else f"{ending}.", "bold"), soft_wrap=True)
    return int(bool(record["error"]))
