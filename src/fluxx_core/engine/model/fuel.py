"""Fuel: the limit on what cards may do between two decisions.

Fuel pays for what the rules do: a statement, a card moved, an item looked at. It never pays for how
the engine does it, so no cache or shortcut decides whether a game ends as a loop. Full tables take
more work, so the budget grows with the cards in play.
"""

from typing import Final

from fluxx_core.engine.model.zones import Zone

BASE_BUDGET: Final = 250_000
MOST_EVENTS: Final = 2_000  # at scale 1; a step may also log two for each card of the deck
CARDS_PER_SCALE_STEP: Final = 20  # in play
SETTLING_COST: Final = 4  # one pass over the checks that follow each step
SCRIPT_COST: Final = 8
PLAY_COST: Final = 8
MOVE_COST: Final = 12  # for each card
TURN_COST: Final = 20
SUPPOSING_COST: Final = 60  # of `supposing(...)`, which clones the game


class OutOfFuel(Exception):
    """The cards have gone past a limit. `args` may hold the card that was at work."""


class Fuel:
    """What is left of the budget until the next decision."""

    def __init__(self, budget: int, place: list[Zone]) -> None:
        self.base = budget
        self.granted = budget  # `left` and what has been spent
        self.left = budget
        self.is_for_a_query = False  # which may compare every card in play with every other
        self.place = place  # each card's zone

    def refill(self) -> None:
        self.left = self.granted = self.base

    def spend(self, amount: int, card: object = None) -> None:
        self.left -= amount
        if self.left < 0:
            self.extend_or_raise(card)

    def scale(self) -> int:
        """Returns the factor by which the cards in play raise the budget."""
        return 1 + len([zone for zone in self.place if zone.is_in_play]) // CARDS_PER_SCALE_STEP

    def extend_or_raise(self, card: object) -> None:
        """Grants what more the position allows, or raises. Most steps never get this far."""
        scale = self.scale()
        allowed = self.base * (scale * scale if self.is_for_a_query else scale)
        if allowed > self.granted:
            self.left += allowed - self.granted
            self.granted = allowed
        if self.left < 0:
            raise OutOfFuel(card)
