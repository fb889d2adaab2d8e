"""For tests, which see everything: a game from a written position, and the truth about any game."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from fluxx_core.engine import machine, places
from fluxx_core.engine.cards import FIXED_TYPES, Piece
from fluxx_core.engine.chance import key_from
from fluxx_core.engine.listeners import rebuild_hooks
from fluxx_core.engine.places import EVERYONE, Player, Zone
from fluxx_core.engine.state import State
from fluxx_core.game.events import events_of
from fluxx_core.game.game import Game
from fluxx_core.game.invariants import breaches
from fluxx_core.packs import Deck
from fluxx_core.packs.scenarios import Given
from fluxx_core.text import Language


def arrange(deck: Deck, given: Given, always_ask: bool = False) -> Game:
    """The game at the start of the first player's turn, run on to its first decision."""
    book = deck._rulebook
    seats = [Player(name, number) for number, name in enumerate(given.players)]
    state = State(book, seats, key_from(given.seed), always_ask)
    rules = [id for id in given.rules if deck.cards[id].type not in FIXED_TYPES]
    zones = {places.RULES: rules, places.GOALS: given.goals}
    zones |= {places.DRAW_PILE: given.draw, places.DISCARDS: given.discard}
    for seat in seats:
        zones |= {
            seat.table: given.tables.get(seat.name, []),
            seat.hand: given.hands.get(seat.name, []),
        }
    used: Counter[str] = Counter()
    machine.lay_out(state, places.BASICS, book.fixed)
    for zone, ids in zones.items():
        cards = []
        for id in ids:
            cards.append(book.copies[id][used[id]])
            used[id] += 1
        machine.lay_out(state, zone, cards)
    left_out = [card for card in book.loose if card.copy > used[card.id]]
    machine.lay_out(state, places.OUT_OF_GAME, left_out)
    for creeper, host in given.attached.items():
        for seat in seats:
            table = {card.id: card for card in state.piles[seat.table]}
            if creeper in table and host in table:
                state.hosts[table[creeper]] = table[host]
    rebuild_hooks(state, [*book.fixed, *(card for zone in zones for card in state.piles[zone])])
    state.stage = "dealt"
    machine.run(state)
    return Game._of(deck, state, given.seed, None)


def truth_of(game: Game) -> dict[str, Any]:
    """All that a scenario can expect, under the keys that it uses."""
    state, decision = game._state, game.decision

    def ids(zone: Zone) -> list[str]:
        return _ids(state.piles[zone])

    return {
        "hands": {player.name: ids(player.hand) for player in state.players},
        "tables": {player.name: ids(player.table) for player in state.players},
        "hand_sizes": {player.name: len(ids(player.hand)) for player in state.players},
        "table_sizes": {player.name: len(ids(player.table)) for player in state.players},
        "rules": ids(places.RULES),
        "goals": ids(places.GOALS),
        "discard": ids(places.DISCARDS),
        "draw": ids(places.DRAW_PILE),
        "attached": {creeper.id: host.id for creeper, host in state.hosts.items()},
        "options": list(decision.options) if decision else [],
        "turn": state.active.name,
        "asked": decision.player if decision else "none",
        "winner": game.winner or "none",
        "outcome": game.outcome.kind if game.outcome else "none",
    }


def true_story(game: Game) -> list[str]:
    """Every event in words, with nothing hidden that anyone saw."""
    events = events_of(game._state, EVERYONE, 0, Language(game.deck))
    return [event.text for event in events if event.args.get("origin") != "running"]


def broken_invariants(game: Game) -> list[str]:
    return list(breaches(game._state))


def _ids(cards: Iterable[Piece]) -> list[str]:
    return [card.id for card in cards]
