"""What runs in a worker process."""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from fluxx_core.errors import FluxxError
from fluxx_core.sim.playing import play_batch

STARTED, READY = "started", "ready"


def serve(line: Connection) -> None:
    """Says STARTED and gets a parcel, says READY, then answers each batch with its tally."""
    parent = multiprocessing.parent_process()
    assert parent
    _leave_signals_to_the_parent()
    threading.Thread(target=_exit_after, args=(parent,), daemon=True).start()
    with suppress(EOFError, ConnectionError):
        line.send(STARTED)
        parcel = line.recv()
        _be_killed_after(parent)
        try:
            plans = parcel.open()
        except FluxxError as error:
            line.send(error)
            return
        line.send(READY)
        while (batch := line.recv()) is not None:
            line.send(play_batch(plans, batch))


def _leave_signals_to_the_parent() -> None:
    """It hears Ctrl-C too, and ends the run without a traceback from every worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.set_wakeup_fd(-1)
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP):
            if callable(signal.getsignal(number)):  # a fork has the host's handlers
                signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])


def _exit_after(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)


def _be_killed_after(parent: BaseProcess) -> None:
    """Native code lets no thread run. Linux can kill us by itself when the parent's pipe closes."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            pipe = parent.sentinel
            fcntl.fcntl(pipe, fcntl.F_SETOWN, os.getpid())
            fcntl.fcntl(pipe, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(pipe, fcntl.F_SETFL, fcntl.fcntl(pipe, fcntl.F_GETFL) | os.O_ASYNC)
    if not parent.is_alive():
        os._exit(1)
