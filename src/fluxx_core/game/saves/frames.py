"""The interpreter's stack in a save."""

from collections.abc import Callable
from typing import Any, NamedTuple

from fluxx_core.engine.actions.attaching import Attach
from fluxx_core.engine.actions.dice import Roll
from fluxx_core.engine.actions.draws import Draw, Reshuffle
from fluxx_core.engine.actions.interrupts import Interruptible
from fluxx_core.engine.actions.limits import LIMITS, Limits
from fluxx_core.engine.actions.moves import Move
from fluxx_core.engine.actions.picks import Pick
from fluxx_core.engine.effects.choosing import Choose, RollDie
from fluxx_core.engine.flow.game_end import GameEnd
from fluxx_core.engine.flow.plays import Play
from fluxx_core.engine.flow.powers import Power
from fluxx_core.engine.flow.seating import Leave
from fluxx_core.engine.flow.turn_end import EarlyTurnEnd
from fluxx_core.engine.model import events
from fluxx_core.engine.model.cards import Listener
from fluxx_core.engine.model.events import EventKind, ScriptEvent
from fluxx_core.engine.model.state import Frame
from fluxx_core.engine.model.values import CARD, NUMBER, PLAYER, ZONE, Type, are_different
from fluxx_core.engine.runtime.script import Script
from fluxx_core.game.saves.notation import Reader, Writer, require
from fluxx_core.game.saves.scripts import (
    ability_of,
    read_event,
    read_script,
    require_its_event,
    write_event,
    write_script,
)


class _Form(NamedTuple):
    """How one class of frame is saved."""

    name: str
    fields: tuple[str, ...]  # written as they are; `_write_special` adds the others
    read: Callable[[Reader, Any, list[Frame]], Frame]


def write_frame(writer: Writer, frame: Frame) -> dict[str, Any]:
    form = _FORMS[type(frame)]
    fields = {name: writer.write(getattr(frame, name)) for name in form.fields}
    return {"frame": form.name} | fields | _write_special(writer, frame)


def read_stack(reader: Reader, saved: list[Any]) -> list[Frame]:
    stack: list[Frame] = []
    for data in saved:
        frame = _READERS[data["frame"]](reader, data, stack)
        is_awaited = bool(stack) and _awaits_a_pick(stack[-1])
        require(isinstance(frame, Pick) or not is_awaited, "a pick is missing")
        stack.append(frame)
    require(not stack or isinstance(stack[-1], Pick | Interruptible), "it stands at no decision")
    return stack


def _write_special(writer: Writer, frame: Frame) -> dict[str, Any]:
    data: dict[str, Any] = {}
    if isinstance(frame, Interruptible | EarlyTurnEnd):
        data["events"] = [write_event(writer, event) for event in frame.events]
    if isinstance(frame, Interruptible | EarlyTurnEnd | Leave):
        data["stage"] = frame.stage
    if isinstance(frame, Interruptible):
        sources = [
            writer.lasting.get(each.lasting) if each.lasting else writer.write(each.card)
            for each in frame.heard
        ]
        heard = zip(sources, frame.heard, strict=True)
        data["heard"] = [[source, each.ability.key] for source, each in heard if source]
    match frame:
        case Script():
            return write_script(writer, frame)
        case Move():
            data["manner"] = frame.manner
        case Play():
            data["answers"] = write_event(writer, frame.answers)
            data["reaction"] = frame.reaction and frame.reaction.key
        case Power() if frame.answers:
            data["answers"] = write_event(writer, frame.answers)
        case Limits():
            data["queue"] = [[writer.write(player), limit.name] for player, limit in frame.queue]
        case Pick():
            data["reason"] = frame.reason
    return data


def _read_notice(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    [event] = _events(reader, data)
    require(is_a_notice(event), "an event is misplaced")
    return _restore_progress(reader, data, Interruptible([event]))


def is_a_notice(event: ScriptEvent) -> bool:
    """Returns whether players can react to the event, though it has no frame of its own."""
    kind = event.kind
    return "reactions" in kind.hooks and not (kind.can_be_cancelled or kind.redirects)


def _read_reshuffle(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    [event] = _events(reader, data, events.RESHUFFLED)
    require(below and isinstance(below[-1], Draw), "a reshuffle is for no draw")
    return _restore_progress(reader, data, Reshuffle([event]))


def _read_roll(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    [event] = _events(reader, data, events.DIE_ROLLED)
    require(below and isinstance(_statement(below[-1]), RollDie), "nothing awaits a roll")
    return _restore_progress(reader, data, Roll([event]))


def _read_end(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    [event] = _events(reader, data, events.GAME_ENDS)
    return _restore_progress(reader, data, GameEnd(event, data["is_by_a_script"]))


def _read_move(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    move = Move(_events(reader, data, events.CARD_MOVED), data["manner"])
    require(are_different([event.card for event in move.events]), "a card moves twice at once")
    return _restore_progress(reader, data, move)


def _read_play(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    [event] = _events(reader, data, events.CARD_PLAYED)
    assert event.card
    reaction, answers = None, read_event(reader, data["answers"])
    if data["reaction"]:
        reaction = ability_of(event.card, data["reaction"])
        require(answers and reaction.hook == answers.kind.reactions, "a reaction is none")
        require_its_event(reaction, answers, below)
    return _restore_progress(reader, data, Play(event, event.card, reaction, answers))


def _read_power(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    [event] = _events(reader, data, events.POWER_USED)
    assert event.card
    require("power" in event.card.abilities, "a card has no power")
    answers = read_event(reader, data.get("answers"))
    require_its_event(event.card.abilities["power"], answers, below)
    return _restore_progress(reader, data, Power(event, event.card, answers))


def _events(reader: Reader, data: Any, kind: EventKind | None = None) -> list[ScriptEvent]:
    found = [read_event(reader, each) for each in data["events"]]
    fitting = [event for event in found if event and kind in (None, event.kind)]
    require(len(fitting) == len(found), "an event is misplaced")
    return fitting


def _restore_progress(reader: Reader, data: Any, frame: Interruptible) -> Frame:
    require(data["current"] < len(frame.events), "an event is misplaced")
    frame.stage, frame.current = data["stage"], data["current"]
    frame.heard = [_listener(reader, *pair) for pair in data["heard"]]
    frame.asked = reader.typed(data["asked"], PLAYER.listed)
    return frame


def _listener(reader: Reader, source: Any, key: str) -> Listener:
    found: list[Listener] = (reader.lasting.get(source) or reader.typed(source, CARD)).listeners
    found = [listener for listener in found if listener.ability.key == key]
    require(found, "a card has been heard that has no such entry")
    return found[0]


def _read_draw(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    player, count = reader.typed(data["player"], PLAYER), reader.typed(data["count"], NUMBER)
    pile = reader.typed(data.get("pile", "zone:draw_pile"), ZONE)
    return Draw(player, count, reader.typed(data["zone"], ZONE), pile, data.get("is_a_flip", False))


def _read_limits(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    limits = {limit.name: limit for limit in LIMITS}
    require(all(name in limits for _, name in data["queue"]), "a limit is unknown")
    return Limits([(reader.typed(player, PLAYER), limits[name]) for player, name in data["queue"]])


def _read_attach(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    return Attach(reader.typed(data["creeper"], CARD))


def _read_early_turn_end(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    require(not below, "a turn is cut short, but its effects go on")
    return EarlyTurnEnd(_events(reader, data), data["stage"])


def _read_leave(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    player = reader.typed(data["player"], PLAYER)
    is_busy = any(
        frame.is_effect() or (isinstance(frame, Pick) and frame.player is player) for frame in below
    )
    require(player in reader.state.seat_changes and not is_busy, "a leave is impossible")
    return Leave(player, data["stage"])


def _read_pick(reader: Reader, data: Any, below: list[Frame]) -> Frame:
    waiting = below[-1] if below else None
    items = _picked_type(waiting).listed
    player, card = reader.typed(data["player"], PLAYER), reader.typed(data["card"], CARD, True)
    pool, taken = reader.typed(data["pool"], items), reader.typed(data["taken"], items)
    pick = Pick(player, pool, data["count"], card, data["reason"], data["is_optional"])
    pick.names_its_card = isinstance(waiting, Script) and bool(waiting.ability.lasts)
    pick.required = data["required"]
    may_end_early = isinstance(choose := _statement(waiting), Choose) and choose.is_optional
    if isinstance(waiting, Limits):
        may_end_early = pick.is_optional
    asker = waiting if isinstance(waiting, Power) else choose
    pick.hides_count = isinstance(asker, Choose | Power) and asker.hides_count(reader.state)
    is_possible = (
        (pool or pick.hides_count) and pick.count > 0 and pick.is_optional == may_end_early
    )
    require(is_possible and len(set(pool)) == len(pool), "a pick is impossible")
    for item in taken:
        require(item in pick.left, "a pick is impossible")
        pick.take(item)
    return pick


def _statement(frame: Frame | None) -> object:
    """Returns the statement that a script stands on, or None for another frame."""
    return frame.program.statements[frame.next - 1] if isinstance(frame, Script) else None


def _awaits_a_pick(frame: Frame) -> bool:
    return isinstance(frame, Attach) or isinstance(_statement(frame), Choose)


def _picked_type(frame: Frame | None) -> Type:
    """Returns the type of the items that this frame can be waiting for."""
    if isinstance(choose := _statement(frame), Choose):
        return choose.type
    type: Type | None = frame.power.program.target_type if isinstance(frame, Power) else None
    is_for_cards = isinstance(frame, Attach) or (isinstance(frame, Limits) and frame.queue)
    require(type or is_for_cards, "nothing awaits a pick")
    return type or CARD


_INTERRUPTIBLE_FIELDS = ("current", "asked")
_FORMS: dict[type, _Form] = {
    Script: _Form("script", (), read_script),
    Interruptible: _Form("notice", _INTERRUPTIBLE_FIELDS, _read_notice),
    Move: _Form("move", _INTERRUPTIBLE_FIELDS, _read_move),
    Play: _Form("play", _INTERRUPTIBLE_FIELDS, _read_play),
    Power: _Form("power", _INTERRUPTIBLE_FIELDS, _read_power),
    Reshuffle: _Form("reshuffle", _INTERRUPTIBLE_FIELDS, _read_reshuffle),
    Roll: _Form("roll", _INTERRUPTIBLE_FIELDS, _read_roll),
    GameEnd: _Form("end", (*_INTERRUPTIBLE_FIELDS, "is_by_a_script"), _read_end),
    Draw: _Form("draw", ("player", "count", "zone", "pile", "is_a_flip"), _read_draw),
    Limits: _Form("limits", (), _read_limits),
    Attach: _Form("attach", ("creeper",), _read_attach),
    EarlyTurnEnd: _Form("sweep", (), _read_early_turn_end),
    Leave: _Form("leave", ("player",), _read_leave),
    Pick: _Form(
        "pick", ("player", "card", "pool", "taken", "count", "is_optional", "required"), _read_pick
    ),
}
_READERS = {form.name: form.read for form in _FORMS.values()}
