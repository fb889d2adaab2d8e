"""The log as one viewer saw it. What they did not see leaves an event that names no card."""

from itertools import islice
from typing import Any

from fluxx_core.engine.cards import Piece
from fluxx_core.engine.machine import entries
from fluxx_core.engine.picks import option_for
from fluxx_core.engine.places import Player, Zone
from fluxx_core.engine.records import HOWS, Entry
from fluxx_core.engine.state import State
from fluxx_core.game.records import Event
from fluxx_core.text import Language

# By kind of log entry: what its things are ("card", "pair", "cards", "any" or ""), and the names
# of its two details.
LAYOUTS = {
    **dict.fromkeys(HOWS, ("cards", "origin", "destination")),
    **dict.fromkeys(("played", "reacted"), ("card", "origin", "destination")),
    **dict.fromkeys(("power_used", "triggered", "taken_over", "detached"), ("card", "", "")),
    **dict.fromkeys(("turn_skipped", "turn_cut", "reshuffled", "joined", "left"), ("", "", "")),
    "turn_started": ("", "turn", ""),
    "cancelled": ("card", "event", ""),
    "chose": ("any", "", ""),
    "revealed": ("any", "to", ""),
    "shuffled": ("", "zone", ""),
    "attached": ("pair", "", ""),
    "number_changed": ("card", "name", "value"),
    "game_ended": ("", "", ""),
}


def events_of(state: State, eyes: int, since: int, language: Language) -> list[Event]:
    """`eyes` is the viewer's bit of an audience."""
    recent = list(islice(entries(state), max(0, state.logged - since)))
    return [
        Event(number, *_seen(state, entry, eyes), language)
        for number, entry in enumerate(reversed(recent), since)
    ]


def _seen(state: State, entry: Entry, eyes: int) -> tuple[str, dict[str, Any]]:
    _, kind, audience, player, things, *details = entry
    if kind == "game_ended" and state.outcome:
        ending, winner, cards = state.outcome
        return kind, {"outcome": ending, "winner": winner, "cards": cards, "count": len(cards)}
    layout, *names = LAYOUTS[kind]
    shown = things if audience & eyes else ()
    ids = tuple(thing.id for thing in shown if isinstance(thing, Piece))
    args: dict[str, Any] = {"player": player and player.name}
    if layout in ("cards", "any"):
        args |= {"count": len(things), "cards": ids}
    elif layout:
        args |= zip(("card", "host")[: len(things)], ids or (None, None), strict=False)
    if layout == "any":
        args["players"] = tuple(thing.name for thing in shown if isinstance(thing, Player))
        args["words"] = tuple(option_for(thing) for thing in shown if isinstance(thing, str | int))
    for name, detail in zip(names, details, strict=True):
        if isinstance(detail, Zone):
            args |= {name: detail.name, f"{name}_owner": detail.owner and detail.owner.name}
        elif name:
            args[name] = (
                tuple(each.name for each in detail) if isinstance(detail, tuple) else detail
            )
    if kind == "draw":
        return "drew", args
    return ("moved", args | {"how": kind}) if kind in HOWS else (kind, args)
