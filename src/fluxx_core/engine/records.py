"""Small immutable records that a game holds or hands out."""

from typing import Any, Final, NamedTuple

from fluxx_core.engine.cards import Ability, Piece
from fluxx_core.engine.places import Player, Zone

RESERVED_OPTIONS: Final = ("pass", "done", "no", "yes")
HOWS: Final = ("move", "swap", "deal", "draw", "limit", "play")


class Decision(NamedTuple):
    """The question at which a game stands."""

    player: str
    kind: str
    options: tuple[str, ...]
    number: int
    card: str | None

    @property
    def default(self) -> str:
        """The answer for a time-out: `pass`, `done` or `no` if offered, else the first option."""
        declining = (option for option in RESERVED_OPTIONS[:3] if option in self.options)
        return next(declining, self.options[0])


class Outcome(NamedTuple):
    """How a game ended. `cards` are the goals met, the card that decided it, or those in a loop."""

    kind: str
    winner: str | None = None
    cards: tuple[str, ...] = ()


class GameOver(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Event(NamedTuple):
    """What a script knows as `event`."""

    name: str
    player: Player
    card: Piece | None = None
    origin: Zone | None = None
    destination: Zone | None = None
    cards: tuple[Piece, ...] = ()
    how: str | None = None
    aim: Zone | None = None  # the destination before anything redirected it
    cancelled: bool = False


class Trigger(NamedTuple):
    """A `when` that has heard its event and waits for the game to settle."""

    card: Piece
    ability: Ability
    you: Player
    event: Event


# The log is a chain from the newest entry back, so clones share the past at no cost:
# (older entry, kind, audience, player, things, first detail, second detail).
# Only `things` is kept from those outside the audience.
Entry = tuple[Any, str, int, Player | None, tuple[Any, ...], Any, Any]
