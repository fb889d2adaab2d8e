"""Playing on processes of our own. Those of a `ProcessPoolExecutor` cannot be stopped mid-game."""

import atexit
import multiprocessing
import signal
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait

from fluxx_core.errors import FluxxError
from fluxx_core.sim.backlog import POLL_SECONDS, Backlog
from fluxx_core.sim.parcel import Parcel
from fluxx_core.sim.plans import Batch, Plan
from fluxx_core.sim.tally import Tally
from fluxx_core.sim.worker import STARTED, serve

_MOST_ON_WINDOWS = 61  # it can wait on only so many handles
_KILLED_STARTS = 3  # in a row, before we give up
_PARTING_SECONDS = 1.0  # for workers that are done to flush what their bots wrote


def usable_workers(wanted: int) -> int:
    return min(wanted, _MOST_ON_WINDOWS) if sys.platform == "win32" else wanted


def on_processes(
    plans: Sequence[Plan], backlog: Backlog, workers: int
) -> Generator[Tally, None, None]:
    """However this ends, no worker is left."""
    pool = _Pool(Parcel(plans), backlog)
    atexit.register(pool.kill)  # a second Ctrl-C can cut `finally` short
    try:
        for _ in range(workers):
            pool.hire()
        while pool.has_work():
            yield from pool.listen()
        pool.dismiss()
    finally:
        pool.kill()
        atexit.unregister(pool.kill)


class _Worker:
    def __init__(self, batch: Batch) -> None:
        self.line, self.far_end = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=serve, args=(self.far_end,))
        self.batch: Batch | None = batch
        self.is_ready = False

    def tell(self, message: object) -> None:
        with suppress(OSError):  # that it is dead shows when we next listen
            self.line.send(message)

    def kill(self) -> None:
        if self.process.pid is not None:
            self.process.kill()

    def bury(self) -> None:
        if self.process.pid is not None:
            self.process.join()
        self.line.close()
        self.far_end.close()


class _Pool:
    def __init__(self, parcel: Parcel, backlog: Backlog) -> None:
        self._parcel, self._backlog = parcel, backlog
        self._workers: list[_Worker] = []
        self._killed_starts = 0

    def hire(self) -> None:
        """One more worker, if there is a batch for it."""
        if (batch := self._backlog.take()) is None:
            return
        try:
            with _signals_held():
                self._workers.append(worker := _Worker(batch))
                worker.process.start()
        except (OSError, RuntimeError, AssertionError) as error:
            if getattr(multiprocessing.current_process(), "_inheriting", False):
                # We are a worker that runs an unguarded script again. Its parent says so, once.
                raise SystemExit(1) from None
            hint = "ask for fewer, or pass workers=1"
            raise FluxxError(f"worker processes do not start ({error}); {hint}") from error
        worker.far_end.close()

    def has_work(self) -> bool:
        return bool(self._busy())

    def listen(self) -> Iterator[Tally]:
        busy = self._busy()
        heard = wait([worker.line for worker in busy], POLL_SECONDS)
        for worker in busy:
            if worker.line in heard or not worker.process.is_alive():
                try:
                    message = worker.line.recv() if worker.line.poll() else None
                except (EOFError, OSError):
                    message = None
                yield from self._replace(worker) if message is None else self._hear(worker, message)

    def dismiss(self) -> None:
        deadline = time.monotonic() + _PARTING_SECONDS
        for worker in self._workers:
            worker.process.join(max(0, deadline - time.monotonic()))

    def kill(self) -> None:
        for worker in self._workers:
            worker.kill()
        while self._workers:
            self._workers.pop().bury()

    def _busy(self) -> list[_Worker]:
        return [worker for worker in self._workers if worker.batch is not None]

    def _hear(self, worker: _Worker, message: object) -> Iterator[Tally]:
        if isinstance(message, FluxxError):
            raise message
        if isinstance(message, Tally):
            worker.batch = self._backlog.take()
            worker.tell(worker.batch)
            yield message
        elif message == STARTED:
            worker.tell(self._parcel)
        else:
            worker.is_ready, self._killed_starts = True, 0
            worker.tell(worker.batch)

    def _replace(self, worker: _Worker) -> Iterator[Tally]:
        assert worker.batch is not None
        worker.process.join(_PARTING_SECONDS)  # for its own exit status
        worker.kill()
        worker.bury()
        self._workers.remove(worker)
        status = worker.process.exitcode or 0
        cause = f"killed by signal {-status}" if status < 0 else f"exit status {status}"
        if worker.is_ready:
            yield from self._backlog.lose(worker.batch, f"its process ended ({cause})")
        elif status < 0 and self._killed_starts < _KILLED_STARTS:
            self._killed_starts += 1
            self._backlog.put_back(worker.batch)
        else:
            hint = 'play the games under `if __name__ == "__main__":`, or pass workers=1'
            raise FluxxError(f"worker processes do not start ({cause}); {hint}")
        self.hire()


@contextmanager
def _signals_held() -> Iterator[None]:
    """Until a new worker is on our list, and has set its own handlers."""
    method = multiprocessing.get_start_method()
    if sys.platform == "win32" or method == "forkserver":  # the server would hold them for ever
        yield
        return
    if method == "spawn":
        resource_tracker.ensure_running()  # starting it lets signals through again
    held = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, held)
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
