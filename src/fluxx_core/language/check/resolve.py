"""Resolves a bare name or a member, and declares locals."""

from fluxx_core.engine.effects.members import Member, Remembered
from fluxx_core.engine.effects.vocabulary import MEMBERS, NAMES
from fluxx_core.engine.model.events import event_called
from fluxx_core.engine.model.values import CARD, KIND, NUMBER, PLAYER, TEXT, TRUTH, UNLIMITED, Type
from fluxx_core.language import tree
from fluxx_core.language.check import hints
from fluxx_core.language.check.coercion import a_type, as_cards, fit, named_cards
from fluxx_core.language.check.named_tests import check_named_test
from fluxx_core.language.check.scope import Scope, Variable
from fluxx_core.language.names import NO_LOCAL, PLAYER_SETTINGS, card_number
from fluxx_core.language.syntax.parser import Syntax
from fluxx_core.language.tree import ANY_EVENT, EMPTY, NOTHING, UNKNOWN, Expr, Span
from fluxx_core.wording import SPELT_NUMBERS, quoted

_CONSTANTS: dict[str, tuple[Type, int | None]] = {
    "true": (TRUTH, True),
    "false": (TRUTH, False),
    "unlimited": (NUMBER, UNLIMITED),
    "nothing": (NOTHING, None),
}


def resolve_name(scope: Scope, syntax: Syntax) -> Expr:
    """A named item, a local, a kind, something remembered or a built-in name, in that order."""
    name, span = syntax.text, scope.span(syntax)
    for depth, (item, type, options) in reversed(list(enumerate(scope.named))):
        if item == name:
            return tree.NamedItem(span, type, depth, options=options)
    if name in scope.bound and not (name == "it" and scope.it):
        return _bound_value(scope, syntax)
    if scope.shorthand and name in NAMES:
        return member_ref(scope, syntax, None, syntax, NAMES[name])
    if variable := scope.variables.get(name):
        variable.is_used = True
        return tree.LocalRef(span, variable.local.type, variable.local, options=variable.options)
    if kind := scope.visible.kinds.get(name):
        return tree.Constant(span, KIND, kind)
    if name in scope.visible.tests:
        return check_named_test(scope, syntax, None)
    if member := bare_member(scope, name):
        if member is NAMES["aside"] and scope.can.only_looks:
            forbid(scope, syntax, "only a running effect sets cards aside")
            return scope.invalid(syntax)
        is_yours = member is MEMBERS["player"].get(name) and name in PLAYER_SETTINGS
        return member_ref(scope, syntax, implied_you(span) if is_yours else None, syntax, member)
    if name in _CONSTANTS:
        return tree.Constant(span, *_CONSTANTS[name])
    if name == "everyone":
        return member_ref(scope, syntax, None, syntax._replace(text="players"), NAMES["players"])
    if name in SPELT_NUMBERS:
        return number_at(span, SPELT_NUMBERS.index(name))
    return _pronoun(scope, syntax, span) or scope.invalid(syntax)


def _bound_value(scope: Scope, syntax: Syntax) -> Expr:
    value = scope.bound[syntax.text]
    if scope.callers and not scope.shorthand:  # a named test copies it in at each `it`
        scope.deck.routine_budget -= len(list(tree.walk([value])))
    return value


def number_at(span: Span, number: int) -> Expr:
    return tree.Constant(span, NUMBER, number, options=frozenset({str(number)}))


def is_word(scope: Scope, syntax: Syntax, *words: str) -> bool:
    """Whether it is one of these words of the language, and no name of the pack's or script's."""
    name = syntax.text
    is_taken = name in scope.variables or name in scope.visible.kinds
    is_taken |= bool(scope.remembered(name, "game")) or any(it[0] == name for it in scope.named)
    return syntax.rule in ("name", "NAME") and name in words and not is_taken


def check_amount(scope: Scope, syntax: Syntax) -> Expr:
    """The number before a noun, where `a` is 1."""
    if is_word(scope, syntax, "a", "an"):
        return number_at(scope.span(syntax), 1)
    return fit(scope, scope.check(syntax), NUMBER)


def players_number(scope: Scope, noun: Syntax) -> str | None:
    """The name of the number that each player has, if the noun is that or its singular."""
    for name in (noun.text, noun.text + "s") if noun.rule in ("name", "NAME") else ():
        member = scope.remembered(name, "player")
        if member and member.type == NUMBER and is_word(scope, noun, noun.text):
            return name
    return None


def check_noun(scope: Scope, noun: Syntax) -> Expr:
    """The kind or the cards after a number. A kind may stand in the plural."""
    singular = noun.text.removesuffix("s")
    if singular in scope.visible.kinds and is_word(scope, noun, noun.text):
        return tree.Constant(scope.span(noun), KIND, scope.visible.kinds[singular])
    return scope.check(noun._replace(rule="name") if noun.rule == "NAME" else noun)


def _pronoun(scope: Scope, syntax: Syntax, span: Span) -> Expr | None:
    """The node of `you`, `this`, `it` or `target`. Any other name is reported, and gives None."""
    match name := syntax.text:
        case "you":
            return tree.Pronoun(span, PLAYER, "you")
        case "this":
            return tree.Pronoun(span, CARD, "this")
        case "it" if scope.it:
            return tree.Pronoun(span, scope.it[0], "it", options=scope.it[1])
        case "target" if scope.can.target:
            return tree.Pronoun(span, scope.can.target, "target")
        case "it":
            hint = "`it` is each item after `where`, and each card in `move ... to`"
            scope.report("E306", span, "there is no `it` here", hint)
        case "target":
            hint = "only the `do` of a power with a `target` has one"
            scope.report("E306", span, "there is no `target` here", hint)
        case "event" | "turn":
            hint = f"name a part of it, as in `{name}.player`"
            scope.report("E304", span, f"`{name}` is no value by itself", hint)
        case _ if name not in scope.unsure and name not in scope.deck.declarations.refused:
            message = f"unknown name {quoted(name)}"
            scope.report("E301", span, message, hints.for_unknown_name(scope, syntax))
    return None


def implied_you(at: Span) -> Expr:
    """The node of a `you` that the author left out, as in `draw 1`."""
    return tree.Pronoun(at._replace(end=at.start, text="you"), PLAYER, "you", is_implicit=True)


def bare_member(scope: Scope, name: str) -> Member | None:
    """What a name stands for if it is remembered by the game, is built in, or is your setting."""
    if remembered := scope.remembered(name, "game"):
        return remembered
    return MEMBERS["player"][name] if name in PLAYER_SETTINGS else NAMES.get(name)


def is_turn_or_event(syntax: Syntax) -> bool:
    return syntax.rule == "name" and syntax.text in ("turn", "event")


def find_member(
    scope: Scope, syntax: Syntax, subject: Expr | None, is_read: bool = True
) -> tuple[Expr | None, Member | None]:
    """The subject of `subject.name`, coerced if need be, and the member, or None after a mistake.

    The subject is None for `turn` and `event`.
    """
    before, after = syntax.parts
    name, event = after.text, scope.can.event
    if subject is not None:
        if subject.type is UNKNOWN or name in scope.deck.declarations.refused:
            return subject, None
        if subject.type.base == "kind" and (cards := named_cards(scope, subject, is_one=is_read)):
            subject = cards
        if name not in MEMBERS["zone"] or name in scope.visible.numbers:
            subject = as_cards(subject)
        if remembered := scope.remembered(name, subject.type.base):
            return subject, remembered
        if subject.type.base == "card" and name in scope.visible.numbers:
            return subject, Remembered(card_number(name))
        members, owner = MEMBERS.get(subject.type.base, {}), a_type(subject.type.one)
    elif before.text == "turn":
        members, owner = MEMBERS["turn"], "`turn`"
    elif event is None:
        hint = "only an entry of `when`, `before` or `reactions` with an `event` has one"
        scope.report("E306", before, "there is no `event` here", hint)
        return None, None
    elif event == ANY_EVENT:
        members, owner = MEMBERS["event"], "an event"
        if name not in members and scope.can.key != "do":
            return None, None  # the event's own mistake is reported
    else:
        members = {field: MEMBERS["event"][field] for field in event_called(event).carries}
        owner = f"the event `{event}`"
    if name not in members:
        message = f"{owner} has no {quoted(name)}"
        advice = hints.for_unknown_member(scope, owner, subject, name, members)
        scope.report("E302", after, message, advice)
    return subject, members.get(name)


def member_ref(
    scope: Scope, syntax: Syntax, subject: Expr | None, name: Syntax, member: Member
) -> tree.MemberRef:
    """The node that reads a member, if that is allowed here."""
    if member.is_verdict and not scope.can.has_verdicts:
        forbid(scope, name, "it is itself worked out from such keys")
    if member.type == TEXT and scope.can.key not in ("asking", "tell"):
        forbid(scope, name, "a card's text stands only in a {blank} of `tell` or `asking`")
    type = member.type.listed if subject and subject.type.many else member.type
    names_cards = member is NAMES["card_names"] or member is MEMBERS["card"]["needs"]
    options = tree.CARD_IDS if names_cards else member.words
    return tree.MemberRef(scope.span(syntax), type, subject, name.text, member, options=options)


def forbid(scope: Scope, name: Syntax, reason: str) -> None:
    """Report a word that cannot stand under this key."""
    message = f"{quoted(name.text)} cannot be used in `{scope.can.key}`: {reason}"
    scope.report("E306", name, message)


def declare(
    scope: Scope, name: Syntax, type: Type, options: frozenset[str] | None = None
) -> tree.Binding:
    """Declare a local, or give it a new value of the one type that it has."""
    text, span = name.text, scope.span(name)
    if text in NO_LOCAL and (text != "target" or scope.can.target not in (None, UNKNOWN)):
        scope.report("E308", span, f"`{text}` is a built-in name", "call it something else")
        type = UNKNOWN
    if type.listed == EMPTY:
        type = inferred_type(scope, text, type)
    if text not in scope.variables:
        is_reassigned = text in scope.reassigned
        local = tree.Local(text, scope.prefix + text, type, span, scope.line.rule, is_reassigned)
        scope.variables[text] = Variable(local)
    variable = scope.variables[text]
    known = variable.local.type
    fills_a_list = known == EMPTY and type.many and type != EMPTY
    fills_nothing = known == NOTHING and type.nothing is None and type not in (NOTHING, UNKNOWN)
    is_blank = known.many if type == EMPTY else type == NOTHING and known.nothing is None
    if fills_a_list or fills_nothing:
        infer(scope, variable, type)
    elif type not in (known, UNKNOWN) and known is not UNKNOWN and not is_blank:
        message = f"{quoted(text)} is {a_type(known)} above, so it cannot be {a_type(type)} here"
        scope.report("E304", span, message, "call it something else")
        variable.local = variable.local._replace(type=UNKNOWN)
    variable.options = None if text in scope.reassigned else options
    variable.picked_at = None
    return tree.Binding(span, variable.local)


def inferred_type(scope: Scope, name: str, type: Type) -> Type:
    """The type that an earlier pass has found for a local, or else the one that it starts with."""
    type = scope.inference.types.get((scope.block, scope.prefix + name), type)
    scope.inference.has_open_list |= type == EMPTY
    return type


def infer(scope: Scope, variable: Variable, type: Type) -> None:
    """Give its type to a local that started as `[]` or `nothing`."""
    variable.local = variable.local._replace(type=type)
    scope.inference.types[scope.block, variable.local.key] = type
