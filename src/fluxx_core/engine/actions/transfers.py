"""The one function by which cards change zones, and shuffling. Nothing here asks or checks."""

from typing import Final

from fluxx_core.engine.actions.knowledge import MoveGroup, leaves_a_trace, witness
from fluxx_core.engine.actions.listeners import add_listeners, remove_listeners
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import distinct
from fluxx_core.engine.model.zones import DISCARDS, DRAW_PILE, EVERYONE, RUNNING, Player, Zone
from fluxx_core.engine.rules.abilities import is_in_force_in
from fluxx_core.engine.rules.memory import is_lasting

# How cards are laid down. Saves hold these words.
AS_USUAL: Final = ""
FACE_DOWN: Final = "face down"
UNDER: Final = "under"
AT: Final = "at "  # and the place in the pile, counted from 1

_FEW: Final = 16  # more cards than this are taken out of a zone in one pass


def transfer(
    state: State,
    cards: list[CardInstance],
    origin: Zone,
    destination: Zone,
    player: Player,
    how: str,
    manner: str = AS_USUAL,
    group: MoveGroup | None = None,
) -> None:
    """Moves and logs `cards`. The log keeps that list, so it must not be edited."""
    audience = destination.viewers
    if (
        origin.viewers & ~audience
        or manner
        or state.face_down
        or not state.deck.has_plain_sight
        or (state.seen and leaves_a_trace(state, cards, origin, destination))
    ):
        witness(state, cards, origin, destination, player, how, group, manner == FACE_DOWN)
    else:
        state.log.add_transfer(how, player, cards, audience, origin, destination)
    changed = _relocate(state, cards, origin, destination, manner != UNDER)
    if manner and manner.startswith(AT) and destination.is_stacked:
        _sink(state.pile_to_edit(destination), len(cards), int(manner[len(AT) :]) - 1)
    state.changed(topics.EVERYTHING if manner else changed)


def line_up(state: State, cards: list[CardInstance]) -> MoveGroup:
    """Puts the cards first in their zones, so that many small transfers find them at once."""
    group = MoveGroup(cards)
    if len(cards) > _FEW:
        leaving: dict[Zone, list[CardInstance]] = {}
        for card in cards:
            leaving.setdefault(state.place[card.index], []).append(card)
        for zone, first in leaving.items():
            if not zone.is_stacked:  # cards may yet come to lie on top of one of those
                rest = [card for card in state.piles[zone.index] if card not in group.cards]
                state.set_pile(zone, first + rest)
    return group


def play_home(state: State, card: CardInstance, origin: Zone, home: Zone, player: Player) -> None:
    """Lands a played card in one go, and logs it as if it had been a running card between."""
    state.log.add_transfer("played", player, card.alone, EVERYONE, origin, RUNNING)
    state.log.add_transfer("play", player, card.alone, EVERYONE, RUNNING, home)
    state.changed(_relocate(state, card.alone, origin, home, True))


def reshuffle(state: State) -> None:
    """Shuffles the discards into the empty draw pile."""
    cards = state.piles[DISCARDS.index].copy()
    state.rearranged(_relocate(state, cards, DISCARDS, DRAW_PILE, False))
    shuffle(state, DRAW_PILE)


def shuffle(state: State, zone: Zone) -> None:
    state.set_pile(zone, state.chance.shuffled(state.piles[zone.index]))
    if state.seen and zone.owner is None:
        place = state.place
        state.seen = {
            card: who for card, who in state.seen.items() if place[card.index] is not zone
        }
    state.rearranged(zone.topic)


def turn_up(state: State, cards: list[CardInstance]) -> None:
    """Turns up those of the cards that are face down."""
    down = [card for card in distinct(cards) if card in state.face_down]
    if down:
        state.face_down = state.face_down.difference(down)
        for card in down:
            state.seen.pop(card, None)
            add_listeners(state, card)
        state.changed(topics.EVERYTHING)


def lay_out(state: State, zone: Zone, cards: list[CardInstance]) -> None:
    """Places cards before the game starts, with no log entry and no event."""
    state.set_pile(zone, cards.copy())
    state.set_place(cards, zone)


def _relocate(
    state: State, cards: list[CardInstance], origin: Zone, destination: Zone, on_top: bool
) -> int:
    """Moves the cards between the lists, and returns the topics that this changes."""
    source, target = state.pile_to_edit(origin), state.pile_to_edit(destination)
    if len(cards) > 1 and len(cards) == len(source):
        source.clear()
    elif len(cards) > 1 and source[0] is cards[0] and source[: len(cards)] == cards:
        del source[: len(cards)]
    elif len(cards) > _FEW:
        leaving = set(cards)
        source[:] = [card for card in source if card not in leaving]
    else:
        for card in cards:
            position = 0
            while source[position] is not card:
                position += 1
            source.pop(position)
    state.set_place(cards, destination)
    changed = origin.topic | destination.topic
    for card in cards:
        if on_top and destination.is_stacked:
            target.insert(0, card)
        else:
            target.append(card)
        if card.listeners:
            if is_in_force_in(card, origin):
                remove_listeners(state, card)
                changed |= card.topics
            if is_in_force_in(card, destination) and card not in state.face_down:
                add_listeners(state, card)
                changed |= card.topics
    if state.remembered and not destination.is_in_play:
        _forget_values(
            state, {card for card in cards if not _keeps_its_values(state, card, destination)}
        )
    return changed


def _keeps_its_values(state: State, card: CardInstance, zone: Zone) -> bool:
    is_at_work = is_in_force_in(card, zone) and not card.is_surprise
    return is_at_work or (state.deck.has_blocks and is_lasting(state, card))


def _sink(pile: list[CardInstance], count: int, depth: int) -> None:
    """Puts the top `count` cards under `depth` others."""
    top = pile[:count]
    del pile[:count]
    pile[depth:depth] = top


def _forget_values(state: State, cards: set[CardInstance]) -> None:
    state.remembered = {key: held for key, held in state.remembered.items() if key[0] not in cards}
