"""Many bot games, and a report on a deck's balance."""

import os
import pickle
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from itertools import cycle, islice

from fluxx_core.bots import make_bot
from fluxx_core.errors import FluxxError
from fluxx_core.game.invariants import FEWEST_PLAYERS, MOST_PLAYERS
from fluxx_core.packs import Deck, load_deck
from fluxx_core.sim.dispatch import on_executor, on_processes
from fluxx_core.sim.report import Report, report_of
from fluxx_core.sim.tally import BotMaker, Plan, Tally, play_batch

__all__ = ["Report", "simulate"]

MAX_TURNS = 500
_LARGEST_BATCH = 20
_EXECUTOR_WIDTH = 64


def simulate(
    deck: Deck | str | os.PathLike[str] = "standard",
    players: int | None = None,
    bots: BotMaker | Sequence[BotMaker] = "greedy",
    games: int = 1_000,
    seed: int = 0,
    workers: int | None = None,
    *,
    executor: Executor | None = None,
    max_turns: int = MAX_TURNS,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Let bots play. The same seed gives the same report, however the work is shared out.

    A bot is a name, or a callable that makes one from a seed. `progress` hears how many games are
    done. With an `executor`, `workers` says how many of its workers to keep busy.
    """
    makers = [bots] if isinstance(bots, str) or callable(bots) else list(bots)
    players = max(FEWEST_PLAYERS, len(makers)) if players is None else players
    _check_number("players", players, max(FEWEST_PLAYERS, len(makers)), MOST_PLAYERS)
    _check_number("games", games, 1)
    _check_number("max_turns", max_turns, 1)
    _check_number("workers", 1 if workers is None else workers, 1)
    _check_number("seed", seed, None)
    workers = workers or (_EXECUTOR_WIDTH if executor else min(games, _cores()))
    _check_bots(makers, must_travel=workers > 1 and not executor)
    deck = deck if isinstance(deck, Deck) else load_deck(deck)
    plan = Plan(deck, tuple(islice(cycle(makers), players)), seed, max_turns)

    size = max(1, min(_LARGEST_BATCH, games // (8 * workers)))
    batches = (range(start, min(games, start + size)) for start in range(0, games, size))
    if executor:
        tallies = on_executor(plan, batches, executor, 2 * workers)
    elif workers > 1:
        tallies = on_processes(plan, batches, workers)
    else:
        tallies = (play_batch(plan, batch) for batch in batches)
    total, done = Tally(), 0
    for tally in tallies:
        total.add(tally)
        done += sum(tally.of("outcome").values())
        if progress:
            progress(done)
    return report_of(plan, total)


def _check_number(name: str, number: object, least: int | None, most: int | None = None) -> None:
    if (
        type(number) is not int
        or (least is not None and number < least)
        or (most and number > most)
    ):
        bounds = "" if least is None else f" from {least} " + (f"to {most}" if most else "up")
        raise FluxxError(f"`{name}` must be a whole number{bounds}, not {number!r}")


def _check_bots(makers: list[BotMaker], must_travel: bool) -> None:
    if not makers:
        raise FluxxError("`bots` must name at least one bot")
    for maker in makers:
        if not callable(maker):
            make_bot(str(maker))
        elif must_travel:
            try:
                pickle.dumps(maker)
            except (pickle.PicklingError, AttributeError, TypeError):
                hint = "define it at the top of a module, or pass workers=1"
                raise FluxxError(f"{maker!r} cannot be sent to another process; {hint}") from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
