"""How design tables follow the files of their decks."""

import asyncio
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from fluxx_core import Deck, PackError
from fluxx_core.design import from_scenario, scenarios_in
from fluxx_core.web.catalogue import DeckCatalogue
from fluxx_core.web.requests import ApiError
from fluxx_core.web.rooms import FileNews, Room
from fluxx_core.web.tables import Table

FilesOf = Callable[[Deck], Iterable[Path]]  # the files and folders that a deck was read from

_SECONDS_BETWEEN_LOOKS = 0.25
_LOOKS_BETWEEN_RETRIES = 8  # a mistake may be mended in a file that the deck does not have yet
_PACK_FILES = (".yaml", ".yml", ".png", ".jpg", ".jpeg", ".svg")


async def follow_files(files_of: FilesOf, catalogue: DeckCatalogue, rooms: dict[str, Room]) -> None:
    """Reloads the server's own deck whenever its files change, until it is cancelled.

    It polls, because the system's notices end with a folder that is moved or replaced.
    """
    deck, paths, known, home = None, list[Path](), None, os.getcwd()
    for look in count():
        with suppress(OSError):
            os.chdir(home)  # the server may run in the folder that is replaced
        if deck is not catalogue.decks[catalogue.own]:
            deck = catalogue.decks[catalogue.own]
            paths = sorted(files_of(deck))
        stamps = await asyncio.to_thread(list, _stamps_of(paths))
        has_errors = any(each.severity == "error" for each in catalogue.diagnostics)
        if stamps != known or (has_errors and not look % _LOOKS_BETWEEN_RETRIES):
            known = stamps
            await asyncio.to_thread(catalogue.reload)
            for room in list(rooms.values()):
                await look_for_changes(room)
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)


async def look_for_changes(room: Room) -> None:
    """Notes what a design table's files say now, and updates the pages."""
    table = room.table
    if table.settings.is_design:
        news = await asyncio.to_thread(_news_for, table, room.services.catalogue)
        if table.scenario == room.table.scenario:  # or else a later look is under way
            room.file_news = news
    await room.show()


def deck_of_the_table(table: Table, catalogue: DeckCatalogue) -> Deck:
    """Returns the table's deck as its files are now, with its typed cards and its meta rules."""
    deck = _with_typed_cards(catalogue, table.settings.deck, table.settings.cards)
    return deck.with_meta({id: it for id, it in table.settings.meta.items() if id in deck.meta})


def _with_typed_cards(catalogue: DeckCatalogue, key: str, typed: str) -> Deck:
    """Returns the listed deck with those cards. A pack's card replaces a typed namesake."""
    try:
        return catalogue.deck(key, typed)
    except PackError as error:
        deck, lines = catalogue.deck(key), typed.split("\n")
        marked = {
            line[each.column - 1 : each.end_column - 1].strip("'\"")
            for each in error.diagnostics
            for line in lines[each.line - 1 : each.line]
        }
        if not (copied := marked & deck.cards.keys()):
            raise
    cards = deck.without(*copied).with_cards(typed).cards
    others = [card.definition for id, card in cards.items() if id not in deck.cards]
    return deck.with_cards(others) if others else deck


def _news_for(table: Table, catalogue: DeckCatalogue) -> FileNews:
    try:
        if table.scenario is None:
            return FileNews(deck_of_the_table(table, catalogue))
        file, wanted = table.scenario
        for name, _, line in scenarios_in(file, allow=catalogue.allow):
            if name == wanted:
                return FileNews(from_scenario(file, line, allow=catalogue.allow).deck)
        return FileNews(lost=wanted)
    except PackError as error:
        return FileNews(errors=tuple(it for it in error.diagnostics if it.severity == "error"))
    except ApiError:
        return FileNews(lost=table.settings.deck.removeprefix("own-"))


def _stamps_of(paths: Iterable[Path]) -> Iterator[object]:
    """Yields what changes when a file at or under the paths does. It skips what it cannot read."""
    for path in paths:
        files = [str(path)] if not os.path.isdir(path) else []
        for folder, inner, names in os.walk(path):
            inner[:] = [name for name in inner if not name.startswith(".")]
            yield from inner
            files += [os.path.join(folder, it) for it in names if it.lower().endswith(_PACK_FILES)]
        for file in files:
            with suppress(OSError):
                status = os.stat(file)
                yield file, status.st_size, status.st_mtime_ns, status.st_ctime_ns
