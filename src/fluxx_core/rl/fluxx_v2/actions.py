"""The options of a game as numbers that mean the same in every seat."""

import os
from typing import Any, TypeAlias

from fluxx_core.arguments import whole_number
from fluxx_core.engine.model.config import FEWEST_PLAYERS, MOST_PLAYERS
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import Player
from fluxx_core.errors import IllegalChoice
from fluxx_core.game import View
from fluxx_core.packs import Deck, load_deck
from fluxx_core.views.records import DecisionView


def seat_names(players: int) -> list[str]:
    """Returns `+0`, `+1` and so on: the seats, counted to the left from the viewer's."""
    return [f"+{seat}" for seat in range(players)]


def seats_in(view: View) -> dict[str, int]:
    """Returns, by name, how many seats to the left of the viewer each player sits."""
    names = [player.name for player in view.players]
    own, count = names.index(view.viewer or ""), len(names)
    return {name: (seat - own) % count for seat, name in enumerate(names)}


def seats_seen_by(state: State, viewer: Player) -> dict[str, int]:
    """Returns `seats_in` of that player's view, without building it."""
    own, count = state.seat_of(viewer), len(state.players)
    return {player.name: (seat - own) % count for seat, player in enumerate(state.players)}


_SEAT_PREFIXES = ("player:", "hidden:")  # the prefixes of options that can name a player


class Actions:
    """The action space. An action's name is its option, with players called `+0`, `+1`..."""

    def __init__(self, deck: Deck, players: int) -> None:
        self.names = deck.options(seat_names(players))
        self._numbers = {name: number for number, name in enumerate(self.names)}
        # The options that read alike in every seat.
        self.plain = {
            name: number
            for name, number in self._numbers.items()
            if not name.startswith(_SEAT_PREFIXES) and "@" not in name
        }

    def offered(self, decision: DecisionView, seats: dict[str, int]) -> list[int]:
        """Returns the action for each option of the view's decision."""
        return [
            self.plain[option]
            if option in self.plain
            else self._at_a_seat(option, seats)
            if option.startswith(_SEAT_PREFIXES)
            else self._of_a_copy(option, decision, seats)
            for option in decision.options
        ]

    def offer_of(self, view: View) -> dict[int, str]:
        """Returns the options of the view's decision, by action."""
        decision = view.decision
        if decision is None:
            return {}
        return dict(zip(self.offered(decision, seats_in(view)), decision.options, strict=True))

    def offered_in(self, state: State) -> list[int] | None:
        """Returns `offered` for the asked player, or None if that takes their view."""
        assert state.decision
        actions = []
        for option in state.decision.options:
            action = self.plain.get(option)
            if action is not None:
                actions.append(action)
            elif "@" in option:
                return None
            else:
                actions.append(self._at_a_seat(option, seats_seen_by(state, state.asked)))
        return actions

    def _at_a_seat(self, option: str, seats: dict[str, int]) -> int:
        """Returns the action for an option that picks a player or a hidden card."""
        kind, _, rest = option.partition(":")
        if kind == "player":
            return self._numbers[f"player:+{seats[rest]}"]
        owner, _, number = rest.rpartition(":")
        is_a_pile = owner not in seats
        return self._numbers[option if is_a_pile else f"hidden:+{seats[owner]}:{number}"]

    def _of_a_copy(self, option: str, decision: DecisionView, seats: dict[str, int]) -> int:
        """Returns the action for one of a card's copies, counted from the viewer's seat."""
        card = option.partition("@")[0]
        copies = sorted(
            (seats.get(each.owner or "", -1), int(each.option.partition("@")[2]), each.option)
            for each in decision.details
            if each.option.startswith(card + "@")
        )
        if not copies:
            raise KeyError(option)
        return self._numbers[f"{card}@{[each[-1] for each in copies].index(option) + 1}"]


DeckSource: TypeAlias = Deck | str | os.PathLike[str]


def deck_from(source: Any) -> Deck:
    return source if isinstance(source, Deck) else load_deck(source)


def seat_count(players: Any) -> int:
    return whole_number("players", players, FEWEST_PLAYERS, MOST_PLAYERS)


def action_number(action: Any, actions: int) -> int:
    """Returns the action as an `int`. Raises `IllegalChoice` unless it is below `actions`."""
    number = as_number(action)
    if number is None or not 0 <= number < actions:
        raise IllegalChoice(f"an action is a number below {actions}, not {action!r}")
    return number


def as_number(given: Any) -> int | None:
    """Returns a plain `int` for a NumPy scalar or a one-element array or tensor, or None."""
    try:
        value = given.item() if hasattr(given, "item") else given
        return int(value) if int(value) == value else None
    except (TypeError, ValueError, OverflowError, RuntimeError):
        return None
