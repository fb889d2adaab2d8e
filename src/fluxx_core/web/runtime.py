"""Setting up Uvicorn and the Python process for many connections and short pauses."""

import asyncio
import gc
import signal
import sys
import sysconfig
from collections.abc import Generator
from contextlib import contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from fluxx_core.web import limits

# Free-threaded Python's collector has no generations, and waits for memory to grow by itself.
_IS_FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
_GROWTH = 1.5  # the factor by which memory grows between collections
_SECONDS_BETWEEN_CHECKS = 2


class UvicornServer(uvicorn.Server):
    """Uvicorn with our limits, and a clean stop when the terminal closes."""

    def __init__(self, app: ASGIApp) -> None:
        config = uvicorn.Config(
            app,
            http=_HttpProtocol,
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_BYTES,
            ws_per_message_deflate=False,  # it costs more time and memory than it saves
            log_level="warning",  # an access log would hold invitations
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Makes SIGHUP stop it as SIGTERM does, unless that is ignored, as under `nohup`."""
        with super().capture_signals():
            if sys.platform == "win32" or signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
                yield
                return
            earlier = signal.signal(signal.SIGHUP, self.handle_exit)
            try:
                yield
            finally:
                signal.signal(signal.SIGHUP, earlier)


class _HttpProtocol(H11Protocol):
    """An HTTP connection that is closed unless each request's headers arrive in time.

    Uvicorn's own timer starts only after a response, and any byte stops it.
    """

    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_a_request()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._await_a_request()

    def _await_a_request(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.loop.call_later(limits.HANDSHAKE_SECONDS, self._close_if_idle)

    def _close_if_idle(self) -> None:
        is_http = self in self.connections  # neither closed nor handed over to a WebSocket
        if is_http and (self.cycle is None or self.cycle.response_complete):
            self.transport.close()


def tune_the_process() -> None:
    """Tunes thread switching and garbage collection, and raises the limit on open files."""
    sys.setswitchinterval(0.001)  # a busy thread soon gives way to the sockets
    gc.freeze()  # the decks stay, so no collection need pause for them
    if not _IS_FREE_THREADED:
        gc.set_threshold(0)  # only `collect_as_memory_grows` starts a collection
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.CONNECTIONS  # each takes a file descriptor
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


async def collect_as_memory_grows(seconds: float = _SECONDS_BETWEEN_CHECKS) -> None:
    """Runs a garbage collection only when memory has grown by half.

    A collection pauses every table. Python would start one whenever many objects are new, but
    one position that replaces another leaves no cycles for it to find.
    """
    alive = sys.getallocatedblocks()
    while not _IS_FREE_THREADED:
        await asyncio.sleep(seconds)
        if sys.getallocatedblocks() > _GROWTH * alive:
            gc.collect()
            alive = sys.getallocatedblocks()
