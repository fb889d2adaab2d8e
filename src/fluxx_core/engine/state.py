"""A whole game as plain data."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final, TypeVar

from fluxx_core.engine import chance
from fluxx_core.engine.cards import Listener, Piece, Rulebook
from fluxx_core.engine.places import (
    EVERYONE,
    EVERYTHING,
    NOBODY,
    OUT_OF_GAME,
    SHARED_ZONES,
    Player,
    Zone,
)
from fluxx_core.engine.records import Decision, Entry, Outcome, Trigger
from fluxx_core.engine.values import Runaway

if TYPE_CHECKING:
    from fluxx_core.engine.script import Frame

T = TypeVar("T")

FUEL: Final = 250_000  # operations between two decisions
DEEPEST_STACK: Final = 200

# The stages of turn.py, each with the phase that scripts see.
PHASES: Final = {
    "opening": "start",
    "dealt": "start",
    "start": "start",
    "play": "main",
    "offer": "main",
    "cut": "end",
    "limits": "end",
    "ended": "end",
}

Use = tuple[Piece, str, Any]  # a card, an ability's key, and for whom or on what


class State:
    __slots__ = (
        "active",
        "always_ask",
        "asked",
        "book",
        "calm",
        "counter",
        "decision",
        "decisions",
        "drawn",
        "face_down",
        "fuel",
        "held",
        "hooks",
        "hosts",
        "idle",
        "key",
        "known",
        "known_reads",
        "log",
        "logged",
        "newest_goal",
        "numbers",
        "outcome",
        "piles",
        "place",
        "played",
        "players",
        "queue",
        "reading",
        "regular",
        "relied_on",
        "roster",
        "seat_changes",
        "seen",
        "skips",
        "stack",
        "stage",
        "stalled",
        "steady",
        "step_uses",
        "streak",
        "triggers",
        "turn",
        "turn_uses",
    )

    def __init__(
        self, book: Rulebook, players: Sequence[Player], key: bytes, always_ask: bool
    ) -> None:
        """An empty table: every card is out of the game."""
        self.book = book
        self.always_ask = always_ask
        self.key = key
        self.counter = 0

        self.players = tuple(players)  # by seat
        self.roster = self.players  # all who ever sat here, by number
        self.seat_changes: tuple[Player | str, ...] = ()  # leavers and newcomers' names

        self.piles: dict[Zone, list[Piece]] = {zone: [] for zone in SHARED_ZONES}
        for player in players:
            self.piles[player.hand], self.piles[player.table] = [], []
        self.piles[OUT_OF_GAME] = list(book.pieces)
        self.place = [OUT_OF_GAME] * len(book.pieces)
        # Who knows a card where it lies, beyond its zone's viewers.
        self.seen: dict[Piece, int] = {}
        self.face_down: frozenset[Piece] = frozenset()
        self.hosts: dict[Piece, Piece] = {}
        self.numbers: dict[tuple[Piece, str], int] = {}
        self.newest_goal: Piece | None = None
        # The abilities in force, oldest first. Replaced, never edited, so clones share it.
        self.hooks: dict[str, tuple[Listener, ...]] = {}

        self.stage = "opening"
        self.turn = 0
        self.active = self.regular = players[0]  # `regular` had the last turn that was not extra
        self.drawn = self.played = self.held = self.streak = 0
        self.idle = 1  # turns since a card was drawn or played, that turn included
        self.queue: tuple[Player, ...] = ()
        self.skips: tuple[Player, ...] = ()
        self.turn_uses: dict[Use, int] = {}
        self.step_uses: dict[Use, int] = {}

        self.stack: list[Frame] = []
        self.triggers: tuple[Trigger, ...] = ()
        self.stalled: tuple[Use | str, ...] = ()  # what has run since the last edit
        self.fuel = FUEL
        self.decision: Decision | None = None
        self.decisions = 0  # answered so far
        self.asked = players[0]
        self.outcome: Outcome | None = None
        self.log: Entry | None = None
        self.logged = 0

        # Caches. Each lasts until an edit touches an aspect that it has read.
        self.steady: dict[str, Any] = {}  # settings that read nothing, and are the same for all
        self.known: dict[tuple[str, Any], tuple[Any, int]] = {}  # the others, with what they read
        self.known_reads = 0
        self.calm = 0  # what settling read when it last found no watcher to run and no winner
        self.relied_on = 0  # all of these together
        self.reading = 0  # gathers the aspects for whatever is being worked out

    def clone(self) -> "State":
        twin = State.__new__(State)
        twin.book = self.book
        twin.always_ask = self.always_ask
        twin.key = self.key
        twin.counter = self.counter
        twin.players = self.players
        twin.roster = self.roster
        twin.seat_changes = self.seat_changes
        twin.piles = {zone: cards[:] for zone, cards in self.piles.items()}
        twin.place = self.place[:]
        twin.seen = self.seen.copy()
        twin.face_down = self.face_down
        twin.hosts = self.hosts.copy()
        twin.numbers = self.numbers.copy()
        twin.newest_goal = self.newest_goal
        twin.hooks = self.hooks
        twin.stage = self.stage
        twin.turn = self.turn
        twin.active = self.active
        twin.regular = self.regular
        twin.drawn = self.drawn
        twin.played = self.played
        twin.held = self.held
        twin.streak = self.streak
        twin.idle = self.idle
        twin.queue = self.queue
        twin.skips = self.skips
        twin.turn_uses = self.turn_uses.copy()
        twin.step_uses = self.step_uses.copy()
        twin.stack = [frame.copy() for frame in self.stack] if self.stack else []
        twin.triggers = self.triggers
        twin.stalled = self.stalled
        twin.fuel = self.fuel
        twin.decision = self.decision
        twin.decisions = self.decisions
        twin.asked = self.asked
        twin.outcome = self.outcome
        twin.log = self.log
        twin.logged = self.logged
        twin.steady = self.steady.copy()
        twin.known = self.known.copy()
        twin.known_reads = self.known_reads
        twin.calm = self.calm
        twin.reading = self.reading
        twin.relied_on = self.relied_on
        return twin

    def touch(self, aspects: int) -> None:
        """Every edit calls this."""
        if aspects & self.relied_on:
            if aspects & self.known_reads:
                known, self.known, self.known_reads, self.calm = self.known, {}, 0, 0
                for key, entry in known.items():
                    if not entry[1] & aspects:
                        self.known[key] = entry
                        self.known_reads |= entry[1]
            elif aspects & self.calm:
                self.calm = 0
            self.stalled = ()
            self.relied_on = self.known_reads | self.calm

    def reorder(self, aspects: int) -> None:
        """`touch` for a shuffle: caches go, but to what waits for a change it is none."""
        stalled = self.stalled
        self.touch(aspects)
        if stalled:
            self.stalled, self.relied_on = stalled, EVERYTHING

    def stall(self, what: Use | str) -> None:
        """Keep something that settling has started from starting again until the next edit."""
        self.stalled += (what,)
        self.relied_on = EVERYTHING

    def spend(self, fuel: int, card: Piece | None = None) -> None:
        self.fuel -= fuel
        if self.fuel < 0:
            raise Runaway(card)

    def push(self, frame: "Frame") -> None:
        if len(self.stack) >= DEEPEST_STACK:
            raise Runaway
        self.stack.append(frame)

    def ask(self, player: Player, kind: str, options: list[str], card: str | None = None) -> None:
        options.sort()
        self.asked = player
        fields = (player.name, kind, tuple(options), self.decisions + 1, card)
        self.decision = tuple.__new__(Decision, fields)  # skips the slow generated `__new__`

    def record(
        self,
        kind: str,
        player: Player | None,
        things: tuple[Any, ...] = (),
        first: Any = None,
        second: Any = None,
        audience: int = EVERYONE,
    ) -> None:
        self.log = (self.log, kind, audience, player, things, first, second)
        self.logged += 1

    def shuffled(self, items: Sequence[T]) -> list[T]:
        self.counter += 1
        return chance.shuffled(items, self.key, self.counter)

    def lookers(self, card: Piece) -> int:
        """Who may look at the card where it lies."""
        zone = self.place[card.index]
        if card in self.face_down:
            return zone.owner.bit if zone.owner else NOBODY
        return zone.viewers

    def knowers(self, card: Piece) -> int:
        return self.lookers(card) | self.seen.get(card, NOBODY)

    def seats_from(self, player: Player) -> tuple[Player, ...]:
        players = self.players
        seat = players.index(player)
        return players[seat:] + players[:seat] if seat else players
