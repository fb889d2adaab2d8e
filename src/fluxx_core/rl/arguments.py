"""Checking what callers and policies pass."""

import os
from typing import Any, SupportsIndex

from fluxx_core.bots.arguments import whole_number
from fluxx_core.errors import IllegalChoice
from fluxx_core.game.invariants import FEWEST_PLAYERS, MOST_PLAYERS
from fluxx_core.packs import Deck, load_deck

DeckSource = Deck | str | os.PathLike[str]


def deck_from(source: DeckSource) -> Deck:
    return source if isinstance(source, Deck) else load_deck(source)


def seat_count(players: SupportsIndex) -> int:
    return whole_number("players", players, FEWEST_PLAYERS, MOST_PLAYERS)


def action_number(action: Any, actions: int) -> int:
    number = as_number(action)
    if number is None or not 0 <= number < actions:
        raise IllegalChoice(f"an action is a number below {actions}, not {action!r}")
    return number


def as_number(given: Any) -> int | None:
    """Policies answer with NumPy's scalars, and with arrays or tensors of one element."""
    try:
        return int(given.item() if hasattr(given, "item") else given)
    except (TypeError, ValueError, OverflowError, RuntimeError):
        return None
