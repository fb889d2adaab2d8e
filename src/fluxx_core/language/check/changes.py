"""Checks `let`, `set` and `add`, which change a local, a member, a setting or numerals."""

from fluxx_core.engine.effects.members import Member, Remembered, SettingValue
from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.engine.model.events import event_called
from fluxx_core.engine.model.values import CARD, NUMBER, Type
from fluxx_core.language import tree
from fluxx_core.language.check import resolve
from fluxx_core.language.check.coercion import a_type, as_cards, as_items, as_list, fit
from fluxx_core.language.check.scope import Scope
from fluxx_core.language.check.values import check, check_subject, expect
from fluxx_core.language.syntax.parser import ABSENT, Syntax
from fluxx_core.language.tree import ANY_EVENT, EMPTY, NOTHING, UNKNOWN, Expr, Statement
from fluxx_core.wording import quoted


def check_let(scope: Scope, name: Syntax, source: Syntax) -> Statement:
    value = as_cards(check(scope, source))
    target = resolve.declare(scope, name, value.type, value.options if value.type.many else None)
    return tree.Assign(*scope.head, target, value)


def check_change(scope: Scope, path: Syntax, source: Syntax, adds: bool) -> Statement:
    """`set PATH to SOURCE`, or `add SOURCE to PATH`."""
    value = check(scope, source)
    if path.rule == "name" and path.text in scope.variables:
        return _change_local(scope, path, value, adds)
    if _names_numerals(scope, path):
        return _change_numerals(scope, path, fit(scope, value, NUMBER), adds)
    subject, member = _changed_member(scope, path)
    name = path.parts[-1].text
    if member and (problem := why_unchangeable(scope, path.text, name, member)):
        scope.report("E307", path, *problem)
    elif member:
        value = _new_value(scope, path, member.type, value, adds)
        return tree.Change(*scope.head, subject and as_list(subject), name, member, value, adds)
    return tree.InvalidLine(*scope.head, (value, subject) if subject else (value,))


def _change_local(scope: Scope, path: Syntax, value: Expr, adds: bool) -> Statement:
    variable, span = scope.variables[path.text], scope.span(path)
    type = variable.local.type
    if type == EMPTY and value.type.listed != EMPTY:
        resolve.infer(scope, variable, as_items(value).type)
    elif type == NOTHING and value.type.nothing is None and value.type != NOTHING:
        resolve.infer(scope, variable, as_cards(value).type.one)
    local = variable.local
    value = _new_value(scope, path, local.type, value, adds)
    old = tree.LocalRef(span, local.type, local) if adds else None
    return tree.Assign(*scope.head, tree.Binding(span, local), value, old)


def _new_value(scope: Scope, path: Syntax, type: Type, value: Expr, adds: bool) -> Expr:
    if adds and not type.many and type not in (NUMBER, UNKNOWN):
        message = f"{quoted(path.text)} is {a_type(type)}, so nothing can be added to it"
        scope.report("E304", path, message, "`add` needs a number or a list; try `set`")
        return value
    return fit(scope, value, type)


def _names_numerals(scope: Scope, path: Syntax) -> bool:
    if path.rule == "call":
        return path.parts[0].text == "numeral"
    is_own = "numerals" in scope.visible.numbers or "numerals" in scope.visible.memory
    return path.rule == "member" and path.parts[1].text == "numerals" and not is_own


def _change_numerals(scope: Scope, path: Syntax, value: Expr, adds: bool) -> Statement:
    """The path is `numeral(NUMBERS)`, `numeral(NUMBERS, CARDS)` or `CARDS.numerals`."""
    parts = path.parts[1:] if path.rule == "call" else (ABSENT, path.parts[0])
    if scope.can.key != "passive":
        scope.report("E307", path, "only a `passive` or an `until` block can change numerals")
    elif len(parts) > 2:
        hint = "the form is `numeral(NUMBERS)` or `numeral(NUMBERS, CARDS)`"
        scope.report("E305", path, f"`numeral` cannot take {len(parts)} values", hint)
    else:
        numbers = expect(scope, parts[0], NUMBER.listed) if parts[0] else None
        cards = expect(scope, parts[1], CARD.listed) if len(parts) == 2 else None
        return tree.ChangeNumerals(*scope.head, numbers, cards, value, adds)
    return tree.InvalidLine(*scope.head, (value,))


def _changed_member(scope: Scope, path: Syntax) -> tuple[Expr | None, Member | None]:
    """The subject, if one is written, and the member, or None after a mistake."""
    if path.rule == "member":
        return resolve.find_member(scope, path, check_subject(scope, path), is_read=False)
    is_name = path.rule == "name" and path.text not in scope.visible.kinds
    if is_name and (member := resolve.bare_member(scope, path.text)):
        return None, member
    value = check(scope, path)
    if value.type is not UNKNOWN:
        scope.report("E307", path, f"{quoted(path.text)} cannot be changed", _hint_for(value.type))
    return value, None


def why_unchangeable(
    scope: Scope, path: str, name: str, member: Member
) -> tuple[str, str | None] | None:
    """A message and a hint if this script cannot change the member, which it writes as `path`."""
    text, can, is_setting = quoted(path), scope.can, isinstance(member, SettingValue)
    if is_setting and can.key != "passive":
        hint = "to change it for a while, indent this line under `until turn_ends`"
        if can.key == "effect" and scope.card_stays_in_play:
            hint = "for as long as the card is in play, put this line under `passive:` instead"
        return f"{text} is a setting, which only a `passive` can change", hint
    if can.key == "passive" and not is_setting and not isinstance(member, Remembered):
        what = "an `until` block" if can.is_delayed else "a `passive`"
        return f"{text} is no setting, so {what} cannot change it", None
    if not is_setting and not member.is_writable:
        return f"{text} cannot be changed", _hint_for(member.type)
    if member in MEMBERS["event"].values() and can.event and can.event != ANY_EVENT:
        if name not in event_called(can.event).redirects:
            return f"{text} cannot be changed for `{can.event}`", None
        if can.key == "when":
            return f"{text} cannot be changed after the event", "use `before`, not `when`"
    return None


def _hint_for(unchangeable: Type) -> str | None:
    return "cards change places with `move`" if unchangeable.base in ("zone", "card") else None
