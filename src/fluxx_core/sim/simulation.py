"""`simulate`, and sharing the games of a run out among workers."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field
from typing import SupportsIndex

from fluxx_core.arguments import shown, whole_number
from fluxx_core.errors import FluxxError, printable
from fluxx_core.packs import Deck
from fluxx_core.sim.executors import play_on_executor
from fluxx_core.sim.figures import BalanceFigures, balance_figures, field_values
from fluxx_core.sim.jobs import Backlog
from fluxx_core.sim.plans import MAX_TURNS, Bots, DeckSource, Plan, plan_of
from fluxx_core.sim.playing import play_batch
from fluxx_core.sim.process_pool import play_on_processes, usable_workers
from fluxx_core.sim.reports.balance import balance_document
from fluxx_core.sim.reports.display import as_text, for_a_notebook
from fluxx_core.sim.reports.page import render_html
from fluxx_core.sim.tally import GameRecord, RecordSorter, Tally

ProgressCallback = Callable[[int], object]  # is told how many games are done

_LARGEST_BATCH = 20  # games
_DEFAULT_EXECUTOR_WORKERS = 64


@dataclass(frozen=True, slots=True)
class Report(BalanceFigures):
    """What `simulate` found: how the games ended, how long they took, and who won by what.

    `seats` and `bots` have win rates, and `cards` each card's figures by its id. `print` gives a
    summary, `to_dict` the data and `to_html` a page.
    """

    _deck: Deck = field(repr=False, compare=False)

    def to_html(self, standard: "Report | None" = None) -> str:
        """Returns the page that `fluxx simulate --html` writes.

        `standard` is a report of that deck among the same bots, to show beside this one.
        """
        if not isinstance(standard, Report | None):
            raise FluxxError(f"`standard` must be a report from `simulate`, not {shown(standard)}")
        return render_html(balance_document(self, self._deck, standard, {}))

    def __str__(self) -> str:
        return as_text(balance_document(self, self._deck, None, {}))

    def _repr_html_(self) -> str:
        return for_a_notebook(balance_document(self, self._deck, None, {}))


def simulate(
    deck: DeckSource = "standard",
    players: SupportsIndex | None = None,
    bots: Bots = "greedy",
    games: SupportsIndex = 1_000,
    seed: SupportsIndex = 0,
    workers: SupportsIndex | None = None,
    *,
    executor: Executor | None = None,
    max_turns: SupportsIndex = MAX_TURNS,
    progress: ProgressCallback | None = None,
    on_game: Callable[[GameRecord], object] | None = None,
) -> Report:
    """Lets bots play, and returns the report. A seed gives the same one with any workers.

    A bot is a name, or a callable that makes one from a seed; a dict gives them labels. `progress`
    is told how many games are done, and `on_game` gets the record of each, in order.
    With an `executor`, `workers` says how many of its workers to keep busy.
    """
    require_function("on_game", on_game)
    records = None if on_game is None else RecordSorter(on_game)
    plan = plan_of(deck, players, bots, games, seed, max_turns)
    plan = plan._replace(counts_cards=True, keeps_records=bool(records))
    [tally] = run_plans([plan], workers, executor, progress, records)
    return Report(**field_values(balance_figures(plan, tally)), _deck=plan.deck)


def run_plans(
    plans: Sequence[Plan],
    workers: SupportsIndex | None,
    executor: Executor | None,
    progress: ProgressCallback | None,
    records: RecordSorter | None = None,
) -> list[Tally]:
    """Plays all games of the plans on one set of workers, and returns a tally for each plan."""
    games = sum(plan.games for plan in plans)
    if workers is None:
        workers = _DEFAULT_EXECUTOR_WORKERS if executor else min(games, _cores())
    workers = whole_number("workers", workers, 1)
    if executor and not hasattr(executor, "submit"):
        rule = "`executor` must be a `concurrent.futures.Executor`"
        raise FluxxError(printable(f"{rule}, not {executor!r}"))
    require_function("progress", progress)

    backlog = Backlog(plans, max(1, min(_LARGEST_BATCH, games // (8 * workers))))
    if executor:
        tallies = play_on_executor(plans, backlog, executor, 2 * workers)
    elif workers > 1:
        tallies = play_on_processes(plans, backlog, usable_workers(workers))
    else:
        tallies = (play_batch(plans, batch) for batch in iter(backlog.take, None))
    totals, done = [Tally(place) for place in range(len(plans))], 0
    with closing(tallies):  # an exception here must stop the workers too
        for tally in tallies:
            totals[tally.plan].add(tally)
            done += tally.games
            if records:
                records(tally.records)
            if progress:
                progress(done)
    return totals


def require_function(name: str, given: object) -> None:
    if given and not callable(given):
        raise FluxxError(printable(f"`{name}` must be a function, not {given!r}"))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
