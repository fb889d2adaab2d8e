"""Playing a game to its end at random, with no decision handed out and nothing logged."""

from typing import Final

from fluxx_core.engine import loop
from fluxx_core.engine.model.chance import Chance
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.log import AppendOnlyList, Log
from fluxx_core.engine.model.records import GameOver
from fluxx_core.engine.model.state import State

LONGEST_PLAYOUT: Final = 100_000  # decisions
_ROLL_BYTES: Final = 3
_ROLLS_AT_ONCE: Final = 168


def played_out(state: State, key: bytes, depth: int = LONGEST_PLAYOUT) -> State:
    """Returns a copy at its end, or after `depth` more decisions."""
    twin = state.unlogged()
    play_at_random(twin, key, depth)
    if twin.outcome is not None and twin.outcome.kind == "loop":
        twin = state.clone()  # once more, since it takes the log to name the cards
        play_at_random(twin, key, depth)
    return twin


def played_on(state: State, key: bytes, depth: int) -> State:
    """Returns the state of `played_out`, ready to go on as a game with no events or history."""
    twin = played_out(state, key, depth)
    twin.log, twin.inputs = Log(AppendOnlyList()), AppendOnlyList()
    twin.round = twin.last_answer = None
    if not depth:  # it may still stand at a formality
        twin.config = state.config.for_a_sample()
    if twin.outcome is None:
        twin.decision = loop.decision_of(twin)
    return twin


def play_at_random(state: State, key: bytes, depth: int) -> None:
    """Plays the game on in place with random options, to its end or for `depth` decisions."""
    if state.outcome is not None:
        return
    state.config = state.config.without_formalities()
    dice, rolls, at = Chance(key, 0), b"", 0
    try:
        for _ in range(depth):
            if at == len(rolls):
                rolls, at = dice.next_bytes(_ROLL_BYTES * _ROLLS_AT_ONCE), 0
            roll = rolls[at] | rolls[at + 1] << 8 | rolls[at + 2] << 16
            at += _ROLL_BYTES
            loop.advance(state, state.options[roll % len(state.options)])
    except (GameOver, OutOfFuel) as cause:
        loop.end(state, cause)
