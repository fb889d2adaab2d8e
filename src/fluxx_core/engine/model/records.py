"""`Decision` and `Outcome`, which the engine hands to its callers, and the fixed options.

This module is never compiled, since mypyc drops the docstrings that `help` shows.
"""

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

DecisionKind = Literal["turn", "choose", "limit", "react"]
# Only playouts and simulations give the last two.
OutcomeKind = Literal["won", "lost", "stalemate", "loop", "capped", "failed"]

DECLINING_OPTIONS: Final = ("pass", "done", "no")
POWER_PREFIX: Final = "use:"  # of the option that uses a card's power
RESERVED_OPTIONS: Final = ("pass", "done", "no", "yes")  # no card may have one as its id


class Decision(NamedTuple):
    """The question at which a game stands: `player` must answer with one of `options`.

    It may name hidden cards, so send players the `decision` of their view instead.
    """

    player: str
    kind: DecisionKind
    options: tuple[str, ...]
    number: int  # it grows with each decision, so that a stale answer can be refused
    card: str | None  # the id of the card that asks, if there is one that the player knows

    @property
    def default(self) -> str:
        """`pass`, `done` or `no` if offered, else the first option. It looks at no card."""
        for option in DECLINING_OPTIONS:
            if option in self.options:
                return option
        return self.options[0]

    @property
    def is_formality(self) -> bool:
        """Whether it has one answer, and is put only so that the lack of a pause shows nothing."""
        return len(self.options) == 1 and (self.kind != "turn" or self.options[0] == "done")


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `cards` are the goals met, the card that decided it, or those in a loop."""

    kind: OutcomeKind
    winners: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()

    @property
    def winner(self) -> str | None:
        """The first of `winners`; the others won with them."""
        return self.winners[0] if self.winners else None


class GameOver(Exception):
    """Stops whatever is under way. Its argument is the `Outcome`."""
