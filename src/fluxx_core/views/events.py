"""The log as one viewer saw it. What they did not see leaves an event that names no card."""

from typing import Any, NamedTuple, cast

from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.events import HOWS
from fluxx_core.engine.model.log import LogEntry, Told, Transfer, ValueChanged
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import EVERYONE, Player, Zone
from fluxx_core.engine.rules.options import option_for
from fluxx_core.language.syntax.parser import blanks_in
from fluxx_core.text import Language
from fluxx_core.views.records import Event, EventKind
from fluxx_core.views.values import place_of, things_in


class EntryFields(NamedTuple):
    """What the entries of one kind hold."""

    things: str = ""  # "card", "pair", "cards", "any" or none
    details: tuple[str, ...] = ()  # the entry's own fields


ENTRY_FIELDS = {
    **dict.fromkeys(HOWS, EntryFields("cards", ("origin", "destination"))),
    **dict.fromkeys(("played", "reacted"), EntryFields("card", ("origin", "destination"))),
    **dict.fromkeys(("power_used", "triggered", "taken_over", "detached"), EntryFields("card")),
    **dict.fromkeys(("turn_skipped", "turn_cut", "reshuffled", "joined", "left"), EntryFields()),
    **dict.fromkeys(("copied", "effect_began", "effect_ended"), EntryFields("card")),
    **dict.fromkeys(("eliminated", "returned"), EntryFields()),
    **dict.fromkeys(("rolled", "roll_changed", "announced", "seats_swapped"), EntryFields("any")),
    "undone": EntryFields("", ("since",)),
    "told": EntryFields("any"),  # and details that only `Told` knows how to read
    "stopped": EntryFields("", ("event",)),
    "value_changed": EntryFields("any", ("name", "holder")),
    "turn_started": EntryFields("", ("turn",)),
    "cancelled": EntryFields("card", ("event",)),
    "chose": EntryFields("any"),
    "revealed": EntryFields("any", ("to",)),
    "shuffled": EntryFields("", ("zone",)),
    "attached": EntryFields("pair"),
    "number_changed": EntryFields("card", ("name", "value")),
    "game_ended": EntryFields(),
}


def events_of(state: State, viewer_bit: int, since: int, language: Language) -> list[Event]:
    """Returns the events from `since` on, for the viewer who has that bit in an audience."""
    recent = state.log.latest(state.log.length - since)
    events = []
    for number, entry in enumerate(recent, since):
        kind, args = _kind_and_args(state, entry, viewer_bit)
        events.append(Event(number, cast(EventKind, kind), args, language))
    return events


def _kind_and_args(state: State, entry: LogEntry, viewer_bit: int) -> tuple[str, dict[str, Any]]:
    kind, player, things = entry.kind, entry.player, entry.things
    if kind == "game_ended" and state.outcome:
        end = state.outcome
        ended = {"outcome": end.kind, "winner": end.winner, "winners": end.winners}
        return kind, ended | {"cards": end.cards, "count": len(end.cards)}
    if isinstance(entry, ValueChanged):
        return kind, _value_changed_args(entry, viewer_bit)
    if isinstance(entry, Told):
        return kind, _told_args(entry, viewer_bit)
    layout, names = ENTRY_FIELDS[kind]
    shown = things if entry.audience & viewer_bit else []
    ids = tuple(thing.id for thing in shown if isinstance(thing, CardInstance))
    args: dict[str, Any] = {"player": player and player.name}
    if layout in ("cards", "any"):
        args |= {"count": len(things), "cards": ids}
    elif layout:
        args |= zip(("card", "host")[: len(things)], ids or (None, None), strict=False)
    if layout == "any":
        args["players"] = tuple(thing.name for thing in shown if isinstance(thing, Player))
        args["words"] = tuple(option_for(thing) for thing in shown if isinstance(thing, str | int))
        if named := [it for it in shown if isinstance(it, str) and it.startswith("id:")]:
            args["named"] = tuple(map(option_for, named))
    for name in names:
        detail = getattr(entry, name)
        if isinstance(detail, Zone):
            args |= place_of(name, detail)
        else:
            args[name] = tuple(each.name for each in detail) if isinstance(detail, list) else detail
    if kind == "draw":
        return "drew", args
    if kind not in HOWS:
        return kind, args
    assert isinstance(entry, Transfer)
    # Whatever comes to lie face up on a table is seen by all, and never comes from that table.
    is_covered = entry.origin is entry.destination or entry.audience != EVERYONE
    is_down = entry.destination.is_table and is_covered
    return "moved", args | {"how": kind} | ({"face_down": True} if is_down else {})


def _told_args(entry: Told, viewer_bit: int) -> dict[str, Any]:
    known = [it for it, who in zip(entry.things, entry.knowers, strict=True) if who & viewer_bit]
    values, start = {}, 0
    for name, size in zip(blanks_in(entry.text), entry.sizes, strict=True):
        values[name] = things_in(entry.things[start : start + size], known.__contains__)
        start += size
    return {"player": entry.player and entry.player.name, "text": entry.text, "values": values}


def _value_changed_args(entry: ValueChanged, viewer_bit: int) -> dict[str, Any]:
    holder, is_seen = entry.holder, bool(entry.audience & viewer_bit)
    return {
        "player": entry.player and entry.player.name,
        "name": entry.name,
        "owner": holder.name if isinstance(holder, Player) else None,
        "holder": holder.id if isinstance(holder, CardInstance) else None,
        "is_seen": is_seen,
    } | things_in(entry.things if is_seen else [], lambda card: True)
