"""Putting a card into a hand from outside the rules, as a designer does."""

from fluxx_core.arguments import shown
from fluxx_core.engine import loop
from fluxx_core.engine.actions.moves import Route, carry_out, routes_to
from fluxx_core.engine.actions.transfers import AS_USUAL
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.runtime.recursion import guarded
from fluxx_core.errors import FluxxError


def route_to_hand(state: State, card: str, player: Player) -> Route:
    """Returns how a copy of that card gets to the player. Raises `FluxxError` if none can now."""
    if state.stack:
        raise FluxxError("a card is being played, or a pick is under way: answer that first")

    def preference(copy: CardInstance) -> tuple[bool, int, int]:
        """Hidden ones first; then by place, since a scenario numbers the copies in its own way."""
        zone = state.place[copy.index]
        return bool(zone.viewers), zone.index, state.piles[zone.index].index(copy)

    copies = sorted(state.deck.copies.get(card, []), key=preference)  # a blank card has none
    for route in routes_to(state, copies, player.hand):
        if route.origin is not route.destination:
            return route
    raise FluxxError(f"{shown(card)} is with {shown(player.name)} already, or cannot go there")


def give_along(state: State, route: Route, player: Player) -> None:
    """Moves the card so that no other hears of it, and settles again."""
    state.fuel.refill()
    guarded(carry_out, state, [route], player, "move", AS_USUAL)
    loop.settle_again(state)
