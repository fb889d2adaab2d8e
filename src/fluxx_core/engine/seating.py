"""Joining and leaving a game that is under way."""

from dataclasses import dataclass

from fluxx_core.engine.draws import draw
from fluxx_core.engine.limits import Limits
from fluxx_core.engine.listeners import run_trigger
from fluxx_core.engine.moves import clear_away, discard
from fluxx_core.engine.picks import Pick
from fluxx_core.engine.places import EVERYTHING, Player
from fluxx_core.engine.records import GameOver, Outcome
from fluxx_core.engine.script import Frame
from fluxx_core.engine.settings import setting, turn_order
from fluxx_core.engine.state import State
from fluxx_core.engine.turn import HAND_SIZE, begin_turn, next_player


def can_change_seats(state: State) -> bool:
    return bool(state.turn) and not any(frame.is_effect for frame in state.stack)


def change_a_seat(state: State) -> None:
    change = state.seat_changes[0]
    if isinstance(change, str):
        state.seat_changes = state.seat_changes[1:]
        _join(state, change)
        return
    is_picking = any(isinstance(frame, Pick) and frame.player is change for frame in state.stack)
    if is_picking or change is state.active:
        state.stack.clear()  # settling asks again for whatever is still due
        state.stalled = ()
    state.push(Leave(change))


def _join(state: State, name: str) -> None:
    player = Player(name, len(state.roster))
    seat = state.players.index(state.active)
    seat = seat + 1 if setting(state, "reversed") else seat or len(state.players)
    state.players = (*state.players[:seat], player, *state.players[seat:])
    state.roster += (player,)
    state.piles[player.hand], state.piles[player.table] = [], []
    state.touch(EVERYTHING)
    state.record("joined", player)
    draw(state, player, HAND_SIZE, player.hand)


@dataclass(eq=False, repr=False)
class Leave(Frame):
    player: Player
    stage: str = "spend"

    def step(self, state: State) -> None:
        player = self.player
        cards = state.piles[player.hand] + state.piles[player.table]
        if self.stage == "spend":
            self.stage = "spent"
            discard(state, cards, player, "move")
        elif state.triggers:  # while they still have a seat, since these may name them
            run_trigger(state)
        elif cards:
            clear_away(state, cards, player)
        else:
            state.stack.pop()
            _unseat(state, player)


def _unseat(state: State, player: Player) -> None:
    if state.regular is player:
        state.regular = turn_order(state, player)[-1]
    state.players = tuple(other for other in state.players if other is not player)
    state.queue = tuple(other for other in state.queue if other is not player)
    state.skips = tuple(other for other in state.skips if other is not player)
    state.seat_changes = tuple(change for change in state.seat_changes if change is not player)
    for frame in state.stack:
        if isinstance(frame, Limits):
            frame.queue = tuple(due for due in frame.queue if due[0] is not player)
    del state.piles[player.hand], state.piles[player.table]
    state.touch(EVERYTHING)
    state.record("left", player)
    was_active = state.active is player
    if was_active:
        state.active, state.streak = state.regular, 0
    if len(state.players) == 1:
        raise GameOver(Outcome("won", state.players[0].name))
    if was_active:
        begin_turn(state, next_player(state))
