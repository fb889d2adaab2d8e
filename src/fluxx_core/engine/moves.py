"""Moving cards by the rules: where each may lie, what follows it, and who may step in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Final

from fluxx_core.engine.cards import MOVES, Piece
from fluxx_core.engine.door import carry
from fluxx_core.engine.happening import Happening
from fluxx_core.engine.listeners import hear, in_order
from fluxx_core.engine.places import (
    BASICS,
    DISCARDS,
    GOALS,
    HANDS,
    IN_PLAY,
    RULES,
    RUNNING,
    TABLES,
    Player,
    Zone,
)
from fluxx_core.engine.records import HOWS, Event
from fluxx_core.engine.state import State

Route = tuple[Piece, Zone, Zone]  # a card, where it lies, and where it goes

HOME_OF: Final = {
    "keeper": "table",
    "creeper": "table",
    "rule": "rules",
    "goal": "goals",
    "ungoal": "goals",
}
_MOVE_COST: Final = 12


def landing_place(state: State, card: Piece, aim: Zone | None) -> Zone | None:
    """Where a card that is sent to `aim` comes to lie, or None if it cannot go."""
    if aim not in state.piles or aim is None or aim is RUNNING or card.type in ("basic", "meta"):
        return None
    if aim.aspect & IN_PLAY:
        return aim if aim is not BASICS and HOME_OF.get(card.type) == aim.name else None
    return aim.owner.table if card.is_creeper and aim.owner and aim.aspect == HANDS else aim


def move(
    state: State,
    aims: Iterable[tuple[Piece, Zone | None]],
    player: Player,
    how: str,
    manner: str = "",
) -> None:
    """Move cards all at once. If anything listens, that takes a frame of its own."""
    routes = [
        (card, state.place[card.index], destination)
        for card, aim in dict(aims).items()
        if (destination := landing_place(state, card, aim))
    ]
    state.spend(_MOVE_COST * len(routes))
    if not routes:
        return
    if MOVES not in state.hooks:
        arrive(state, routes, player, how, manner)
        return
    cards = tuple([route[0] for route in routes])
    events = [Event(MOVES, player, *route, cards, how, route[2]) for route in routes]
    state.push(Move(tuple(events), manner=manner))


def discard(state: State, cards: Sequence[Piece], player: Player, how: str) -> None:
    if len(cards) == 1 and MOVES not in state.hooks and not state.hosts:
        card = cards[0]
        origin = state.place[card.index]
        if origin is not BASICS and origin is not DISCARDS:
            carry(state, card.alone, origin, DISCARDS, player, how)
    else:
        move(state, [(card, DISCARDS) for card in cards], player, how)


def clear_away(state: State, cards: Iterable[Piece], player: Player) -> None:
    """Discard what must not stay where it is, whatever has cancelled its move."""
    routes = [(card, state.place[card.index], DISCARDS) for card in cards]
    arrive(state, routes, player, "play")


@dataclass(eq=False, repr=False)
class Move(Happening):
    manner: str = ""

    def is_pending(self, state: State, event: Event) -> bool:
        return self._still_goes(state, event) and event.origin is not event.destination

    def happen(self, state: State) -> None:
        state.stack.pop()
        routes = [
            (event.card, event.origin, destination)
            for event in self.events
            if event.card and event.origin and self._still_goes(state, event)
            if (destination := landing_place(state, event.card, event.destination))
        ]
        first = self.events[0]
        arrive(state, routes, first.player, first.how or "move", self.manner)

    def _still_goes(self, state: State, event: Event) -> bool:
        card = event.card
        return not event.cancelled and card is not None and state.place[card.index] is event.origin


def arrive(state: State, routes: list[Route], player: Player, how: str, manner: str = "") -> None:
    """Carry out moves that nothing can stop any more. Only those of `HOWS` are events."""
    routes = [route for route in routes if _changes_anything(state, route, manner)]
    if state.hosts:
        routes += _followers(state, routes)
    together = {route[0] for route in routes}
    is_heard = how in HOWS
    leaving = [
        (listener, state.place[listener.card.index].owner)
        for listener in (
            in_order(state, "when:card_moved") if is_heard and MOVES in state.hooks else ()
        )
        if listener.card in together
    ]
    for (origin, destination), group in groupby(routes, key=lambda route: route[1:]):
        cards = tuple([route[0] for route in group])
        reason = "move" if how == "played" and destination is not RUNNING else how
        carry(state, cards, origin, destination, player, reason, together, manner)
    if state.hosts:
        place = state.place
        state.hosts = {
            creeper: host
            for creeper, host in state.hosts.items()
            if place[creeper.index] is place[host.index] and place[host.index].aspect == TABLES
        }
    if not is_heard:
        return
    if "when:card_moved" in state.hooks or leaving:
        departed = [
            pair for pair in leaving if not state.place[pair[0].card.index].aspect & IN_PLAY
        ]
        cards = tuple([route[0] for route in routes])
        for route in routes:
            hear(state, Event(MOVES, player, *route, cards, how, route[2]), departed)
    for card, _, destination in reversed(routes):
        if state.place[card.index] is destination:
            make_room(state, card, destination, player)


def make_room(state: State, card: Piece, zone: Zone, player: Player) -> None:
    """A new rule pushes out its rivals at once. A new goal does so when the game settles."""
    if zone is RULES:
        rules = state.piles[RULES]
        rivals = [
            rule
            for rule in rules[: rules.index(card)]
            if (rule.slot == card.slot if card.slot else rule.id == card.id)
        ]
        if rivals:
            discard(state, rivals, player, "play")
    elif zone is GOALS:
        state.newest_goal = state.piles[GOALS][-1]


def _changes_anything(state: State, route: Route, manner: str) -> bool:
    card, origin, destination = route
    if origin is not destination:
        return True
    if manner == "face down":
        return origin.aspect == TABLES and card not in state.face_down
    return origin.stacked and origin is not DISCARDS


def _followers(state: State, routes: list[Route]) -> list[Route]:
    """Attached Creepers go with their host to a table, to a hand's table, or else to the discards."""
    going = {card: destination for card, origin, destination in routes if origin is not destination}
    followers = []
    for creeper, host in state.hosts.items():
        if host in going and creeper not in going:
            zone = going[host]
            to = zone.owner.table if zone.owner and zone.aspect & (HANDS | TABLES) else DISCARDS
            if to is not state.place[creeper.index]:
                followers.append((creeper, state.place[creeper.index], to))
    return followers
