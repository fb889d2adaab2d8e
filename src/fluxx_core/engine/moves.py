"""Moving cards by the rules: where each may lie, what follows it, and who may step in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from fluxx_core.engine.cards import DEPARTURES, MOVES, Listener, Piece
from fluxx_core.engine.door import carry
from fluxx_core.engine.happening import Happening
from fluxx_core.engine.listeners import hear, in_order
from fluxx_core.engine.places import (
    ATTACHMENTS,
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

_MOVE_COST: Final = 12


def landing_place(state: State, card: Piece, aim: Zone | None) -> Zone | None:
    """Where a card that is sent to `aim` comes to lie, or None if it cannot go."""
    if aim is None or aim not in state.piles or aim is RUNNING or state.place[card.index] is BASICS:
        return None
    if aim.aspect & IN_PLAY:
        return aim if card.home == aim.name else None
    return aim.owner.table if card.is_creeper and aim.owner and aim.aspect == HANDS else aim


def move(
    state: State,
    aims: Iterable[tuple[Piece, Zone | None]],
    player: Player,
    how: str,
    manner: str = "",
) -> None:
    """Move cards all at once. If anything may step in, that takes a frame of its own."""
    routes, origins = [], 0
    for card, aim in dict(aims).items():
        if destination := landing_place(state, card, aim):
            routes.append((card, state.place[card.index], destination))
            origins |= state.place[card.index].aspect
    state.spend(_MOVE_COST * len(routes))
    if routes and (MOVES in state.hooks or (DEPARTURES in state.hooks and origins & IN_PLAY)):
        cards = tuple([route[0] for route in routes])
        events = [Event(MOVES, player, *route, cards, how, route[2]) for route in routes]
        state.push(Move(tuple(events), manner=manner))
    elif routes:
        arrive(state, routes, player, how, manner)


def send(state: State, cards: Sequence[Piece], aim: Zone, player: Player, how: str) -> None:
    """`move` for cards that all go the same way, which mostly needs none of its care."""
    if not cards:
        return
    first = cards[0]
    origin = state.place[first.index]
    if (
        MOVES in state.hooks
        or (origin.aspect & IN_PLAY and (state.hosts or DEPARTURES in state.hooks))
        or (aim.aspect & IN_PLAY and first.hears_itself)
        or origin is aim
        or landing_place(state, first, aim) is not aim
        or (len(cards) > 1 and not _go_alike(state, cards, origin, aim))
    ):
        move(state, [(card, aim) for card in cards], player, how)
    else:
        state.fuel -= _MOVE_COST * len(cards)
        carry(state, first.alone if len(cards) == 1 else tuple(cards), origin, aim, player, how)
        if aim is RULES or aim is GOALS:
            make_room(state, first.alone, aim, player)


def discard(state: State, cards: Sequence[Piece], player: Player, how: str) -> None:
    send(state, cards, DISCARDS, player, how)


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
    routes = [
        route
        for route in routes
        if route[1] is not route[2] or _is_rearranged(state, route, manner)
    ]
    if state.hosts:
        routes += _followers(state, routes)
    together = tuple([route[0] for route in routes])
    is_event = how in HOWS
    leaving = _hearers_among(state, together) if is_event and MOVES in state.hooks else []
    start = 0
    for end, (_, origin, destination) in enumerate(routes, 1):
        if end == len(routes) or routes[end][1] is not origin or routes[end][2] is not destination:
            reason = "move" if how == "played" and destination is not RUNNING else how
            carry(state, together[start:end], origin, destination, player, reason, together, manner)
            start = end
    if state.hosts:
        _detach_the_parted(state)
    if not is_event:
        return
    if leaving or "when:card_moved" in state.hooks:
        departed = [
            pair for pair in leaving if not state.place[pair[0].card.index].aspect & IN_PLAY
        ]
        for route in routes:
            hear(state, Event(MOVES, player, *route, together, how, route[2]), departed)
    for zone in (GOALS, RULES):
        if newcomers := [card for card, _, destination in routes if destination is zone]:
            make_room(state, newcomers, zone, player)


def make_room(state: State, newcomers: Sequence[Piece], zone: Zone, player: Player) -> None:
    """New rules push out their rivals at once. A new goal does so when the game settles."""
    if zone is RULES:
        rivals = []
        for card in newcomers:
            for rule in state.piles[RULES]:
                if rule is card:
                    break
                if rule.slot == card.slot if card.slot else rule.id == card.id:
                    rivals.append(rule)
        send(state, rivals, DISCARDS, player, "play")
    elif zone is GOALS:
        state.newest_goal = newcomers[-1]


def _go_alike(state: State, cards: Sequence[Piece], origin: Zone, aim: Zone) -> bool:
    for card in cards:
        if state.place[card.index] is not origin or (card.is_creeper and aim.owner):
            return False
    return not aim.aspect & IN_PLAY and len(set(cards)) == len(cards)


def _hearers_among(state: State, cards: Sequence[Piece]) -> list[tuple[Listener, Player | None]]:
    listeners = in_order(state, "when:card_moved")
    return [(each, state.place[each.card.index].owner) for each in listeners if each.card in cards]


def _detach_the_parted(state: State) -> None:
    for creeper, host in list(state.hosts.items()):
        table = state.place[host.index]
        if table.aspect != TABLES or state.place[creeper.index] is not table:
            del state.hosts[creeper]
            state.touch(ATTACHMENTS)


def _is_rearranged(state: State, route: Route, manner: str) -> bool:
    """Whether a move within one zone changes anything."""
    card, origin, _ = route
    if manner == "face down":
        return origin.aspect == TABLES and card not in state.face_down
    return origin.stacked and origin is not DISCARDS


def _followers(state: State, routes: list[Route]) -> list[Route]:
    """Creepers follow their host to a table, to a hand's table, or else to the discards."""
    going = {card: destination for card, origin, destination in routes if origin is not destination}
    followers = []
    for creeper, host in state.hosts.items():
        if host in going and creeper not in going:
            zone = going[host]
            to = zone.owner.table if zone.owner and zone.aspect & (HANDS | TABLES) else DISCARDS
            if to is not state.place[creeper.index]:
                followers.append((creeper, state.place[creeper.index], to))
    return followers
