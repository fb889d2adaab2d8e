"""Real processes, real signals, and executors that end before the games do."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

import fluxx_core as fluxx
from fluxx_core.bots import RandomBot
from fluxx_core.cli.runs import SPEED_HINT
from tests.support import deck

pytestmark = pytest.mark.slow

PATIENCE = 60  # seconds; without a stop, these runs never end
ROOT = Path(__file__).parents[2]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals")
PRELUDE = """
import multiprocessing, signal, sys
import fluxx_core as fluxx
from tests.sim.bots import stuck
signal.signal(signal.SIGINT, signal.default_int_handler)  # the test's runner may ignore these
signal.signal(signal.SIGHUP, signal.SIG_DFL)
multiprocessing.set_start_method(sys.argv[1], force=True)
"""
LIBRARY = "fluxx.simulate('classic', bots=stuck, workers=2)"
COMMAND = """
from fluxx_core import cli, sim
real = sim.simulate
sim.simulate = lambda deck, players, bots, *rest, **more: real(deck, players, stuck, *rest, **more)
sys.argv[1:] = "simulate --deck classic --workers 2".split()
sys.exit(cli.main())
"""


@contextmanager
def python(*words):
    paths = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))
    with subprocess.Popen(
        [sys.executable, *words],
        env=os.environ | {"PYTHONPATH": paths},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            raise


def stop(code, method, name, times):
    """Every process of the run holds its pipes, so they close only when none is left."""
    with python("-c", PRELUDE + code, method) as process:
        assert len({int(process.stdout.readline()) for _ in range(2)}) == 2
        for _ in range(times):
            (os.killpg if name == "SIGINT" else os.kill)(process.pid, getattr(signal, name))
            time.sleep(0.01)
        errors = process.communicate(timeout=PATIENCE)[1]
    return process.returncode, errors.strip()


@on_linux
@pytest.mark.parametrize(
    ("method", "name", "times", "status"),
    [
        ("fork", "SIGINT", 1, 130),
        ("fork", "SIGINT", 2, 130),
        ("spawn", "SIGINT", 3, 130),
        ("forkserver", "SIGTERM", 1, 143),
        ("fork", "SIGHUP", 1, 129),
    ],
)
def test_a_signal_ends_the_command_and_its_workers(method, name, times, status):
    assert stop(COMMAND, method, name, times) == (status, "" if fluxx.compiled else SPEED_HINT)


@on_linux
@pytest.mark.parametrize(
    ("method", "name", "times"),
    [
        ("fork", "SIGINT", 3),
        ("fork", "SIGTERM", 1),
        ("fork", "SIGKILL", 1),
        ("spawn", "SIGKILL", 1),
        ("forkserver", "SIGKILL", 1),
    ],
)
def test_no_worker_outlives_a_program(method, name, times):
    assert stop(LIBRARY, method, name, times)[0] != 0


def test_an_exception_from_progress_leaves_no_worker():
    before = set(multiprocessing.active_children())
    with pytest.raises(ZeroDivisionError):
        fluxx.simulate(deck("classic"), bots="random", workers=2, progress=lambda done: 1 / 0)
    assert set(multiprocessing.active_children()) <= before


UNIMPORTABLE = """
from concurrent.futures import ProcessPoolExecutor
if __name__ == "__main__":
    def hidden(seed): ...
    fluxx.simulate("classic", bots=hidden, workers=2, executor={})
"""


@on_linux
@pytest.mark.parametrize(
    ("code", "words"),
    [
        (UNIMPORTABLE.format("None"), "cannot load the bot `hidden`"),
        (UNIMPORTABLE.format("ProcessPoolExecutor(1)"), "cannot load the bot `hidden`"),
        ("fluxx.simulate('classic', workers=2)", 'under `if __name__ == "__main__":`'),
    ],
    ids=["bot", "bot on an executor", "no guard"],
)
def test_workers_that_cannot_begin_give_one_error(tmp_path, code, words):
    (tmp_path / "run.py").write_text(PRELUDE + code)
    with python(tmp_path / "run.py", "spawn") as process:
        errors = process.communicate(timeout=2 * PATIENCE)[1]
    assert errors.count("Traceback") == 1 and "WorkerError" in errors and words in errors


def error_of(executor, meanwhile=lambda: None, bots="random"):
    """On a thread, so that waiting for ever fails the test instead of hanging it."""
    errors, is_under_way = [], threading.Event()

    def run():
        try:
            options = {"executor": executor, "progress": lambda done: is_under_way.set()}
            fluxx.simulate(deck("classic"), 2, bots, 10**9, workers=3, max_turns=2, **options)
        except fluxx.FluxxError as error:
            errors.append(str(error))
        finally:
            is_under_way.set()

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    assert is_under_way.wait(PATIENCE)
    meanwhile()
    thread.join(PATIENCE)
    return errors[0]


@pytest.mark.parametrize("kind", [ThreadPoolExecutor, ProcessPoolExecutor])
@pytest.mark.parametrize("cancels", [True, False])
def test_an_executor_that_shuts_down_is_an_error(kind, cancels):
    with kind(1) as pool:
        assert "shut down" in error_of(pool, lambda: pool.shutdown(cancel_futures=cancels))
        assert "shut down" in error_of(pool)


class Stranger:
    """A bot's maker that can be sent, but not received."""

    def __call__(self, seed):
        return RandomBot(seed)

    def __reduce__(self):
        return _arrive, (os.getpid(),)


def _arrive(home):
    if os.getpid() != home:
        raise ModuleNotFoundError("No module named 'my_bots'")
    return Stranger()


@pytest.mark.parametrize("ending", ["cluster", "client"])
@pytest.mark.cluster
def test_a_dask_cluster_that_closes_is_an_error(ending):
    options = {"host": "127.0.0.1", "dashboard_address": None}
    options["worker_dashboard_address"] = "127.0.0.1:0"
    options["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0", "dashboard": False}
    with (
        LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster,
        Client(cluster.scheduler_address, set_as_default=False) as client,
    ):
        executor = client.get_executor(pure=False)
        if ending == "client":
            assert "my_bots" in error_of(executor, bots=Stranger())
            options = {"games": 2, "executor": executor}
            assert not fluxx.simulate("classic", bots=lambda s: RandomBot(s), **options).failures
            assert "get_executor" in error_of(client)
        error = error_of(executor, cluster.close if ending == "cluster" else client.close)
    assert "the simulation stopped" in error
