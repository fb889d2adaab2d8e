"""The one door through which every card changes place, and what each player sees of it."""

from collections.abc import Collection

from fluxx_core.engine.cards import Piece
from fluxx_core.engine.listeners import switch_off, switch_on
from fluxx_core.engine.places import EVERYONE, EVERYTHING, IN_PLAY, NOBODY, TABLES, Player, Zone
from fluxx_core.engine.state import State


def carry(
    state: State,
    cards: tuple[Piece, ...],
    origin: Zone,
    destination: Zone,
    player: Player,
    how: str,
    together: Collection[Piece] = (),
    manner: str = "",
) -> None:
    """Move cards and log it, asking nobody. `manner` may be "face down" or "under"."""
    audience = origin.viewers | destination.viewers
    if (
        audience != destination.viewers
        or manner
        or state.face_down
        or (state.seen and _is_remembered(state, cards, origin, destination))
    ):
        for card in cards:
            audience = _witness(state, card, destination, how, together or cards, manner)
            _record(state, card, origin, destination, player, how, audience, card is not cards[0])
    else:
        state.log = (state.log, how, audience, player, cards, origin, destination)
        state.logged += 1
    piles = state.piles
    for card in cards:
        piles[origin].remove(card)
        if destination.stacked and manner != "under":
            piles[destination].insert(0, card)
        else:
            piles[destination].append(card)
        state.place[card.index] = destination
        if card.hooks:
            if origin.aspect & card.live_in:
                switch_off(state, card)
            if destination.aspect & card.live_in and card not in state.face_down:
                switch_on(state, card)
    if state.numbers and not destination.aspect & IN_PLAY:
        state.numbers = {key: n for key, n in state.numbers.items() if key[0] not in cards}
    aspects = EVERYTHING if manner else origin.aspect | destination.aspect
    if aspects & state.relied_on:
        state.touch(aspects)


def shuffle(state: State, zone: Zone) -> None:
    cards = state.piles[zone] = state.shuffled(state.piles[zone])
    if state.seen and not zone.owner:
        for card in cards:
            state.seen.pop(card, None)
    state.reorder(zone.aspect)


def show(state: State, card: Piece, audience: int) -> None:
    if extra := audience & ~state.knowers(card):
        state.seen[card] = state.seen.get(card, NOBODY) | extra


def turn_up(state: State, card: Piece) -> None:
    state.face_down -= {card}
    state.seen.pop(card, None)
    switch_on(state, card)
    state.touch(EVERYTHING)


def _is_remembered(state: State, cards: tuple[Piece, ...], origin: Zone, destination: Zone) -> bool:
    """Whether the move could change what anyone remembers of a hidden card."""
    for card in cards:
        if card in state.seen or card.design.copies > 1:
            return True
    return origin.viewers > 0 and destination.viewers != EVERYONE


def _witness(
    state: State,
    card: Piece,
    destination: Zone,
    how: str,
    together: Collection[Piece],
    manner: str,
) -> int:
    """Who sees which card is moving. They go on knowing it where it comes to lie."""
    origin = state.place[card.index]
    before = state.lookers(card)
    remembered = state.seen.pop(card, NOBODY)
    is_fanned = origin.viewers > 0  # a hand, in which onlookers cannot follow one card
    if not is_fanned:
        before |= remembered
    after = destination.viewers
    lies_down = manner == "face down" or card in state.face_down
    if lies_down and destination.owner and destination.aspect == TABLES:
        after = destination.owner.bit
        state.face_down |= {card}
    elif lies_down:
        state.face_down -= {card}
    audience = after if how == "deal" else before | after
    if is_fanned and state.seen and (audience != EVERYONE or card.design.copies > 1):
        for other in state.piles[origin]:
            if other in state.seen and other not in together:
                # Whoever knew of one copy takes it for the one that left.
                state.seen[other] &= audience & remembered if other.id == card.id else audience
                if not state.seen[other]:
                    del state.seen[other]
    if audience != after and not (audience == EVERYONE and card in state.face_down):
        state.seen[card] = audience
    return audience


def _record(
    state: State,
    card: Piece,
    origin: Zone,
    destination: Zone,
    player: Player,
    how: str,
    audience: int,
    follows: bool,
) -> None:
    """Cards that travel together before the same eyes share an entry."""
    last = state.log
    if follows and last and last[2] == audience:
        state.log = (last[0], how, audience, player, (*last[4], card), origin, destination)
    else:
        state.record(how, player, card.alone, origin, destination, audience)
