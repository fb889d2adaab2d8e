"""Explains the abilities of a card as things stand: which are idle, and why."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fluxx_core.engine.model.cards import Ability, CardInstance, Listener
from fluxx_core.engine.model.log import AppendOnlyList
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import ATTACHERS, POWERS, WATCHERS
from fluxx_core.engine.model.tracer import PASSIVE_LINE, Tracer
from fluxx_core.engine.model.zones import RUNNING
from fluxx_core.engine.rules.abilities import has_a_use_left, is_in_force, you_for
from fluxx_core.engine.rules.powers import usable_powers
from fluxx_core.engine.rules.settings import KINDS, PLAYABLE, WORKS, Setting, works
from fluxx_core.engine.runtime.readonly import list_targets, passes_test
from fluxx_core.engine.runtime.scope import FOR_AN_EFFECT, Scope
from fluxx_core.explain.inspector import Inspector
from fluxx_core.explain.naming import joined
from fluxx_core.explain.reasons import (
    SETTING_OF_HOOK,
    Reason,
    ReasonKind,
    ReasonWriter,
    is_a_passive,
)
from fluxx_core.explain.settings import adjustments_by, because_of, last_to_set, since_turned_off
from fluxx_core.explain.shortfalls import why_a_power_cannot_begin
from fluxx_core.explain.trace import event_awaited_by, explain_line, why_used_up
from fluxx_core.language import tree
from fluxx_core.language.compiler import program_node

_MOST_SUBJECTS = 12  # for which an idle passive is traced
# By card type: what a reason says that it lacks.
_NEEDS_A_SCRIPT = {"action": "`effect`", "rule": "script", "surprise": "script"}


def explain_card(writer: ReasonWriter, state: State, card: CardInstance) -> Iterator[Reason]:
    """Yields the reasons about one card. Those of the kind `ran` say that all is well."""
    zone, listeners = state.place[card.index], card.listeners
    if zone.is_hand and not state.clone().query(PLAYABLE, card):
        why = because_of(writer, state, PLAYABLE, card)
        yield writer.at_key("idle", card, f"it is not `playable`{why}")
    if not (is_in_force(state, card) or zone.is_in_play):
        where = "it is being played" if zone is RUNNING else f"it lies in {writer.name(zone)}"
        if listeners or card.compiled.needs or card.condition:
            where += ", where it does not work"
        yield writer.at_key("ran", card, where)
        yield from (replace(each, kind="ran") for each in explain_missing_script(writer, card))
        return
    yield from explain_missing_script(writer, card)
    if listeners and not works(state.clone(), card):
        yield writer.at_key(
            "idle", card, f"it does nothing, {since_turned_off(writer, state, card)}"
        )
        listeners = [it for it in listeners if it.ability.hook in (WORKS.hook, KINDS.hook)]
    for listener in listeners if card not in state.face_down else ():
        yield from explain_ability(writer, state, listener)


def explain_missing_script(writer: ReasonWriter, card: CardInstance) -> Iterator[Reason]:
    """Yields a reason if the card is of a type that needs a script, and has none."""
    if card.type in _NEEDS_A_SCRIPT and card.abilities.keys() <= {"counter"}:
        text = f"it has no {_NEEDS_A_SCRIPT[card.type]}, and the engine does not read its `text`"
        yield writer.at_key("idle", card, text)


def explain_ability(writer: ReasonWriter, state: State, listener: Listener) -> Iterator[Reason]:
    """Yields the reasons about one ability in force: what it does now, or why it is idle."""
    card, ability = listener.card, listener.ability
    if ability.hook == POWERS:
        yield _explain_power(writer, state, card, ability)
    elif ability.hook == ATTACHERS:
        yield _explain_attaching(writer, state, card, ability)
    elif ability.hook == WATCHERS:
        yield from _explain_watcher(writer, state, card, ability)
    elif is_a_passive(ability):
        yield from _explain_passive(writer, state, listener)
    elif ability.key != "counter":
        yield writer.at_ability("ran", card, f"it waits for `{event_awaited_by(ability)}`", ability)


def _explain_power(
    writer: ReasonWriter, state: State, card: CardInstance, power: Ability
) -> Reason:
    you = you_for(state, card, state.turn.player)
    if you is not state.turn.player:
        return writer.at_ability("ran", card, f"its power is for {you.name}'s turn", power)
    if card in usable_powers(state.clone()):
        return writer.at_ability("ran", card, f"{you.name} can use its power", power)
    if not has_a_use_left(state, card, power, you):
        why = why_used_up(power)
    elif not state.place[card.index].viewers & you.bit:
        why = "it lies in a pile that they do not see"
    else:
        spent = f"each target has had its uses, by `per_target: {power.per_target}`"
        why = why_a_power_cannot_begin(writer.name, state, card, you) or spent
    return writer.at_ability("idle", card, f"its power is not offered to {you.name}: {why}", power)


def _explain_attaching(
    writer: ReasonWriter, state: State, card: CardInstance, ability: Ability
) -> Reason:
    if card in state.hosts:
        text = f"it is attached to {writer.name(state.hosts[card])}"
        return writer.at_ability("ran", card, text, ability)
    you, node = you_for(state, card, state.turn.player), program_node(ability.program)
    assert isinstance(node, tree.AttachesTo)
    why = "it attaches only to a Keeper of its own table, once the game settles"
    if not list_targets(state.clone(), card, ability, you):
        scope = Scope(card, you, None, FOR_AN_EFFECT)
        why = Inspector(writer.name, state, (), scope).why_empty(node.hosts)
    return writer.at_ability("idle", card, f"it is not attached: {why}", ability)


def _explain_watcher(
    writer: ReasonWriter, state: State, card: CardInstance, ability: Ability
) -> Iterator[Reason]:
    """Yields for whom the test of a `when` without an event holds."""
    owner, node = state.place[card.index].owner, program_node(ability.program)
    assert isinstance(node, tree.Trigger)
    for you in [owner] if owner else state.players:
        inspector = Inspector(writer.name, state, (), Scope(card, you, None, FOR_AN_EFFECT))
        if node.test and not passes_test(state.clone(), card, ability, you):
            text = f"its `when` does not run for {you.name}: {inspector.why_so(node.test)}"
            yield writer.at_ability("false", card, text, ability)
        else:
            text = f"its `when` holds for {you.name}, and runs again only after a change"
            yield writer.at_ability("ran", card, text, ability)


def _explain_passive(writer: ReasonWriter, state: State, passive: Listener) -> Iterator[Reason]:
    card, ability = passive.card, passive.ability
    setting = SETTING_OF_HOOK.get(ability.hook)
    name, subjects = setting.name if setting else ability.about, _subjects(state, setting, ability)
    changed = [it for it in subjects if adjustments_by(state.clone(), passive, setting or name, it)]
    if not changed:
        yield writer.at_ability("idle", card, f"its passive changes no `{name}` now", ability)
        yield from _lines_that_fell_short(writer, state, passive, setting or name, subjects)
        return
    if setting and not any(
        each.adds for each in adjustments_by(state.clone(), passive, setting, changed[0])
    ):
        winners = [last_to_set(state, setting, subject) for subject in changed]
        if passive not in winners:
            cards = joined(dict.fromkeys(writer.name(each.card) for each in winners if each))
            kind: ReasonKind = "ran" if card.type == "basic" else "idle"
            yield writer.at_ability(kind, card, f"its `{name}` is overruled by {cards}", ability)
            return
    text = f"its passive changes `{name}`"
    if setting:
        now: dict[str, list[Any]] = {}
        for subject in changed:
            now.setdefault(writer.name(state.clone().query(setting, subject)), []).append(subject)
        text += ", now " + joined(
            value if some == [None] else f"{value} for {writer.name(some)}"
            for value, some in now.items()
        )
    yield writer.at_ability("ran", card, text, ability)


def _subjects(state: State, setting: Setting | None, ability: Ability) -> list[Any]:
    """Returns what a passive may apply to: players, cards, numerals, or None for the game."""
    declared = setting or state.deck.memories.get(ability.about)
    cards = state.deck.instances
    if declared is None:  # it changes numerals
        return [(card, n) for card in cards for n in sorted(card.compiled.numerals or ())]
    if declared.of == "game":
        return [None]
    return [*state.players] if declared.of == "player" else [*cards]


def _lines_that_fell_short(
    writer: ReasonWriter, state: State, passive: Listener, about: object, subjects: list[Any]
) -> Iterator[Reason]:
    """Yields the reasons for those lines of a passive that were skipped or did nothing."""
    for subject in subjects[:_MOST_SUBJECTS]:
        twin = state.clone()
        tracer = twin.tracer = Tracer({PASSIVE_LINE}, AppendOnlyList())
        adjustments_by(twin, passive, about, subject)
        for entry in tracer.entries.latest():
            if entry.kind == PASSIVE_LINE and entry.subject.ability is passive.ability:
                reasons = explain_line(writer, entry.state, entry.subject)
                yield from (each for each in reasons if each.kind != "ran")
