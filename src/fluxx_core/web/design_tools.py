"""The designer's commands at a design table."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from fluxx_core import FluxxError, PackError
from fluxx_core.design import as_scenario, from_scenario, why, with_card_in_hand, with_deck
from fluxx_core.testing import run_scenarios
from fluxx_core.web.commands import Command
from fluxx_core.web.connections import Connection
from fluxx_core.web.following import look_for_changes
from fluxx_core.web.requests import ApiError, JsonFields
from fluxx_core.web.rooms import FileNews, Room
from fluxx_core.web.tables import Table

_MOST_REASONS = 1_000  # the latest


async def take_changes(room: Room, _: Connection, __: JsonFields) -> None:
    """Moves the game on to the deck as its files are now."""

    def edit(table: Table) -> Table:
        deck = room.file_news.deck
        if deck is None or deck == table.game.deck:
            raise ApiError("stale")
        if not table.games:
            return table.with_game(Table.new(table.id, table.settings, deck).game)
        return table.with_game(with_deck(table.game, deck))

    await room.change(edit)


async def give(room: Room, _: Connection, fields: JsonFields) -> None:
    """Puts a card into a player's hand."""
    card, player = fields.get("card", str), fields.get("player", str)

    def edit(table: Table) -> Table:
        after = table.with_game(with_card_in_hand(_begun(table).game, card, player))
        room.undo_stack.append(table.game)
        return after

    await room.change(edit)


async def step_back(room: Room, _: Connection, __: JsonFields) -> None:
    """Returns to before a person's last answer, with the cards as they are now.

    It passes over the answers that were given within the effect of a card that has changed since.
    """

    def edit(table: Table) -> Table:
        deck = table.game.deck
        while room.undo_stack:
            game = room.undo_stack.pop()
            with suppress(FluxxError):
                return table.with_game(game if game.deck is deck else with_deck(game, deck))
        raise ApiError("no_earlier_step")

    try:
        await room.change(edit)
    except ApiError:
        await room.show()  # that there is no step left
        raise


async def see_all(room: Room, connection: Connection, fields: JsonFields) -> None:
    connection.sees_all = fields.get("on", bool)
    await room.show()


async def play_the_bots(room: Room, _: Connection, fields: JsonFields) -> None:
    """Sets whether the designer answers for the bots."""
    await room.change(partial(replace, bots_wait=fields.get("on", bool)))


async def list_scenarios(room: Room, connection: Connection, _: JsonFields) -> None:
    found = await asyncio.to_thread(room.services.catalogue.scenarios, room.table.settings.deck)
    connection.send({"type": "scenarios", "names": [name for name, _, _ in found]})


async def start_scenario(room: Room, connection: Connection, fields: JsonFields) -> None:
    """Starts a game where a scenario ends, and reports its mistakes. `number` is its place."""
    catalogue, key = room.services.catalogue, room.table.settings.deck
    number, name = fields.get("number", int), fields.get("name", str)
    found = await asyncio.to_thread(catalogue.scenarios, key)
    if not (0 <= number < len(found) and found[number][0] == name):
        raise ApiError("no_scenario", name=name)
    file, line = found[number][1:]
    start = partial(from_scenario, allow=catalogue.allow, at_once=True, undo="own_cards")
    try:
        game = await asyncio.to_thread(start, file, line, to_the_end=True)
    except PackError as error:
        connection.send({"type": "report", "text": str(error)})
        return

    def edit(table: Table) -> Table:
        has_its_own_deck = game.deck != catalogue.deck(key)
        after = table.with_scenario(game, (file, name) if has_its_own_deck else None)
        room.undo_stack.clear()
        room.file_news = FileNews()
        return after

    await room.change(edit)
    await look_for_changes(room)
    for result in await asyncio.to_thread(run_scenarios, file, allow=catalogue.allow):
        if result.line == line and not result.passed:
            connection.send({"type": "report", "text": result.explanation})


async def explain(room: Room, connection: Connection, fields: JsonFields) -> None:
    """Sends the reasons since a person's last answer, or for one card since the start."""
    card, game = fields.get("card", str, "") or None, _begun(room.table).game
    history, steps = game.history, [len(each.history) for each in room.undo_stack]
    answers = [step for step in steps if not history[step].startswith("give:")]
    since = answers[-1] if answers and not card else 0
    deck = room.file_news.deck  # a stored game's deck knows no file or line

    def reasons() -> list[dict[str, str]]:
        found = why(with_deck(game, deck) if deck and deck == game.deck else game, since, card=card)
        return [{"kind": each.kind, "text": str(each)} for each in found[-_MOST_REASONS:]]

    connection.send({"type": "reasons", "reasons": await asyncio.to_thread(reasons)})


async def download(room: Room, connection: Connection, _: JsonFields) -> None:
    """Sends the game as a scenario."""
    text = await asyncio.to_thread(as_scenario, _begun(room.table).game)
    connection.send({"type": "download", "text": text})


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
