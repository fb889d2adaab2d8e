"""Players and zones. Both never change, so a game shares them with its clones."""

from typing import Final

# Aspects of a game, as bits. An edit names those it touches and a cached answer those it read.
HANDS: Final = 1
TABLES: Final = 2
RULEBOOK: Final = 4
GOALS_IN_PLAY: Final = 8
PILES: Final = 16
TURN: Final = 32  # its counters and its phase
WHOSE_TURN: Final = 64
ATTACHMENTS: Final = 128
FIRST_SETTING: Final = 256  # from here up, one bit for the passives of each setting
EVERYTHING: Final = -1
IN_PLAY: Final = TABLES | RULEBOOK | GOALS_IN_PLAY

# An audience has one bit for each player, and the lowest for spectators.
NOBODY: Final = 0
SPECTATOR: Final = 1
EVERYONE: Final = -1


class Zone:
    """A place for cards. A `stacked` one lists them top first, any other oldest first."""

    __slots__ = ("aspect", "name", "owner", "stacked", "viewers")

    def __init__(
        self,
        name: str,
        aspect: int,
        viewers: int = EVERYONE,
        owner: "Player | None" = None,
        stacked: bool = False,
    ) -> None:
        self.name: Final = name
        self.aspect: Final = aspect
        self.viewers: Final = viewers
        self.owner: Final = owner
        self.stacked: Final = stacked


class Player:
    """One stay at the table. Someone who leaves and comes back is a new player."""

    __slots__ = ("bit", "hand", "name", "number", "table")

    def __init__(self, name: str, number: int) -> None:
        self.name: Final = name
        self.number: Final = number
        self.bit: Final = 2 << number
        self.hand: Final = Zone("hand", HANDS, self.bit, self)
        self.table: Final = Zone("table", TABLES, EVERYONE, self)

    def new_aside(self) -> Zone:
        return Zone("aside", PILES, self.bit, self)


BASICS: Final = Zone("basics", RULEBOOK)
RULES: Final = Zone("rules", RULEBOOK)
GOALS: Final = Zone("goals", GOALS_IN_PLAY)
DRAW_PILE: Final = Zone("draw_pile", PILES, NOBODY, stacked=True)
DISCARDS: Final = Zone("discards", PILES, stacked=True)
RUNNING: Final = Zone("running", PILES)  # played, and not yet landed or spent
OUT_OF_GAME: Final = Zone("out_of_game", PILES)
SHARED_ZONES: Final = (BASICS, RULES, GOALS, DRAW_PILE, DISCARDS, RUNNING, OUT_OF_GAME)
