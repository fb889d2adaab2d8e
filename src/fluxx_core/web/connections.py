"""One open page's connection to a table, and what it has been sent so far."""

import asyncio
import json
import time
from dataclasses import dataclass, field
from typing import Any

from fluxx_core import Event, Language, Sentence
from fluxx_core.web.snapshots import Json, moves_in, story_lines
from fluxx_core.web.tables import Table

_MOST_UNSENT = 64  # messages; a page that falls further behind must connect anew
_MOST_RESENT = 400  # events, for a page that has just connected
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)

StoryCache = list[tuple[str, list[Event], list[Sentence]]]  # a language, events, and their story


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
    _last_sent: dict[str, Json] = field(default_factory=dict)  # by type of message
    _story_key: tuple[int, str | None] | None = None  # the epoch and viewer of the story so far
    _events_told: int = 0
    _events_animated: int = 0
    _timeouts_told: int = 0  # all that came before this many events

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

    def message_if_changed(self, type: str, content: Json, **extras: Any) -> list[str]:
        """Returns a list of one message, or of none if its content is as last sent.

        So not even the amount of traffic gives a secret away.
        """
        if not any(extras.values()) and self._last_sent.get(type) == content:
            return []
        self._last_sent[type] = content
        return [encoded({"type": type, **content, **extras, "now": int(1000 * time.time())})]

    def new_story(
        self, table: Table, viewer: str | None, language: Language, told: StoryCache
    ) -> Json:
        """Returns the sentences and card moves that it has not been sent yet.

        `told` is shared among connections, so that the same events are put into words only once.
        """
        is_new = self._story_key != (table.epoch, viewer)
        if is_new:
            self._story_key, self._events_animated = (table.epoch, viewer), table.events
            self._events_told = self._timeouts_told = max(0, table.events - _MOST_RESENT)
        if self._events_animated == table.events and not is_new:
            return {"isRetold": False, "story": [], "moves": []}
        events = table.game.events(viewer, self._events_told)
        moves = list(moves_in(events[self._events_animated - self._events_told :]))
        sentences = next((it for *key, it in told if key == [self.language, events]), None)
        if sentences is None:
            sentences = table.game.story(viewer, self._events_told, language=self.language)
            told.append((self.language, events, sentences))
        if sentences:
            self._events_told = sentences[-1].numbers[-1] + 1
        # A time-out is told with what it led to, or it would show who has answered in secret.
        timeouts = [it for it in table.timeouts if self._timeouts_told <= it[0] < table.events]
        self._events_animated = self._timeouts_told = table.events
        story = story_lines(sentences, events, timeouts, language)
        return {"isRetold": is_new, "story": story, "moves": moves}


def encoded(message: Json) -> str:
    return _ENCODER.encode(message)
