"""Rolling a die that cards can change."""

from typing import Any

from fluxx_core.engine.actions.interrupts import Interruptible
from fluxx_core.engine.actions.triggers import emit, with_cause
from fluxx_core.engine.model.events import DIE_ROLLED, ScriptEvent
from fluxx_core.engine.model.state import Frame, State
from fluxx_core.engine.model.values import NO_ITEMS
from fluxx_core.engine.model.zones import Player


def roll(state: State, player: Player, faces: list[Any]) -> None:
    """Rolls a die. The frame on top of the stack gets the number, as it would a pick."""
    state.fuel.spend(5 + len(faces))
    event = with_cause(state, ScriptEvent(DIE_ROLLED, player))
    event.number = state.chance.shuffled(faces)[0]
    state.record("rolled", player, [event.number])
    state.stack.append(Roll([event]))


class Roll(Interruptible):
    """The frame of a roll that cards may still change."""

    def happen(self, state: State) -> None:
        event = self.events[0]
        state.stack.pop()
        state.stack[-1].picked(state, event.player, [event.number], NO_ITEMS)
        emit(state, event)

    def copy(self) -> Frame:
        return self.as_far_as_this(Roll(self.events.copy()))
