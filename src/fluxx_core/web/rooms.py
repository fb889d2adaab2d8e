"""A table that is open: it takes one change at a time, stores it, and then sends it out."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from fluxx_core import Deck, Diagnostic, Game
from fluxx_core.web.bot_pool import BotPool, label_of
from fluxx_core.web.catalogue import CardFaces, DeckCatalogue, faces_of
from fluxx_core.web.connections import Connection
from fluxx_core.web.guard import is_loopback
from fluxx_core.web.pacing import decisive_chances, is_shown_chance
from fluxx_core.web.requests import ApiError
from fluxx_core.web.rows import SqlStatement, changes_between, record_visit, whole_save
from fluxx_core.web.seats import Presence, Seat
from fluxx_core.web.snapshots import Json, ending_of, hand_in, snapshot_of
from fluxx_core.web.store import Store
from fluxx_core.web.stories import Narrator
from fluxx_core.web.tables import Table
from fluxx_core.web.timers import Timers

T = TypeVar("T")

_SLOW_SECONDS = 0.025  # of work, after which a table is throttled
_CALM_SECONDS = 10  # without a slow job, after which a table counts as quick again
_THROTTLE_FACTOR = 4  # it then pauses this many times as long as it worked
_MOST_STEPS_BACK = 200


@dataclass(frozen=True, slots=True)
class Services:
    """What all rooms share."""

    store: Store
    catalogue: DeckCatalogue
    bot_pool: BotPool
    pace: float  # a bot's pause, in seconds
    release: str  # a hash of the pages' files
    address: str | None = None  # at which other machines reach the server
    home: str | None = None  # at which this machine reaches it
    opening_command: str | None = None  # which would let other machines in, if none can come


@dataclass(frozen=True, slots=True)
class FileNews:
    """What a design table's files say now: its deck, or why they give none."""

    deck: Deck | None = None
    errors: tuple[Diagnostic, ...] = ()
    lost: str | None = None  # the name of the pack or the scenario that is no longer there


class Room:
    """An open table, with its connections and timers."""

    def __init__(self, table: Table, services: Services) -> None:
        self.table, self.services = table, services
        self.connections: list[Connection] = []
        self.presence = Presence()
        self.timers = Timers(self.change, services.bot_pool, services.pace)
        self.undo_stack: deque[Game] = deque(maxlen=_MOST_STEPS_BACK)  # kept only at a design table
        self.file_news = FileNews()
        self._lock = asyncio.Lock()
        self._is_saved_whole = True
        self._is_visited = False
        self._was_slow = False
        self._throttled_until = 0.0
        self._decisive: frozenset[str] | None = None  # whose chance to react could end the game
        self._next_show: asyncio.Task[None] | None = None
        self._last_info_inputs: object = None

    @property
    def host(self) -> Seat | None:
        return self.presence.host_among(self.table.seats)

    def seat_requests(self, connection: Connection) -> list[Connection]:
        """Returns who asks for that connection's seat or, if it is the host's, an absent one."""
        wanted = {it: it.wanted_seat for it in self.connections if it.wanted_seat}
        own = self.table.seat_of(connection.token_hash) if wanted else None
        if own is None:
            return []
        is_host = own == self.host
        return [
            asking
            for asking, name in wanted.items()
            if name == own.name or (is_host and self.presence.of(name) != "here")
        ]

    async def change(self, edit: Callable[[Table], Table]) -> None:
        """Applies an edit, or raises `ApiError`. Nothing changes unless it is stored.

        Once begun, it runs to its end even if the caller is cancelled.
        """
        if error := await asyncio.shield(self._try_change(edit)):
            raise error

    async def show(self) -> None:
        """Sends each connection whatever has changed for it."""
        await asyncio.shield(self._change(None))

    async def note_visit(self) -> None:
        """Records a visit, so that the table does not give way as unopened or idle."""
        async with self._lock:
            if not self._is_visited:
                with suppress(ApiError):  # the table should open even if the disk is full
                    await self.services.store.write([record_visit(self.table)])
                    self._is_visited = True

    async def save_whole(self) -> None:
        """Stops the timers and stores the table as a whole save, which opens without a replay."""
        self.timers.stop()
        async with self._lock:
            if not self._is_saved_whole:
                await self.services.store.write([*whole_save(self.table), record_visit(self.table)])
                self._is_saved_whole = True

    async def work(self, job: Callable[[], T]) -> T:
        """Runs a job that may run cards' scripts, and returns its result.

        Cards that are not known to be quick run on a thread, and a slow job throttles the room.
        """
        settings = self.table.settings
        is_risky = self._was_slow or settings.cards or settings.deck.startswith("own-")
        result, spent = await asyncio.to_thread(_timed, job) if is_risky else _timed(job)
        if spent > _SLOW_SECONDS:
            self._was_slow = True
            self._throttled_until = (
                max(self._throttled_until, time.monotonic()) + _THROTTLE_FACTOR * spent
            )
        return result

    def faces_in(self, language: str) -> CardFaces:
        return faces_of(
            self.table.game.deck, language, self.services.catalogue, self.table.settings.deck
        )

    async def _try_change(self, edit: Callable[[Table], Table]) -> ApiError | None:
        """Returns the error instead of raising it, since the caller may have been cancelled."""
        try:
            await self._change(edit)
        except ApiError as error:
            return error
        return None

    async def _change(self, edit: Callable[[Table], Table] | None) -> None:
        async with self._lock:
            if (rest := self._throttled_until - time.monotonic()) > 0:
                await asyncio.sleep(rest)
            elif rest < -_CALM_SECONDS:
                self._was_slow = False
            if edit:
                await self.services.store.next_batch()
            if edit or self._decisive is None:
                table, statements, decisive = await self.work(partial(self._edited, edit))
                if statements:
                    await self.services.store.write(statements)
                    self._is_saved_whole = False
                self.table, self._decisive = table, decisive
            self._follow(self._decisive or frozenset())
            if self.connections:
                for connection, text in await self.work(partial(self._messages, self._pacing())):
                    connection.post(text)

    def _edited(
        self, edit: Callable[[Table], Table] | None
    ) -> tuple[Table, list[SqlStatement], frozenset[str]]:
        table, statements = changes_between(self.table, edit(self.table) if edit else self.table)
        return table, statements, decisive_chances(table)

    def _follow(self, decisive: frozenset[str]) -> None:
        """Brings presence and the timers up to date. With nobody there, all stands still."""
        connected = {each.token_hash for each in self.connections}
        seconds = self.presence.update(self.table.seats, connected)
        if self._next_show:
            self._next_show.cancel()
        self._next_show = asyncio.create_task(self._show_after(seconds)) if seconds else None
        if connected:
            self.timers.follow(self.table, self.presence, decisive)
        else:
            self.timers.stop()

    async def _show_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        await self.show()

    def _pacing(self) -> dict[Connection, Json]:
        """Returns, for each connection, the fields of a snapshot that the table adds."""
        table, decisive = self.table, self._decisive or frozenset()
        reacting = [it.player for it in table.open_decisions if is_shown_chance(table, it)]
        found = {}
        for connection in self.connections:
            viewer, chance = connection.viewer_at(table), None
            if viewer in reacting:
                chance = {"isHeld": viewer in table.holds, "isDecisive": viewer in decisive}
            deadlines = self.timers.deadlines(table, viewer)
            pacing: Json = {"epoch": table.epoch, "deadlines": deadlines, "chance": chance}
            if decisive and table.people_playing > 1:  # all must answer, so names show nothing
                pacing["waitingFor"] = sorted(name for name in decisive if not table.is_bot(name))
            if viewer and not self.timers.allows_undo(table, viewer):
                pacing["canUndo"] = False
            found[connection] = pacing
        return found

    def _messages(self, pacing: dict[Connection, Json]) -> list[tuple[Connection, str]]:
        """Returns the encoded updates that each connection has not been sent yet."""
        messages = self._table_messages(list(pacing))
        if self.table.games:
            for code in {it.language for it in pacing}:
                readers = {it: added for it, added in pacing.items() if it.language == code}
                messages += self._game_messages(readers, self.faces_in(code))
        return messages

    def _game_messages(
        self, pacing: dict[Connection, Json], faces: CardFaces
    ) -> list[tuple[Connection, str]]:
        table, messages = self.table, list[tuple[Connection, str]]()
        snapshots: dict[str | None, Json] = {}  # by viewer
        narrator = Narrator(table, faces.language)
        for connection, added in pacing.items():
            viewer = connection.viewer_at(table)
            if viewer not in snapshots:
                view = table.game.view(viewer, language=connection.language, full=True)
                snapshots[viewer] = snapshot_of(view, faces)
                if table.stopped:
                    snapshots[viewer] |= ending_of(table.stopped)
            snapshot = snapshots[viewer] | added
            if connection.sees_all:
                snapshot["hands"] = {it: hand_in(table.game.view(it)) for it in table.game.players}
            story = connection.new_story(table, viewer, narrator)
            messages += [(connection, text) for text in connection.game_message(snapshot, story)]
        return messages

    def _table_messages(self, connections: list[Connection]) -> list[tuple[Connection, str]]:
        inputs = self._info_inputs(connections)
        if inputs == self._last_info_inputs and not self.table.settings.is_design:
            return []
        self._last_info_inputs = inputs
        present = {it.token_hash for it in connections}
        codes = {it.language for it in connections}
        shared = {code: self._table_info(code, present) for code in codes}
        return [
            (it, text)
            for it in connections
            for text in it.table_message(shared[it.language] | self._personal_info(it))
        ]

    def _info_inputs(self, connections: list[Connection]) -> object:
        """Returns what `_table_info` and `_personal_info` depend on, except at a design table."""
        table, services = self.table, self.services
        return (
            (table.settings, table.seats, table.games, table.game.deck, self.host),
            [(it, it.wanted_seat) for it in connections],
            services.bot_pool.own.is_failing(table.settings.bot, table.game),
            services.catalogue.revision,
        )

    def _table_info(self, code: str, present: set[str]) -> Json:
        table, catalogue = self.table, self.services.catalogue
        host, deck, language = self.host, table.game.deck, self.faces_in(code).language
        bot = table.settings.bot
        is_failing = self.services.bot_pool.own.is_failing(bot, table.game)
        return {
            "release": self.services.release,
            "address": self.services.address,
            "deck": language.deck_name,
            "language": code,
            "languages": deck.languages,
            "faces": f"{hash(deck):x}.{catalogue.revision}",
            "events": [[event, language.word(event)] for event in deck.events],
            "size": table.settings.size,
            "clock": table.settings.clock,
            "pace": self.services.pace,
            "isDesign": table.settings.is_design,
            "failingBot": label_of(bot) if is_failing else None,
            "games": table.games,
            "host": host and host.name,
            "seats": [
                {
                    "name": seat.name,
                    "isBot": seat.is_bot,
                    "isPerson": seat.token_hash is not None,
                    "isHere": not present.isdisjoint(seat.hashes),
                    "colour": seat.colour,
                }
                for seat in table.seats
            ],
            "watchers": len(present.difference(*(seat.hashes for seat in table.seats))),
        }

    def _personal_info(self, connection: Connection) -> Json:
        table, catalogue = self.table, self.services.catalogue
        own = table.seat_of(connection.token_hash)
        info: Json = {
            "you": own and own.name,
            "devices": len(own.hashes) if own else 0,
            "hasLink": bool(own and own.link_hash),
            "wanted": connection.wanted_seat and [connection.wanted_seat, connection.code],
            "requests": [[it.wanted_seat, it.code] for it in self.seat_requests(connection)],
        }
        if self.services.opening_command and is_loopback(connection.address):
            info["openingCommand"] = self.services.opening_command
        if f"//{connection.address}:" in (self.services.address or ""):  # the server's own machine
            info["home"] = self.services.home
        if connection.is_designer:
            news, is_own = self.file_news, table.settings.deck == catalogue.own
            found = dict.fromkeys([*(catalogue.diagnostics if is_own else ()), *news.errors])
            info["design"] = {
                "diagnostics": [each.to_dict() for each in found],
                "hasChanges": news.deck not in (None, table.game.deck),
                "lost": news.lost,
                "canStepBack": bool(self.undo_stack),
                "botsWait": table.bots_wait,
                "seesAll": connection.sees_all,
            }
        return info


def _timed(job: Callable[[], T]) -> tuple[T, float]:
    start = time.thread_time()
    return job(), time.thread_time() - start
