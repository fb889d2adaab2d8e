"""Handing batches to workers, a few at a time, so that memory does not grow with their number."""

import signal
from collections.abc import Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from itertools import chain, islice

from fluxx_core.errors import FluxxError
from fluxx_core.sim.tally import Plan, Tally, play_batch

Losses = dict[range, str]  # batches that did not come back, each with the cause


def on_executor(
    plan: Plan, batches: Iterator[range], executor: Executor, width: int
) -> Iterator[Tally]:
    """A batch that is lost is tried once more, game by game."""
    lost: Losses = {}
    yield from _run(plan, batches, executor, width, lost)
    singles = (range(number, number + 1) for batch in chain(lost, batches) for number in batch)
    lost_again: Losses = {}
    yield from _run(plan, singles, executor, width, lost_again)
    yield from (_lost(plan, single[0], cause) for single, cause in lost_again.items())
    yield from (_lost(plan, single[0], "the executor is broken") for single in singles)


def on_processes(plan: Plan, batches: Iterator[range], workers: int) -> Iterator[Tally]:
    """A worker that dies breaks its whole pool, so the games in flight are then played apart."""
    while True:
        lost: Losses = {}
        with _pool(workers) as pool:
            yield from _run(plan, batches, pool, 2 * workers, lost)
        if not lost:
            return
        _require_working_processes()
        while lost:
            batch, again = lost.popitem()[0], Losses()
            with _pool(1) as pool:
                yield from _run(plan, iter([batch]), pool, 1, again)
            if again and len(batch) == 1:
                yield _lost(plan, batch[0], again[batch])
            elif again:
                lost |= dict.fromkeys((batch[: len(batch) // 2], batch[len(batch) // 2 :]), "")


def _run(
    plan: Plan, batches: Iterator[range], executor: Executor, width: int, lost: Losses
) -> Iterator[Tally]:
    """Stops taking batches if the executor breaks."""
    pending: dict[Future[Tally], range] = {}
    is_broken = False
    try:
        while True:
            for batch in islice(batches, 0 if is_broken else width - len(pending)):
                try:
                    pending[executor.submit(play_batch, plan, batch)] = batch
                except BrokenExecutor as error:
                    lost[batch] = str(error)
                    is_broken = True
                    break
            if not pending:
                return
            for future in wait(pending, return_when=FIRST_COMPLETED).done:
                batch = pending.pop(future)
                if future.cancelled() or future.exception():
                    lost[batch] = "cancelled" if future.cancelled() else repr(future.exception())
                else:
                    yield future.result()
    finally:
        for future in pending:
            future.cancel()


def _pool(workers: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(workers, initializer=_ignore_ctrl_c)


def _ignore_ctrl_c() -> None:
    """The parent hears it too, and ends the run without a traceback from every worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _require_working_processes() -> None:
    with _pool(1) as pool:
        if pool.submit(int).exception():
            hint = 'call `simulate` under `if __name__ == "__main__":`, or pass workers=1'
            raise FluxxError(f"worker processes do not start; {hint}")


def _lost(plan: Plan, number: int, cause: str) -> Tally:
    tally = Tally()
    tally.fail(plan, number, f"this game was lost twice on a worker: {cause}", [])
    return tally
