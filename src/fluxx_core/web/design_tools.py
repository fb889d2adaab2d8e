"""The designer's commands at a design table, and watching the pack's files for changes."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from watchfiles import Change, DefaultFilter, awatch

from fluxx_core import Deck, PackError
from fluxx_core.design import as_scenario, from_scenario, why, with_card_in_hand, with_deck
from fluxx_core.web import limits
from fluxx_core.web.catalogue import DeckCatalogue
from fluxx_core.web.commands import Command
from fluxx_core.web.connections import Connection
from fluxx_core.web.requests import ApiError, JsonFields
from fluxx_core.web.rooms import Room
from fluxx_core.web.seats import Seat
from fluxx_core.web.tables import Table

_MOST_REASONS = 1_000  # the latest
_PACK_FILES = (".yaml", ".yml", ".png", ".jpg", ".jpeg", ".svg", "")


async def watch_pack_files(
    paths: Sequence[Path], catalogue: DeckCatalogue, rooms: dict[str, Room], stop: asyncio.Event
) -> None:
    """Reloads the server's own deck whenever its files change, until `stop` is set."""

    def is_of_a_pack(change: Change, path: str) -> bool:
        return Path(path).suffix.lower() in _PACK_FILES and usual(change, path)

    usual = DefaultFilter(ignore_dirs=())
    async for _ in awatch(*paths, watch_filter=is_of_a_pack, stop_event=stop):
        await asyncio.to_thread(catalogue.reload)
        for room in list(rooms.values()):
            await look_for_changes(room)


async def look_for_changes(room: Room) -> None:
    """Notes whether a design table's deck differs from its files, and updates the pages."""
    if room.table.settings.is_design:
        deck = await asyncio.to_thread(_catalogue_deck, room)
        room.newer_deck = deck if deck != room.table.game.deck else None
    await room.show()


async def take_changes(room: Room, _: Connection, __: JsonFields) -> None:
    """Moves the game on to the deck as its files are now."""
    deck = room.newer_deck
    if deck is None:
        raise ApiError("stale")

    def edit(table: Table) -> Table:
        if not table.games:
            return table.with_game(Table.new(table.id, table.settings, deck).game)
        return table.with_game(with_deck(table.game, deck))

    await room.change(edit)
    await look_for_changes(room)


async def give(room: Room, _: Connection, fields: JsonFields) -> None:
    """Puts a card into a player's hand."""
    card, player = fields.get("card", str), fields.get("player", str)

    def edit(table: Table) -> Table:
        after = table.with_game(with_card_in_hand(_begun(table).game, card, player))
        room.undo_stack.append(table.game)
        return after

    await room.change(edit)


async def step_back(room: Room, _: Connection, __: JsonFields) -> None:
    """Returns to before a person's last answer, with the cards as they are now."""

    def edit(table: Table) -> Table:
        if not room.undo_stack:
            raise ApiError("stale")
        game, deck = room.undo_stack[-1], table.game.deck
        after = table.with_game(game if game.deck is deck else with_deck(game, deck))
        room.undo_stack.pop()
        return after

    await room.change(edit)


async def see_all(room: Room, connection: Connection, fields: JsonFields) -> None:
    connection.sees_all = fields.get("on", bool)
    await room.show()


async def play_the_bots(room: Room, _: Connection, fields: JsonFields) -> None:
    """Sets whether the designer answers for the bots."""
    await room.change(partial(replace, bots_wait=fields.get("on", bool)))


async def list_scenarios(room: Room, connection: Connection, _: JsonFields) -> None:
    found = await asyncio.to_thread(room.services.catalogue.scenarios)
    connection.send({"type": "scenarios", "names": [name for name, _, _ in found]})


async def start_scenario(room: Room, _: Connection, fields: JsonFields) -> None:
    """Starts a game from a scenario, which is named by its place in the list."""
    catalogue, number, name = (
        room.services.catalogue,
        fields.get("number", int),
        fields.get("name", str),
    )
    found = await asyncio.to_thread(catalogue.scenarios)
    if not (0 <= number < len(found) and found[number][0] == name):
        raise ApiError("stale")
    start = partial(from_scenario, allow=catalogue.allow, at_once=True, undo="own_cards")
    game = await asyncio.to_thread(start, *found[number][1:])

    def edit(table: Table) -> Table:
        seats = _seated_as(game.players, table.seats)
        if len(seats) > limits.MOST_SEATS:
            raise ApiError("full")
        room.undo_stack.clear()
        return replace(table.with_game(game), seats=seats, games=table.games + 1, bots_wait=True)

    await room.change(edit)
    await look_for_changes(room)


async def explain(room: Room, connection: Connection, fields: JsonFields) -> None:
    """Sends the reasons since a person's last answer, or for one card since the start."""
    card, game = fields.get("card", str, "") or None, _begun(room.table).game
    since = len(room.undo_stack[-1].history) if room.undo_stack and not card else 0

    def reasons() -> list[dict[str, str]]:
        deck = _catalogue_deck(room)  # a stored game's deck knows no file or line
        found = why(with_deck(game, deck) if deck == game.deck else game, since, card=card)
        return [{"kind": each.kind, "text": str(each)} for each in found[-_MOST_REASONS:]]

    connection.send({"type": "reasons", "reasons": await asyncio.to_thread(reasons)})


async def download(room: Room, connection: Connection, _: JsonFields) -> None:
    """Sends the game as a scenario."""
    text = await asyncio.to_thread(as_scenario, _begun(room.table).game)
    connection.send({"type": "download", "text": text})


def _catalogue_deck(room: Room) -> Deck:
    """Returns the deck as its files are now; or the table's, if the typed cards no longer fit."""
    with suppress(PackError, ApiError):
        return room.services.catalogue.deck(room.table.settings.deck, room.table.settings.cards)
    return room.table.game.deck


def _seated_as(names: Sequence[str], seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """Returns seats for a scenario: people take its names in order, and bots the rest."""
    people = [seat for seat in seats if seat.token_hash]
    bots = [Seat("", None, True)] * len(names)
    playing = [
        replace(seat, name=name, is_playing=True)
        for name, seat in zip(names, [*people, *bots], strict=False)
    ]
    spare = [
        replace(seat, name=f"{seat.name}'" if seat.name in names else seat.name, is_playing=False)
        for seat in people[len(names) :]
    ]
    return tuple(replace(seat, colour=place) for place, seat in enumerate([*playing, *spare]))


def _begun(table: Table) -> Table:
    """Returns the table, or raises `ApiError` if no game has begun at it."""
    if not table.games:
        raise ApiError("stale")
    return table


DESIGN_TOOLS: dict[str, Command] = {
    each.__name__: each
    for each in (
        *(take_changes, give, step_back, see_all, play_the_bots),
        *(list_scenarios, start_scenario, explain, download),
    )
}
