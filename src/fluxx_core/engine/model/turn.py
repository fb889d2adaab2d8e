"""How far the turn has got, and whose turns come next."""

from typing import Final, Literal

from fluxx_core.engine.model.values import NO_ITEMS
from fluxx_core.engine.model.zones import Player

# The stages, by what comes next in each. Saves hold these words.
BEFORE_THE_DEAL: Final = "opening"
BEFORE_THE_FIRST_TURN: Final = "dealt"
BEFORE_THE_DRAW: Final = "start"
BEFORE_A_PLAY: Final = "play"
AT_THE_OFFER: Final = "offer"  # the player is asked what to play; `play_due` has been emitted
BEFORE_THE_LIMITS: Final = "cut"
BEFORE_THE_END: Final = "limits"
AFTER_THE_END: Final = "ended"

Phase = Literal["start", "main", "end"]
# By stage: the phase that scripts and views see.
PHASES: Final[dict[str, Phase]] = {
    BEFORE_THE_DEAL: "start",
    BEFORE_THE_FIRST_TURN: "start",
    BEFORE_THE_DRAW: "start",
    BEFORE_A_PLAY: "main",
    AT_THE_OFFER: "main",
    BEFORE_THE_LIMITS: "end",
    BEFORE_THE_END: "end",
    AFTER_THE_END: "end",
}


class TurnState:
    """The current turn's stage and counters, and the extra and missed turns to come."""

    def __init__(self, player: Player) -> None:
        self.number = 0
        self.stage: str = BEFORE_THE_DEAL
        self.player = player
        self.regular = player  # who had the last turn that was not an extra one
        self.seat_holder = player  # who now sits where the turn began
        self.drawn = 0
        self.played = 0
        self.held = 0  # the hand's size before the turn's draw
        self.streak = 0  # turns in a row that this player has had, with this one
        self.idle = 1  # turns since a card was drawn or played, that turn included
        # These lists are replaced, never edited.
        self.queue: list[Player] = NO_ITEMS  # who has an extra turn to come
        self.skips: list[Player] = NO_ITEMS  # who will miss a turn, once for each
        self.doubles: list[Player] = NO_ITEMS  # an extra turn follows their next regular one
        # The limits, by name and value, below which a player has had the choice to go since their
        # turn began.
        self.leeway_offered: list[tuple[Player, str, int]] = NO_ITEMS

    def start_with(self, player: Player) -> None:
        self.player = self.regular = self.seat_holder = player

    def copy(self) -> "TurnState":
        twin = TurnState(self.player)
        twin.number = self.number
        twin.stage = self.stage
        twin.regular = self.regular
        twin.seat_holder = self.seat_holder
        twin.drawn = self.drawn
        twin.played = self.played
        twin.held = self.held
        twin.streak = self.streak
        twin.idle = self.idle
        twin.queue = self.queue
        twin.skips = self.skips
        twin.doubles = self.doubles
        twin.leeway_offered = self.leeway_offered
        return twin
