"""What `fluxx simulate` and `fluxx compare` share: their flags, workers and output files."""

import argparse
import json
import logging
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

import fluxx_core
from fluxx_core.cli.arguments import whole_number
from fluxx_core.cli.bots import BotArgument, bot_from
from fluxx_core.cli.outputs import add_force, is_json_that, is_signed_by, signed
from fluxx_core.cli.reports import print_report
from fluxx_core.cli.terminal import transient_progress
from fluxx_core.engine.model.config import FEWEST_PLAYERS, MOST_PLAYERS
from fluxx_core.errors import MissingExtra
from fluxx_core.files import STDOUT, Content, Output, check_outputs, write_outputs
from fluxx_core.sim.plans import MAX_TURNS
from fluxx_core.sim.reports.document import ReportDocument
from fluxx_core.sim.reports.page import render_html
from fluxx_core.sim.simulation import ProgressCallback

_CONNECT_SECONDS = 10
_GAMES_FOR_A_HINT = 10  # fewer are only a try of the command
SPEED_HINT = "note: for 7 times the speed, use a wheel, or `pip install .` with a C compiler"


def add_run_flags(parser: argparse.ArgumentParser) -> None:
    seats = whole_number(FEWEST_PLAYERS, MOST_PLAYERS)
    parser.add_argument(
        "--players", type=seats, metavar="N", help="(default: one for each bot, at least 2)"
    )
    parser.add_argument(
        "--bots",
        default="greedy",
        help="random, greedy, mcts, mcts:BUDGET or your own module:Class, with commas; "
        "LABEL=BOT names one (default: greedy)",
    )
    parser.add_argument("--seed", type=int, default=0, help="(default: 0)")
    parser.add_argument(
        "--workers", type=whole_number(1), metavar="N", help="processes (default: all cores)"
    )
    parser.add_argument(
        "--max-turns",
        type=whole_number(1),
        default=MAX_TURNS,
        metavar="N",
        help=f"stop a game after this many, and count it as capped (default: {MAX_TURNS})",
    )
    parser.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")


def bots_from(args: argparse.Namespace) -> list[BotArgument]:
    return [bot_from(item) for item in args.bots.split(",")]


@contextmanager
def progress_bar(games: int) -> Iterator[ProgressCallback]:
    """Yields what moves the bar. On the plain build, it first says how to be faster."""
    if not fluxx_core.compiled and games >= _GAMES_FOR_A_HINT:
        print(SPEED_HINT, file=sys.stderr)
    with transient_progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), auto_refresh=False
    ) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.update(task, completed=done, refresh=True)


@contextmanager
def cluster(address: str | None) -> Iterator[Executor | None]:
    """Yields an executor on the Dask cluster at that address, or None if there is no address."""
    if address is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise MissingExtra.named("dask", "--scheduler") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ConnectionError(f"no Dask scheduler answers at `{address}`: {error}") from None
    # On losing its scheduler Dask logs a traceback, where we say so in one line.
    level = logging.root.manager.disable
    logging.disable(logging.ERROR)
    try:
        with client:
            yield client.get_executor(pure=False)
    finally:
        logging.disable(level)


def add_output_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json",
        type=Path,
        nargs="?",
        const=STDOUT,
        metavar="FILE",
        help="write JSON there, or print it",
    )
    parser.add_argument("--html", type=Path, metavar="FILE", help="write a page with charts")
    add_force(parser)


class ReportOutputs:
    """The files of one run, checked before its games are played.

    `is_own_data` recognises the command's JSON, and `other` is one more file that it writes.
    """

    def __init__(
        self,
        args: argparse.Namespace,
        command: str,
        is_own_data: Callable[[dict[str, Any]], bool],
        other: Output | None = None,
    ) -> None:
        self._command = command
        self._html = args.html and Output(args.html, is_signed_by(command), args.force)
        self._json = args.json and Output(args.json, is_json_that(is_own_data), args.force)
        check_outputs(filter(None, (self._html, self._json, other)))

    def deliver(
        self,
        data: object,
        report: ReportDocument,
        others: Iterable[tuple[Output, Content]] = (),
    ) -> None:
        """Writes the files, and shows the report unless one of them goes to standard output."""
        results = list(others)
        if self._html:
            results.append((self._html, signed(render_html(report).encode(), self._command)))
        if self._json:
            results.append((self._json, f"{json.dumps(data, indent=2)}\n".encode()))
        try:
            write_outputs(results)
        finally:  # a full disk must not cost the figures of a long run
            if not any(output.is_stdout for output, _ in results):
                print_report(report, Console(highlight=False))
