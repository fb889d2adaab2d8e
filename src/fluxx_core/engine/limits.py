"""Discarding down to the goal, hand and keeper limits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Final

from fluxx_core.engine.cards import Piece
from fluxx_core.engine.moves import discard
from fluxx_core.engine.picks import Pick
from fluxx_core.engine.places import GOALS, Player
from fluxx_core.engine.script import Frame
from fluxx_core.engine.settings import setting
from fluxx_core.engine.state import State

LIMITS: Final = ("goal_limit", "hand_limit", "keeper_limit")


@dataclass(eq=False, repr=False)
class Limits(Frame):
    """Players meet their limits one after another, all as one step."""

    is_effect: ClassVar[bool] = False

    queue: tuple[tuple[Player, str], ...]

    def step(self, state: State) -> None:
        while self.queue:
            player, limit = self.queue[0]
            is_set = limit in state.hooks or limit == "goal_limit"
            cards, excess = _surplus(state, player, limit) if is_set else ((), 0)
            if excess > 0:
                state.push(Pick(player, tuple(cards), min(excess, len(cards)), limit))
                return
            self.queue = self.queue[1:]
        state.stack.pop()

    def picked(self, state: State, pick: Pick) -> None:
        (player, limit), self.queue = self.queue[0], self.queue[1:]
        if not self.queue:
            state.stack.pop()
        discard(state, pick.taken, player, "play" if limit == "goal_limit" else "limit")


def is_over_a_limit(state: State, player: Player) -> bool:
    hooks, steady = state.hooks, state.steady
    if "hand_limit" in hooks and (held := len(state.piles[player.hand])):
        limit = (
            steady["hand_limit"] if "hand_limit" in steady else setting(state, "hand_limit", player)
        )
        if held > limit:
            return True
    if "keeper_limit" in hooks and (tabled := len(state.piles[player.table])):
        limit = steady.get("keeper_limit") or setting(state, "keeper_limit", player)
        return tabled > limit and _surplus(state, player, "keeper_limit")[1] > 0
    return False


def enforce_limits(state: State, players: Iterable[Player]) -> None:
    state.push(Limits(tuple([(player, limit) for player in players for limit in LIMITS[1:]])))


def make_room_for_goals(state: State) -> None:
    older, excess = _surplus(state, state.active, "goal_limit")
    if excess >= len(older):
        discard(state, older, state.active, "play")
    else:
        state.push(Limits(((state.active, "goal_limit"),)))


def _surplus(state: State, player: Player, limit: str) -> tuple[Sequence[Piece], int]:
    """The cards that could go, and how many too many there are."""
    if limit == "goal_limit":
        goals = state.piles[GOALS]
        older = [goal for goal in goals if goal is not state.newest_goal]
        return older or goals[:], len(goals) - setting(state, limit)
    if limit == "hand_limit":
        cards = state.piles[player.hand]
    else:
        cards = [card for card in state.piles[player.table] if card.is_keeper]
    return cards, len(cards) - setting(state, limit, player)
