"""A scenario's starting position, and laying it out as a game."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from fluxx_core.answers import rounds
from fluxx_core.engine import loop
from fluxx_core.engine.actions.listeners import add_initial_listeners
from fluxx_core.engine.actions.transfers import lay_out
from fluxx_core.engine.actions.triggers import announce
from fluxx_core.engine.flow.plays import play
from fluxx_core.engine.model import zones as places
from fluxx_core.engine.model.cards import FIXED_TYPES, CardInstance
from fluxx_core.engine.model.chance import Chance, key_from
from fluxx_core.engine.model.config import GameConfig
from fluxx_core.engine.model.events import GAME_STARTS
from fluxx_core.engine.model.state import State, empty_state
from fluxx_core.engine.model.tracer import Tracer
from fluxx_core.engine.model.turn import AT_THE_OFFER, BEFORE_THE_DRAW, BEFORE_THE_FIRST_TURN
from fluxx_core.engine.model.zones import Zone
from fluxx_core.engine.rules.memory import takes_values
from fluxx_core.engine.rules.order import still_in
from fluxx_core.game.game import Game, game_at
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.scenarios.memory import entries_of, kind_called


@dataclass(frozen=True, slots=True)
class Given:
    """A scenario's `given`: where the cards lie at its start. The draw pile is listed top first."""

    players: list[str] = field(default_factory=lambda: ["ann", "bob"])
    hands: dict[str, list[str]] = field(default_factory=dict)
    tables: dict[str, list[str]] = field(default_factory=dict)
    rules: list[str] = field(default_factory=list)
    goals: list[str] = field(default_factory=list)
    draw: list[str] = field(default_factory=list)
    discard: list[str] = field(default_factory=list)
    # By id: each Creeper's host, or a host for each of its copies.
    attached: dict[str, str | list[str]] = field(default_factory=dict)
    seed: int = 0
    face_down: list[str] = field(default_factory=list)
    out_of_game: list[str] = field(default_factory=list)
    eliminated: list[str] = field(default_factory=list)
    # By player: cards that they play at the start.
    played: dict[str, list[str]] = field(default_factory=dict)
    memory: dict[str, Any] = field(default_factory=dict)  # for players and cards: by name or id
    first: str | None = None  # whose turn it is; by default, the first of `players`
    chance: str = ""  # its key and how much of it is used, in place of the seed
    always_ask: bool = False
    hide_hands: bool = False
    meta: dict[str, bool] = field(default_factory=dict)  # the meta rules that are switched
    set_up: bool = False  # the game starts with `game_starts` and the deal
    under_way: dict[str, Any] = field(default_factory=dict)  # how far the first turn has got

    def switched(self, deck: Deck) -> Deck:
        """Returns the deck with its meta rules in force as `meta` and `rules` say."""
        return deck.with_meta({id: True for id in self.rules if id in deck.meta} | self.meta)

    def new_game(self, deck: Deck, config: GameConfig, tracer: Tracer) -> Game:
        """Returns another game that begins here, so that one can be replayed and explained."""
        return arrange(deck, self, config, tracer)


def arrange(
    deck: Deck, given: Given, config: GameConfig | None = None, tracer: Tracer | None = None
) -> Game:
    """Returns the game in the first player's turn, run on to its first decision."""
    deck = given.switched(deck)
    compiled = contents_of(deck).compiled
    config = config or GameConfig(given.hide_hands, first=given.first, always_ask=given.always_ask)
    state = empty_state(compiled, list(given.players), key_from(given.seed), config)
    seats = {player.name: player for player in state.players}
    state.tracer = tracer
    state.turn.start_with(seats[given.first or given.players[0]])
    if given.chance:
        key, _, used = given.chance.partition("/")
        state.chance = Chance(bytes.fromhex(key), int(used))
    laid = _lay_the_cards(state, given)
    for creeper, hosts in given.attached.items():
        _attach(state, creeper, hosts)
    for id in given.face_down:
        tabled = [card for card in compiled.copies[id] if state.place[card.index].is_table]
        state.face_down |= {next(card for card in tabled if card not in state.face_down)}
    for name, holder, value in entries_of(compiled, given.memory):
        if memory := compiled.memories.get(name):
            item: Callable[[Any], Any] = partial(value_called, state, memory.type.base)
            if memory.type.base == "kind" and value is not None:
                item = partial(kind_called, contents_of(deck))
            held = list(map(item, value)) if memory.type.many else item(value)
            state.remembered[value_called(state, memory.of, holder), name] = held
    state.eliminated = {seats[name]: [] for name in given.eliminated}
    state.eliminated = dict.fromkeys(state.eliminated, still_in(state, state.players))
    add_initial_listeners(state, compiled.fixed + laid)
    if given.under_way:
        _enter_the_turn(state, **given.under_way)
    elif given.set_up:
        announce(state, GAME_STARTS, state.turn.player)
    else:
        state.turn.stage = BEFORE_THE_FIRST_TURN
    left_out = state.piles[places.OUT_OF_GAME.index]
    for name, ids in reversed(given.played.items()):  # the last to begin is the first to finish
        for id in reversed(ids):
            copies = [card for card in left_out if card.id == id]
            play(state, copies[given.out_of_game.count(id)], seats[name])
    (loop.settle_again if given.under_way else loop.resume)(state)
    rounds.begin_round(state, [])
    return game_at(deck, state, given.seed, given)


def _attach(state: State, creeper: str, hosts: str | list[str]) -> None:
    """One id stands for every table that has both. A list names a host for each copy, by seat."""
    waiting = [hosts] * len(state.players) if isinstance(hosts, str) else hosts.copy()
    for seat in state.players:
        cards = state.piles[seat.table.index]
        table = {card.id: card for card in cards}
        copies = [card for card in cards if card.id == creeper]
        for copy in copies[-1:] if isinstance(hosts, str) else copies:
            if host := next((id for id in waiting if id in table), None):
                waiting.remove(host)
                state.hosts = {**state.hosts, copy: table[host]}


def _enter_the_turn(
    state: State,
    number: int = 1,
    phase: str = "main",
    drawn: int = 0,
    played: int = 0,
    held: int = 0,
) -> None:
    turn = state.turn
    turn.stage = AT_THE_OFFER if phase == "main" else BEFORE_THE_DRAW
    turn.number, turn.drawn, turn.played, turn.held, turn.streak = number, drawn, played, held, 1


def cards_left_out(deck: Deck, given: Given) -> Counter[str]:
    """Returns the cards that are out of the game only because the position does not name them."""
    state = empty_state(contents_of(deck).compiled, list(given.players), b"", GameConfig(False))
    laid = Counter(card.id for card in _lay_the_cards(state, given))
    laid.update(id for ids in given.played.values() for id in ids)
    return Counter(card.id for card in state.deck.loose) - laid


def _lay_the_cards(state: State, given: Given) -> list[CardInstance]:
    """Put every card in its zone. Returns those that the position names, oldest first."""
    compiled = state.deck
    rules = [id for id in given.rules if compiled.copies[id][0].type not in FIXED_TYPES]
    zones = {places.RULES: rules, places.GOALS: given.goals}
    zones |= {places.DRAW_PILE: given.draw, places.DISCARDS: given.discard}
    for seat in state.players:
        zones |= {
            seat.table: given.tables.get(seat.name, []),
            seat.hand: given.hands.get(seat.name, []),
        }
    used: Counter[str] = Counter()
    laid: list[CardInstance] = []

    def lay(zone: Zone, ids: list[str]) -> None:
        cards = []
        for id in ids:
            cards.append(compiled.copies[id][used[id]])
            used[id] += 1
        lay_out(state, zone, cards)
        laid.extend(cards)

    lay_out(state, places.BASICS, compiled.fixed)
    for zone, ids in zones.items():
        lay(zone, ids)
    for name, holder, ids in entries_of(compiled, given.memory):
        if name not in compiled.memories:
            lay(pile_called(state, name, holder), ids)
    lay(places.OUT_OF_GAME, given.out_of_game)
    left_out = [card for card in compiled.loose if card.copy > used[card.id]]
    lay_out(state, places.OUT_OF_GAME, state.piles[places.OUT_OF_GAME.index] + left_out)
    return laid


def value_called(state: State, base: str, written: Any) -> Any:
    """Returns the player or the card that a scenario's text stands for. Other values stay.

    Of a card's copies it is the first that can remember anything.
    """
    if written is None:
        return None
    if base == "player":
        return next(player for player in state.roster if player.name == written)
    if base == "card":
        copies = state.deck.copies[written]
        return next((card for card in copies if takes_values(state, card)), copies[0])
    return written


def pile_called(state: State, name: str, holder: str | None) -> Zone:
    """Returns the zone of a pile that the pack declares."""
    of = next(kind.of for kind in state.deck.zones.declared if kind.name == name)
    found = value_called(state, of, holder)
    if of == "player":
        return next(zone for zone in state.players[state.seat_of(found)].zones if zone.name == name)
    return state.deck.zones.named[name][found.index if found else 0]
