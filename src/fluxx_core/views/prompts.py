"""The pending decision as a player sees it: its prompt, and a label for each option."""

from typing import Any

from fluxx_core.answers.rounds import open_questions
from fluxx_core.answers.taking import picks_wanted
from fluxx_core.engine.actions.attaching import Attach
from fluxx_core.engine.actions.interrupts import Interruptible
from fluxx_core.engine.actions.picks import Pick
from fluxx_core.engine.effects.choosing import wording_of
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.events import CARD_PLAYED, ScriptEvent
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.records import POWER_PREFIX
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import POWERS
from fluxx_core.engine.model.turn import BEFORE_THE_DRAW
from fluxx_core.engine.model.zones import EVERYONE, Player
from fluxx_core.engine.rules.options import option_for
from fluxx_core.engine.rules.powers import offer_of_powers, usable_powers
from fluxx_core.engine.rules.visibility import (
    is_public,
    is_shown_when_picked,
    who_knows,
    who_may_look,
)
from fluxx_core.text import Message
from fluxx_core.views.cache import NEW_RECORD, ViewCache, with_handle
from fluxx_core.views.records import DecisionView, OptionView
from fluxx_core.views.values import place_of, things_in


def decision_view(
    state: State,
    viewer: Player | None,
    cache: ViewCache,
    handles: dict[Any, str] | None = None,
) -> DecisionView | None:
    """Returns the viewer's own decision if they are asked, or else the first."""
    language = cache.language
    questions = open_questions(state)
    if not questions:
        return None
    state = questions[0]
    for each in questions:
        if each.asked is viewer:
            state = each
    decision = state.decision
    assert decision
    top = state.stack[-1] if state.stack else None
    if viewer is not state.asked:
        card = decision.card
        if (
            isinstance(top, Pick)
            and top.card
            and not (top.names_its_card or is_public(state, top.card))
        ):
            card = None
        waiting = Message("prompt.waiting", {"player": decision.player}, language)
        return DecisionView(decision.player, decision.kind, decision.number, card, waiting)
    assert viewer
    items: dict[str, Any] = {card.id: card for card in reversed(state.piles[viewer.hand.index])}
    if isinstance(top, Pick):
        offer = top.offer(state)
        items = dict(zip(offer.options, offer.items, strict=True))
    elif top is None and state.deck.has_copies and POWER_PREFIX in "".join(decision.options):
        offer = offer_of_powers(state, viewer, usable_powers(state.clone()))  # with fuel of its own
        items.update(zip(offer.options, offer.items, strict=True))
    elif top is None and state.in_force[POWERS]:
        items.update(state.deck.powers)
    elif isinstance(top, Interruptible) and state.deck.has_answers_to_own:
        reactions = top.reactions(state.clone(), viewer, True)
        items.update({option: each.listener.card for option, each in reactions.items()})
    details = _details(state, viewer, decision.options, items, cache)
    if top is None and state.turn.stage == BEFORE_THE_DRAW:
        draw = OptionView("done", cache.prompt("label.draw", {}))
        details = [draw if each.option == "done" else each for each in details]
    if handles:
        details = [with_handle(each, handles.get(items.get(each.option))) for each in details]
    key, args = prompt_of(state)
    fields = (
        decision.player,
        decision.kind,
        decision.number,
        decision.card,
        cache.prompt(key, args),
        decision.options,
        decision.default,
        tuple(details),
        picked_so_far(state),
        picks_wanted(state),
        len(decision.options) == 1 and decision.is_formality,
    )
    view: DecisionView = NEW_RECORD(DecisionView, fields)
    return view


def picked_so_far(state: State) -> tuple[str | None, ...]:
    """Returns what the open pick has taken, with None for a card that its player cannot see."""
    top = state.stack[-1] if state.stack else None
    if not (isinstance(top, Pick) and top.taken):
        return ()
    return tuple([_picked(state, state.asked, item) for item in top.taken])


def prompt_of(state: State) -> tuple[str, dict[str, Any]]:
    """Returns the prompt's key and arguments, for the player being asked."""
    assert state.decision
    player = state.asked
    options, top = state.decision.options, state.stack[-1] if state.stack else None
    if isinstance(top, Pick):
        args: dict[str, Any] = {"card": state.decision.card, "count": picks_wanted(state)[1]}
        if not top.left:
            return "prompt.nothing_to_pick", args
        if top.reason != "choose":
            if top.is_optional:
                required, most = picks_wanted(state)
                args |= {"count": required, "spare": most - required}
            return f"prompt.{top.reason}", args
        question = _question(state, player)
        if "question" in question:
            return "prompt.asking_up_to" if top.is_optional else "prompt.asking", args | question
        if isinstance(state.stack[-2], Attach):
            return "prompt.attach", args
        return "prompt.choose_up_to" if top.is_optional else "prompt.choose", args | question
    if isinstance(top, Interruptible):
        return _reaction_prompt(state, player, top)
    is_early = state.turn.stage == BEFORE_THE_DRAW
    if options == ("done",):
        return "prompt.draw" if is_early else "prompt.nothing_to_do", {}
    if "done" in options:
        return "prompt.early_power" if is_early else "prompt.power", {}
    has_powers = any(option.startswith(POWER_PREFIX) for option in options)
    return "prompt.play_or_power" if has_powers else "prompt.play", {}


def _question(state: State, player: Player) -> dict[str, Any]:
    """Returns the card's own words or the pick's purpose; nothing if they run out of fuel."""
    wording = wording_of(state)
    if wording is None:
        return {}
    try:
        values = wording.values(state.clone()) if wording.parts else []
    except OutOfFuel:
        return {}
    if wording.purpose:
        receiver = values[0] if values else None
        if receiver is player:
            return {"purpose": wording.purpose.replace("to_", "to_own_")}
        return {"purpose": wording.purpose} | ({"receiver": receiver.name} if receiver else {})
    things = [
        things_in(each, lambda card: bool(who_knows(state, card) & player.bit)) for each in values
    ]
    return {"question": wording.text, "values": dict(zip(wording.names, things, strict=True))}


def _cardless_prompt(event: ScriptEvent) -> tuple[str, dict[str, Any]]:
    winners = tuple(player.name for player in event.winners)
    args = {"player": event.player.name, "number": event.number, "players": winners}
    if event.about:
        args["word"] = event.about
    return f"prompt.react_to_{event.kind.name}", args | {"count": len(winners)}


def _reaction_prompt(
    state: State, player: Player, top: Interruptible
) -> tuple[str, dict[str, Any]]:
    if top.events[0].card is None:
        return _cardless_prompt(top.events[0])
    events = [event for event in top.events if top.is_pending(state, event)] or top.events
    # Of a move in several directions, the part that concerns this player says the most.
    event = next(
        (each for each in events if each.origin and each.origin.owner is player), events[0]
    )
    assert event.card
    if event.destination is None:
        key = "prompt.react_to_play" if event.kind is CARD_PLAYED else "prompt.react_to_power"
        return key, {"player": event.player.name, "card": event.card.id}
    cards = [each.card for each in events if each.card and each.destination is event.destination]
    is_seen = all(who_may_look(state, card) & player.bit for card in cards)
    return "prompt.react_to_move", {
        "player": event.player.name,
        "cards": tuple(card.id for card in cards) if is_seen else (),
        "count": len(cards),
        **place_of("destination", event.destination),
    }


def _details(
    state: State, player: Player, options: tuple[str, ...], items: dict[str, Any], cache: ViewCache
) -> list[OptionView]:
    """Returns a record for each option. Cards of the player's own hand take a short way."""
    hand: list[Any] = state.piles[player.hand.index]
    name, labels = player.name, cache.card_labels
    return [
        NEW_RECORD(OptionView, (each, labels[each], each, "hand", name, hand.index(item), None))
        if (item := items.get(each)) in hand and each in labels
        else _detail(state, player, each, item, cache)
        for each in options
    ]


def _detail(state: State, player: Player, option: str, item: Any, cache: ViewCache) -> OptionView:
    language = cache.language
    if isinstance(item, Player):
        return OptionView(option, Message("label.player", {"player": item.name}, language))
    if isinstance(item, str) and item.startswith("id:"):
        return OptionView(option, cache.label("label.card", "card", option), option)
    if not isinstance(item, CardInstance):
        return OptionView(option, cache.label("label.word", "word", option))
    zone = state.place[item.index]
    owner = zone.owner.name if zone.owner else None
    position = state.piles[zone.index].index(item) if zone.viewers & player.bit else None
    if option.startswith("hidden:"):
        args = {"owner": owner, "number": int(option.rpartition(":")[2])}
        key = "label.hidden" if owner else "label.hidden_in"
        args |= {} if owner else {"name": zone.name}
        return OptionView(option, Message(key, args, language), None, zone.name, owner, position)
    key, args = "label.card", {"card": item.id}
    if option.startswith(POWER_PREFIX):
        key = "label.power"
    elif zone.is_table or (owner and zone.viewers != EVERYONE and zone.owner is not player):
        key, args["owner"] = "label.owned", owner
    if "@" in option:
        args["number"] = int(option.rpartition("@")[2])
        key = {"label.card": "label.copy", "label.power": "label.power_of_copy"}.get(
            key, "label.owned_copy"
        )
    label = cache.label(key, "card", item.id) if len(args) == 1 else Message(key, args, language)
    view: OptionView = NEW_RECORD(
        OptionView, (option, label, item.id, zone.name, owner, position, None)
    )
    return view


def _picked(state: State, player: Player, item: Any) -> str | None:
    if isinstance(item, CardInstance):
        return item.id if is_shown_when_picked(state, player, item) else None
    return option_for(item)
