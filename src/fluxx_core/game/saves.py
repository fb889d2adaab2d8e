"""A game as JSON text, and back. schema/save.json describes the format."""

import json
from graphlib import TopologicalSorter
from itertools import pairwise
from typing import Any, NamedTuple

from fluxx_core.engine import machine
from fluxx_core.engine.cards import Piece
from fluxx_core.engine.listeners import is_live, rebuild_hooks
from fluxx_core.engine.places import Player, Zone
from fluxx_core.engine.records import Outcome
from fluxx_core.engine.state import State
from fluxx_core.engine.values import CARD, NUMBER, PLAYER, ZONE
from fluxx_core.errors import SaveError
from fluxx_core.game.events import LAYOUTS
from fluxx_core.game.invariants import breaches
from fluxx_core.game.notation import Reader, Writer
from fluxx_core.game.saved_frames import (
    read_stack,
    read_trigger,
    require,
    write_frame,
    write_trigger,
)
from fluxx_core.packs.deck import Deck, canonical, deck_from_json
from fluxx_core.packs.schemas import first_breach

FORMAT = 1

_TURN_FIELDS = {
    **dict.fromkeys(("drawn", "played", "held", "streak", "idle"), NUMBER),
    **dict.fromkeys(("active", "regular"), PLAYER),
    **dict.fromkeys(("queue", "skips"), PLAYER.listed),
}
_DETAIL_TYPES: dict[str, Any] = {
    **dict.fromkeys(("origin", "destination", "zone"), Zone),
    **dict.fromkeys(("turn", "value"), int),
    **dict.fromkeys(("event", "name"), str),
    "to": tuple | None,
    "": type(None),
}
_CARDS_IN = {"": 0, "card": 1, "pair": 2}


class Saved(NamedTuple):
    deck: Deck
    state: State
    seed: int | str
    history: list[str]


def write(saved: Saved) -> str:
    deck, state, seed, history = saved
    writer = Writer(state)
    put = writer.write
    data = {
        "seed": {"text": seed} if isinstance(seed, str) else {"number": f"{seed:x}"},
        "chance": {"key": state.key.hex(), "counter": state.counter},
        "always_ask": state.always_ask,
        "roster": [player.name for player in state.roster],
        "players": put(state.players),
        "seat_changes": put(state.seat_changes),
        "zones": {put(zone): put(cards) for zone, cards in state.piles.items()},
        "arrivals": put(_arrivals(state)),
        "seen": {put(card): audience for card, audience in state.seen.items()},
        "face_down": sorted(put(list(state.face_down))),
        "hosts": {put(creeper): put(host) for creeper, host in state.hosts.items()},
        "numbers": [[put(card), name, number] for (card, name), number in state.numbers.items()],
        "newest_goal": put(state.newest_goal),
        "turn": {"number": state.turn, "stage": state.stage}
        | {name: put(getattr(state, name)) for name in _TURN_FIELDS},
        "turn_uses": [[put(use), times] for use, times in state.turn_uses.items()],
        "step_uses": [[put(use), times] for use, times in state.step_uses.items()],
        "stalled": put(state.stalled),
        "triggers": [write_trigger(writer, trigger) for trigger in state.triggers],
        "stack": [write_frame(writer, frame) for frame in state.stack],
        "decisions": state.decisions,
        "outcome": state.outcome and state.outcome._asdict(),
        "events": [[*entry[1:3], *put(entry[3:])] for entry in machine.entries(state)][::-1],
        "history": history,
    }
    return f'{{"format":{FORMAT},"deck":{deck._json},{canonical(data)[1:]}'


def read(text: str | bytes) -> Saved:
    try:
        data = json.loads(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise SaveError(f"the save is cut off or is no JSON text: {error}") from None
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise SaveError("this is no saved game: it has no `format` number")
    if data["format"] > FORMAT:
        raise SaveError(
            f"the save is of format {data['format']}, newer than this release's {FORMAT}; "
            "upgrade fluxx_core to open it"
        )
    try:
        return _read(data)
    except (LookupError, TypeError, ValueError, RecursionError) as error:
        raise SaveError(
            f"the save is damaged: a part is missing or misshapen ({error!r})"
        ) from error


def _read(data: dict[str, Any]) -> Saved:
    # The parts that grow with the game are checked as they are read, which is far quicker.
    long_parts: dict[str, Any] = {
        name: [] for name in ("events", "history") if isinstance(data.get(name), list)
    }
    if breach := first_breach("save.json#", data | long_parts):
        raise SaveError(f"the save breaks its schema at {breach}")
    require(
        all(isinstance(each, str) for each in data["history"]), "its history holds more than text"
    )
    deck = deck_from_json(canonical(data["deck"]))
    roster = [Player(name, number) for number, name in enumerate(data["roster"])]
    state = State(deck._rulebook, roster, bytes.fromhex(data["chance"]["key"]), data["always_ask"])
    state.counter = int(data["chance"]["counter"])
    reader = Reader(state)
    state.players = reader.typed(data["players"], PLAYER.listed)
    _read_position(reader, data)
    _read_progress(reader, data)
    _read_events(reader, data["events"])
    for breach in breaches(state):
        raise SaveError(f"the save breaks the game's rules: {breach}")
    arrivals = reader.typed(data["arrivals"], CARD.listed)
    live = [card for card in state.book.pieces if card.hooks and is_live(state, card)]
    rebuild_hooks(state, dict.fromkeys((*arrivals, *live)))
    for what in reader.any(data["stalled"]):
        state.stall(what)
    if state.outcome is None:
        machine.run(state)  # which asks the pending decision again
    seed = data["seed"]
    return Saved(
        deck, state, seed["text"] if "text" in seed else int(seed["number"], 16), data["history"]
    )


def _read_position(reader: Reader, data: dict[str, Any]) -> None:
    state = reader.state
    needed = [zone for zone in state.piles if zone.owner in (None, *state.players)]
    state.piles = {}
    for zone, cards in data["zones"].items():
        machine.lay_out(state, reader.typed(zone, ZONE), reader.typed(cards, CARD.listed))
    require(all(zone in state.piles for zone in needed), "a zone is missing")
    state.seen = {reader.typed(card, CARD): audience for card, audience in data["seen"].items()}
    state.face_down = frozenset(reader.typed(data["face_down"], CARD.listed))
    state.hosts = dict(reader.typed(list(pair), CARD.listed) for pair in data["hosts"].items())
    state.numbers = {(reader.typed(card, CARD), name): n for card, name, n in data["numbers"]}
    state.newest_goal = reader.typed(data["newest_goal"], CARD, optional=True)


def _read_progress(reader: Reader, data: dict[str, Any]) -> None:
    state, turn = reader.state, data["turn"]
    state.turn, state.stage, state.decisions = turn["number"], turn["stage"], data["decisions"]
    for name, type in _TURN_FIELDS.items():
        setattr(state, name, reader.typed(turn[name], type))
    state.turn_uses = {reader.any(use): times for use, times in data["turn_uses"]}
    state.step_uses = {reader.any(use): times for use, times in data["step_uses"]}
    state.seat_changes = changes = reader.any(data["seat_changes"])
    is_possible = all(isinstance(change, str) or change in state.players for change in changes)
    require(is_possible and len(set(changes)) == len(changes), "a join or a leave is impossible")
    state.triggers = tuple(read_trigger(reader, trigger) for trigger in data["triggers"])
    state.stack = read_stack(reader, data["stack"])
    if outcome := data["outcome"]:
        state.outcome = Outcome(outcome["kind"], outcome["winner"], tuple(outcome["cards"]))


def _read_events(reader: Reader, events: list[Any]) -> None:
    for number, (kind, audience, *rest) in enumerate(events):
        player, things, first, second = reader.any(rest)
        layout, first_name, second_name = LAYOUTS[kind]
        is_sound = (
            isinstance(audience, int)
            and (isinstance(player, Player) or kind == "game_ended")
            and isinstance(things, tuple)
            and len(things) == _CARDS_IN.get(layout, len(things))
            and (layout == "any" or all(isinstance(thing, Piece) for thing in things))
            and isinstance(first, _DETAIL_TYPES[first_name])
            and isinstance(second, _DETAIL_TYPES[second_name])
            and (first_name != "to" or all(isinstance(each, Player) for each in first or ()))
        )
        if not is_sound:
            raise SaveError(f"the save breaks its schema at $.events[{number}]")
        reader.state.record(kind, player, things, first, second, audience)


def _arrivals(state: State) -> list[Piece]:
    """The cards with abilities in force, in an order that gives every hook its own."""
    sorter = TopologicalSorter[Piece]()
    for hook in sorted(state.hooks):
        own = [
            each.card
            for each in state.hooks[hook]
            if any(each is its for _, its in each.card.hooks)
        ]
        for older, newer in pairwise(dict.fromkeys(own)):
            sorter.add(newer, older)
    return list(sorter.static_order())
