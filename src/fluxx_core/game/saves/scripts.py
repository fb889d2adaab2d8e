"""Paused scripts, lasting effects, waiting triggers and their events in a save.

A script is named by its card, its key and its source line, so no change to the compiler alters it.
"""

from typing import Any

from fluxx_core.engine.actions.interrupts import Interruptible
from fluxx_core.engine.effects.control import Adjust, Assign, Jump, NextItem
from fluxx_core.engine.model.cards import AS_THE_END, Ability, CardInstance, LastingEffect
from fluxx_core.engine.model.events import ANNOUNCED, EVENTS, HOWS, WIN_CHECK, ScriptEvent, Trigger
from fluxx_core.engine.model.state import Frame
from fluxx_core.engine.model.values import (
    CARD,
    DERIVED,
    NOTHING_CAPTURED,
    NUMBER,
    PLAYER,
    ZONE,
    CapturedLocals,
    Secret,
    Type,
)
from fluxx_core.engine.runtime.scope import FOR_AN_EFFECT, Scope
from fluxx_core.engine.runtime.script import Script
from fluxx_core.game.saves.notation import Reader, Writer, require

_ZONES = ("origin", "destination", "aim")
_KINDS = EVENTS | {ANNOUNCED.name: ANNOUNCED}
# By an event's member: the attribute that must be set if the event has that member.
_ALWAYS_THERE = {
    "card": "card",
    "origin": "origin",
    "destination": "destination",
    "zone": "origin",
    "how": "how",
}


def ability_of(card: CardInstance, key: str) -> Ability:
    require(key in card.abilities, f"the card `{card.id}` has no such ability")
    return card.abilities[key]


def write_event(writer: Writer, event: ScriptEvent | None) -> dict[str, Any] | None:
    if event is None:
        return None
    data = {"name": event.kind.name, "how": event.how, "cancelled": event.cancelled}
    names = [*_ZONES, "player", "card", "cards", "taken", "number", "winners"]
    names += ["cause", "by"] if event.by else []
    return (
        data | {"about": event.about} | {name: writer.write(getattr(event, name)) for name in names}
    )


def read_event(reader: Reader, data: Any) -> ScriptEvent | None:
    if data is None:
        return None
    require(data["name"] in _KINDS, "an event is unknown")
    player, card = reader.typed(data["player"], PLAYER), reader.typed(data["card"], CARD, True)
    event = ScriptEvent(_KINDS[data["name"]], player, card)
    event.how, event.cancelled = data["how"], data["cancelled"]
    event.cards = reader.typed(data["cards"], CARD.listed)
    event.taken = reader.typed(data.get("taken", []), CARD.listed)
    event.number = reader.typed(data.get("number", 0), NUMBER)
    event.winners = reader.typed(data.get("winners", []), PLAYER.listed)
    event.about = data.get("about", "")
    event.cause = reader.typed(data.get("cause"), CARD, optional=True)
    event.by = reader.typed(data.get("by"), PLAYER, optional=True)
    for name in _ZONES:
        setattr(event, name, reader.typed(data[name], ZONE, optional=True))
    carried = [_ALWAYS_THERE[name] for name in event.kind.carries if name in _ALWAYS_THERE]
    is_whole = all(getattr(event, name) for name in carried) and bool(card) == ("card" in carried)
    require(is_whole and event.how in (None, *HOWS), "an event lacks what it should carry")
    return event


def write_trigger(writer: Writer, trigger: Trigger) -> dict[str, Any]:
    return {
        "this": writer.write(trigger.card),
        "key": trigger.ability.key,
        "you": writer.write(trigger.you),
        "event": write_event(writer, trigger.event),
    } | _write_locals(writer, _kept_types(trigger.card, trigger.ability), trigger.kept)


def read_trigger(reader: Reader, data: Any) -> Trigger:
    card, event = reader.typed(data["this"], CARD), read_event(reader, data["event"])
    ability = ability_of(card, data["key"])
    is_its_own = event and ability.hook == event.kind.hooks.get("when")
    require(is_its_own, "a trigger waits with another's event")
    require(ability.lasts != AS_THE_END, "a trigger has no script")
    kept = (
        _read_locals(reader, _kept_types(card, ability), data)
        if ability.lasts
        else NOTHING_CAPTURED
    )
    return Trigger(card, ability, reader.typed(data["you"], PLAYER), event, kept)


def write_lasting(writer: Writer, lasting: LastingEffect, kept: CapturedLocals) -> dict[str, Any]:
    data = {"this": writer.write(lasting.card), "key": lasting.block.key}
    return (
        data
        | {"you": writer.write(lasting.you)}
        | _write_locals(writer, lasting.block.locals, kept)
    )


def read_lasting(reader: Reader, data: Any) -> tuple[LastingEffect, CapturedLocals]:
    card, you = reader.typed(data["this"], CARD), reader.typed(data["you"], PLAYER)
    require(data["key"] in card.compiled.blocks, f"the card `{card.id}` has no such lasting effect")
    block = card.compiled.blocks[data["key"]]
    return LastingEffect(card, block, you), _read_locals(reader, block.locals, data)


def _kept_types(card: CardInstance, ability: Ability) -> dict[str, Type]:
    return next(
        (each.locals for each in card.compiled.blocks.values() if ability in each.abilities), {}
    )


def _write_locals(writer: Writer, types: dict[str, Type], kept: CapturedLocals) -> dict[str, Any]:
    names = list(types)
    return {
        "locals": dict(zip(names, writer.write(kept.values), strict=True)),
        "secrets": [
            {
                "local": names[secret.local],
                "position": secret.position,
                "knowers": secret.knowers,
                "pool": writer.write(secret.pool),
            }
            for secret in kept.secrets
        ],
    }


def _read_locals(reader: Reader, types: dict[str, Type], data: Any) -> CapturedLocals:
    require(data["locals"].keys() <= types.keys(), "a script holds a local that it does not have")
    values = {name: type.nothing for name, type in types.items()}
    for name, value in data["locals"].items():
        values[name] = reader.typed(value, types[name], optional=True)
    secrets = []
    for secret in data["secrets"]:
        name, position = secret["local"], secret["position"]
        pool, held = reader.typed(secret["pool"], types[name].listed), values[name]
        size = len(held) if isinstance(held, list) else 1
        require(position == DERIVED or (pool and position < size), "a secret is lost")
        secrets.append(Secret(list(types).index(name), position, secret["knowers"], pool))
    return CapturedLocals(list(values.values()), secrets)


def write_script(writer: Writer, script: Script) -> dict[str, Any]:
    scope = script.scope
    return {
        **{name: writer.write(getattr(scope, name)) for name in ("this", "you", "aside", "target")},
        "event": write_event(writer, scope.event),
        "key": script.ability.key,
        "line": script.program.statements[script.next - 1].site.place,
    } | _write_locals(writer, script.program.locals, CapturedLocals(scope.locals, script.secrets))


def read_script(reader: Reader, data: Any, below: list[Frame]) -> Script:
    card, you = reader.typed(data["this"], CARD), reader.typed(data["you"], PLAYER)
    scope = Scope(card, you, read_event(reader, data["event"]), FOR_AN_EFFECT)
    script = Script(ability_of(card, data["key"]), scope)
    program = script.program
    pauses = {
        statement.site.place: number
        for number, statement in reversed(list(enumerate(program.statements, 1)))
        if not isinstance(statement, Assign | Jump | NextItem | Adjust)
    }
    require(data["line"] in pauses, "a script stands on no statement")
    script.next = pauses[data["line"]]
    scope.aside = reader.typed(data["aside"], ZONE, optional=True)
    if program.target_type:
        scope.target = reader.typed(data["target"], program.target_type)
    kept = _read_locals(reader, program.locals, data)
    scope.locals, script.secrets = kept.values, kept.secrets
    require_its_event(script.ability, scope.event, below)
    return script


def require_its_event(ability: Ability, event: ScriptEvent | None, below: list[Frame]) -> None:
    """Raises `SaveError` unless the event is the ability's, and is open if it interrupts it."""
    heard = next((kind for kind in _KINDS.values() if ability.hook in kind.hooks.values()), None)
    require(heard is (event and event.kind), "a script runs with another's event")
    if heard and heard is not WIN_CHECK and ability.hook != heard.when:
        is_open = [each for each in below if isinstance(each, Interruptible) and each.is_open()]
        require(is_open and is_open[-1].events[0].kind is heard, "a script answers no event")
