"""Settling, which follows every step. The numbers are those of "Settling" in docs/rules.md."""

from fluxx_core.engine.actions.attaching import start_attaching
from fluxx_core.engine.actions.draws import draw
from fluxx_core.engine.actions.interrupts import open_oldest_notice
from fluxx_core.engine.actions.limits import enforce_limits, make_room_for_goals
from fluxx_core.engine.actions.memory import clear_idle_cards
from fluxx_core.engine.actions.triggers import count_use, run_oldest_trigger, start
from fluxx_core.engine.flow.game_end import end_the_game
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.events import WIN_CHECK, Trigger
from fluxx_core.engine.model.fuel import SETTLING_COST
from fluxx_core.engine.model.state import State, Use
from fluxx_core.engine.model.topics import ATTACHERS, WATCHERS
from fluxx_core.engine.model.turn import AT_THE_OFFER, BEFORE_A_PLAY
from fluxx_core.engine.model.values import NO_ENTRIES
from fluxx_core.engine.rules.abilities import use_of
from fluxx_core.engine.rules.counts import are_too_many_goals, is_another_over_a_limit
from fluxx_core.engine.rules.due import (
    attempt_of,
    creeper_that_can_attach,
    watcher_that_is_due,
    watchers_that_hold,
)
from fluxx_core.engine.rules.order import turn_order, without
from fluxx_core.engine.rules.settings import DRAW_COUNT
from fluxx_core.engine.rules.victory import ending


def settle(state: State) -> bool:
    """Starts the first thing that is due. Returns True if nothing is; else call it again."""
    state.fuel.spend(SETTLING_COST)
    turn, in_force = state.turn, state.in_force

    # 1. Too many goals.
    if are_too_many_goals(state) and may_try(state, "goals"):
        make_room_for_goals(state)
        return False
    state.newest_goal = None

    # 2. Reactions; triggers; piles whose card has gone; Creepers that can attach; watchers.
    if state.notices:
        open_oldest_notice(state)
        return False
    if state.triggers:
        run_oldest_trigger(state)
        return False
    if (state.deck.has_blocks or state.deck.zones.on_cards) and clear_idle_cards(state):
        return False
    if in_force[ATTACHERS] and (creeper := creeper_that_can_attach(state)):
        start_attaching(state, creeper)
        return False
    if in_force[WATCHERS] or in_force[WIN_CHECK.before]:
        if watcher := watcher_that_is_due(state):
            _run_watcher(state, watcher)
            return False

    # 3. The end of the game.
    end = ending(state)
    if end is not None and may_try(state, "ending"):
        end_the_game(state, end, is_by_a_script=False)
        return False

    # 4. Catching up.
    if turn.stage == BEFORE_A_PLAY or turn.stage == AT_THE_OFFER:
        due: int = state.query(DRAW_COUNT, turn.player)
        if due > turn.drawn:
            draw_up_to(state, due)
            return False

    # 5. The other players' limits.
    if is_another_over_a_limit(state) and may_try(state, "limits"):
        enforce_limits(state, without(turn.player, turn_order(state, turn.player)))
        return False

    state.step_uses = NO_ENTRIES
    return True


def draw_up_to(state: State, count: int) -> None:
    """Makes the active player draw what this turn's draws lack of `count`."""
    turn = state.turn
    missing, turn.drawn = count - turn.drawn, count
    state.changed(topics.TURN_COUNTS)
    draw(state, turn.player, missing, turn.player.hand)


def reopen_the_last_step(state: State) -> None:
    """Prepares to settle again within the last step, whose `per_step` runs stay used up."""
    for watcher in watchers_that_hold(state):
        ability = watcher.ability
        if ability.per_step:
            use = use_of(watcher.card, ability, watcher.you)
            state.step_uses = {**state.step_uses, use: ability.per_step}


def _run_watcher(state: State, watcher: Trigger) -> None:
    may_try(state, attempt_of(watcher))
    count_use(state, watcher.card, watcher.ability, watcher.you)
    start(state, watcher)


def may_try(state: State, attempt: Use | str) -> bool:
    """Notes an attempt. Returns False if it was made before and nothing has changed since."""
    if attempt in state.tried_since_change:
        return False
    state.tried_since_change = [*state.tried_since_change, attempt]
    return True
