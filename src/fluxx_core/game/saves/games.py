"""A whole save: its deck, its position and how far the game has got."""

import json
from graphlib import TopologicalSorter
from itertools import pairwise
from typing import Any, NamedTuple

from fluxx_core.answers import rounds
from fluxx_core.engine import loop
from fluxx_core.engine.actions.listeners import add_initial_listeners
from fluxx_core.engine.actions.transfers import lay_out
from fluxx_core.engine.model.cards import CardInstance, LastingEffect
from fluxx_core.engine.model.config import MOST_PLAYERS, GameConfig
from fluxx_core.engine.model.records import Outcome
from fluxx_core.engine.model.state import State, Use, empty_state
from fluxx_core.engine.model.turn import BEFORE_THE_DEAL, BEFORE_THE_FIRST_TURN
from fluxx_core.engine.model.values import CARD, NUMBER, PLAYER, WORD
from fluxx_core.engine.runtime.recursion import guarded
from fluxx_core.errors import SaveError
from fluxx_core.game.invariants import invariant_violations
from fluxx_core.game.saves.frames import is_a_notice, read_stack, write_frame
from fluxx_core.game.saves.log import read_log, write_log
from fluxx_core.game.saves.notation import Reader, Writer, require
from fluxx_core.game.saves.scripts import (
    read_event,
    read_lasting,
    read_trigger,
    write_event,
    write_lasting,
    write_trigger,
)
from fluxx_core.game.saves.upgrades import FORMAT, upgraded
from fluxx_core.packs.contents import compact_json
from fluxx_core.packs.deck import Deck, contents_of, deck_from_json
from fluxx_core.packs.schemas import first_breach
from fluxx_core.wording import quoted

_TURN_FIELDS = {
    **dict.fromkeys(("drawn", "played", "held"), NUMBER),
    **dict.fromkeys(("regular", "seat_holder"), PLAYER),
    **dict.fromkeys(("queue", "skips", "doubles"), PLAYER.listed),
}
_TURN_COUNTERS = ("number", "streak", "idle")  # which only the schema checks, as they have no end
_OPTIONS = ("hide_hands", "at_once", "undo", "first", "always_ask", "rules_version")
_HOLDERS = {"card": CARD, "player": PLAYER}


class Saved(NamedTuple):
    """What a save holds."""

    deck: Deck
    state: State
    seed: int | str
    history: list[str]  # the inputs so far, as `Game.history` gives them


def write(saved: Saved) -> str:
    """Returns the save as JSON text."""
    deck, state, seed, history = saved
    writer = Writer(state)
    put, end = writer.write, state.outcome
    data = {
        "seed": {"text": seed} if isinstance(seed, str) else {"number": f"{seed:x}"},
        "chance": {"key": state.chance.key.hex(), "counter": state.chance.counter},
        **{name: getattr(state.config, name) for name in _OPTIONS},
        "sealed": rounds.sealed_answers(state),
        "roster": [player.name for player in state.roster],
        "players": put(state.players),
        "seat_changes": put(state.seat_changes),
        "zones": {
            put(zone): put(state.piles[zone.index])
            for zone in state.zones()
            if zone.holder is None or state.piles[zone.index]
        },
        "eliminated": put(list(state.eliminated.items())),
        "lasting": [write_lasting(writer, *each) for each in state.lasting.items()],
        "arrivals": [
            writer.lasting[each] if isinstance(each, LastingEffect) else put(each)
            for each in _arrivals(state)
        ],
        "seen": {put(card): audience for card, audience in state.seen.items()},
        "face_down": sorted(put(list(state.face_down))),
        "hosts": {put(creeper): put(host) for creeper, host in state.hosts.items()},
        "numbers": [[put(of), name, put(held)] for (of, name), held in state.remembered.items()],
        "newest_goal": put(state.newest_goal),
        "turn": {"stage": state.turn.stage, "active": put(state.turn.player)}
        | {name: getattr(state.turn, name) for name in _TURN_COUNTERS}
        | {name: put(getattr(state.turn, name)) for name in (*_TURN_FIELDS, "leeway_offered")},
        "turn_uses": [[put(use), times] for use, times in state.turn_uses.items()],
        "step_uses": [[put(use), times] for use, times in state.step_uses.items()],
        "stalled": put(state.tried_since_change),
        "triggers": [write_trigger(writer, trigger) for trigger in state.triggers],
        "notices": [write_event(writer, event) for event in state.notices],
        "stack": [write_frame(writer, frame) for frame in state.stack],
        "decisions": state.decisions,
        "outcome": end and {"kind": end.kind, "winner": end.winner, "cards": end.cards},
        "team": end.winners if end and len(end.winners) > 1 else [],
        "events": write_log(writer, state.log),
        "history": history,
    }
    return f'{{"format":{FORMAT},"deck":{contents_of(deck).json},{compact_json(data)[1:]}'


def read(text: str | bytes, deck: Deck | None = None) -> Saved:
    """Returns what a save holds, or raises `SaveError`. A `deck` replaces the save's own."""
    try:
        data = json.loads(text, parse_float=_refuse_float, parse_constant=_refuse_float)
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
        return _read(data, deck)
    except (LookupError, TypeError, ValueError, RecursionError) as error:
        raise SaveError(
            f"the save is damaged: a part is missing or misshapen ({error!r})"
        ) from error


def _refuse_float(text: str) -> None:
    raise SaveError(f"the save is damaged: it holds {quoted(text)}, but a game's numbers are whole")


def _read(data: dict[str, Any], deck: Deck | None) -> Saved:
    # The parts that grow with the game are checked as they are read, which is far quicker.
    long_parts: dict[str, Any] = {
        name: [] for name in ("events", "history") if isinstance(data.get(name), list)
    }
    if breach := first_breach("save.json#", data | long_parts):
        raise SaveError(f"the save breaks its schema at {breach}")
    require(
        all(isinstance(each, str) for each in data["history"]), "its history holds more than text"
    )
    deck = deck or deck_from_json(compact_json(data["deck"]))
    key = bytes.fromhex(data["chance"]["key"])
    data = upgraded(data)
    require(data["first"] in (None, *data["roster"]), "someone who never played began it")
    config = GameConfig(**{name: data[name] for name in _OPTIONS})
    state = empty_state(contents_of(deck).compiled, data["roster"], key, config)
    state.chance.counter = data["chance"]["counter"]
    reader = Reader(state)
    state.players = reader.typed(data["players"], PLAYER.listed)
    _read_position(reader, data)
    _read_progress(reader, data)
    read_log(reader, data["events"])
    for breach in invariant_violations(state):
        raise SaveError(f"the save breaks the game's rules: {breach}")
    arrivals = [reader.lasting.get(each) or reader.typed(each, CARD) for each in data["arrivals"]]
    sources = dict.fromkeys([*arrivals, *state.deck.instances, *state.lasting])
    add_initial_listeners(state, list(sources))
    if state.outcome is None:
        loop.resume(state)
        fits = guarded(rounds.seal_again, state, data["sealed"])
        require(fits, "its sealed answers fit no question")
    seed = data["seed"]
    return Saved(
        deck, state, seed["text"] if "text" in seed else int(seed["number"], 16), data["history"]
    )


def _read_position(reader: Reader, data: dict[str, Any]) -> None:
    state = reader.state
    listed = {reader.zone_with_cards(name): cards for name, cards in data["zones"].items()}
    require({*listed, *state.deck.zones.on_cards} == set(state.zones()), "a zone is missing")
    for zone, cards in listed.items():
        lay_out(state, zone, reader.typed(cards, CARD.listed))
    state.seen = {reader.typed(card, CARD): audience for card, audience in data["seen"].items()}
    state.face_down = frozenset(reader.typed(data["face_down"], CARD.listed))
    state.hosts = dict(reader.typed(list(pair), CARD.listed) for pair in data["hosts"].items())
    for holder, name, value in data["numbers"]:
        require(name in state.deck.memories, "it remembers a value that its deck does not have")
        memory = state.deck.memories[name]
        holder = reader.typed(holder, _HOLDERS[memory.of]) if memory.of in _HOLDERS else None
        state.remembered[holder, name] = reader.typed(value, memory.type, optional=True)
    state.eliminated = {
        reader.typed(player, PLAYER): reader.typed(due, PLAYER.listed)
        for player, due in data["eliminated"]
    }
    state.lasting = dict(read_lasting(reader, each) for each in data["lasting"])
    reader.lasting = {name: each for each, name in Writer(state).lasting.items()}
    state.newest_goal = reader.typed(data["newest_goal"], CARD, optional=True)


def _read_progress(reader: Reader, data: dict[str, Any]) -> None:
    state, turn = reader.state, reader.state.turn
    state.decisions = data["decisions"]
    turn.stage, turn.player = data["turn"]["stage"], reader.typed(data["turn"]["active"], PLAYER)
    for name, type in _TURN_FIELDS.items():
        setattr(turn, name, reader.typed(data["turn"][name], type))
    for name in _TURN_COUNTERS:
        setattr(turn, name, data["turn"][name])
    turn.leeway_offered = [
        (reader.typed(player, PLAYER), reader.typed(limit, WORD), reader.typed(value, NUMBER))
        for player, limit, value in data["turn"]["leeway_offered"]
    ]
    is_opening = turn.stage in (BEFORE_THE_DEAL, BEFORE_THE_FIRST_TURN)
    require(is_opening == (turn.number == 0), "the turn's number does not fit its stage")
    state.turn_uses = {_use(reader, use): times for use, times in data["turn_uses"]}
    state.step_uses = {_use(reader, use): times for use, times in data["step_uses"]}
    state.tried_since_change = [
        reader.any(what) if isinstance(what, str) else _use(reader, what)
        for what in data["stalled"]
    ]
    state.seat_changes = changes = reader.any(data["seat_changes"])
    is_possible = all(isinstance(change, str) or change in state.players for change in changes)
    names = [player.name for player in state.players if player not in changes]
    names += [change for change in changes if isinstance(change, str)]
    is_possible &= len(set(names)) == len(names) <= MOST_PLAYERS and all(names)
    require(is_possible and len(set(changes)) == len(changes), "a join or a leave is impossible")
    state.triggers = [read_trigger(reader, trigger) for trigger in data["triggers"]]
    notices = [read_event(reader, event) for event in data["notices"]]
    state.notices = [event for event in notices if event and is_a_notice(event)]
    require(len(state.notices) == len(notices), "an event is misplaced")
    state.stack.extend(read_stack(reader, data["stack"]))
    if outcome := data["outcome"]:
        require(data["team"][:1] in ([], [outcome["winner"]]), "its winners do not agree")
        winners = data["team"] or filter(None, [outcome["winner"]])
        state.outcome = Outcome(outcome["kind"], tuple(winners), tuple(outcome["cards"]))


def _use(reader: Reader, written: Any) -> Use:
    """Returns the key that counts a limited ability's uses: its card, its key and for whom."""
    card, key, whom = written
    return (reader.typed(card, CARD), reader.typed(key, WORD), reader.any(whom))


def _arrivals(state: State) -> list[CardInstance | LastingEffect]:
    """Returns what has abilities in force, in an order that gives every hook its own."""
    sorter = TopologicalSorter[CardInstance | LastingEffect]()
    for listeners in state.in_force:
        own: list[CardInstance | LastingEffect] = [
            each.lasting or each.card
            for each in listeners
            if each.lasting or each in each.card.listeners
        ]
        for older, newer in pairwise(dict.fromkeys(own)):
            sorter.add(newer, older)
    return list(sorter.static_order())
