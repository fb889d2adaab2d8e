"""Putting the parts together, and running them until a signal comes."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from starlette.applications import Starlette

from fluxx_core import FluxxError
from fluxx_core.web.bot_pool import BotPool
from fluxx_core.web.catalogue import DeckCatalogue
from fluxx_core.web.following import FilesOf, follow_files
from fluxx_core.web.guard import SecurityMiddleware, is_loopback
from fluxx_core.web.lobby import Lobby
from fluxx_core.web.requests import ApiError
from fluxx_core.web.rooms import Services
from fluxx_core.web.routes import Routes, error_response, release_of_the_pages
from fluxx_core.web.runtime import UvicornServer, collect_as_memory_grows, tune_the_process
from fluxx_core.web.store import Store


@dataclass(frozen=True, slots=True)
class ServerConfig:
    """The flags of `fluxx serve`."""

    host: str
    port: int
    url: str | None  # the address that visitors use, if it is a proxy's or has a name
    data: Path  # the database's folder
    pace: float  # a bot's pause, in seconds
    is_design: bool
    files_of: FilesOf | None  # if the server has a deck of its own
    bots: Mapping[str, bytes]  # those of `--bots`, by label: the maker of each, pickled
    opening_command: str  # the same command, but letting the network in


class Addresses(NamedTuple):
    """What the server tells its owner when it has started."""

    for_you: str
    for_others: str | None  # where other machines reach it, if that is known
    design_key: str | None  # the secret that unlocks the designer's tools
    opening_command: str | None  # if only this machine gets in


def serve(
    catalogue: DeckCatalogue, config: ServerConfig, announce: Callable[[Addresses], None]
) -> None:
    """Runs the server until a signal stops it. `announce` is called once it is listening."""
    with closing(_listening(config)) as listener, closing(Store(config.data)) as store:
        key = store.design_key() if config.is_design else None
        addresses = _addresses(config, listener.getsockname()[1], key)
        release = release_of_the_pages()
        bot_pool = BotPool(config.bots)
        home = None if addresses.for_you == addresses.for_others else addresses.for_you
        reach = (addresses.for_others, home, addresses.opening_command)
        services = Services(store, catalogue, bot_pool, config.pace, release, *reach)
        lobby = Lobby(services, key)

        @asynccontextmanager
        async def lifespan(_: Starlette) -> AsyncIterator[None]:
            jobs = [collect_as_memory_grows()]
            if config.is_design and config.files_of:
                jobs.append(follow_files(config.files_of, catalogue, lobby.rooms))
            tasks = [asyncio.create_task(job) for job in jobs]
            announce(addresses)
            yield
            for task in tasks:
                task.cancel()
            await lobby.close()

        routes = Routes(lobby).all()
        app = Starlette(
            routes=routes, lifespan=lifespan, exception_handlers={ApiError: error_response}
        )
        server = UvicornServer(SecurityMiddleware(app, config.host, config.url))
        tune_the_process()
        server.run([listener])


def _addresses(config: ServerConfig, port: int, key: str | None) -> Addresses:
    def at(host: str) -> str:
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    if config.url:
        return Addresses(config.url, config.url, key, None)
    if config.host in ("0.0.0.0", "::", ""):
        # The same address as without the network, since a browser keeps its seats by address.
        return Addresses(at("127.0.0.1"), at(_network_address()), key, None)
    if is_loopback(config.host):
        return Addresses(at(config.host), None, key, config.opening_command)
    return Addresses(at(config.host), at(config.host), key, None)


def _network_address() -> str:
    """Returns this machine's address. Connecting a UDP socket sends nothing, but picks a route."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # reserved for documentation (RFC 5737)
        return str(probe.getsockname()[0])
    return socket.gethostname()


def _listening(config: ServerConfig) -> socket.socket:
    address = (config.host, config.port)
    try:
        family = socket.AF_INET6 if ":" in config.host else socket.AF_INET
        is_both = config.host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=is_both)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    except (OSError, UnicodeError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise FluxxError(
            f"cannot listen on {config.host}, port {config.port}: {cause}; "
            "try another `--port` or `--host`"
        ) from None
    return listener
