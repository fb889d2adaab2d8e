"""The WebSocket of a table: a greeting, then commands from the page and updates to it."""

import asyncio
from collections import Counter
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from fluxx_core import FluxxError
from fluxx_core.web import limits
from fluxx_core.web.catalogue import language_of
from fluxx_core.web.commands import COMMANDS
from fluxx_core.web.connections import Connection
from fluxx_core.web.design_tools import DESIGN_TOOLS
from fluxx_core.web.following import look_for_changes
from fluxx_core.web.guard import address_of
from fluxx_core.web.lobby import Lobby
from fluxx_core.web.requests import ApiError, JsonFields
from fluxx_core.web.rooms import Room

_CLOSED_SOCKET_ERRORS = (
    WebSocketDisconnect,
    RuntimeError,
    OSError,
)  # how Starlette tells of a closed socket


class Sockets:
    """The WebSocket endpoint, which counts the open sockets of each address."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._open = Counter[str]()  # by address

    async def serve(self, socket: WebSocket) -> None:
        address = address_of(socket.scope)
        self._open[address] += 1
        try:
            with suppress(*_CLOSED_SOCKET_ERRORS):
                await socket.accept()
                try:
                    await self._visit(socket, address)
                except ApiError as error:
                    await socket.send_json(error.to_dict() | {"isFinal": True})
                await socket.close()
        finally:
            self._open -= Counter([address])

    async def _visit(self, socket: WebSocket, address: str) -> None:
        """Reads the greeting, then joins the room and relays messages until either side ends."""
        is_crowded = self._open[address] > limits.CONNECTIONS_FROM_AN_ADDRESS
        if is_crowded or self._open.total() > limits.CONNECTIONS:
            raise ApiError("crowded", 503)
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            greeting = await _next_from(socket)
        token_hash, key = greeting.token_hash(), greeting.get("designKey", str, "")
        async with self._lobby.room(socket.path_params["id"]) as room:
            table = room.table
            language = greeting.get("language", str, "") or table.settings.language
            is_designer = table.settings.is_design and self._lobby.is_designer(key)
            language = language_of(table.game.deck, language)
            connection = Connection(token_hash, language, is_designer, address)
            _check_capacity(connection, room)
            room.connections.append(connection)
            tasks = [
                asyncio.create_task(_receive_commands(socket, room, connection)),
                asyncio.create_task(_send_outbox(socket, connection)),
            ]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                room.connections.remove(connection)
                await asyncio.gather(*tasks, room.show(), return_exceptions=True)
            done.pop().result()


def _check_capacity(connection: Connection, room: Room) -> None:
    """Refuses a watcher at a crowded table, and a browser with too many tabs open."""
    tabs = [each for each in room.connections if each.token_hash == connection.token_hash]
    is_crowded = len(room.connections) >= limits.CONNECTIONS_AT_A_TABLE
    if len(tabs) >= limits.TABS or (is_crowded and not room.table.seat_of(connection.token_hash)):
        raise ApiError("crowded", 503)


async def _receive_commands(socket: WebSocket, room: Room, connection: Connection) -> None:
    await asyncio.shield(room.note_visit())
    await (look_for_changes(room) if connection.is_designer else room.show())
    messages = limits.RateLimiter(limits.MESSAGES)
    while True:
        fields = await _next_from(socket)
        if not messages.take():
            raise ApiError("too_fast", 429)
        try:
            await _run_command(room, connection, fields)
        except ApiError as error:
            connection.send(error.to_dict())
        except FluxxError as error:  # it may hold secrets, so only the designer gets its text
            cause = str(error) if connection.is_designer else ""
            connection.send(ApiError("impossible", cause=cause).to_dict())


async def _run_command(room: Room, connection: Connection, fields: JsonFields) -> None:
    name = fields.get("do", str)
    if name in DESIGN_TOOLS and not connection.is_designer:
        raise ApiError("not_designer", 403)
    command = COMMANDS.get(name) or DESIGN_TOOLS.get(name)
    if command is None:
        raise ApiError("malformed", field="do")
    await command(room, connection, fields)


async def _send_outbox(socket: WebSocket, connection: Connection) -> None:
    while text := await connection.outbox.get():
        await socket.send_text(text)


async def _next_from(socket: WebSocket) -> JsonFields:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return JsonFields(message.get("text") or message.get("bytes") or "")
