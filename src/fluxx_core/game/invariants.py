"""What is true of every game at every decision. Playtests and loaded saves are held to it."""

from collections import Counter
from collections.abc import Iterator

from fluxx_core.engine.cards import FIXED_TYPES
from fluxx_core.engine.moves import landing_place
from fluxx_core.engine.places import BASICS, RUNNING, TABLES
from fluxx_core.engine.plays import Play
from fluxx_core.engine.script import Script
from fluxx_core.engine.state import State
from fluxx_core.engine.turn import Sweep
from fluxx_core.engine.verbs import CloseAside

FEWEST_PLAYERS, MOST_PLAYERS = 2, 12


def breaches(state: State) -> Iterator[str]:
    found = Counter(card for cards in state.piles.values() for card in cards)
    if len(found) != len(state.place) or found.total() != len(state.place):
        for card in state.book.pieces:
            if found[card] != 1:
                yield f"the card `{card.id}` is in {found[card]} places"
        return
    for zone, cards in state.piles.items():
        for card in cards:
            if card.type in FIXED_TYPES:
                fits = zone is BASICS
            else:
                fits = zone is RUNNING or landing_place(state, card, zone) is zone
            if not fits or state.place[card.index] is not zone:
                yield f"the {card.type} `{card.id}` cannot lie in `{zone.name}`"
    for creeper, host in state.hosts.items():
        table = state.place[host.index]
        is_pair = creeper.is_creeper and host.is_keeper
        if not is_pair or table.aspect != TABLES or state.place[creeper.index] is not table:
            yield f"`{creeper.id}` cannot be attached to `{host.id}`"
    if any(state.place[card.index].aspect != TABLES for card in state.face_down):
        yield "a face-down card is on no table"
    names = {player.name for player in state.players}
    if len(names) != len(state.players) or len(names) > MOST_PLAYERS:
        yield "the players repeat a name, or are too many"
    if state.outcome is None:
        if len(names) < FEWEST_PLAYERS:
            yield "too few players are left"
        if not any(isinstance(frame, Sweep) for frame in state.stack):
            yield from _strays(state)
    if state.decision and not (state.decision.options and state.decision.player in names):
        yield "the decision has no options, or waits for someone who has gone"


def _strays(state: State) -> Iterator[str]:
    plays = [f.events[0].card for f in state.stack if isinstance(f, Play) and f.stage != "settle"]
    if any(card not in plays for card in state.piles[RUNNING]):
        yield "a card is running, but no play of it is under way"
    closed = [
        frame.aside
        for frame in state.stack
        if isinstance(frame, Script)
        and frame.ability.code
        and isinstance(frame.ability.code[-1], CloseAside)
    ]
    if any(zone.name == "aside" and zone not in closed for zone in state.piles):
        yield "cards are set aside by no running script"
