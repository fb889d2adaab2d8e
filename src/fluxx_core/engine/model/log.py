"""The log of what has happened in a game, and the list that lets clones share it."""

from typing import Any, Final

from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.values import NO_ENTRIES, NO_ITEMS
from fluxx_core.engine.model.zones import Player, Zone

# Freeing a chain of pages takes room on the C stack for each, and Python 3.13 hardly limits that.
_LONGEST_CHAIN: Final = 64


class Page:
    """The first items of a list that may still be growing, and the pages before them."""

    def __init__(self, items: list[Any], length: int, older: "Page | None") -> None:
        self.items: Final = items
        self.length: Final = length
        self.older: Final = older
        self.chain: Final[int] = 1 if older is None else older.chain + 1  # pages, with this one


class AppendOnlyList:
    """A list that only grows, so that a copy can share its past at no cost."""

    def __init__(self, past: Page | None = None) -> None:
        self._past = past
        self._items: list[Any] = NO_ITEMS  # until it has any, as many copies never do
        self._page: Page | None = None  # its own items, as the last copy got them

    @property
    def items(self) -> list[Any]:
        """Its own items, which are only ever appended to."""
        if self._items is NO_ITEMS:
            self._items = []
        return self._items

    def copy(self) -> "AppendOnlyList":
        if self._past is not None and self._past.chain >= _LONGEST_CHAIN:
            self._past = _shortened(self._past)
        if not self._items:
            return AppendOnlyList(self._past)
        if self._page is None or self._page.length != len(self._items):
            self._page = self._as_page()
        return AppendOnlyList(self._page)

    def latest(self, most: int | None = None) -> list[Any]:
        """Returns that many of the newest items, or all, oldest first."""
        parts: list[list[Any]] = []
        page: Page | None = self._as_page()
        found = 0
        while page is not None and (most is None or found < most):
            start = 0 if most is None else max(0, page.length - (most - found))
            parts.append(page.items[start : page.length])
            found += page.length - start
            page = page.older
        items: list[Any] = []
        while parts:
            items.extend(parts.pop())
        return items

    def _as_page(self) -> Page:
        return Page(self._items, len(self._items), self._past)


def _shortened(newest: Page) -> Page:
    """Returns the chain with half of its pages as one. Older ones join if no larger."""
    older: Page | None = newest
    count = 0
    while older is not None and (older.chain > _LONGEST_CHAIN // 2 or older.length <= count):
        count += older.length
        older = older.older
    return Page(AppendOnlyList(newest).latest(count), count, older)


_THINGS_PER_EVENT: Final = 8  # a longer entry counts as several
_TRANSFER_FIELDS: Final = 6  # list items that `Log.add_transfer` appends


class LogEntry:
    """Something that happened. Everyone sees it, but only its audience sees its `things`."""

    __slots__ = ("audience", "kind", "player", "things")

    def __init__(self, kind: str, player: Player | None, things: list[Any], audience: int) -> None:
        self.kind = kind
        self.player = player
        self.things = things
        self.audience = audience  # a bit mask: one bit for each player, and one for spectators


class Transfer(LogEntry):
    """An entry for cards that changed zones. Its kind is "played", "reacted", or why they moved."""

    __slots__ = ("destination", "origin")

    def __init__(
        self,
        kind: str,
        player: Player | None,
        things: list[Any],
        audience: int,
        origin: Zone,
        destination: Zone,
    ) -> None:
        super().__init__(kind, player, things, audience)
        self.origin = origin
        self.destination = destination


class TurnStarted(LogEntry):
    """An entry for the start of a turn."""

    __slots__ = ("turn",)

    def __init__(self, player: Player | None, things: list[Any], audience: int, turn: int) -> None:
        super().__init__("turn_started", player, things, audience)
        self.turn = turn


class Cancelled(LogEntry):
    """An entry for a cancelled event."""

    __slots__ = ("event",)

    def __init__(self, player: Player | None, things: list[Any], audience: int, event: str) -> None:
        super().__init__("cancelled" if things else "stopped", player, things, audience)
        self.event = event


class Revealed(LogEntry):
    """An entry for cards or values that were shown."""

    __slots__ = ("to",)

    def __init__(
        self, player: Player | None, things: list[Any], audience: int, to: list[Player] | None
    ) -> None:
        super().__init__("revealed", player, things, audience)
        self.to = to  # None for everyone


class Shuffled(LogEntry):
    """An entry for a shuffled zone."""

    __slots__ = ("zone",)

    def __init__(self, player: Player | None, things: list[Any], audience: int, zone: Zone) -> None:
        super().__init__("shuffled", player, things, audience)
        self.zone = zone


class NumberChanged(LogEntry):
    """An entry for a change to one of a card's `numbers`."""

    __slots__ = ("name", "value")

    def __init__(
        self, player: Player | None, things: list[Any], audience: int, name: str, value: int
    ) -> None:
        super().__init__("number_changed", player, things, audience)
        self.name = name
        self.value = value


class ValueChanged(LogEntry):
    """An entry for a change to a remembered value. Its things are the new value's items."""

    __slots__ = ("holder", "name")

    def __init__(
        self, player: Player | None, things: list[Any], audience: int, name: str, holder: object
    ) -> None:
        super().__init__("value_changed", player, things, audience)
        self.name = name
        self.holder = holder


class Told(LogEntry):
    """An entry for a `tell`. Its things fill the blanks, and each has an audience of its own."""

    __slots__ = ("knowers", "sizes", "text")

    def __init__(
        self,
        player: Player | None,
        things: list[Any],
        audience: int,
        text: str,
        sizes: list[int],  # how many things each blank takes
        knowers: list[int],
    ) -> None:
        super().__init__("told", player, things, audience)
        self.text = text
        self.sizes = sizes
        self.knowers = knowers  # the audience of each thing


class Undone(LogEntry):
    """An entry which says that those from `since` up to it have been taken back."""

    __slots__ = ("since",)

    def __init__(self, player: Player | None, things: list[Any], audience: int, since: int) -> None:
        super().__init__("undone", player, things, audience)
        self.since = since


class Log:
    """A game's log. Transfers are many and seldom read, so they are kept as bare fields."""

    def __init__(self, entries: AppendOnlyList, length: int = 0, is_kept: bool = True) -> None:
        self._entries: Final = entries
        self.length = length
        self.step_start = length  # its length at the last decision
        self.step_size = 0  # what has been logged since then
        self.is_kept: Final = is_kept  # a playout has no readers
        # A cache that copies share. By viewer's bit: the log's length when their card handles
        # (the ids by which a screen follows cards) were last worked out, and those handles.
        self.handle_cache: dict[int, tuple[int, dict[CardInstance, str]]] = NO_ENTRIES

    def copy(self) -> "Log":
        twin = Log(
            self._entries.copy() if self.is_kept else self._entries, self.length, self.is_kept
        )
        twin.handle_cache = self.handle_cache
        return twin

    def count(self, things: int) -> None:
        """Adds an entry to `step_size`. A log that is not kept does too, to end the same games."""
        self.step_size += 1 + things // _THINGS_PER_EVENT

    def add(self, entry: LogEntry) -> None:
        self.count(len(entry.things))
        if self.is_kept:
            self._entries.items.append(entry)
            self.length += 1

    def add_transfer(
        self,
        kind: str,
        player: Player,
        cards: list[CardInstance],
        audience: int,
        origin: Zone,
        destination: Zone,
    ) -> None:
        self.count(len(cards))
        if self.is_kept:
            items = self._entries.items
            items.append(kind)
            items.append(player)
            items.append(cards)
            items.append(audience)
            items.append(origin)
            items.append(destination)
            self.length += 1

    def latest(self, most: int) -> list[LogEntry]:
        """Returns that many of the newest entries, oldest first."""
        items = self._entries.latest(most * _TRANSFER_FIELDS)
        entries: list[LogEntry] = []
        while items and len(entries) < most:
            if isinstance(items[-1], LogEntry):
                entries.append(items.pop())
            else:
                kind, player, cards, audience, origin, destination = items[-_TRANSFER_FIELDS:]
                entries.append(Transfer(kind, player, cards, audience, origin, destination))
                del items[-_TRANSFER_FIELDS:]
        entries.reverse()
        return entries
