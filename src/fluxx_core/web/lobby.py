"""All tables: making them, and keeping in memory those that somebody has open."""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from fluxx_core import Deck, Game
from fluxx_core.web import limits
from fluxx_core.web.catalogue import language_of
from fluxx_core.web.requests import ApiError, JsonFields
from fluxx_core.web.rooms import Room, Services
from fluxx_core.web.rows import TableSummary, summary_of
from fluxx_core.web.seats import checked_name
from fluxx_core.web.tables import BOTS, Table, TableSettings

_EMPTY_ROOM_SECONDS = 30  # for which an empty room stays open, as for a reload
_SECONDS_BETWEEN_WARNINGS = 3_600
_log = logging.getLogger(__name__)
_Result = TypeVar("_Result")


class Lobby:
    """Makes tables, and opens and closes their rooms."""

    def __init__(self, services: Services, design_key: str | None) -> None:
        self.services = services
        self.rooms: dict[str, Room] = {}
        self._design_key = design_key
        self._users = Counter[str]()  # by table: how many requests and sockets are using its room
        self._closing: dict[str, asyncio.Task[None]] = {}
        self._adding = asyncio.Lock()
        self._warned: dict[str, float] = {}  # when each warning was last given
        # Typed cards have threads of their own, so that neither play nor other checks queue.
        self._compilers = ThreadPoolExecutor(limits.CHECKS_AT_ONCE, "cards")
        self._compiling = Counter[str]()  # by address

    def is_designer(self, key: str) -> bool:
        known = self._design_key
        return known is not None and secrets.compare_digest(key.encode(), known.encode())

    async def deck_for(self, fields: JsonFields, address: str) -> Deck:
        """Returns the deck that a request names, with its typed cards compiled on a thread."""
        key, cards = fields.get("deck", str), fields.get("cards", str, "")
        if not cards.strip() or len(cards) > limits.TYPED_LETTERS:
            return self.services.catalogue.deck(key, cards)
        return await self.compile(partial(self.services.catalogue.deck, key, cards), address)

    async def compile(self, job: Callable[[], _Result], address: str) -> _Result:
        """Does a job on a visitor's cards, on a thread of its own."""
        if self._compiling[address] >= limits.CHECKS_AT_ONCE_FROM_AN_ADDRESS:
            raise ApiError("too_fast", 429)
        self._compiling[address] += 1
        try:
            return await asyncio.wrap_future(self._compilers.submit(job))
        finally:
            self._compiling -= Counter([address])

    async def make(self, fields: JsonFields, address: str) -> str:
        """Makes a table with its maker seated, and returns its id, which is the invitation."""
        name, token_hash = checked_name(fields.get("name", str)), fields.token_hash()
        bot = fields.get("bot", str, "greedy")
        size = fields.number("size", limits.FEWEST_SEATS, limits.MOST_SEATS)
        bots = fields.number("bots", 0, size - 1, 0)
        clock = fields.number("clock", 0, limits.LONGEST_CLOCK, 0)
        chance = fields.number("chance", 0, limits.LONGEST_CHANCE, 0)
        is_design, starts = fields.get("isDesign", bool, False), fields.get("start", bool, False)
        bot_pool = self.services.bot_pool
        if bot not in BOTS and bot not in bot_pool.own.pickles:
            raise ApiError("malformed", field="bot")
        if is_design and not self.is_designer(fields.get("designKey", str, "")):
            raise ApiError("not_designer", 403)
        deck = await self.deck_for(fields, address)
        language = language_of(deck, fields.get("language", str, "en"))
        key, cards = fields.get("deck", str), fields.get("cards", str, "")
        switched = fields.texts("switched") if fields.has("switched") else []
        meta = {id: not is_on for id, is_on in deck.meta.items() if id in switched}
        settings = TableSettings(
            key, language, size, bot, clock, cards if cards.strip() else "", is_design, chance, meta
        )
        if meta:
            deck = await self.compile(partial(deck.with_meta, meta), address)
        if bot not in BOTS:
            seats = max(limits.FEWEST_SEATS, bots + 1) if starts else size
            trial = await asyncio.to_thread(Game, deck, [str(each) for each in range(seats)])
            await bot_pool.try_out(bot, trial, bool(settings.cards))

        def new_table() -> Table:
            table = Table.new(secrets.token_urlsafe(16), settings, deck).with_person(
                name, token_hash
            )
            for _ in range(bots):
                table = table.with_bot()
            return table.begun() if starts else table

        table = await asyncio.to_thread(new_table)
        async with self._adding:
            await self.services.store.add(table, replacing=await self._table_to_replace())
        self.rooms[table.id] = Room(table, self.services)
        self._close_later(table.id)
        return table.id

    @asynccontextmanager
    async def room(self, id: str) -> AsyncIterator[Room]:
        """Opens a table's room, and keeps it open while in use."""
        self._users[id] += 1
        try:
            if closing := self._closing.pop(id, None):
                closing.cancel()
            if id not in self.rooms:
                table = await self.services.store.read(id)
                if table is None:
                    raise ApiError("no_table", 404)
                if self._design_key is None:  # without a designer, the bots must not wait
                    table = replace(table, bots_wait=False)
                self.rooms.setdefault(id, Room(table, self.services))
            yield self.rooms[id]
        finally:
            self._users[id] -= 1
            if not self._users[id]:
                del self._users[id]
                self._close_later(id)

    async def summaries(self, ids: list[str]) -> list[TableSummary]:
        """Returns how those of the tables that exist stand, without opening any."""
        if len(ids) > limits.LISTED_TABLES:
            raise ApiError("malformed", field="ids")
        found = await self.services.store.summaries(ids)
        # What is stored of an open table may be some answers behind.
        return [
            replace(it, **summary_of(self.rooms[it.id].table)) if it.id in self.rooms else it
            for it in found
        ]

    async def close(self) -> None:
        for task in self._closing.values():
            task.cancel()
        rooms = (room.save_whole() for room in self.rooms.values())
        await asyncio.gather(*rooms, return_exceptions=True)
        await self.services.bot_pool.close()
        self._compilers.shutdown(wait=False, cancel_futures=True)

    async def _table_to_replace(self) -> str | None:
        """Returns, at the limit of tables, the id of one that may give way, and closes its room."""
        spare = await self.services.store.spare_tables()
        if spare is None:
            return None
        id = next((each for each in spare if each not in self._users), None)
        if id is None:
            self._warn_of_the_limit("none can give way, so new ones are refused")
            raise ApiError("too_many_tables", 503)
        self._warn_of_the_limit("new ones replace unopened, finished, bots-only or long idle ones")
        if closing := self._closing.pop(id, None):
            closing.cancel()
        self.rooms.pop(id, None)
        return id

    def _warn_of_the_limit(self, effect: str) -> None:
        now = time.monotonic()
        if effect not in self._warned or now > self._warned[effect] + _SECONDS_BETWEEN_WARNINGS:
            self._warned[effect] = now
            remedy = "see `fluxx serve --list-tables` and `--delete-tables`"
            _log.warning(f"the limit of {limits.TABLES:,} tables is reached: {effect}; {remedy}")

    def _close_later(self, id: str) -> None:
        async def close() -> None:
            await asyncio.sleep(_EMPTY_ROOM_SECONDS)
            with suppress(ApiError):  # if this fails, its inputs are still stored
                await asyncio.shield(self.rooms[id].save_whole())
            del self.rooms[id], self._closing[id]

        if id in self.rooms:
            self._closing[id] = asyncio.create_task(close())
