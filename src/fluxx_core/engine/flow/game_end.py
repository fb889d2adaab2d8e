"""Ending the game, which cards may still prevent."""

from typing import Final

from fluxx_core.engine.actions.interrupts import Interruptible, may_be_interrupted
from fluxx_core.engine.actions.knowledge import show_to_everyone
from fluxx_core.engine.actions.triggers import with_cause
from fluxx_core.engine.model.events import GAME_ENDS, ScriptEvent
from fluxx_core.engine.model.records import GameOver
from fluxx_core.engine.model.state import Frame, State
from fluxx_core.engine.rules.victory import Ending, ending
from fluxx_core.engine.rules.visibility import is_public


def end_the_game(state: State, end: Ending, is_by_a_script: bool) -> None:
    """Raises `GameOver`, or pushes a frame if a card may step in."""
    event = ScriptEvent(GAME_ENDS, end.winners[0] if end.winners else state.turn.player)
    event.winners, event.cards = end.winners, end.cards
    if is_by_a_script:
        with_cause(state, event)
    if not may_be_interrupted(state, event):
        raise GameOver(end.outcome())
    for goal in end.cards:
        if not is_public(state, goal):
            show_to_everyone(state, goal, event.player)
    frame = GameEnd(event, is_by_a_script)
    for outer in state.stack:
        if isinstance(outer, GameEnd):
            frame.heard = outer.heard  # a card that names another winner does not hear that too
    state.stack.append(frame)


class GameEnd(Interruptible):
    """The frame of a win or a loss that cards may still answer."""

    def __init__(self, event: ScriptEvent, is_by_a_script: bool) -> None:
        super().__init__([event])
        self.is_by_a_script: Final = is_by_a_script

    def is_pending(self, state: State, event: ScriptEvent) -> bool:
        return self._still_due(state, event) is not None

    def happen(self, state: State) -> None:
        if end := self._still_due(state, self.events[0]):
            raise GameOver(end.outcome())
        state.stack.pop()

    def copy(self) -> Frame:
        return self.as_far_as_this(GameEnd(self.events[0], self.is_by_a_script))

    def _still_due(self, state: State, event: ScriptEvent) -> Ending | None:
        """Returns the ending, unless an answer has undone it or its winners are leaving."""
        if event.cancelled:
            return None
        if not self.is_by_a_script:
            end = ending(state)
            return end if end is not None and end.winners == event.winners else None
        winners = [player for player in event.winners if player not in state.seat_changes]
        return Ending(winners, event.cards) if winners or not event.winners else None
