"""The options of a game as numbers that mean the same in every seat."""

from fluxx_core.game.records import DecisionView
from fluxx_core.packs import Deck
from fluxx_core.rl.fluxx_v2.seats import seat_names

_AT_A_SEAT = ("player:", "hidden:")


class Actions:
    """An action's name is the option as it would read if the players were called `+0`, `+1`..."""

    def __init__(self, deck: Deck, players: int) -> None:
        self.names = deck.options(seat_names(players))
        self._numbers = {name: number for number, name in enumerate(self.names)}
        # The options that read alike in every seat.
        self.plain = {
            name: number
            for name, number in self._numbers.items()
            if not name.startswith(_AT_A_SEAT) and "@" not in name
        }

    def offered(self, decision: DecisionView, seats: dict[str, int]) -> list[int]:
        """The action for each of its options."""
        return [
            self.plain[option]
            if option in self.plain
            else self.at_a_seat(option, seats)
            if option.startswith(_AT_A_SEAT)
            else self._of_a_copy(option, decision, seats)
            for option in decision.options
        ]

    def at_a_seat(self, option: str, seats: dict[str, int]) -> int:
        kind, _, rest = option.partition(":")
        if kind == "player":
            return self._numbers[f"player:+{seats[rest]}"]
        owner, _, number = rest.rpartition(":")
        is_a_pile = owner not in seats
        return self._numbers[option if is_a_pile else f"hidden:+{seats[owner]}:{number}"]

    def _of_a_copy(self, option: str, decision: DecisionView, seats: dict[str, int]) -> int:
        """A game numbers a card's copies from its first player on; an action, from the viewer."""
        card = option.partition("@")[0]
        copies = sorted(
            (seats.get(each.owner or "", -1), int(each.option.partition("@")[2]), each.option)
            for each in decision.details
            if each.option.startswith(card + "@")
        )
        if not copies:
            raise KeyError(option)
        return self._numbers[f"{card}@{[each[-1] for each in copies].index(option) + 1}"]
