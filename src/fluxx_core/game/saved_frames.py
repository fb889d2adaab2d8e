"""The interpreter's stack in a save. A script is named by its card, its key and its source line."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from fluxx_core.engine.attaching import Attach
from fluxx_core.engine.cards import Ability, Listener, Piece
from fluxx_core.engine.draws import Draw
from fluxx_core.engine.happening import OPEN_STAGES, Happening
from fluxx_core.engine.limits import LIMITS, Limits
from fluxx_core.engine.moves import Move
from fluxx_core.engine.picks import Pick
from fluxx_core.engine.plays import Play
from fluxx_core.engine.powers import Power
from fluxx_core.engine.records import HOWS, Event, Trigger
from fluxx_core.engine.script import Frame, Script, Secret
from fluxx_core.engine.seating import Leave
from fluxx_core.engine.statements import Assign, Choose, Jump, NextItem
from fluxx_core.engine.turn import Sweep
from fluxx_core.engine.values import CARD, NUMBER, PLAYER, ZONE, Type
from fluxx_core.engine.vocabulary import EVENTS
from fluxx_core.errors import SaveError
from fluxx_core.game.notation import Reader, Writer


class Field(NamedTuple):
    write: Callable[[Writer, Any], Any]
    read: Callable[[Reader, Any], Any]


def require(holds: object, what: str) -> None:
    if not holds:
        raise SaveError(f"the save is damaged: {what}")


def _value(type: Type, optional: bool = False) -> Field:
    return Field(Writer.write, lambda reader, data: reader.typed(data, type, optional))


def _list_of(field: Field) -> Field:
    return Field(
        lambda writer, items: [field.write(writer, item) for item in items],
        lambda reader, items: tuple(field.read(reader, item) for item in items),
    )


def _write_fields(writer: Writer, thing: Any, fields: dict[str, Field]) -> dict[str, Any]:
    return {name: field.write(writer, getattr(thing, name)) for name, field in fields.items()}


def _read_fields(reader: Reader, data: Any, fields: dict[str, Field]) -> dict[str, Any]:
    return {name: field.read(reader, data[name]) for name, field in fields.items()}


def _ability(card: Piece, key: str) -> Ability:
    require(key in card.abilities, f"the card `{card.id}` has no `{key}`")
    return card.abilities[key]


def _read_event(reader: Reader, data: Any) -> Event | None:
    if data is None:
        return None
    event = Event(**_read_fields(reader, data, _EVENT_FIELDS))
    is_whole = event.name in EVENTS and all(
        getattr(event, name) for name in EVENTS[event.name].carries
    )
    require(is_whole and event.how in (None, *HOWS), "an event lacks what it should carry")
    return event


_PLAIN = Field(lambda writer, value: value, lambda reader, data: data)  # the schema checks these
_ANY = Field(Writer.write, Reader.any)
_EVENT_FIELDS = {
    **dict.fromkeys(("name", "how", "cancelled"), _PLAIN),
    **dict.fromkeys(("origin", "destination", "aim"), _value(ZONE, optional=True)),
    "player": _value(PLAYER),
    "card": _value(CARD, optional=True),
    "cards": _value(CARD.listed),
}
_EVENT = Field(
    lambda writer, event: event and _write_fields(writer, event, _EVENT_FIELDS), _read_event
)
_LISTENER = Field(
    lambda writer, listener: [writer.write(listener.card), listener.ability.key],
    lambda reader, pair: Listener(card := reader.typed(pair[0], CARD), _ability(card, pair[1])),
)
_DUE = Field(
    lambda writer, due: [writer.write(due[0]), due[1]],
    lambda reader, pair: (reader.typed(pair[0], PLAYER), pair[1]),
)
_HAPPENING = {
    "events": _list_of(_EVENT),
    "stage": _PLAIN,
    "current": _PLAIN,
    "heard": _list_of(_LISTENER),
    "asked": _value(PLAYER.listed),
}
_SCRIPT = {
    "this": _value(CARD),
    "you": _value(PLAYER),
    "event": _EVENT,
    "aside": _value(ZONE, True),
}
_FRAMES: dict[str, tuple[Any, dict[str, Field]]] = {
    "script": (Script, _SCRIPT),
    "notice": (Happening, _HAPPENING),
    "move": (Move, _HAPPENING | {"manner": _PLAIN}),
    "play": (Play, _HAPPENING | {"answers": _EVENT}),
    "power": (Power, _HAPPENING),
    "draw": (Draw, {"player": _value(PLAYER), "count": _value(NUMBER), "zone": _value(ZONE)}),
    "limits": (Limits, {"queue": _list_of(_DUE)}),
    "attach": (Attach, {"creeper": _value(CARD)}),
    "sweep": (Sweep, {"events": _list_of(_EVENT), "stage": _PLAIN}),
    "leave": (Leave, {"player": _value(PLAYER), "stage": _PLAIN}),
    "pick": (
        Pick,
        {"player": _value(PLAYER), "card": _value(CARD, True), "pool": _ANY, "taken": _ANY}
        | dict.fromkeys(("count", "reason", "is_optional"), _PLAIN),
    ),
}
_NAMES = {kind: name for name, (kind, _) in _FRAMES.items()}
_EVENT_OF = {Happening: "play_due", Move: "card_moved", Play: "card_played", Power: "power_used"}


def write_frame(writer: Writer, frame: Frame) -> dict[str, Any]:
    name = _NAMES[type(frame)]
    data = {"frame": name} | _write_fields(writer, frame, _FRAMES[name][1])
    if isinstance(frame, Play):
        data["reaction"] = frame.reaction and frame.reaction.key
    if isinstance(frame, Script):
        data["key"] = frame.ability.key
        data["line"] = frame.ability.code[frame.next - 1].site.place
        data["target"] = writer.write(frame.target)
        data["locals"] = {name: writer.write(value) for name, value in frame.locals.items()}
        data["secrets"] = [s._asdict() | {"pool": writer.write(s.pool)} for s in frame.secrets]
    return data


def read_stack(reader: Reader, saved: list[Any]) -> list[Frame]:
    stack: list[Frame] = []
    for data in saved:
        kind, fields = _FRAMES[data["frame"]]
        values = _read_fields(reader, data, fields)
        frame = _read_script(reader, data, values, stack) if kind is Script else kind(**values)
        below = stack[-1] if stack else None
        if isinstance(frame, Happening):
            _finish_happening(frame, data, stack)
        if isinstance(frame, Pick):
            pool = reader.typed(data["pool"], _picked_type(below).listed)
            require(
                pool and frame.count > 0 and Counter(frame.taken) <= Counter(set(pool)),
                "a pick is impossible",
            )
        if isinstance(frame, Limits):
            require(all(limit in LIMITS for _, limit in frame.queue), "a limit is unknown")
        require(isinstance(frame, Pick) or not _awaits_a_pick(below), "a pick is missing")
        stack.append(frame)
    require(not stack or isinstance(stack[-1], Pick | Happening), "it stands at no decision")
    return stack


def write_trigger(writer: Writer, trigger: Trigger) -> dict[str, Any]:
    card, you, event = (
        writer.write(trigger.card),
        writer.write(trigger.you),
        _EVENT.write(writer, trigger.event),
    )
    return {"this": card, "key": trigger.ability.key, "you": you, "event": event}


def read_trigger(reader: Reader, data: Any) -> Trigger:
    card, event = reader.typed(data["this"], CARD), _EVENT.read(reader, data["event"])
    ability = _ability(card, data["key"])
    require(event and ability.hook == f"when:{event.name}", "a trigger waits with another's event")
    return Trigger(card, ability, reader.typed(data["you"], PLAYER), event)


def _read_script(reader: Reader, data: Any, values: dict[str, Any], below: list[Frame]) -> Script:
    ability = _ability(values["this"], data["key"])
    script = Script(ability=ability, **values)
    pauses = {
        statement.site.place: number
        for number, statement in reversed(list(enumerate(ability.code, 1)))
        if not isinstance(statement, Assign | Jump | NextItem)
    }
    require(
        data["line"] in pauses and "passive" not in ability.key, "a script stands on no statement"
    )
    script.next = pauses[data["line"]]
    if ability.target_type:
        script.target = reader.typed(data["target"], ability.target_type)
    for name, value in data["locals"].items():
        require(name in ability.locals, "a script holds a local that it does not have")
        script.locals[name] = reader.typed(value, ability.locals[name], optional=True)
    for secret in data["secrets"]:
        held = script.locals[secret["local"]]
        pool = reader.typed(secret["pool"], ability.locals[secret["local"]].listed)
        size = len(held) if isinstance(held, tuple) else 1
        require(pool and secret["position"] < size, "a secret is in no local")
        script.secrets += (Secret(**secret | {"pool": pool}),)
    _require_its_event(ability, script.event, below)
    return script


def _finish_happening(frame: Happening, data: Any, below: list[Frame]) -> None:
    names = {event and event.name for event in frame.events}
    require(
        names == {_EVENT_OF[type(frame)]} and frame.current < len(frame.events),
        "an event is misplaced",
    )
    card = frame.events[0].card
    require(
        not isinstance(frame, Power) or (card and "power" in card.abilities), "a card has no power"
    )
    if isinstance(frame, Play) and card and data["reaction"]:
        frame.reaction = _ability(card, data["reaction"])
        require(frame.reaction.hook.startswith("react:"), "a reaction is none")
        _require_its_event(frame.reaction, frame.answers, below)


def _require_its_event(ability: Ability, event: Event | None, below: list[Frame]) -> None:
    time, _, name = ability.hook.partition(":")
    require(name == (event.name if event else ""), "a script runs with another's event")
    if time in ("before", "react") and name != "win_check":
        is_open = [f for f in below if isinstance(f, Happening) and f.stage in OPEN_STAGES]
        require(is_open and is_open[-1].events[0].name == name, "a script answers no event")


def _awaits_a_pick(frame: Frame | None) -> bool:
    if isinstance(frame, Script):
        return isinstance(frame.ability.code[frame.next - 1], Choose)
    return isinstance(frame, Attach)


def _picked_type(frame: Frame | None) -> Type:
    """Of the items that this frame can be waiting for."""
    if isinstance(frame, Script) and isinstance(
        choose := frame.ability.code[frame.next - 1], Choose
    ):
        return choose.type
    card = frame.events[0].card if isinstance(frame, Power) else None
    if card and (type := card.abilities["power"].target_type):
        return type
    require(
        isinstance(frame, Attach) or (isinstance(frame, Limits) and frame.queue),
        "nothing awaits a pick",
    )
    return CARD
