"""A table, and all that people can do to one. Each change gives a new table."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal

from fluxx_core import Decision, Deck, Game, IllegalChoice
from fluxx_core.web import limits
from fluxx_core.web.requests import ApiError
from fluxx_core.web.seats import Seat, folded

Status = Literal["unopened", "waiting", "running", "finished", "bots-only"]

BOTS = ("random", "greedy", "mcts")
_BOT_NAMES = ("Bolt", "Cog", "Dynamo", "Gizmo", "Nano", "Pixel", "Relay", "Servo", "Turbo", "Volt")
_MOST_TIMEOUTS = 100  # that are kept for the story


@dataclass(frozen=True, slots=True)
class TableSettings:
    """What a table's maker chose. The database holds these field names."""

    deck: str  # its key in the catalogue
    language: str
    size: int  # the most seats
    bot: str  # the kind of all bots at the table
    clock: int  # seconds for an answer, or 0
    cards: str  # the YAML of the cards that its maker typed in
    is_design: bool  # whether the deck's designer has design tools at it
    chance: int = 0  # seconds for an ordinary chance to react; with 0, they go by the pace
    meta: dict[str, bool] = field(default_factory=dict)  # the meta rules that were switched


@dataclass(frozen=True, slots=True)
class Table:
    """Seats and a game, as an immutable value."""

    id: str
    settings: TableSettings
    seats: tuple[Seat, ...]
    game: Game  # never changed in place; before the first one, it only holds the deck
    games: int = 0  # how many have begun
    epoch: int = 0  # it grows whenever decisions and events are numbered anew
    bots_wait: bool = False  # if True, the designer answers for the bots
    stopped: Literal["too_long", "too_large"] | None = None  # which limit ended the game
    events: int = 0  # how many the game had logged when it was last stored
    holds: tuple[str, ...] = ()  # who has stopped the countdown of their chance to react
    timeouts: tuple[tuple[int, str], ...] = ()  # after how many events whose clock ran out
    scenario: tuple[str, str] | None = None  # the file and name of one that brought its own deck

    @classmethod
    def new(cls, id: str, settings: TableSettings, deck: Deck) -> "Table":
        return cls(id, settings, (), Game(deck, ["1", "2"]))

    @property
    def is_running(self) -> bool:
        return self.games > 0 and self.game.decision is not None and not self.stopped

    @property
    def status(self) -> Status:
        """The status for `--list-tables`, once the table has been opened."""
        if all(seat.is_bot for seat in self.seats):
            return "bots-only"
        if self.is_running:
            return "running"
        return "finished" if self.games else "waiting"

    @property
    def open_decisions(self) -> tuple[Decision, ...]:
        return self.game.decisions if self.is_running else ()

    @property
    def people_playing(self) -> int:
        return sum(seat.is_playing and not seat.is_bot for seat in self.seats)

    def is_bot(self, name: str) -> bool:
        return any(seat.is_bot and seat.name == name for seat in self.seats)

    def seat_of(self, token_hash: str) -> Seat | None:
        for seat in self.seats:
            if seat.token_hash == token_hash or token_hash in seat.other_hashes:
                return seat
        return None

    def seat_called(self, name: str) -> Seat:
        for seat in self.seats:
            if seat.name == name:
                return seat
        raise ApiError("stale")

    def with_person(self, name: str, token_hash: str) -> "Table":
        if self.seat_of(token_hash):
            return self
        if self._is_taken(name):
            raise ApiError("name_taken", name=name)
        return self._with_seat(Seat(name, token_hash))

    def with_bot(self) -> "Table":
        names = (f"{name} {n}".removesuffix(" 1") for n in range(1, 9) for name in _BOT_NAMES)
        return self._with_seat(Seat(next(it for it in names if not self._is_taken(it)), None, True))

    def without(self, seat: Seat) -> "Table":
        game = self.game
        if seat.is_playing and self.is_running:
            game = game.clone()
            game.leave(seat.name)
        return replace(self._continued(game), seats=tuple(it for it in self.seats if it != seat))

    def with_changed(self, seat: Seat) -> "Table":
        """Returns the table with this seat in place of the one of its name."""
        return replace(self, seats=tuple(seat if it.name == seat.name else it for it in self.seats))

    def with_hold(self, player: str, is_held: bool) -> "Table":
        """Returns the table with the countdown of that player's chance stopped, or running."""
        others = tuple(name for name in self.holds if name != player)
        return replace(self, holds=(*others, player) if is_held else others)

    def with_timeout_of(self, player: str) -> "Table":
        return replace(self, timeouts=(*self.timeouts, (self.events, player))[-_MOST_TIMEOUTS:])

    def begun(self, deck: Deck | None = None) -> "Table":
        """Returns the table with a new game, of that deck or the same. The next seat starts."""
        if self.is_running:
            raise ApiError("stale")
        seats = tuple(replace(seat, is_playing=True) for seat in self._seats_under_own_names())
        names = [seat.name for seat in seats]
        if len(names) < 2:
            raise ApiError("too_few")
        first = names[self.games % len(names)]
        game = Game(deck or self.game.deck, names, first=first, at_once=True, undo="own_cards")
        return replace(self.with_game(game), seats=seats, games=self.games + 1, scenario=None)

    def with_scenario(self, game: Game, scenario: tuple[str, str] | None) -> "Table":
        """Returns the table with a scenario's game. People, then bots, take its players' names."""
        seats = tuple(sorted(self._seats_under_own_names(), key=lambda seat: not seat.token_hash))
        filled = Table(self.id, replace(self.settings, size=limits.MOST_SEATS), seats, game)
        while len(filled.seats) < len(game.players):
            filled = filled.with_bot()
        names = list(game.players)
        for seat in filled.seats[len(names) :]:
            primed = (seat.name + "'" * primes for primes in count())
            names.append(next(name for name in primed if name not in names))
        seats = tuple(
            replace(seat, name=name, own_name=seat.name, is_playing=name in game.players)
            for seat, name in zip(filled.seats, names, strict=True)
        )
        table = replace(self.with_game(game), seats=seats, games=self.games + 1)
        return replace(table, bots_wait=True, scenario=scenario)

    def with_game(self, game: Game) -> "Table":
        """Returns the table with another game, so that answers to the old one are stale."""
        table = replace(self, game=game, epoch=self.epoch + 1, stopped=None, holds=(), timeouts=())
        return table.with_events_counted()

    def with_events_counted(self, known: int = 0) -> "Table":
        """Returns the table with `events` up to date. The first `known` are not read again."""
        return replace(self, events=known + len(self.game.events(since=known)))

    def within_limits(self, save: str) -> "Table":
        """Returns the table, stopped if its game is too long or too large. `save` is the game's."""
        if self.is_running and len(self.game.history) >= limits.INPUTS:
            return replace(self, stopped="too_long")
        if self.is_running and len(save) > limits.GAME_BYTES:
            deck_alone = Table.new(self.id, self.settings, self.game.deck).game.save()
            if len(save) - len(deck_alone) > limits.GAME_BYTES:
                return replace(self, stopped="too_large")
        return self

    def answered(
        self, player: str, epoch: int, number: int, option: str | Sequence[str]
    ) -> "Table":
        """Returns the table after an answer or a whole pick. A repeated one is refused as stale."""
        is_open = any((it.player, it.number) == (player, number) for it in self.open_decisions)
        if not (is_open and epoch == self.epoch):
            raise ApiError("stale")
        game = self.game.clone()
        try:
            game.choose(option, player=player, number=number)
        except IllegalChoice:
            raise ApiError("no_option") from None
        table = self._continued(game)
        return table.with_hold(player, False) if table.holds else table

    def undone(self, player: str) -> "Table":
        if not self.is_running:
            raise ApiError("stale")
        game = self.game.clone()
        try:
            game.undo(player)
        except IllegalChoice:
            raise ApiError("stale") from None
        return self._continued(game)

    def announced(self, event: str, player: str) -> "Table":
        """Returns the table after one of the deck's own events has happened to a player."""
        if not (self.is_running and event in self.game.deck.events and player in self.game.players):
            raise ApiError("stale")
        game = self.game.clone()
        game.announce(event, player)
        return self._continued(game)

    def _continued(self, game: Game) -> "Table":
        """Returns the table with its game gone on, and only the holds of chances still open."""
        reacting = [it.player for it in game.decisions if it.kind == "react"] if self.holds else []
        return replace(self, game=game, holds=tuple(it for it in self.holds if it in reacting))

    def _with_seat(self, seat: Seat) -> "Table":
        if len(self.seats) >= self.settings.size:
            raise ApiError("full")
        game = self.game
        if self.is_running:
            if sum(each.startswith("join:") for each in game.history) >= limits.JOINS:
                raise ApiError("worn_out")
            game = game.clone()
            game.join(seat.name)
        colour = next(it for it in count() if all(it != each.colour for each in self.seats))
        seats = (*self.seats, replace(seat, is_playing=self.is_running, colour=colour))
        return replace(self._continued(game), seats=seats)

    def _seats_under_own_names(self) -> list[Seat]:
        return [replace(it, name=it.own_name or it.name, own_name=None) for it in self.seats]

    def _is_taken(self, name: str) -> bool:
        """Returns whether a name is in use. Someone who left stays until an effect has ended."""
        names = [name for seat in self.seats for name in (seat.name, seat.own_name) if name]
        if self.is_running:
            names += self.game.players
        return folded(name) in map(folded, names)
