"""A game that could be the true one, for all that one player knows."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from fluxx_core.engine.cards import Piece
from fluxx_core.engine.happening import Happening
from fluxx_core.engine.listeners import is_live, switch_off, switch_on
from fluxx_core.engine.picks import Pick
from fluxx_core.engine.places import DRAW_PILE, EVERYTHING, Player
from fluxx_core.engine.script import Script
from fluxx_core.engine.state import State

_INDEX = attrgetter("index")


def sample_of(true: State, player: Player, key: bytes) -> State:
    state = true.clone()
    state.key, state.counter, state.log, state.logged = key, 0, None, 0
    pinned = set(_pinned(state)) if state.stack or state.triggers else set()
    unknown = [
        card
        for zone, cards in state.piles.items()
        if zone is not DRAW_PILE and (not zone.viewers & player.bit or state.face_down)
        for card in cards
        if not state.knowers(card) & player.bit and card not in pinned
    ]
    pile = state.piles[DRAW_PILE]
    known = {card for card, who in state.seen.items() if who & player.bit}
    undrawn = [card for card in pile if card not in known] if known else pile
    loose = [card for card in undrawn if card not in pinned] if pinned else undrawn

    dealt, rest = _deal(state, unknown, sorted(unknown + loose, key=_INDEX))
    if len(loose) < len(undrawn):
        rest = state.shuffled(
            sorted(rest + [card for card in undrawn if card in pinned], key=_INDEX)
        )
    _lay(state, unknown, dealt)
    for card in rest:
        state.place[card.index] = DRAW_PILE
    fresh = iter(rest)
    state.piles[DRAW_PILE] = (
        [card if card in known else next(fresh) for card in pile] if known else rest
    )

    if state.stack or state.triggers or state.seen or state.face_down or state.turn_uses:
        new = dealt + [card for card in rest if card not in pinned]
        _rename(state, dict(zip(unknown + loose, new, strict=True)))
    for frame in state.stack:
        if isinstance(frame, Script) and frame.secrets:
            _pick_anew(state, frame, player)
    state.reorder(EVERYTHING)
    return state


def _pinned(state: State) -> Iterator[Piece]:
    """Cards that stay in their zone: those whose scripts are under way, and a pile on show."""
    yield from (trigger.card for trigger in state.triggers)
    for frame in state.stack:
        if isinstance(frame, Script):
            yield frame.this
        elif isinstance(frame, Happening):
            yield from (listener.card for listener in frame.heard)
            if frame.events[0].card and frame.events[0].name != "card_moved":
                yield frame.events[0].card
        elif isinstance(frame, Pick) and frame.player is state.asked:
            cards = (item for item in frame.pool if isinstance(item, Piece))
            yield from (card for card in cards if state.place[card.index] is DRAW_PILE)


def _deal(
    state: State, places_of: list[Piece], cards: list[Piece]
) -> tuple[list[Piece], list[Piece]]:
    """A new card for the place of each of those, and the rest. A face-down card keeps its type."""
    cards = state.shuffled(cards)
    if not state.face_down and not state.book.has_creepers:
        return cards[: len(places_of)], cards[len(places_of) :]
    dealt: dict[Piece, Piece] = {}
    for old in places_of:
        if old in state.face_down:
            dealt[old] = next(card for card in cards if card.type == old.type)
            cards.remove(dealt[old])
    cards = sorted(state.shuffled(cards) if dealt else cards, key=attrgetter("is_creeper"))
    # Hands first: cards set aside can be Creepers, if a script has moved one there.
    held = sorted(
        (old for old in places_of if old not in dealt),
        key=lambda old: state.place[old.index].aspect,
    )
    dealt |= zip(held, cards, strict=False)
    return [dealt[old] for old in places_of], state.shuffled(cards[len(held) :])


def _lay(state: State, old: list[Piece], new: list[Piece]) -> None:
    spots = [(zone := state.place[card.index], state.piles[zone].index(card)) for card in old]
    for card in old:
        if card.hooks and is_live(state, card):
            switch_off(state, card)
    for card, (zone, position) in zip(new, spots, strict=True):
        state.piles[zone][position] = card
        state.place[card.index] = zone
        if card.type == "surprise" and is_live(state, card):
            switch_on(state, card)


def _rename(state: State, new: dict[Piece, Piece]) -> None:
    """Whatever spoke of a card now speaks of the one that took its place."""

    def renamed(value: Any) -> Any:
        if isinstance(value, Piece):
            return new.get(value, value)
        if isinstance(value, dict):
            return {renamed(key): renamed(item) for key, item in value.items()}
        if isinstance(value, tuple):
            return tuple.__new__(type(value), map(renamed, value))
        return value

    state.seen = renamed(state.seen)
    state.hosts = renamed(state.hosts)
    state.face_down = frozenset(map(renamed, state.face_down))
    state.numbers = renamed(state.numbers)
    state.triggers = renamed(state.triggers)
    state.turn_uses = {(*use[:2], renamed(use[2])): n for use, n in state.turn_uses.items()}
    state.stack = [type(frame)(**renamed(vars(frame))) for frame in state.stack]


def _pick_anew(state: State, script: Script, player: Player) -> None:
    pools: dict[tuple[Any, ...], list[Any]] = {}
    for local, position, knowers, pool in script.secrets:
        if not knowers & player.bit:
            left = pools.get((local, knowers, pool)) or state.shuffled(pool)
            item, pools[local, knowers, pool] = left[0], left[1:]
            held = script.locals[local]
            if isinstance(held, tuple):
                item = (*held[:position], item, *held[position + 1 :])
            script.locals[local] = item
