"""Setting a game up, and running it from one decision to the next."""

from collections.abc import Callable
from functools import partial
from typing import Final

from fluxx_core.engine.actions.interrupts import Interruptible
from fluxx_core.engine.actions.listeners import add_initial_listeners
from fluxx_core.engine.actions.picks import Pick
from fluxx_core.engine.actions.transfers import lay_out
from fluxx_core.engine.actions.triggers import announce, give_notice
from fluxx_core.engine.flow.plays import Play, play_as_reaction
from fluxx_core.engine.flow.powers import use_power_of
from fluxx_core.engine.flow.seating import can_change_seats, change_a_seat
from fluxx_core.engine.flow.settle import reopen_the_last_step
from fluxx_core.engine.flow.turn import answer_the_offer, ask_again, take_turn
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.config import GameConfig
from fluxx_core.engine.model.deck import CompiledDeck
from fluxx_core.engine.model.events import ANNOUNCED, GAME_STARTS, ScriptEvent
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.records import Decision, GameOver, Outcome
from fluxx_core.engine.model.state import State, empty_state
from fluxx_core.engine.model.tracer import Tracer
from fluxx_core.engine.model.turn import AT_THE_OFFER, BEFORE_THE_DRAW
from fluxx_core.engine.model.values import NO_ITEMS
from fluxx_core.engine.model.zones import BASICS, DRAW_PILE, OUT_OF_GAME, Player
from fluxx_core.engine.runtime.recursion import guarded, has_recursion_room
from fluxx_core.engine.runtime.script import Script

_RECENT_ENTRIES: Final = 100  # of the log, searched for the cards of a loop
_CARD_START_KINDS: Final = ("played", "triggered", "copied", "power_used")
_NEW_TUPLE: Final[Callable[..., Decision]] = tuple.__new__  # far quicker than `Decision(...)`
_DECISION: Final[object] = Decision  # which compiled code would otherwise look up each time


def new_game(
    deck: CompiledDeck,
    names: list[str],
    key: bytes,
    config: GameConfig,
    tracer: Tracer | None = None,
    left_out: list[CardInstance] = NO_ITEMS,
) -> State:
    """Returns a game that is dealt and run to its first decision.

    `key` seeds its chance. The cards that are `left_out` start out of the game.
    """
    state = empty_state(deck, names, key, config)
    state.tracer = tracer
    state.turn.start_with(state.players[names.index(config.first) if config.first else 0])
    loose = [card for card in deck.loose if card not in left_out] if left_out else deck.loose
    fixed = [card for card in deck.fixed if card not in left_out]
    lay_out(state, OUT_OF_GAME, left_out)
    lay_out(state, DRAW_PILE, state.chance.shuffled(loose))
    lay_out(state, BASICS, fixed)
    add_initial_listeners(state, fixed)
    guarded(_run_after, state, _announce_the_start)
    return state


def choose(state: State, answer: object) -> bool:
    """Takes the answer, and runs until someone must decide or the game is over.

    This is the quick way for a plain game. It returns False, with nothing changed, if the answer is
    not on offer or the game has rounds or undo to keep.
    """
    option = _on_offer(state, answer)
    if option is None or not state.config.is_plain:
        return False
    if has_recursion_room(state.deck.deepest_call):
        _choose(state, option)
    else:
        guarded(_choose, state, option)
    return True


def take(state: State, option: str) -> None:
    """Takes an option that is on offer, and adds nothing to the history."""
    if state.tracer is not None:
        state.tracer.add_input(state.asked.name, option, state.log.length)
    try:
        advance(state, option)
    except (GameOver, OutOfFuel) as cause:
        end(state, cause)
    else:
        state.decision = decision_of(state)


def resume(state: State) -> None:
    """Runs on after loading, or after a change to `seat_changes`."""
    guarded(_run_after, state, _ask_again)


def settle_again(state: State) -> None:
    """Settles after the position was edited from outside the rules, with nothing running."""
    guarded(_run_after, state, reopen_the_last_step)


def raise_event(state: State, name: str, player: Player) -> None:
    """Emits one of the pack's own events. Cards act on it when the game next settles."""
    event = ScriptEvent(ANNOUNCED, player)
    event.about = name
    guarded(_run_after, state, partial(_emit_announced, event))


def advance(state: State, option: str) -> None:
    """Takes an option, but leaves `state.decision` alone, and raises what ends the game."""
    state.begin_step()
    _answer(state, option)
    _run(state)


def end(state: State, cause: GameOver | OutOfFuel) -> None:
    """Ends the game with the outcome of `cause`; running out of fuel is a loop."""
    state.outcome = cause.args[0] if isinstance(cause, GameOver) else _loop_outcome(state, cause)
    state.is_asking = False
    state.decision = None
    state.seat_changes = state.triggers = state.notices = NO_ITEMS
    state.stack.clear()
    state.record("game_ended", None, NO_ITEMS)


def _on_offer(state: State, answer: object) -> str | None:
    """Returns the matching option as a plain `str`, even for a NumPy string, or None."""
    if state.is_asking and isinstance(answer, str):
        for option in state.options:
            if option == answer:
                return option
    return None


def _choose(state: State, option: str) -> None:
    state.inputs.items.append(option)
    take(state, option)


def _run_after(state: State, first: Callable[[State], None]) -> None:
    """Calls `first`, and then runs to the next decision or the end of the game."""
    state.begin_step()
    state.is_asking = False
    try:
        first(state)
        _run(state)
    except (GameOver, OutOfFuel) as cause:
        end(state, cause)
    else:
        state.decision = decision_of(state)


def _run(state: State) -> None:
    stack = state.stack
    while True:
        while not state.is_asking:
            if state.seat_changes and can_change_seats(state):
                change_a_seat(state)
            elif stack:
                stack[-1].step(state)
            else:
                take_turn(state)
        if not state.seat_changes or state.asked not in state.seat_changes:
            return
        _answer(state, decision_of(state).default)  # for someone who is leaving


def _answer(state: State, option: str) -> None:
    state.is_asking = False
    state.decisions += 1
    if not state.stack:
        answer_the_offer(state, option)
        return
    frame = state.stack[-1]
    if isinstance(frame, Pick):
        frame.answer(state, option)
    else:
        assert isinstance(frame, Interruptible)
        _react(state, frame, option)


def _react(state: State, frame: Interruptible, option: str) -> None:
    player = state.asked
    frame.asked = [*frame.asked, player]
    if option != "pass":
        reaction = frame.reactions(state, player, True)[option]
        frame.current = reaction.position
        if reaction.listener.ability.is_power:
            use_power_of(state, reaction.listener.card, player, frame.events[frame.current])
        else:
            play_as_reaction(state, reaction.listener, player, frame.events[frame.current])


def decision_of(state: State) -> Decision:
    options = state.options
    if len(options) > 1:
        options = options.copy()
        options.sort()
    number = state.decisions + 1
    fields = (state.asked.name, state.question_kind, tuple(options), number, state.asking_card)
    return _NEW_TUPLE(_DECISION, fields)


def _announce_the_start(state: State) -> None:
    announce(state, GAME_STARTS, state.turn.player)


def _emit_announced(event: ScriptEvent, state: State) -> None:
    state.record("announced", event.player, [event.about])
    give_notice(state, event)


def _ask_again(state: State) -> None:
    """Puts the turn's question again without settling. A frame asks again by itself."""
    if not state.stack and state.turn.stage in (AT_THE_OFFER, BEFORE_THE_DRAW):
        if not state.seat_changes:
            ask_again(state)
        elif state.turn.player not in state.seat_changes:  # or else a new turn begins
            reopen_the_last_step(state)


def _loop_outcome(state: State, out_of_fuel: OutOfFuel) -> Outcome:
    """Returns the outcome `loop`, with the cards that were repeating or else the one at work."""
    entries = state.log.latest(min(state.log.length - state.log.step_start, _RECENT_ENTRIES))
    recent = [entry.things[0] for entry in entries if entry.kind in _CARD_START_KINDS]
    cards = [card for card in recent if recent.count(card) > 2]
    is_playing_on = len([entry for entry in entries if entry.kind == "played"]) > 2
    running: list[CardInstance] = []
    for frame in reversed(state.stack):
        if isinstance(frame, Script):
            running.append(frame.scope.this)
        elif isinstance(frame, Play) and not is_playing_on:
            break  # the cards below only played this one
    if cards or len(entries) == _RECENT_ENTRIES:
        cards += running
    cards = (
        cards or [card for card in out_of_fuel.args if isinstance(card, CardInstance)] or running
    )
    cards = [card for card in cards if card not in state.face_down]
    return Outcome("loop", (), tuple(sorted({card.id for card in cards or recent[-1:]})))
