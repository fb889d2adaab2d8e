"""What follows every step: the five checks that bring the game to rest."""

from typing import Final

from fluxx_core.engine.attaching import attach_a_creeper
from fluxx_core.engine.cards import ATTACH, MOVES, WATCH
from fluxx_core.engine.draws import draw
from fluxx_core.engine.limits import enforce_limits, is_over_a_limit, make_room_for_goals
from fluxx_core.engine.listeners import applies, count_use, in_order, run_trigger, start
from fluxx_core.engine.places import GOALS, IN_PLAY, TURN, WHOSE_TURN
from fluxx_core.engine.records import Event
from fluxx_core.engine.script import Script
from fluxx_core.engine.settings import setting, turn_order
from fluxx_core.engine.state import State
from fluxx_core.engine.winning import check_the_end

BEFORE_WIN_CHECK: Final = "before:win_check"


def settle(state: State) -> bool:
    """Start the first thing that is due. True if nothing was; otherwise call again after it."""
    hooks = state.hooks

    goals = len(state.piles[GOALS])
    if (goals > 1 or "goal_limit" in hooks) and goals > setting(state, "goal_limit"):
        if _may_try(state, "goals"):
            make_room_for_goals(state)
            return False
    state.newest_goal = None

    if state.triggers:
        run_trigger(state)
        return False
    if ATTACH in hooks and attach_a_creeper(state):
        return False
    if WATCH in hooks and _run_a_watcher(state, WATCH):
        return False

    if BEFORE_WIN_CHECK in hooks and _run_a_watcher(state, BEFORE_WIN_CHECK):
        return False
    if not state.undecided:
        check_the_end(state)

    if state.stage == "play" or state.stage == "offer":
        due = setting(state, "draw_count", state.active)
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
    if MOVES in state.hooks:
        state.stall(discards)
    return True


def _run_a_watcher(state: State, hook: str) -> bool:
    """Start an ability that reacts to a state, unless it has just run and changed nothing."""
    if hook in state.known:
        return False
    event = None if hook == WATCH else Event("win_check", state.active)
    running = [(frame.this, frame.ability) for frame in state.stack if isinstance(frame, Script)]
    is_lasting = True  # whether "none" stays the answer until an edit
    for card, ability in in_order(state, hook):
        owner = state.place[card.index].owner
        state.relied_on |= ability.reads
        is_lasting = is_lasting and not ability.per_step
        if (card, ability) in running:
            is_lasting = False
            continue
        players = turn_order(state, state.active)[: 1 if event else None]
        for you in (owner,) if owner else players:
            use = (card, ability.key, you)
            if use not in state.stalled and applies(state, card, ability, you, event):
                state.stall(use)
                count_use(state, card, ability, you)
                start(state, card, ability, you, event)
                return True
    if is_lasting:
        state.known[hook] = False
        state.relied_on |= IN_PLAY | WHOSE_TURN
    return False
