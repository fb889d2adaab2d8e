"""How a `before` or a reaction changes the event that it interrupts."""

from fluxx_core.engine.actions.draws import Draw
from fluxx_core.engine.actions.interrupts import Interruptible, interrupted
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.log import Cancelled
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import NO_ITEMS
from fluxx_core.engine.model.zones import DRAW_PILE, EVERYONE, Player, Zone
from fluxx_core.engine.rules.visibility import who_may_look
from fluxx_core.engine.runtime.scope import Scope


def cancel(state: State, player: Player, cards: list[CardInstance] | None) -> None:
    """Cancels the current event, or of a move the part of those cards."""
    frame, meant = interrupted(state), set(cards or [])
    if cards and not any(event.card in meant for event in frame.events):
        state.give_up("not_in_the_move", cards)
    for position, event in enumerate(frame.events):
        card = event.card
        is_meant = position == frame.current if cards is None else card in meant
        if is_meant and event.cancelled:
            state.give_up("cancelled_already")
        elif is_meant:
            state.give_up("partly_done")
            frame.events[position] = event.as_cancelled()
            things = NO_ITEMS if card is None else card.alone
            audience = EVERYONE if card is None else who_may_look(state, card)
            state.log.add(Cancelled(player, things, audience, event.kind.name))


def take_over(state: State, scope: Scope, player: Player | None) -> None:
    """Makes the play that player's. Nobody more is asked to react."""
    play = interrupted(state)
    event = play.events[0].copy()
    if player is not None and player is not event.player and event.card is not None:
        event.player = player
        scope.event = play.events[0] = event
        play.asked = state.players
        state.record("taken_over", player, event.card.alone)


def substitute(state: State, scope: Scope, card: CardInstance | None) -> None:
    """Moves that card instead of the event's, to where the first was meant to go."""
    move = interrupted(state)
    old = move.events[move.current]
    if card is None or card is old.card:
        return
    # The later cards of a draw are put off, so they no longer count as moving.
    is_moving = any(
        event.card is card and (position < move.current or old.how != "draw" or event.cancelled)
        for position, event in enumerate(move.events)
    )
    aim = old.aim
    if old.how == "draw":
        aim = _put_off_later_draws(state, move, old.card if is_moving else card)
    if is_moving:
        return
    cards = [event.card for event in move.events if event.card is not None]
    state.fuel.spend(len(cards) * (1 + len(old.taken) // 8), scope.this)
    cards[move.current] = card
    move.events = [event.copy() for event in move.events]
    for position, event in enumerate(move.events):
        event.cards = cards
        if position != move.current:
            event.taken = [*event.taken, card]
    new = scope.event = move.events[move.current]
    new.card, new.origin, new.aim = card, state.place[card.index], aim
    new.destination = old.player.table if old.how == "draw" and card.is_creeper else aim


def _put_off_later_draws(state: State, move: Interruptible, drawn: CardInstance | None) -> Zone:
    """Takes the rest of a draw out of the move, to be drawn afresh after the card `drawn`.

    Returns the zone that the draw fills.
    """
    current, later = move.events[move.current], move.events[move.current + 1 :]
    move.events = move.events[: move.current + 1] + [event for event in later if event.cancelled]
    player, place = current.player, state.stack.index(move)
    aims = [each.aim for each in [current, *later] if each.aim and not each.aim.is_table]
    owed, zone, pile = 0, aims[0] if aims else player.hand, current.origin or DRAW_PILE
    rest = state.stack[place - 1]
    if isinstance(rest, Draw) and rest.player is player and (not aims or rest.zone is zone):
        del state.stack[place - 1]
        owed, zone, pile = rest.count, rest.zone, rest.pile
    planned = [each.card for each in [current, *later] if not each.cancelled]
    owed += len([card for card in planned if _counts_as_drawn(state, card)])
    owed -= int(_counts_as_drawn(state, drawn))
    if owed > 0:
        state.stack.insert(state.stack.index(move), Draw(player, owed, zone, pile))
    return zone


def _counts_as_drawn(state: State, card: CardInstance | None) -> bool:
    """Returns whether the card counts toward a draw. A Creeper that lands is replaced instead."""
    return card is not None and (not card.is_creeper or state.place[card.index].is_in_play)


def redirect(state: State, scope: Scope, zone: Zone | None) -> None:
    """Changes the destination of the card whose move is being interrupted."""
    move = interrupted(state)
    if zone is not None and not zone.is_aside:  # the script's own is gone by the time of the move
        event = move.events[move.current].copy()
        event.destination = zone
        scope.event = move.events[move.current] = event


def change_the_roll(state: State, scope: Scope, number: int) -> None:
    roll = interrupted(state)
    if number != roll.events[0].number:
        event = scope.event = roll.events[0] = roll.events[0].copy()
        event.number = number
        state.record("roll_changed", scope.you, [number])
