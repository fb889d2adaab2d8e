"""Seats as a viewer counts them: `+0` is their own, and `+1` the one on their left."""

from fluxx_core.game import View


def seat_names(players: int) -> list[str]:
    return [f"+{seat}" for seat in range(players)]


def seats_in(view: View) -> dict[str, int]:
    """By player's name, in the order of the view's `players`."""
    names = [player.name for player in view.players]
    own, count = names.index(view.viewer or ""), len(names)
    return {name: (seat - own) % count for seat, name in enumerate(names)}
