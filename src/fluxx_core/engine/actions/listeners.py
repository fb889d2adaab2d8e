"""Keeping `state.in_force`, the index of abilities, up to date as cards come and go."""

from collections.abc import Sequence
from typing import Final

from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance, LastingEffect, Listener
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import NO_ITEMS, CapturedLocals
from fluxx_core.engine.rules.abilities import is_in_force

MOST_LASTING: Final = 200  # lasting effects at one time


def add_listeners(state: State, card: CardInstance) -> None:
    for listener in card.listeners:
        _add_to_index(state, listener)


def remove_listeners(state: State, card: CardInstance) -> None:
    for listener in card.listeners:
        _remove_from_index(state, listener)


def begin_lasting(state: State, lasting: LastingEffect, kept: CapturedLocals) -> None:
    if len(state.lasting) >= MOST_LASTING:
        raise OutOfFuel(lasting.card)
    state.lasting = {**state.lasting, lasting: kept}
    for listener in lasting.listeners:
        _add_to_index(state, listener)
    state.changed(lasting.block.topics)


def end_lasting(state: State, lasting: LastingEffect) -> None:
    state.lasting = {other: kept for other, kept in state.lasting.items() if other is not lasting}
    for listener in lasting.listeners:
        _remove_from_index(state, listener)
    state.changed(lasting.block.topics)


def add_initial_listeners(state: State, sources: Sequence[CardInstance | LastingEffect]) -> None:
    """Fills the index for a new position, from cards and lasting effects, oldest first."""
    if state.config.always_ask:
        # As if every card that reacts from hiding were always there, so no pause is ever skipped.
        for card in state.deck.instances:
            for listener in card.listeners if card.copy == 1 else NO_ITEMS:
                ability = listener.ability
                if card.is_surprise or (ability.answers_own and state.deck.zones.has_piles_in_play):
                    _add_to_index(state, Listener(card, ability), topics.POWERS)
    for source in sources:
        if isinstance(source, LastingEffect) or is_in_force(state, source):
            for listener in source.listeners:
                _add_to_index(state, listener)
    state.rearranged(topics.EVERYTHING)


def _add_to_index(state: State, listener: Listener, but_for: int = topics.NO_HOOK) -> None:
    for hook in listener.ability.hooks:
        if hook != but_for:
            listeners = state.in_force[hook].copy()
            listeners.append(listener)
            state.set_in_force(hook, listeners)


def _remove_from_index(state: State, listener: Listener) -> None:
    for hook in listener.ability.hooks:
        state.set_in_force(hook, [other for other in state.in_force[hook] if other is not listener])
