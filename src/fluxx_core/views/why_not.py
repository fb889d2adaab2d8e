"""Why a card in the viewer's hand, or a power within their reach, is not on offer."""

from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.records import POWER_PREFIX
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import POWERS
from fluxx_core.engine.model.turn import BEFORE_THE_DRAW
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.rules.abilities import has_a_use_left
from fluxx_core.engine.rules.powers import usable_powers
from fluxx_core.engine.rules.settings import PLAYABLE, works
from fluxx_core.engine.runtime.readonly import passes_test
from fluxx_core.views.cache import NEW_RECORD, ViewCache
from fluxx_core.views.reader import PositionReader
from fluxx_core.views.records import DecisionView, RefusalReason, RefusalView


def refusals_of(
    state: State,
    viewer: Player,
    decision: DecisionView | None,
    handles: dict[CardInstance, str],
    cache: ViewCache,
) -> tuple[RefusalView, ...]:
    """Returns a reason for each card and power of the viewer's that `decision` lacks."""
    reader = PositionReader(state, viewer.bit)
    hindrance = _hindrance(state, viewer, decision)
    details = decision.details if decision else ()
    offered = {
        each.card
        for each in details
        if (each.zone, each.owner) == ("hand", viewer.name)
        and not each.option.startswith(POWER_PREFIX)
    }
    is_reacting = bool(details and decision and decision.kind == "react")
    found: list[tuple[str, CardInstance, RefusalReason]] = [
        (
            card.id,
            card,
            "no_reaction" if is_reacting else hindrance or _card_reason(state, reader, card),
        )
        for card in state.piles[viewer.hand.index]
        if card.id not in offered
    ]
    usable = [] if hindrance else reader.ask(usable_powers, [], usable_powers)
    found += [
        (
            card.compiled.power_option,
            card,
            hindrance or reader.ask(card, "not_now", _power_reason, viewer, card),
        )
        for card in _powers_within_reach(state, viewer)
        if card not in usable
    ]
    refusals = []
    for option, card, reason in found:
        label = cache.label(f"why_not.{reason}", "card", card.id)
        fields = (option, card.id, handles.get(card), reason, label)
        refusals.append(NEW_RECORD(RefusalView, fields))
    return tuple(refusals)


def _hindrance(state: State, viewer: Player, decision: DecisionView | None) -> RefusalReason | None:
    """Returns what keeps them from playing anything or using any power, if anything does."""
    if decision is None:
        return "game_over"
    if viewer in state.eliminated:
        return "eliminated"
    if state.turn.player is not viewer:
        return "not_your_turn"
    return None if (decision.player, decision.kind) == (viewer.name, "turn") else "question_first"


def _card_reason(state: State, reader: PositionReader, card: CardInstance) -> RefusalReason:
    if not reader.setting(PLAYABLE, card):
        return "unplayable"
    return "before_the_draw" if state.turn.stage == BEFORE_THE_DRAW else "no_plays_left"


def _powers_within_reach(state: State, viewer: Player) -> list[CardInstance]:
    cards = []
    for listener in state.in_force[POWERS]:
        zone = state.place[listener.card.index]
        if zone.owner in (None, viewer) and zone.viewers & viewer.bit:
            cards.append(listener.card)
    for card in state.piles[viewer.table.index]:
        if state.is_face_down(card) and "power" in card.abilities and card.works_in_play:
            cards.append(card)
    return cards


def _power_reason(state: State, viewer: Player, card: CardInstance) -> RefusalReason:
    power = card.abilities["power"]
    program = power.program
    if card in state.face_down:
        return "face_down"
    if not works(state, card):
        return "turned_off"
    if not has_a_use_left(state, card, power, viewer):
        return "used_up"
    if program.targets is None:
        return "condition"
    if program.test is None:
        return "no_target"
    if program.reads_secrets:  # which of the two fails could tell one
        return "not_now"
    return "no_target" if passes_test(state, card, power, viewer) else "condition"
