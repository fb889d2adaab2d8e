"""Locals, and the two statements that change a local, a member or a setting."""

from typing import Any

from fluxx_core.dsl.checker import YOU, check, find_member
from fluxx_core.dsl.coercion import as_cards, as_list, fit
from fluxx_core.dsl.context import ANY_EVENT, BAD, EMPTY, UNKNOWN, Context, Typed, Variable
from fluxx_core.dsl.names import BUILT_IN_NAMES, PLAYER_SETTINGS
from fluxx_core.dsl.wording import a_type, quoted
from fluxx_core.engine.expressions import Binary, Join, Literal
from fluxx_core.engine.script import Expression, Site, Statement
from fluxx_core.engine.settings import SETTINGS
from fluxx_core.engine.statements import Adjust, Assign, Change
from fluxx_core.engine.values import NUMBER, Type, plus
from fluxx_core.engine.vocabulary import EVENTS, MEMBERS, NAMES, Word

_NO_SUBJECT = Literal((None,))


def site(context: Context) -> Site:
    """Call it last, once the line's values are checked."""
    facts = context.facts
    return Site(f"{context.prefix}{context.line.number}", facts.cost, frozenset(facts.line_reads))


def declare(context: Context, name: Any, type: Type, options: frozenset[str] | None = None) -> str:
    """Give a local its one type. Returns the name under which a running script keeps it."""
    facts, local = context.facts, context.prefix + name
    if name in BUILT_IN_NAMES and (
        name != "target" or context.rights.target not in (None, UNKNOWN)
    ):
        context.complain("E308", name, f"`{name}` is a built-in name", "call it something else")
        type = UNKNOWN
    if type == EMPTY:
        type = facts.inferred.get(local, EMPTY)
    known = facts.locals.get(local, type)
    if known == EMPTY and type.many and type != EMPTY:
        known = facts.inferred[local] = type
    if type not in (known, UNKNOWN) and known is not UNKNOWN and not (type == EMPTY and known.many):
        message = f"{quoted(name)} is {a_type(known)} above, so it cannot be {a_type(type)} here"
        context.complain("E304", name, message, "call it something else")
        known = UNKNOWN
    facts.locals[local] = known
    variable = context.variables.setdefault(str(name), Variable(context.line, name))
    variable.options = None if name in context.reassigned else options
    return str(local)


def let(context: Context, name: Any, node: Any) -> list[Statement]:
    value = as_cards(check(context, node))
    local = declare(context, name, value.type, value.options if value.type.many else None)
    return [Assign(site(context), local, value.expression, value.type.many)]


def change(context: Context, path: Any, node: Any, adds: bool) -> list[Statement]:
    value = check(context, node)
    name = path.children[-1]
    if path.data == "name" and name in context.variables:
        return _change_local(context, path, value, node, adds)
    subject, word = _changed_member(context, path)
    if word is None:
        return []
    subjects = as_list(subject).expression if subject else _NO_SUBJECT
    is_setting = name in SETTINGS and word.setting == name
    if problem := _why_unchangeable(context, path, word, is_setting):
        context.complain("E307", path, *problem)
        return []
    amount = _new_value(context, path, word.type, value, node, adds)
    if is_setting:
        return [Adjust(site(context), subjects if path.data == "member" else None, amount, adds)]
    assert word.write
    return [Change(site(context), subjects, word.read, word.write, amount, adds)]


def _changed_member(context: Context, path: Any) -> tuple[Typed | None, Word | None]:
    if path.data == "member":
        return find_member(context, *path.children)
    name = path.children[0]
    if name in PLAYER_SETTINGS:
        return YOU, MEMBERS["player"][name]
    if name in NAMES:
        return None, NAMES[name]
    if check(context, path).type is not UNKNOWN:
        context.complain("E307", path, f"{quoted(name)} cannot be changed")
    return None, None


def _why_unchangeable(
    context: Context, path: Any, word: Word, is_setting: bool
) -> tuple[str, str | None] | None:
    text, rights = quoted(context.source(path)), context.rights
    if is_setting != (rights.key == "passive"):
        if is_setting:
            return f"{text} is a setting, which only a `passive` can change", None
        return f"{text} is no setting, so a `passive` cannot change it", None
    if not is_setting and not word.write:
        is_place = word.type.base in ("zone", "card")
        return f"{text} cannot be changed", "cards change places with `move`" if is_place else None
    if word in MEMBERS["event"].values() and rights.event and rights.event != ANY_EVENT:
        if path.children[-1] not in EVENTS[rights.event].redirects:
            return f"{text} cannot be changed for `{rights.event}`", None
        if rights.key == "when":
            return f"{text} cannot be changed after the event", "use `before`, not `when`"
    return None


def _change_local(
    context: Context, path: Any, value: Typed, node: Any, adds: bool
) -> list[Statement]:
    name = str(path.children[0])
    local, facts = context.prefix + name, context.facts
    if facts.locals[local] == EMPTY and value.type != EMPTY:
        facts.locals[local] = facts.inferred[local] = as_list(as_cards(value)).type
    type = facts.locals[local]
    new = _new_value(context, path, type, value, node, adds)
    if adds:
        was_used = context.variables[name].is_used
        old = check(context, path).expression
        context.variables[name].is_used = was_used
        new = Join(((old, True), (new, True))) if type.many else Binary(plus, old, new)
    return [Assign(site(context), local, new, type.many)]


def _new_value(
    context: Context, path: Any, type: Type, value: Typed, node: Any, adds: bool
) -> Expression:
    if adds and not type.many and type not in (NUMBER, UNKNOWN):
        message = f"{quoted(context.source(path))} is {a_type(type)}, so nothing can be added to it"
        context.complain("E304", path, message, "`add` needs a number or a list; try `set`")
        return BAD.expression
    return fit(context, value, type, node)
