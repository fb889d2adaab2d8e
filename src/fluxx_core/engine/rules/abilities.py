"""Which abilities work, in what order they go, and whether they have a use left."""

from fluxx_core.engine.model.cards import Ability, CardInstance, Listener
from fluxx_core.engine.model.events import ScriptEvent
from fluxx_core.engine.model.state import State, Use
from fluxx_core.engine.model.topics import MOVE_FROM_PLAY
from fluxx_core.engine.model.tracer import TRIGGER_CHECK
from fluxx_core.engine.model.zones import BASICS, DISCARDS, GOALS, RULES, TABLE, Player, Zone
from fluxx_core.engine.rules.order import turn_order
from fluxx_core.engine.rules.settings import WORKS, is_working
from fluxx_core.engine.runtime.readonly import passes_test
from fluxx_core.engine.runtime.scope import FOR_AN_EFFECT


def is_in_force_in(card: CardInstance, zone: Zone) -> bool:
    """Returns whether the card's abilities are in force while it lies there face up."""
    if zone.is_in_play:
        return card.works_in_play
    return card.works_in_hand if zone.is_hand else card.works_in_discards and zone is DISCARDS


def is_in_force(state: State, card: CardInstance) -> bool:
    return is_in_force_in(card, state.place[card.index]) and card not in state.face_down


def in_order(state: State, hook: int) -> list[Listener]:
    """Returns a hook's working listeners: Basic Rules, rules, goals, tables, then the rest."""
    listeners: list[Listener] = state.in_force[hook]
    if state.in_force[WORKS.hook]:
        listeners = [listener for listener in listeners if is_working(state, listener)]
    if len(listeners) < 2:
        return listeners
    state.fuel.spend(len(listeners))
    zones = [BASICS, RULES, GOALS]
    for player in turn_order(state, state.turn.player):
        zones.append(player.table)
    ordered = [each for zone in zones for each in listeners if state.place[each.card.index] is zone]
    if len(ordered) == len(listeners) and not state.lasting:
        return ordered
    ordered = [each for each in ordered if each.lasting is None]
    placed = set(ordered)
    ordered += [each for each in listeners if each.lasting is None and each not in placed]
    return ordered + [each for each in listeners if each.lasting is not None]


def you_for(state: State, card: CardInstance, otherwise: Player) -> Player:
    """Returns who `you` is on a card: its owner, if it has one."""
    owner = state.place[card.index].owner
    return otherwise if owner is None else owner


def you_in(state: State, listener: Listener, otherwise: Player) -> Player:
    """Returns who `you` is in an ability: its lasting effect's player, or as `you_for`."""
    lasting = listener.lasting
    return you_for(state, listener.card, otherwise) if lasting is None else lasting.you


def applies(state: State, listener: Listener, you: Player, event: ScriptEvent | None) -> bool:
    """Returns whether the ability has a use left and its `if` holds."""
    card, ability = listener.card, listener.ability
    if state.tracer is not None and event is not None:
        state.trace(TRIGGER_CHECK, (listener, you, event))
    if (state.turn_uses or state.step_uses) and not has_a_use_left(state, card, ability, you):
        return False
    if ability.wider_hook == MOVE_FROM_PLAY and event is not None:
        moving = event.card
        if moving is None or not state.place[moving.index].is_in_play:
            return False
    if listener.lasting is None:
        return passes_test(state, card, ability, you, event)
    kept = state.lasting.get(listener.lasting)
    return kept is not None and passes_test(
        state, card, ability, you, event, FOR_AN_EFFECT, kept.values
    )


def has_a_use_left(state: State, card: CardInstance, ability: Ability, you: Player) -> bool:
    if ability.per_turn and state.turn_uses.get(use_of(card, ability, you), 0) >= ability.per_turn:
        return False
    most = ability.per_step
    return not most or state.step_uses.get(use_of(card, ability, you), 0) < most


def use_of(card: CardInstance, ability: Ability, you: Player) -> Use:
    """Returns the key under which uses are counted: by card, and for a rule by player too."""
    return (card, ability.key, None if card.home is TABLE else you)
