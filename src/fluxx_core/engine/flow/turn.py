"""The turn. The numbers are those of "A turn" in docs/rules.md."""

from typing import Final

from fluxx_core.engine.actions.draws import Draw
from fluxx_core.engine.actions.interrupts import (
    Interruptible,
    may_be_interrupted,
    open_oldest_notice,
)
from fluxx_core.engine.actions.limits import enforce_limits
from fluxx_core.engine.actions.triggers import announce, run_oldest_trigger
from fluxx_core.engine.flow.elimination import bring_back, may_return, stop_waiting_for
from fluxx_core.engine.flow.plays import play
from fluxx_core.engine.flow.powers import use_power
from fluxx_core.engine.flow.settle import draw_up_to, may_try, settle
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.events import ANY_TIME, PLAY_DUE, TURN_ENDS, TURN_STARTS, ScriptEvent
from fluxx_core.engine.model.fuel import TURN_COST
from fluxx_core.engine.model.log import TurnStarted
from fluxx_core.engine.model.records import GameOver, Outcome
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import POWERS
from fluxx_core.engine.model.tracer import TURN
from fluxx_core.engine.model.turn import (
    AFTER_THE_END,
    AT_THE_OFFER,
    BEFORE_A_PLAY,
    BEFORE_THE_DEAL,
    BEFORE_THE_DRAW,
    BEFORE_THE_END,
    BEFORE_THE_FIRST_TURN,
    BEFORE_THE_LIMITS,
)
from fluxx_core.engine.model.values import NO_ENTRIES, NO_ITEMS, distinct
from fluxx_core.engine.model.zones import EVERYONE, Player
from fluxx_core.engine.rules.counts import is_over_a_limit, plays_left
from fluxx_core.engine.rules.order import direction, in_the_next_seat, turn_order
from fluxx_core.engine.rules.powers import might_have_a_power, offer_of_powers, usable_powers
from fluxx_core.engine.rules.settings import DRAW_COUNT, EARLY_POWERS, PLAYABLE, is_playable

HAND_SIZE: Final = 3


def take_turn(state: State) -> None:
    """Settles, then takes the turn's next step. Called whenever the stack is empty."""
    turn = state.turn
    if not turn.number:
        _open_the_game(state)
    elif settle(state):
        if turn.stage == BEFORE_A_PLAY or turn.stage == AT_THE_OFFER:
            offer_a_play(state)
        elif turn.stage == BEFORE_THE_DRAW:
            offer_early_powers(state)
        elif turn.stage == BEFORE_THE_LIMITS:
            _meet_limits(state)
        elif turn.stage == BEFORE_THE_END:
            _end_turn(state)
        else:
            _pass_the_turn(state)


def begin_turn(state: State, player: Player) -> None:
    """1. Turn-start triggers run."""
    if state.tracer is not None:
        state.trace(TURN, player)
    state.fuel.spend(TURN_COST)
    turn = state.turn
    turn.streak = turn.streak + 1 if player is turn.player else 1
    turn.player = turn.seat_holder = player
    turn.number += 1
    turn.stage = BEFORE_THE_DRAW
    turn.drawn = turn.played = 0
    turn.held = len(state.piles[player.hand.index])
    if state.eliminated:
        stop_waiting_for(state, player)
    if turn.leeway_offered:
        turn.leeway_offered = [each for each in turn.leeway_offered if each[0] is not player]
    state.turn_uses = NO_ENTRIES
    state.changed(topics.TURN | topics.WHOSE_TURN)
    if state.log.is_kept:
        state.log.add(TurnStarted(player, NO_ITEMS, EVERYONE, turn.number))
    else:
        state.log.count(0)
    announce(state, TURN_STARTS, player)


def offer_early_powers(state: State) -> None:
    """2. While a power is usable, they use it or say `done`. Then they draw."""
    player = state.turn.player
    has_any = bool(state.in_force[POWERS]) or state.deck.zones.has_piles_in_play
    may_use = has_any and state.query(EARLY_POWERS, player)
    powers = usable_powers(state) if may_use else NO_ITEMS
    if powers or (may_use and state.config.hide_hands and might_have_a_power(state, player)):
        state.ask(player, "turn", ["done", *offer_of_powers(state, player, powers).options])
    else:
        _draw(state)


def _draw(state: State) -> None:
    turn = state.turn
    turn.stage = BEFORE_A_PLAY
    turn.held = len(state.piles[turn.player.hand.index])
    state.changed(topics.TURN)
    draw_up_to(state, state.query(DRAW_COUNT, turn.player))


def offer_a_play(state: State) -> None:
    """3. While they owe a play, they play or use a power; after that, a power or `done`."""
    turn, player = state.turn, state.turn.player
    if state.in_force[ANY_TIME.reactions] and turn.stage == BEFORE_A_PLAY:
        if may_try(state, ANY_TIME.name):
            state.stack.append(Interruptible([ScriptEvent(ANY_TIME, player)]))
            return
    hand = _playable_hand(state)
    owes_a_play = plays_left(state) > 0 and bool(hand)
    is_heard = state.in_force[PLAY_DUE.before] or state.in_force[PLAY_DUE.reactions]
    if owes_a_play and is_heard and turn.stage == BEFORE_A_PLAY:
        event = ScriptEvent(PLAY_DUE, player)
        if may_be_interrupted(state, event):
            turn.stage = AT_THE_OFFER
            state.stack.append(Interruptible([event]))
            return
    powers = usable_powers(state) if state.in_force[POWERS] else NO_ITEMS
    if not owes_a_play and not powers and not _must_ask_to_hide_hand(state):
        _run_out_of_plays(state)
        return
    options = [card.id for card in hand] if owes_a_play else ["done"]
    if state.deck.has_copies:
        options = distinct(options) + (
            offer_of_powers(state, player, powers).options if powers else []
        )
    else:
        for card in powers:
            options.append(card.compiled.power_option)
    turn.stage = AT_THE_OFFER
    state.ask(player, "turn", options)


def answer_the_offer(state: State, option: str) -> None:
    """Takes the answer to the turn's question: a card to play, a power or `done`."""
    turn = state.turn
    if turn.stage == BEFORE_THE_DRAW:
        if option == "done":
            _draw(state)
        else:
            use_power(state, option)
        return
    turn.stage = BEFORE_A_PLAY
    for card in _playable_hand(state):
        if card.id == option:
            turn.played += 1
            state.changed(topics.TURN_COUNTS)
            play(state, card, turn.player)
            return
    if option == "done":
        _meet_limits(state)
    else:
        use_power(state, option)


def ask_again(state: State) -> None:
    """Puts the turn's question again, as after loading."""
    if state.turn.stage == BEFORE_THE_DRAW:
        offer_early_powers(state)
    else:
        offer_a_play(state)


def _must_ask_to_hide_hand(state: State) -> bool:
    """Returns whether not asking would show what the hand lacks."""
    return state.config.hide_hands and (
        plays_left(state) > 0 or might_have_a_power(state, state.turn.player)
    )


def _playable_hand(state: State) -> list[CardInstance]:
    hand = state.piles[state.turn.player.hand.index]
    if state.in_force[PLAYABLE.hook]:
        return [card for card in hand if is_playable(state, card)]
    return hand


def _run_out_of_plays(state: State) -> None:
    """Goes on to the limits. That is no change, so cancelled discards are not tried again."""
    tried = state.tried_since_change
    _meet_limits(state)
    if tried and not state.stack:
        state.tried_since_change = [attempt for attempt in tried if isinstance(attempt, str)]


def _meet_limits(state: State) -> None:
    """4. They discard to the hand limit, then to the Keeper limit."""
    state.turn.stage = BEFORE_THE_END
    state.changed(topics.TURN)
    if is_over_a_limit(state, state.turn.player):
        enforce_limits(state, [state.turn.player])


def _end_turn(state: State) -> None:
    """5. Turn-end triggers run."""
    state.turn.stage = AFTER_THE_END
    announce(state, TURN_ENDS, state.turn.player)
    if not state.triggers and not state.notices:
        _pass_the_turn(state)


def _pass_the_turn(state: State) -> None:
    state.turn.idle += 1
    if state.turn.idle > len(state.players):
        raise GameOver(Outcome("stalemate"))
    begin_turn(state, next_player(state))


def next_player(state: State) -> Player:
    """Returns who goes next. Extra turns come first; then the round goes on where it was."""
    turn = state.turn
    while True:
        is_extra = bool(turn.queue)
        if is_extra:
            player, turn.queue = turn.queue[0], turn.queue[1:]
        else:
            player = turn.regular = in_the_next_seat(state, turn.regular, direction(state))
        if state.eliminated and player in state.eliminated:
            state.fuel.spend(TURN_COST + len(turn.queue) // 8)
            if is_extra or not may_return(state, player):
                continue
            bring_back(state, player)
            state.stack.append(Draw(player, HAND_SIZE, player.hand))  # once the turn has begun
        if player not in turn.skips:
            if not is_extra and turn.doubles and player in turn.doubles:
                turn.doubles = turn.doubles.copy()
                turn.doubles.remove(player)
                turn.queue = [player]
            return player
        turn.skips = turn.skips.copy()
        turn.skips.remove(player)
        state.fuel.spend(TURN_COST + len(turn.skips) // 8)
        state.changed(topics.TURN)
        state.record("turn_skipped", player, NO_ITEMS)


def _open_the_game(state: State) -> None:
    """Runs the triggers of `game_starts`, then deals, then begins the first turn."""
    turn = state.turn
    if turn.stage != BEFORE_THE_DEAL:
        turn.idle = 1
        begin_turn(state, _first_player(state))
    elif state.notices:
        open_oldest_notice(state)
    elif state.triggers:
        run_oldest_trigger(state)
    else:
        turn.stage = BEFORE_THE_FIRST_TURN
        for player in reversed(turn_order(state, turn.player)):
            state.stack.append(Draw(player, HAND_SIZE, player.hand))


def _first_player(state: State) -> Player:
    """Returns who begins. If everyone is out, a turn still begins, for the game to end in."""
    order = turn_order(state, state.turn.player)
    state.turn.regular = order[0] if order else state.turn.player
    return state.turn.regular
