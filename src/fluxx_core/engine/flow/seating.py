"""Joining and leaving a game that is under way, and changing seats in it."""

from typing import Final

from fluxx_core.engine.actions.draws import draw
from fluxx_core.engine.actions.limits import Limits
from fluxx_core.engine.actions.listeners import end_lasting
from fluxx_core.engine.actions.memory import forget_player, lacking
from fluxx_core.engine.actions.moves import clear_away, discard
from fluxx_core.engine.actions.picks import Pick
from fluxx_core.engine.actions.triggers import run_oldest_trigger
from fluxx_core.engine.flow.elimination import stop_waiting_for
from fluxx_core.engine.flow.plays import SPEND, SPENT
from fluxx_core.engine.flow.turn import HAND_SIZE, begin_turn, next_player
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import Block, CardInstance
from fluxx_core.engine.model.records import GameOver, Outcome
from fluxx_core.engine.model.state import Frame, State
from fluxx_core.engine.model.values import NO_ITEMS, CapturedLocals, Secret
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.rules.order import direction, in_the_next_seat
from fluxx_core.engine.rules.settings import CAN_RETURN, is_reversed


def take_seat(state: State, player: Player, seat: int) -> None:
    """Swaps the player with whoever sits there, counting from 0. Cards go with their players."""
    if 0 <= seat < len(state.players) and state.players[seat] is not player:
        other, seats = state.players[seat], state.players.copy()
        seats[state.seat_of(player)], seats[seat] = other, player
        state.players = seats
        if state.turn.seat_holder is player or state.turn.seat_holder is other:
            state.turn.seat_holder = other if state.turn.seat_holder is player else player
        state.changed(topics.EVERYTHING)
        state.record("seats_swapped", player, [other])


def request_changes(state: State, changes: list[Player | str]) -> None:
    """Sets the joins and leaves that wait. Those who are to leave can no longer win."""
    state.seat_changes = changes
    state.rearranged(topics.EVERYTHING)


def can_change_seats(state: State) -> bool:
    """Whether a waiting join or leave can take effect now."""
    return state.turn.number > 0 and not any(frame.is_effect() for frame in state.stack)


def change_a_seat(state: State) -> None:
    """Starts the oldest waiting change: a join for a name, a leave for a player."""
    change = state.seat_changes[0]
    if isinstance(change, str):
        state.seat_changes = state.seat_changes[1:]
        _join(state, change)
        return
    is_picking = any(isinstance(frame, Pick) and frame.player is change for frame in state.stack)
    if is_picking or change is state.turn.player:
        state.stack.clear()  # settling asks again for whatever is still due
        state.tried_since_change = NO_ITEMS
    state.stack.append(Leave(change, SPEND))


def _join(state: State, name: str) -> None:
    """Seats a newcomer just before the active player in turn order, and deals them a hand."""
    seat = state.seat_of(state.turn.player)
    seat = seat + 1 if is_reversed(state) else seat or len(state.players)
    player = state.enrol(name)
    state.players = state.players.copy()
    state.players.insert(seat, player)
    state.changed(topics.EVERYTHING)
    state.record("joined", player, NO_ITEMS)
    draw(state, player, HAND_SIZE, player.hand)


class Leave(Frame):
    """The frame of a leaving player: their cards are discarded, and then their seat goes."""

    def __init__(self, player: Player, stage: str) -> None:
        self.player: Final = player
        self.stage = stage  # `SPEND` until the discard has begun, then `SPENT`

    def step(self, state: State) -> None:
        player = self.player
        cards: list[CardInstance] = []
        for zone in player.zones:
            cards += state.piles[zone.index]
        if self.stage == SPEND:
            self.stage = SPENT
            discard(state, cards, player, "move")
        elif state.triggers:  # while they still have a seat, since these may name them
            run_oldest_trigger(state)
        elif cards:
            clear_away(state, cards, player)
        else:
            state.stack.pop()
            _unseat(state, player)

    def copy(self) -> Frame:
        return Leave(self.player, self.stage)


def _unseat(state: State, player: Player) -> None:
    turn = state.turn
    if turn.regular is player:
        turn.regular = in_the_next_seat(state, player, -direction(state))
    state.players = [other for other in state.players if other is not player]
    turn.queue = [other for other in turn.queue if other is not player]
    turn.skips = [other for other in turn.skips if other is not player]
    turn.doubles = [other for other in turn.doubles if other is not player]
    turn.leeway_offered = [each for each in turn.leeway_offered if each[0] is not player]
    state.seat_changes = [change for change in state.seat_changes if change is not player]
    state.notices = [
        event
        for event in state.notices
        if player not in (event.player, event.by, event.origin and event.origin.owner)
    ]
    _forget(state, player)
    for frame in state.stack:
        if isinstance(frame, Limits):
            frame.queue = [due for due in frame.queue if due[0] is not player]
    was_active = turn.player is player
    if was_active:
        turn.player, turn.streak = turn.regular, 0
    if turn.seat_holder is player:
        turn.seat_holder = turn.player
    state.changed(topics.EVERYTHING)
    state.record("left", player, NO_ITEMS)
    if len(state.players) == 1:
        last = state.players[0]
        raise GameOver(
            Outcome("stalemate") if last in state.seat_changes else Outcome("won", (last.name,))
        )
    if was_active:
        _begin_the_next_turn(state)


def _begin_the_next_turn(state: State) -> None:
    """Begins the next turn, or ends the game if all who stay are out for good."""
    is_stuck = len(state.eliminated) == len(state.players) and not any(
        state.query(CAN_RETURN, player) for player in state.players
    )
    if is_stuck:
        raise GameOver(Outcome("lost"))
    begin_turn(state, next_player(state))


def _forget(state: State, player: Player) -> None:
    """Removes a leaver from values and lasting effects. An effect about them alone ends."""
    stop_waiting_for(state, player)
    state.eliminated.pop(player, None)  # from the new table that the line above has made
    forget_player(state, player)
    for lasting, kept in state.lasting.items():
        if lasting.you is player or player in kept.values:
            end_lasting(state, lasting)
    state.lasting = {
        each: _without(player, each.block, kept) for each, kept in state.lasting.items()
    }


def _without(player: Player, block: Block, kept: CapturedLocals) -> CapturedLocals:
    """Returns a lasting effect's locals without the player, and without what they picked."""
    values, secrets = kept.values.copy(), []
    for local, held in enumerate(kept.values):
        paired = kept.values[block.pairs.get(local, local)]
        gone = _places_of(player, held) | _places_of(player, paired)
        if gone:
            values[local] = [item for place, item in enumerate(held) if place not in gone]
        for secret in kept.secrets:
            pool = lacking(player, secret.pool)
            if secret.local == local and secret.position not in gone and (pool or not secret.pool):
                position = secret.position - len([n for n in gone if n < secret.position])
                secrets.append(Secret(local, position, secret.knowers, pool))
    return CapturedLocals(values, secrets)


def _places_of(player: Player, held: object) -> set[int]:
    return {n for n, item in enumerate(held) if item is player} if isinstance(held, list) else set()
