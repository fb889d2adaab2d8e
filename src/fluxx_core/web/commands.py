"""The commands that a page can send, and who may send each. A function's name is the command."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from fluxx_core import Deck, PackError
from fluxx_core.web.connections import Connection
from fluxx_core.web.following import deck_of_the_table, look_for_changes
from fluxx_core.web.requests import ApiError, JsonFields
from fluxx_core.web.rooms import Room
from fluxx_core.web.seats import Seat, checked_name
from fluxx_core.web.tables import Table

Command = Callable[[Room, Connection, JsonFields], Awaitable[None]]


async def sit(room: Room, connection: Connection, fields: JsonFields) -> None:
    name = checked_name(fields.get("name", str))
    await _reseat(room, lambda table: table.with_person(name, connection.token_hash))


async def leave(room: Room, connection: Connection, _: JsonFields) -> None:
    await _reseat(room, lambda table: table.without(_own_seat(table, connection)))


async def remove(room: Room, connection: Connection, fields: JsonFields) -> None:
    name = fields.get("name", str)
    await _reseat(room, lambda table: _as_host(room, connection).without(table.seat_called(name)))


async def add_bot(room: Room, connection: Connection, _: JsonFields) -> None:
    await _reseat(room, lambda _: _as_host(room, connection).with_bot())


async def stand_in(room: Room, connection: Connection, fields: JsonFields) -> None:
    """Lets a bot play a person's seat: the sender's, an absent person's, or for the host any."""
    name = fields.get("name", str)

    def edit(table: Table) -> Table:
        own, seat = _own_seat(table, connection), table.seat_called(name)
        if own not in (seat, room.host) and room.presence.of(name) == "here":
            raise ApiError("not_host", 403)
        return table.with_changed(replace(seat, is_bot=True))

    await room.change(edit)


async def come_back(room: Room, connection: Connection, _: JsonFields) -> None:
    """Takes the sender's seat back from the bot that stood in."""
    await _change_own_seat(room, connection, lambda seat: replace(seat, is_bot=False))


async def offer_seat(room: Room, connection: Connection, fields: JsonFields) -> None:
    """Sets the key of the link that opens the sender's seat in one more browser."""
    key = fields.token_hash("key")
    await _change_own_seat(room, connection, lambda seat: replace(seat, link_hash=key))


async def claim_seat(room: Room, connection: Connection, fields: JsonFields) -> None:
    """Lets the sender's browser into the seat whose link has that key."""
    key = fields.token_hash("key")

    def edit(table: Table) -> Table:
        if table.seat_of(connection.token_hash):
            raise ApiError("already_seated")
        seat = next((seat for seat in table.seats if seat.link_hash == key), None)
        if seat is None:
            raise ApiError("link_spent", 403)
        return table.with_changed(seat.with_browser(connection.token_hash))

    await room.change(edit)


async def withdraw_seat(room: Room, connection: Connection, _: JsonFields) -> None:
    """Closes the sender's seat to its link and to all other browsers."""
    await _change_own_seat(room, connection, lambda seat: seat.only_for(connection.token_hash))


async def ask_for_seat(room: Room, connection: Connection, fields: JsonFields) -> None:
    """Asks to be let into a person's seat, as from a new device."""
    seat = room.table.seat_called(fields.get("name", str))
    if not seat.token_hash or room.table.seat_of(connection.token_hash):
        raise ApiError("stale")
    connection.wanted_seat = seat.name
    await room.show()


async def hand_over(room: Room, connection: Connection, fields: JsonFields) -> None:
    """Grants or refuses a request for a seat."""
    request, agrees = (fields.get("name", str), fields.get("code", str)), fields.get("on", bool)
    asking = [it for it in room.seat_requests(connection) if (it.wanted_seat, it.code) == request]
    if not asking:
        raise ApiError("stale")

    def edit(table: Table) -> Table:
        if not agrees or table.seat_of(asking[0].token_hash):
            return table
        return table.with_changed(table.seat_called(request[0]).with_browser(asking[0].token_hash))

    for each in asking:
        each.wanted_seat = None
    await room.change(edit)


async def begin(room: Room, connection: Connection, fields: JsonFields) -> None:
    """Begins a game. Only the host may begin the first, unless they are away."""
    games = fields.get("games", int)

    def edit(table: Table) -> Table:
        _own_seat(table, connection)
        if table.games != games:
            raise ApiError("stale")
        is_anyones = table.games or (room.host and room.presence.of(room.host.name) != "here")
        return (table if is_anyones else _as_host(room, connection)).begun(_current_deck(room))

    await _reseat(room, edit)
    if room.table.settings.is_design:
        await look_for_changes(room)


def _current_deck(room: Room) -> Deck | None:
    """Returns the table's deck anew if it is bundled, or if a scenario had replaced it."""
    settings = room.table.settings
    if room.table.scenario or not (settings.is_design or settings.deck.startswith("own-")):
        with suppress(PackError, ApiError):
            return deck_of_the_table(room.table, room.services.catalogue)
    return None


async def answer(room: Room, connection: Connection, fields: JsonFields) -> None:
    epoch, number = fields.get("epoch", int), fields.get("number", int)
    option = fields.texts("options") if fields.has("options") else fields.get("option", str)

    def edit(table: Table) -> Table:
        player = _player(table, connection)
        after = table.answered(player, epoch, number, option)
        room.timers.note_answer(player)
        if table.settings.is_design:
            room.undo_stack.append(table.game)
        return after

    await room.change(edit)


async def undo(room: Room, connection: Connection, _: JsonFields) -> None:
    def edit(table: Table) -> Table:
        player = _player(table, connection)
        after = table.undone(player)
        if not room.timers.allows_undo(table, player):
            raise ApiError("too_late")
        room.timers.note_undo(player)
        return after

    await room.change(edit)


async def hold(room: Room, connection: Connection, fields: JsonFields) -> None:
    """Stops the countdown of the sender's chance to react, or starts it again."""
    is_held = fields.get("on", bool)

    def edit(table: Table) -> Table:
        player = _player(table, connection)
        if not any((it.player, it.kind) == (player, "react") for it in table.open_decisions):
            return table
        return table.with_hold(player, is_held)

    await room.change(edit)


async def ping(_: Room, connection: Connection, __: JsonFields) -> None:
    """Replies at once, so that the page can tell a quiet table from a dead connection."""
    connection.send({"type": "pong"})


async def announce(room: Room, connection: Connection, fields: JsonFields) -> None:
    """Tells the game that one of the deck's own events has happened to a player."""
    event, player = fields.get("event", str), fields.get("player", str)

    def edit(table: Table) -> Table:
        _player(table, connection)
        return table.announced(event, player)

    await room.change(edit)


async def _reseat(room: Room, edit: Callable[[Table], Table]) -> None:
    """Applies a change of seats, and clears the undo stack, whose games would not fit them."""
    await room.change(edit)
    if room.undo_stack:
        room.undo_stack.clear()
        await room.show()


async def _change_own_seat(
    room: Room, connection: Connection, edit: Callable[[Seat], Seat]
) -> None:
    await room.change(lambda table: table.with_changed(edit(_own_seat(table, connection))))


def _own_seat(table: Table, connection: Connection) -> Seat:
    if seat := table.seat_of(connection.token_hash):
        return seat
    raise ApiError("not_seated", 403)


def _player(table: Table, connection: Connection) -> str:
    if name := connection.viewer_at(table):
        return name
    raise ApiError("not_seated", 403)


def _as_host(room: Room, connection: Connection) -> Table:
    """Returns the table, or raises `ApiError` unless the sender is its host."""
    if _own_seat(room.table, connection) != room.host:
        raise ApiError("not_host", 403)
    return room.table


COMMANDS: dict[str, Command] = {
    each.__name__: each
    for each in (
        *(sit, leave, remove, add_bot, stand_in, come_back),
        *(offer_seat, claim_seat, withdraw_seat, ask_for_seat, hand_over),
        *(begin, answer, undo, hold, announce, ping),
    )
}
