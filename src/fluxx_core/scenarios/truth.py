"""All that is true of a game, secrets included, in the terms that a scenario uses."""

from collections.abc import Iterable
from typing import Any

from fluxx_core.engine.model import zones as places
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import Zone
from fluxx_core.engine.rules.memory import first_value, value_of
from fluxx_core.game.game import Game, state_of
from fluxx_core.scenarios.positions import pile_called, value_called
from fluxx_core.views.values import plain_value


def truth_of(game: Game) -> dict[str, Any]:
    """Returns all that a scenario can expect, under the keys that it uses."""
    state, decision = state_of(game), game.decision

    def ids(zone: Zone) -> list[str]:
        return _ids(state.piles[zone.index])

    return {
        "hands": {player.name: ids(player.hand) for player in state.players},
        "tables": {player.name: ids(player.table) for player in state.players},
        "hand_sizes": {player.name: len(ids(player.hand)) for player in state.players},
        "table_sizes": {player.name: len(ids(player.table)) for player in state.players},
        "rules": ids(places.RULES),
        "goals": ids(places.GOALS),
        "discard": ids(places.DISCARDS),
        "draw": ids(places.DRAW_PILE),
        "out_of_game": ids(places.OUT_OF_GAME),
        "face_down": sorted(_ids(state.face_down)),
        "lasting": {
            player.name: [each.card.id for each in state.lasting if each.you is player]
            for player in state.players
        },
        "eliminated": [player.name for player in state.eliminated],
        "seats": list(game.players),
        "winners": list(game.outcome.winners) if game.outcome else [],
        "attached": _hosts_in(state),
        "options": list(decision.options) if decision else [],
        "turn": state.turn.player.name,
        "asked": decision.player if decision else "none",
        "winner": game.winner or "none",
        "outcome": game.outcome.kind if game.outcome else "none",
    }


def _hosts_in(state: State) -> dict[str, str | list[str]]:
    """Returns each attached Creeper's host, or its copies' hosts by seat."""
    hosts: dict[str, list[str]] = {creeper.id: [] for creeper in state.hosts}
    for player in state.players:
        for card in filter(state.hosts.__contains__, state.piles[player.table.index]):
            hosts[card.id].append(state.hosts[card].id)
    return {id: each[0] if len(each) == 1 else each for id, each in hosts.items()}


def remembered_in(game: Game, name: str, holder: str | None) -> Any:
    """Returns a remembered value or a pile as a scenario writes it, with passives applied."""
    state = state_of(game).clone()
    memory = state.deck.memories.get(name)
    if memory is None:
        return _ids(state.piles[pile_called(state, name, holder).index])
    return _plain(value_of(state, value_called(state, memory.of, holder), memory))


def memory_of(state: State) -> dict[str, Any]:
    """Returns each value that has changed and each pile that holds a card, as in `given`."""
    entries = [
        (name, holder, _plain(value))
        for (holder, name), value in state.remembered.items()
        if value != first_value(holder, state.deck.memories[name])
    ]
    entries += [
        (zone.name, zone.holder or zone.owner, _ids(state.piles[zone.index]))
        for zone in state.zones()
        if zone.kind.is_declared and state.piles[zone.index]
    ]
    memory: dict[str, Any] = {}
    for name, holder, value in sorted(entries, key=lambda entry: entry[0]):
        memory[name] = memory.get(name, {}) | {_plain(holder): value} if holder else value
    return memory


def _plain(value: Any) -> Any:
    plain = plain_value(value, lambda card: True)
    return list(plain) if isinstance(plain, tuple) else plain


def _ids(cards: Iterable[CardInstance]) -> list[str]:
    return [card.id for card in cards]
