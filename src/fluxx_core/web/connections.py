"""One open page's connection to a table, and what it has been sent so far."""

import asyncio
import json
import time
from dataclasses import dataclass, field

import msgspec

from fluxx_core.web.snapshots import Json
from fluxx_core.web.stories import Bookmark, Narrator
from fluxx_core.web.tables import Table

_MOST_UNSENT = 64  # messages; a page that falls further behind must connect anew
_MOST_RESENT = 400  # events, for a page that has just connected


@dataclass(eq=False)
class Connection:
    """One page that has a table open: whose it is, and its outgoing messages."""

    token_hash: str  # of the browser's secret, by which its seat is found
    language: str
    is_designer: bool
    address: str  # the browser's
    sees_all: bool = False  # whether a designer has asked to see every hand
    wanted_seat: str | None = None  # the one that it has asked to be let into
    outbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)  # None closes it
    _last_info: Json | None = None
    _last_snapshot: bytes = b""
    _story_key: tuple[int, str | None] | None = None  # the epoch and viewer of the story so far
    _bookmark: Bookmark = field(init=False)  # it is set with `_story_key`

    @property
    def code(self) -> str:
        """Four digits by which people can tell whose request for a seat they see."""
        return f"{int(self.token_hash, 16) % 10_000:04}"

    def viewer_at(self, table: Table) -> str | None:
        """Returns the player whose view it gets. A designer may get a waiting bot's."""
        seat = table.seat_of(self.token_hash)
        own = seat.name if seat and seat.is_playing else None
        if not table.is_running and own not in table.game.players:
            return None  # the game ended while their join was waiting
        if self.is_designer and table.bots_wait and table.is_running:
            bots = {seat.name for seat in table.seats if seat.is_bot}
            asked = [it.player for it in table.game.decisions if not it.is_formality]
            return own if own in asked else next((it for it in asked if it in bots), own)
        return own

    def send(self, message: Json) -> None:
        self.post(encoded(message))

    def post(self, text: str) -> None:
        """Queues an encoded message, or closes a connection that has fallen too far behind."""
        if self.outbox.qsize() <= _MOST_UNSENT:
            self.outbox.put_nowait(text if self.outbox.qsize() < _MOST_UNSENT else None)

    def table_message(self, info: Json) -> list[str]:
        """Returns a list of one message, or of none if the information is as last sent."""
        if info == self._last_info:
            return []
        self._last_info = info
        return [encoded({"type": "table", **info})]

    def game_message(self, snapshot: Json, story: Json) -> list[str]:
        """Returns a list of one message, or of none if nothing is new.

        So not even the amount of traffic gives a secret away.
        """
        # These are most of the traffic, and msgspec writes them ten times as fast as `json`.
        content = msgspec.json.encode(snapshot)
        if content == self._last_snapshot and not any(story.values()):
            return []
        self._last_snapshot = content
        rest = msgspec.json.encode(story | {"now": int(1000 * time.time())})
        return [(b'{"type":"game",%b,%b}' % (content[1:-1], rest[1:-1])).decode()]

    def new_story(self, table: Table, viewer: str | None, narrator: Narrator) -> Json:
        """Returns the sentences and card moves that it has not been sent yet."""
        is_new = self._story_key != (table.epoch, viewer)
        if is_new:
            first = max(0, table.events - _MOST_RESENT)
            self._story_key = (table.epoch, viewer)
            self._bookmark = Bookmark(first, table.events, first)
        elif self._bookmark.animated == table.events:
            return {"isRetold": False, "story": [], "moves": []}
        news = narrator.news_for(viewer, self._bookmark)
        self._bookmark = news.bookmark
        return {"isRetold": is_new, "story": news.story, "moves": news.moves}


def encoded(message: Json) -> str:
    """Returns JSON in ASCII, which can hold even a file name that is no valid text."""
    return json.dumps(message, separators=(",", ":"))
