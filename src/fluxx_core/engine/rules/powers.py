"""Whether a power can be used, and on what."""

from typing import Any

from fluxx_core.engine.model.cards import Ability, CardInstance, Listener
from fluxx_core.engine.model.events import ScriptEvent
from fluxx_core.engine.model.records import POWER_PREFIX
from fluxx_core.engine.model.state import State, Use
from fluxx_core.engine.model.topics import POWERS
from fluxx_core.engine.model.values import NO_ITEMS
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.rules.abilities import applies, has_a_use_left, is_in_force
from fluxx_core.engine.rules.options import Offer, offer_of
from fluxx_core.engine.rules.settings import within_reach, works
from fluxx_core.engine.runtime.readonly import list_targets, passes_test


def usable_powers(state: State) -> list[CardInstance]:
    """Returns the cards whose power the active player can use at the turn's question."""
    usable: list[CardInstance] = NO_ITEMS
    for listener in state.in_force[POWERS]:
        if is_usable(state, listener, state.turn.player, None):
            usable = usable + listener.card.alone if usable else listener.card.alone
    return usable


def is_usable(state: State, listener: Listener, player: Player, event: ScriptEvent | None) -> bool:
    """Returns whether the player can use the power now. `event` is what it would answer."""
    card, power = listener.card, listener.ability
    zone = state.place[card.index]
    return (
        (zone.owner is None or zone.owner is player)
        and bool(zone.viewers & player.bit)
        and applies(state, listener, player, event)
        and (not takes_a_target(power) or bool(targets_of(state, card, power, player, event)))
        and works(state, card)
    )


def offer_of_powers(state: State, player: Player, cards: list[CardInstance]) -> Offer:
    offer = offer_of(state, player, cards)
    return Offer([POWER_PREFIX + option for option in offer.options], offer.items)


def might_have_a_power(state: State, player: Player, event: ScriptEvent | None = None) -> bool:
    """Returns whether only hidden cards show that the player has no usable power.

    That is for the event or, with none, for the turn's question.
    """
    has_any = event is None
    for listener in state.in_force[POWERS if event is None else event.kind.reactions]:
        card, power = listener.card, listener.ability
        has_any = has_any or power.is_power
        if power.is_power and power.program.reads_secrets and is_in_force(state, card):
            owner = state.place[card.index].owner
            if (owner is None or owner is player) and has_a_use_left(state, card, power, player):
                if works(state, card) and not _is_visibly_unusable(state, listener, player, event):
                    return True
    return has_any and any(
        zone.is_in_play and not zone.kind.is_open and state.piles[zone.index]
        for zone in player.zones
    )


def _is_visibly_unusable(
    state: State, listener: Listener, player: Player, event: ScriptEvent | None
) -> bool:
    """Returns whether everyone can tell that this power is not usable."""
    if state.config.rules_version == 1:
        return False
    card, power, program = listener.card, listener.ability, listener.ability.program
    if not program.has_a_secret_test and not passes_test(state, card, power, player, event):
        return True
    hidden = [zone for zone in player.zones if not zone.kind.is_open]
    return not program.reads_others_secrets and not any(state.piles[it.index] for it in hidden)


def takes_a_target(power: Ability) -> bool:
    return power.program.targets is not None


def targets_of(
    state: State, card: CardInstance, power: Ability, player: Player, event: ScriptEvent | None
) -> list[Any]:
    """Returns what the player can use the power on."""
    targets = within_reach(state, player, list_targets(state, card, power, player, event))
    most = power.per_target
    if not most:
        return targets
    return [each for each in targets if state.turn_uses.get(use_on(card, each), 0) < most]


def use_on(card: CardInstance, target: object) -> Use:
    """Returns the key under which a power's uses on one target are counted."""
    return (card, "target", target)
