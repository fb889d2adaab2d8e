"""Turns the tracer's entries into reasons: for a line that ran, or an event that a card heard."""

from collections.abc import Iterator

from fluxx_core.engine.effects.control import Jump, NextItem
from fluxx_core.engine.model import tracer
from fluxx_core.engine.model.cards import AS_THE_END, Ability, Listener
from fluxx_core.engine.model.events import ANNOUNCED, EVENTS, ScriptEvent
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import WATCHERS
from fluxx_core.engine.model.tracer import TraceEntry
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.rules.abilities import applies, has_a_use_left, is_in_force
from fluxx_core.engine.runtime.scope import FOR_AN_EFFECT, Scope
from fluxx_core.engine.runtime.script import Script
from fluxx_core.explain.inspector import Inspector, parts_of
from fluxx_core.explain.naming import code
from fluxx_core.explain.reasons import Reason, ReasonKind, ReasonWriter
from fluxx_core.explain.settings import since_turned_off
from fluxx_core.explain.shortfalls import copy_of, shortfall_of
from fluxx_core.language import facts, tree
from fluxx_core.language.compiler import program_node, statement_node
from fluxx_core.language.lower.values import hidden_name
from fluxx_core.language.words import Role

_EVENT_OF_HOOK = {
    hook: kind for kind in (*EVENTS.values(), ANNOUNCED) for hook in kind.hooks.values()
}


def explain_entry(writer: ReasonWriter, entry: TraceEntry) -> Iterator[Reason]:
    """Yields the reasons for one entry of the trace."""
    if entry.kind == tracer.INPUT:
        name, what = entry.subject
        yield Reason("input", f"{name}: {what}")
    elif entry.kind == tracer.TRUNCATED:
        yield Reason(
            "cut", f"The rest of this step is left out, after {tracer.MOST_TRACE_ENTRIES:,} lines."
        )
    elif entry.kind == tracer.TRIGGER_CHECK:
        yield from _explain_trigger_check(writer, entry.state, *entry.subject)
    elif entry.kind == tracer.TURNED_OFF:
        listener: Listener = entry.subject
        if event := event_awaited_by(listener.ability):
            text = f"did not hear `{event}`, {since_turned_off(writer, entry.state, listener.card)}"
            yield writer.at_ability("not_heard", listener.card, text, listener.ability)
    else:
        yield from explain_line(writer, entry.state, entry.subject)


def event_awaited_by(ability: Ability) -> str | None:
    """Returns the name of the event that the ability listens for, if any."""
    kind = _EVENT_OF_HOOK.get(ability.hook)
    return (ability.about or kind.name) if kind else None


def explain_line(writer: ReasonWriter, state: State, script: Script) -> Iterator[Reason]:
    """Yields what there is to say of the script's next statement. A line may have several."""
    line, card = statement_node(script.program.statements[script.next]), script.scope.this
    if line is None:  # nobody wrote it: it clears away what is still aside
        return
    if script.next == 0 and script.ability.hook == WATCHERS:
        text = f"runs for {script.scope.you.name}, since its `if` holds"
        yield writer.at_ability("heard", card, text, script.ability)
    own_nodes = [line, *tree.walk(facts.operands_of(line))]
    if script.scope.aside is None and any(map(facts.opens_aside, own_nodes)):
        state, script = state.clone(), copy_of(script)
        script.scope.aside = state.open_aside(script.scope.you)
    inspector = Inspector(writer.name, state, script.program.locals, script.scope)
    if found := _kind_and_text(inspector, script, line):
        yield writer.at_node(found[0], card, found[1], line)


def _kind_and_text(
    inspector: Inspector, script: Script, line: tree.Statement
) -> tuple[ReasonKind, str] | None:
    """Returns the kind and the text of a reason for the line's next statement, if it needs one."""
    statement, text = script.program.statements[script.next], code(line.span.text)
    if isinstance(statement, Jump):
        return _reason_for_test(inspector, script, line) if statement.unless else None
    if isinstance(statement, NextItem):
        items, done = script.scope.locals[statement.items], script.scope.locals[statement.done]
        if isinstance(line, tree.For) and done < len(items):
            return "ran", f"{text} takes {inspector.name(items[done])}"
        return None
    if shortfall := shortfall_of(inspector, script, line):
        return "nothing", f"{text} {shortfall}"
    if any(statement_node(each) is line for each in script.program.statements[: script.next]):
        return None  # the line has begun already
    looped = _list_looped_over(line)
    if looped and not inspector.value(looped):
        return "nothing", f"{text} did nothing: {inspector.why_empty(looped)}"
    if isinstance(line, tree.For | tree.Repeat):
        return None  # each round has a reason of its own
    values = inspector.facts(_operands_to_show(line))
    return "ran", f"{text} ({values})" if values else text


def _reason_for_test(
    inspector: Inspector, script: Script, line: tree.Statement
) -> tuple[ReasonKind, str] | None:
    """Returns the kind and the text of a reason for the test of an `if` or a loop."""
    text = code(line.span.text)
    if isinstance(line, tree.Repeat):
        counter = list(script.program.locals).index(hidden_name(line.place, "rounds"))
        done = script.scope.locals[counter]
        if done < inspector.value(line.times):
            return "ran", f"{text}, round {done + 1}"
        if done == 0:
            return "nothing", f"{text} did nothing: {inspector.facts([line.times]) or 'none'}"
        return None
    assert isinstance(line, tree.If | tree.RepeatUntil)
    holds, why = inspector.value(line.test) is True, inspector.why_so(line.test)
    if isinstance(line, tree.RepeatUntil):
        return "ran", f"{text} {'stops' if holds else 'goes round'}: {why}"
    return ("ran", f"{text} holds: {why}") if holds else ("false", f"skipped {text}: {why}")


def _list_looped_over(line: tree.Statement) -> tree.Expr | None:
    """Returns the list for each item of which the line runs, such as the `players` that draw."""
    match line:
        case tree.For():
            return line.items
        case tree.Choose() if line.players.type.many:
            return line.players
        case tree.Action():
            lists = (value for it, value in line.values() if it.repeats and value.type.many)
            return next(lists, None)
    return None


def _operands_to_show(line: tree.Statement) -> list[tree.Expr]:
    """Returns the line's operands whose values tell what it did."""
    if isinstance(line, tree.Delayed):  # its test is for later
        return []
    values = line.values() if isinstance(line, tree.Action) else ()
    destinations = [value for each, value in values if each.it and each.role is Role.DESTINATION]
    return [part for part in parts_of(line) if not (part in destinations or _depends_on_it(part))]


def _depends_on_it(node: tree.Node) -> bool:
    """Whether the value has an `it` that stands for something outside the value."""
    if isinstance(node, tree.Where | tree.Each) and node.name is None:
        return _depends_on_it(node.items)
    return facts.is_pronoun(node, "it") or any(map(_depends_on_it, node.children))


def _explain_trigger_check(
    writer: ReasonWriter, state: State, listener: Listener, you: Player, event: ScriptEvent
) -> Iterator[Reason]:
    """Yields whether an ability applied to an event that it listens for, and if not, why."""
    card, ability, what = listener.card, listener.ability, writer.name.event(event)
    is_a_reaction = ability.hook == event.kind.reactions
    is_held = state.place[card.index] is you.hand
    if is_a_reaction and not ability.is_power and (not is_held or ability.key == "counter"):
        return
    if not (listener.lasting or is_in_force(state, card) or event.card is card):
        return
    if applies(state.clone(), listener, you, event):
        text = f"{you.name} can answer {what} with it" if is_a_reaction else f"heard {what}"
        if ability.lasts == AS_THE_END:
            text += ", which ends its lasting effect"
        yield writer.at_ability("heard", card, text, ability)
    elif why := _why_it_does_not_apply(writer, state, listener, you, event):
        text = f"cannot answer {what}" if is_a_reaction else f"let {what} pass"
        yield writer.at_ability("not_heard", card, f"{text}: {why}", ability)


def _why_it_does_not_apply(
    writer: ReasonWriter, state: State, listener: Listener, you: Player, event: ScriptEvent
) -> str | None:
    card, ability, lasting = listener.card, listener.ability, listener.lasting
    if not has_a_use_left(state, card, ability, you):
        return why_used_up(ability)
    if lasting and lasting not in state.lasting:
        return None
    scope = Scope(card, you, event, FOR_AN_EFFECT)
    scope.locals = state.lasting[lasting].values if lasting else []
    inspector = Inspector(writer.name, state, lasting.block.locals if lasting else (), scope)
    node = program_node(ability.program)
    assert isinstance(node, tree.Trigger | tree.Power | tree.Delayed)
    if isinstance(node, tree.Delayed) and node.player:
        player = inspector.value(node.player)
        if player is not event.player:
            return f"it waits for one about {writer.name(player)}"
    return inspector.why_so(node.test) if node.test else None


def why_used_up(ability: Ability) -> str:
    """Returns the limits on an ability's uses, as the reason why it has none left."""
    limits = {"per_turn": ability.per_turn, "per_step": ability.per_step}
    return "it has had its uses, by " + " or ".join(f"`{k}: {n}`" for k, n in limits.items() if n)
