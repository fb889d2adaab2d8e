"""Moving cards by the rules: where each may lie, what follows it, and who may step in."""

from typing import Final

from fluxx_core.engine import mypyc_attr
from fluxx_core.engine.actions.attaching import detach_the_parted
from fluxx_core.engine.actions.interrupts import Interruptible
from fluxx_core.engine.actions.knowledge import MoveGroup, show_to_everyone
from fluxx_core.engine.actions.transfers import AS_USUAL, FACE_DOWN, line_up, transfer
from fluxx_core.engine.actions.triggers import emit, queue_trigger, start, with_cause
from fluxx_core.engine.model.cards import CardInstance, Listener
from fluxx_core.engine.model.events import CARD_MOVED, ScriptEvent, Trigger
from fluxx_core.engine.model.fuel import MOVE_COST
from fluxx_core.engine.model.state import Frame, State
from fluxx_core.engine.model.topics import ANY_MOVE, MOVE_FROM_PLAY
from fluxx_core.engine.model.values import NO_ITEMS, are_different, distinct
from fluxx_core.engine.model.zones import DISCARDS, GOALS, RULES, RUNNING, Player, Zone
from fluxx_core.engine.rules.abilities import in_order, is_in_force_in, you_in
from fluxx_core.engine.rules.placement import landing_place


@mypyc_attr(free_list_len=1)
class Route:
    """A card, where it lies and where it will land."""

    def __init__(self, card: CardInstance, origin: Zone, destination: Zone) -> None:
        self.card: Final = card
        self.origin: Final = origin
        self.destination: Final = destination


def add_route(state: State, routes: list[Route], card: CardInstance, aim: Zone | None) -> None:
    """Adds the card's route, unless it cannot lie there."""
    destination = landing_place(state, card, aim)
    if destination is not None:
        routes.append(Route(card, state.place[card.index], destination))


def routes_to(state: State, cards: list[CardInstance], aim: Zone | None) -> list[Route]:
    routes: list[Route] = []
    for card in cards if are_different(cards) else distinct(cards):
        add_route(state, routes, card, aim)
    return routes


def move(
    state: State, routes: list[Route], player: Player, how: str, manner: str = AS_USUAL
) -> None:
    """Moves different cards all at once, through a frame if a card may step in."""
    if not routes:
        return
    if state.tracer is not None:
        for route in routes:
            moves = changes_anything(state, route, manner)
            state.give_up("partly_done" if moves else "already_there", route.card)
    state.fuel.spend(MOVE_COST * len(routes))
    if state.in_force[ANY_MOVE] or (
        state.in_force[MOVE_FROM_PLAY] and any(route.origin.is_in_play for route in routes)
    ):
        state.stack.append(Move(_events_for(state, routes, player, how), manner))
    else:
        arrive(state, routes, player, how, manner)


def send(state: State, cards: list[CardInstance], aim: Zone, player: Player, how: str) -> None:
    """Moves cards that all go the same way. The caller must not edit the list afterward."""
    if not cards:
        return
    if _is_single_transfer(state, cards, aim):
        state.fuel.spend(MOVE_COST * len(cards))
        transfer(state, cards, state.place[cards[0].index], aim, player, how)
        make_room(state, cards[0], aim, player)
    else:
        move(state, routes_to(state, cards, aim), player, how)


def discard(state: State, cards: list[CardInstance], player: Player, how: str) -> None:
    send(state, cards, DISCARDS, player, how)


def clear_away(state: State, cards: list[CardInstance], player: Player) -> None:
    """Discards cards in a way that nothing can cancel."""
    arrive(state, routes_to(state, cards, DISCARDS), player, "play", AS_USUAL)


class Move(Interruptible):
    """The frame of a move that cards may still cancel or redirect."""

    def __init__(self, events: list[ScriptEvent], manner: str) -> None:
        super().__init__(events)
        self.manner: Final = manner

    def is_pending(self, state: State, event: ScriptEvent) -> bool:
        return _still_goes(state, event) and event.origin is not event.destination

    def happen(self, state: State) -> None:
        state.stack.pop()
        first = self.events[0]
        if first.how == "swap" and self._is_one_way_stopped(state):
            return
        routes: list[Route] = []
        for event in self.events:
            if event.card is not None and _still_goes(state, event):
                add_route(state, routes, event.card, event.destination)
        arrive(state, routes, first.player, first.how or "move", self.manner)

    def copy(self) -> Frame:
        return self.as_far_as_this(Move(self.events.copy(), self.manner))

    def _is_one_way_stopped(self, state: State) -> bool:
        """Returns whether no card at all will leave for one of the two ends of a swap."""
        stopped = {event.aim for event in self.events if event.aim is not event.origin}
        for event in self.events:
            if event.card is not None and _still_goes(state, event):
                destination = landing_place(state, event.card, event.destination)
                if destination is not None and destination is not event.origin:
                    stopped.discard(event.aim)
        return bool(stopped)


def arrive(state: State, routes: list[Route], player: Player, how: str, manner: str) -> None:
    """Carries out moves that nothing can stop, and emits `card_moved`, to departed cards too."""
    listeners = in_order(state, CARD_MOVED.when)
    owners = [you_in(state, each, player) for each in listeners] if listeners else NO_ITEMS
    routes = carry_out(state, routes, player, how, manner)
    if listeners or state.in_force[CARD_MOVED.when]:
        _emit_moves(state, _events_for(state, routes, player, how), listeners, owners)
    new_rules: list[CardInstance] = NO_ITEMS
    for route in routes:
        if route.destination is GOALS:
            state.newest_goal = route.card
        elif route.destination is RULES:
            new_rules = new_rules or []
            new_rules.append(route.card)
    if new_rules:
        _discard_replaced_rules(state, new_rules, player)
    if how == "draw" and state.deck.has_cards_that_act_when_drawn:
        _act_when_drawn(state, routes, player)


def _act_when_drawn(state: State, routes: list[Route], player: Player) -> None:
    """Shows a drawn card that has a `when_drawn`, and starts that. A draw has one at a time."""
    for route in routes:
        card, ability = route.card, route.card.when_drawn
        if ability is not None and route.destination.owner is player:
            show_to_everyone(state, card, player)
            start(state, Trigger(card, ability, player, None))
            return


def carry_out(
    state: State, routes: list[Route], player: Player, how: str, manner: str
) -> list[Route]:
    """Transfers the cards and their Creepers, with no event. Returns what really moved."""
    routes = [route for route in routes if changes_anything(state, route, manner)]
    if state.hosts:
        routes += _followers(state, routes)
    group: MoveGroup | None = None
    cards: list[CardInstance] = []
    for number, route in enumerate(routes):
        cards.append(route.card)
        is_last = number + 1 == len(routes)
        if is_last or not _have_same_zones(route, routes[number + 1]):
            if group is None and not is_last:
                group = line_up(state, [each.card for each in routes])
            reason = "move" if how == "played" and route.destination is not RUNNING else how
            origin, destination = route.origin, route.destination
            transfer(state, cards, origin, destination, player, reason, manner, group)
            cards = []
    if state.hosts:
        detach_the_parted(state)
    return routes


def _emit_moves(
    state: State, events: list[ScriptEvent], earlier: list[Listener], owners: list[Player]
) -> None:
    """Emits the events, also to the `earlier` listeners that the move took out of force."""
    departed = [
        number
        for number, each in enumerate(earlier)
        if each.lasting is None and not is_in_force_in(each.card, state.place[each.card.index])
    ]
    for event in events:
        emit(state, event)
        for number in departed:
            queue_trigger(state, earlier[number], owners[number], event)


def make_room(state: State, card: CardInstance, zone: Zone, player: Player) -> None:
    """Discards the rules that a new one replaces. A new goal is only noted, for settling."""
    if zone is GOALS:
        state.newest_goal = card
    elif zone is RULES:
        _discard_replaced_rules(state, card.alone, player)


def _discard_replaced_rules(state: State, newcomers: list[CardInstance], player: Player) -> None:
    rivals = []
    for card in newcomers:
        for rule in state.piles[RULES.index]:
            if rule is card:
                break
            if rule.compiled is card.compiled if card.slot is None else rule.slot == card.slot:
                rivals.append(rule)
    discard(state, rivals, player, "play")


def _is_single_transfer(state: State, cards: list[CardInstance], aim: Zone) -> bool:
    """Returns whether `move` would come down to one transfer of just these cards."""
    if state.in_force[ANY_MOVE] or not state.deck.takes_quick_paths:
        return False
    first = cards[0]
    origin = state.place[first.index]
    if origin is aim or landing_place(state, first, aim) is not aim:
        return False
    if origin.is_in_play and (state.hosts or state.in_force[MOVE_FROM_PLAY]):
        return False
    if len(cards) == 1:
        return not (aim.is_in_play and first.reacts_to_itself)
    if aim.holder is not None:
        return False
    for card in cards:
        if state.place[card.index] is not origin or (card.is_creeper and aim.is_hand):
            return False
    return not aim.is_in_play and are_different(cards)


def _events_for(state: State, routes: list[Route], player: Player, how: str) -> list[ScriptEvent]:
    cards, events = [route.card for route in routes], []
    for route in routes:
        event = with_cause(state, ScriptEvent(CARD_MOVED, player, route.card))
        event.origin = route.origin
        event.destination = event.aim = route.destination
        event.cards = cards
        event.how = how
        events.append(event)
    return events


def _still_goes(state: State, event: ScriptEvent) -> bool:
    card = event.card
    return not event.cancelled and card is not None and state.place[card.index] is event.origin


def _have_same_zones(route: Route, other: Route) -> bool:
    return route.origin is other.origin and route.destination is other.destination


def changes_anything(state: State, route: Route, manner: str) -> bool:
    """Returns whether the card changes zone, turns face down or is placed anew in a pile."""
    origin = route.origin
    if origin is not route.destination:
        return True
    if manner == FACE_DOWN:
        return origin.is_table and route.card not in state.face_down
    return origin.is_stacked and origin is not DISCARDS


def _followers(state: State, routes: list[Route]) -> list[Route]:
    """Returns the routes of the Creepers that follow their hosts, to a table or the discards."""
    going = {each.card: each.destination for each in routes if each.origin is not each.destination}
    followers = []
    for creeper, host in state.hosts.items():
        if host in going and creeper not in going:
            zone, origin = going[host], state.place[creeper.index]
            owner = zone.owner
            to = owner.table if owner is not None and (zone.is_hand or zone.is_table) else DISCARDS
            if to is not origin:
                followers.append(Route(creeper, origin, to))
    return followers
