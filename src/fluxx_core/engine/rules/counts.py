"""What the draw count, the play count and the limits ask of a player."""

from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import GOALS, Player
from fluxx_core.engine.rules.settings import (
    GOAL_LIMIT,
    HAND_LIMIT,
    KEEPER_LIMIT,
    LIMIT_LEEWAY,
    PLAY_COUNT,
    Setting,
    of_type,
)


def plays_left(state: State) -> int:
    """Returns the plays that the active player still owes, at most their hand's size."""
    return plays_left_of(state, state.query(PLAY_COUNT, state.turn.player))


def plays_left_of(state: State, count: int) -> int:
    """Returns `plays_left` for a play count that is already known."""
    turn = state.turn
    owed, held = count - turn.played, len(state.piles[turn.player.hand.index])
    return 0 if owed < 0 else owed if owed < held else held


def are_too_many_goals(state: State) -> bool:
    goals = len(state.piles[GOALS.index])
    if not state.in_force[GOAL_LIMIT.hook]:
        return goals > 1
    limit: int = state.query(GOAL_LIMIT)
    return goals > limit


def is_over_a_limit(state: State, player: Player) -> bool:
    """Returns whether they must discard, or are still to be offered their leeway."""
    in_force = state.in_force
    if in_force[HAND_LIMIT.hook] and excess(state, player, HAND_LIMIT) > 0:
        return True
    if in_force[KEEPER_LIMIT.hook] and excess(state, player, KEEPER_LIMIT) > 0:
        return True
    if not in_force[LIMIT_LEEWAY.hook] or not state.query(LIMIT_LEEWAY, player):
        return False
    return leeway(state, player, HAND_LIMIT) > 0 or leeway(state, player, KEEPER_LIMIT) > 0


def is_another_over_a_limit(state: State) -> bool:
    if not state.in_force[HAND_LIMIT.hook] and not state.in_force[KEEPER_LIMIT.hook]:
        return False
    for player in state.players:
        if player is not state.turn.player and is_over_a_limit(state, player):
            return True
    return False


def leeway(state: State, player: Player, limit: Setting) -> int:
    """Returns how many cards they may discard beyond those that they must."""
    if not state.in_force[LIMIT_LEEWAY.hook] or limit is GOAL_LIMIT:
        return 0
    most: int = state.query(limit, player)
    hand, offered = state.piles[player.hand.index], state.turn.leeway_offered
    held = len(hand if limit is HAND_LIMIT else cards_under(state, player, limit))
    if offered and held <= most and (player, limit.name, most) in offered:
        return 0
    below: int = state.query(LIMIT_LEEWAY, player)
    return max(0, min(held, most) - max(0, most - below))


def excess(state: State, player: Player, limit: Setting) -> int:
    """Returns how many cards too many there are; 0 or less if none."""
    zone = GOALS if limit is GOAL_LIMIT else player.hand if limit is HAND_LIMIT else player.table
    count = len(state.piles[zone.index])
    if not count:
        return 0
    most: int = state.query(limit, zone.owner)
    if count > most and limit is KEEPER_LIMIT:
        count = len(cards_under(state, player, limit))
    return count - most


def cards_under(state: State, player: Player, limit: Setting) -> list[CardInstance]:
    """Returns a new list of the cards that could be discarded to meet the limit."""
    if limit is HAND_LIMIT:
        return state.piles[player.hand.index].copy()
    if limit is KEEPER_LIMIT:
        return of_type(state, state.piles[player.table.index], True)
    goals = state.piles[GOALS.index]
    return [goal for goal in goals if goal is not state.newest_goal] or goals.copy()
