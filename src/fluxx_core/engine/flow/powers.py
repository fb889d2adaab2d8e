"""Using a power: at the turn's question, in answer to an event, or as a copy."""

from typing import Any, Final

from fluxx_core.engine.actions.interrupts import HAPPEN, Interruptible
from fluxx_core.engine.actions.knowledge import show_to_everyone
from fluxx_core.engine.actions.picks import Pick, pool_for
from fluxx_core.engine.actions.triggers import count_use, emit, with_cause
from fluxx_core.engine.flow.plays import SPENT
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.events import POWER_USED, ScriptEvent
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.state import Frame, State
from fluxx_core.engine.model.topics import POWERS
from fluxx_core.engine.model.values import CardSubstitution
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.rules.powers import (
    offer_of_powers,
    takes_a_target,
    targets_of,
    usable_powers,
    use_on,
)
from fluxx_core.engine.rules.visibility import is_public
from fluxx_core.engine.runtime.readonly import passes_test
from fluxx_core.engine.runtime.script import DEEPEST_STACK, start_script


def use_power(state: State, option: str) -> None:
    """Takes the active player's answer to the turn's question."""
    player = state.turn.player
    card: CardInstance | None = state.deck.powers.get(option)
    if card is None:
        card = offer_of_powers(state, player, usable_powers(state)).item(option)
        assert card is not None
    use_power_of(state, card, player, None)


def use_power_of(
    state: State, card: CardInstance, player: Player, answers: ScriptEvent | None
) -> None:
    """Counts a use of the card's power, and begins it. `answers` is the event that it is for."""
    power = card.abilities["power"]
    count_use(state, card, power, player)
    _begin(state, ScriptEvent(POWER_USED, player), card, None if power.hook == POWERS else answers)


def copy_power(state: State, card: CardInstance, player: Player) -> None:
    """Uses a card's power wherever it lies, if it is usable. That counts as no use of it."""
    power = card.abilities.get("power")
    if power is None:
        state.give_up("no_ability", card, "power")
    elif (
        power.hook != POWERS
        or not passes_test(state, card, power, player)
        or (takes_a_target(power) and not targets_of(state, card, power, player, None))
    ):
        state.give_up("power_cannot_begin", card)
    else:
        _begin(state, with_cause(state, ScriptEvent(POWER_USED, player)), card, None)


def _begin(state: State, use: ScriptEvent, card: CardInstance, answers: ScriptEvent | None) -> None:
    if len(state.stack) >= DEEPEST_STACK:
        raise OutOfFuel(card)
    if not is_public(state, card):
        show_to_everyone(state, card, use.player)
    use.card = card
    state.record("power_used", use.player, card.alone)
    state.stack.append(Power(use, card, answers))


class Power(Interruptible):
    """The frame of a power: reactions, the pick of its target, and its script."""

    def __init__(self, event: ScriptEvent, card: CardInstance, answers: ScriptEvent | None) -> None:
        super().__init__([event])
        self.card: Final = card
        self.power: Final = card.abilities["power"]
        self.answers = answers  # the event that it reacts to

    def happen(self, state: State) -> None:
        event, card = self.events[0], self.card
        if event.cancelled:
            state.stack.pop()
        elif self.stage != HAPPEN:
            state.stack.pop()
            emit(state, event)
        elif takes_a_target(self.power):
            self.stage = SPENT
            targets = targets_of(state, card, self.power, event.player, self.answers)
            pick = Pick(event.player, pool_for(state, event.player, targets), 1, card)
            pick.hides_count = self.hides_count(state)
            state.stack.append(pick)
        else:
            self.stage = SPENT
            start_script(state, card, self.power, event.player, self.answers)

    def hides_count(self, state: State) -> bool:
        """Returns whether the number of targets is a secret, so that the pick is always asked."""
        program = self.power.program
        return program.reads_secrets and state.config.hide_hands

    def picked(self, state: State, player: Player, taken: list[Any], pool: list[Any]) -> None:
        if taken:
            if self.power.per_target:
                state.count_in_turn(use_on(self.card, taken[0]))
            script = start_script(state, self.card, self.power, player, self.answers)
            script.scope.target = taken[0]

    def copy(self) -> Frame:
        return self.as_far_as_this(Power(self.events[0], self.card, self.answers))

    def rename(self, renamed: CardSubstitution) -> None:
        """Substitutes the cards that it refers to, when hidden cards are sampled anew."""
        self.answers = renamed(self.answers)
