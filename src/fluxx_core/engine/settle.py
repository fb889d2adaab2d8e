"""What follows every step: the five checks that bring the game to rest."""

from typing import Final

from fluxx_core.engine.attaching import attach_a_creeper
from fluxx_core.engine.cards import ATTACH, DEPARTURES, MOVES, WATCH
from fluxx_core.engine.draws import draw
from fluxx_core.engine.limits import enforce_limits, is_over_a_limit, make_room_for_goals
from fluxx_core.engine.listeners import applies, count_use, in_order, run_trigger, start
from fluxx_core.engine.places import EVERYTHING, GOALS, TURN, WHOSE_TURN
from fluxx_core.engine.records import Event
from fluxx_core.engine.script import Script
from fluxx_core.engine.settings import setting, turn_order
from fluxx_core.engine.state import State
from fluxx_core.engine.winning import VERDICT_READS, check_the_end

BEFORE_WIN_CHECK: Final = "before:win_check"
_NEVER_CALM: Final = EVERYTHING  # a watcher may come due with no edit of what it reads


def settle(state: State) -> bool:
    """Start the first thing that is due. True if nothing was; otherwise call again after it."""
    hooks = state.hooks

    if len(state.piles[GOALS]) > 1 or "goal_limit" in hooks:
        is_crowded = len(state.piles[GOALS]) > setting(state, "goal_limit")
        if is_crowded and _may_try(state, "goals"):
            make_room_for_goals(state)
            return False
    state.newest_goal = None

    if state.triggers:
        run_trigger(state)
        return False
    if not state.calm:
        state.reading = VERDICT_READS
        if (
            (ATTACH in hooks and attach_a_creeper(state))
            or (WATCH in hooks and _run_a_watcher(state, WATCH))
            or (BEFORE_WIN_CHECK in hooks and _run_a_watcher(state, BEFORE_WIN_CHECK))
        ):
            return False
        check_the_end(state)
        if state.reading != _NEVER_CALM:
            state.calm = state.reading
            state.relied_on |= state.reading

    if state.stage == "play" or state.stage == "offer":
        due = state.steady.get("draw_count") or setting(state, "draw_count", state.active)
        if due > state.drawn:
            missing, state.drawn = due - state.drawn, due
            state.touch(TURN)
            draw(state, state.active, missing, state.active.hand)
            return False

    if "hand_limit" in hooks or "keeper_limit" in hooks:
        for player in state.players:
            if player is not state.active and is_over_a_limit(state, player):
                if _may_try(state, "limits"):
                    enforce_limits(state, turn_order(state, state.active)[1:])
                    return False
                break

    if state.step_uses:
        state.step_uses = {}
    return True


def _may_try(state: State, discards: str) -> bool:
    """Discards that a card has cancelled are not tried again until something changes."""
    if discards in state.stalled:
        return False
    if MOVES in state.hooks or DEPARTURES in state.hooks:
        state.stall(discards)
    return True


def _run_a_watcher(state: State, hook: str) -> bool:
    """Start an ability that reacts to a state, unless it has just run and changed nothing."""
    event = None if hook == WATCH else Event("win_check", state.active)
    for card, ability in in_order(state, hook):
        owner = state.place[card.index].owner
        state.reading |= ability.reads | WHOSE_TURN
        is_running = state.stack and any(
            isinstance(frame, Script) and frame.this is card and frame.ability is ability
            for frame in state.stack
        )
        if is_running or ability.per_step or state.stalled:
            state.reading = _NEVER_CALM
        players = (owner or state.active,) if owner or event else turn_order(state, state.active)
        for you in () if is_running else players:
            use = (card, ability.key, you)
            if use not in state.stalled and applies(state, card, ability, you, event):
                state.stall(use)
                count_use(state, card, ability, you)
                start(state, card, ability, you, event)
                return True
    return False
