"""Checks the statements that act on the game: each verb by its declaration, `choose` and `roll`."""

import re
from dataclasses import replace

from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.engine.model.events import event_called
from fluxx_core.engine.model.values import CARD, KIND, NUMBER, PLAYER, ZONE
from fluxx_core.language import tree, words
from fluxx_core.language.check import resolve
from fluxx_core.language.check.changes import why_unchangeable
from fluxx_core.language.check.coercion import (
    as_cards,
    as_items,
    as_list,
    fit,
    mismatch,
    named_cards,
)
from fluxx_core.language.check.scope import Scope
from fluxx_core.language.check.values import check, expect
from fluxx_core.language.facts import constants_of, locals_read
from fluxx_core.language.syntax.parser import ABSENT, BLANK, Syntax
from fluxx_core.language.tree import ANY_EVENT, UNKNOWN, Expr, Span, Statement
from fluxx_core.language.words import Operand, Role, Verb
from fluxx_core.wording import did_you_mean, suggest

LONGEST_TEXT = 300  # characters after `asking` or `tell`
# The deck must know every option of a pick, so an end of a range that is worked out has limits.
LOWEST_PICK, HIGHEST_PICK = 0, 100
MOST_NUMBERS = 1_001  # that one pick offers


def check_action(scope: Scope, verb: Verb, actor: Expr, parts: tuple[Syntax, ...]) -> Statement:
    """The node of a line with that verb. `parts` are the syntax of the operands that follow it."""
    if verb is words.SWAP:
        return _swap(scope, *parts)
    if verb is words.CANCEL and _reports_nothing_to_cancel(scope, parts[0]):
        return tree.InvalidLine(*scope.head)
    if verb is words.COPY and parts[0].text not in ("effect", "power"):
        hint = suggest(parts[0].text, ("effect", "power"), {"effect": "action", "power": "ability"})
        scope.report("E201", parts[0], "only an `effect` or a `power` can be copied", hint)
    arguments: dict[str, Expr | tree.Text | tree.Flag | None] = {}
    rest = iter(parts)
    for operand in verb.operands:
        items = arguments.get(operand.it)
        part = ABSENT if operand.role is Role.ACTOR else next(rest)
        is_the_actor = operand.role is Role.DESTINATION and _is_about_the_actor(scope, part)
        if isinstance(items, tree.Typed) and _may_be_several(items) and not is_the_actor:
            declared = next(each.type for each in verb.operands if each.name == operand.it)
            scope.it = (declared or items.type).one, None
        if operand.role is Role.ACTOR:
            arguments[operand.name] = as_list(actor) if operand.type == PLAYER.listed else actor
        else:
            arguments[operand.name] = _argument(scope, verb, operand, part)
        scope.it = None
    return tree.Action(*scope.head, verb, tuple(arguments.values()))


def _is_about_the_actor(scope: Scope, zone: Syntax) -> bool:
    """Whether `it` in a move's zone is each of several players who act, and not each card.

    The member tells them apart: `it.left.hand` is a player's, and `it.owner.hand` a card's.
    """
    while zone.rule == "member" and zone.parts[0].rule == "member":
        zone = zone.parts[0]
    name = zone.parts[1].text if zone.rule == "member" and zone.parts[0].text == "it" else ""
    is_of_a_card = name in MEMBERS["card"] or scope.remembered(name, "card")
    return "it" in scope.bound and not is_of_a_card


def _argument(
    scope: Scope, verb: Verb, operand: Operand, part: Syntax
) -> Expr | tree.Text | tree.Flag | None:
    if not part:
        return None
    if operand.role is Role.FLAG:
        return tree.Flag(scope.span(part))
    if operand.role is Role.TEXT:
        return check_text(scope, scope.span(part), scope.line.rule)
    if operand.type is None:
        if part.rule == "number":
            hint = did_you_mean(f"{part.text} card" if part.text == "1" else f"{part.text} cards")
            scope.report("W312", part, "this shows only the number, and no card", hint)
        return as_items(check(scope, part))
    if operand.type.base != "card" or part.rule in ("and", "or"):
        return (
            _receiver(scope, part) if operand.type == PLAYER else expect(scope, part, operand.type)
        )
    value = check(scope, part)
    if value.type == NUMBER and scope.picker and verb not in (words.CANCEL, words.WIN_BY):
        value = scope.picker.from_the_hand(scope, value)
    elif value.type.base == "kind" and verb in (words.PLAY, words.COPY):
        anywhere = scope.expand(value.span._replace(text="all_cards"), "all_cards")
        value = named_cards(scope, value, is_one=True, among=anywhere) or value
    if operand.repeats and value.type != operand.type:
        return fit(scope, value, operand.type.listed)
    return fit(scope, value, operand.type)


def _receiver(scope: Scope, part: Syntax) -> Expr:
    """The player after `give ... to`."""
    value = check(scope, part)
    if value.type != ZONE:
        return fit(scope, value, PLAYER)
    meant = re.sub(r"\bgive(s?) ", r"move\1 ", scope.line.text, count=1)
    message = "cards are given to a player, and moved to a zone"
    scope.report("E304", scope.line.syntax, message, did_you_mean(meant))
    return tree.Invalid(value.span, PLAYER, (value,), is_implicit=True)


def _may_be_several(value: Expr) -> bool:
    return value.type.many or value.type is UNKNOWN


def _swap(scope: Scope, first: Syntax, second: Syntax) -> Statement:
    left, right = check(scope, first), check(scope, second)
    if left.type == KIND and not isinstance(left, tree.MemberRef):
        left = fit(scope, left, CARD)
    if left.type in (CARD, ZONE, UNKNOWN):
        return tree.Action(*scope.head, words.SWAP, (left, fit(scope, right, left.type)))
    if isinstance(left, tree.MemberRef) and isinstance(right, tree.MemberRef):
        are_settable = _is_settable(scope, left) and _is_settable(scope, right)
        if are_settable and left.type == right.type:
            return tree.SwapValues(*scope.head, left, right)
    if right.type is not UNKNOWN:  # or it may well be such a value
        mismatch(scope, left, "one card, one zone, or a value like the other that can be set")
    return tree.InvalidLine(*scope.head, (left, right))


def _is_settable(scope: Scope, value: tree.MemberRef) -> bool:
    """Whether it is a member of one holder, and this script may change it."""
    is_of_several = value.subject is not None and value.subject.type.many
    return not is_of_several and not why_unchangeable(scope, "", value.name, value.member)


def _reports_nothing_to_cancel(scope: Scope, cards: Syntax) -> bool:
    event, line = scope.can.event, scope.line.syntax
    if event == ANY_EVENT:
        return False
    if scope.can.key not in ("before", "reactions") or event is None:
        entry = "{event: card_played, if: event.card is action, do: cancel}"
        hint = f"only `before` and `reactions` come in time, as in `reactions: [{entry}]`"
        scope.report("E306", line, "there is nothing to cancel here", hint)
    elif not event_called(event).can_be_cancelled:
        scope.report("E306", line, f"`{event}` cannot be cancelled")
    elif cards and event != "card_moved":
        scope.report("E306", cards, "only a move can be cancelled card by card", "write `cancel`")
    else:
        return False
    return True


def check_choose(
    scope: Scope, players: Expr, parts: tuple[Syntax, ...], asking: Syntax
) -> Statement:
    secretly, amount, name, source = parts
    span, place = scope.head
    is_joint = _may_be_several(players)
    scope.it = (PLAYER, None) if is_joint else None
    count: Expr = tree.Constant(span, NUMBER, 1, is_implicit=True)
    if amount:
        count = expect(scope, amount.parts[-1], NUMBER)
    items = pickable(scope, check(scope, source))
    question = check_text(scope, scope.span(asking), "asking") if asking else None
    scope.it = None
    operands = filter(None, (players, count, items, question))
    if players.type.many and scope.prefix + name.text in locals_read(operands):
        message = f"`{name.text}` cannot be read while several players pick it"
        scope.report("E308", name, message, "call the new pick something else")
    type = items.type if amount or is_joint or items.type is UNKNOWN else items.type.one
    # A routine that is checked alone may be given one player or several.
    type = UNKNOWN if players.type is UNKNOWN else type
    target = resolve.declare(scope, name, type, items.options)
    if is_joint:
        variable = scope.variables[name.text]
        variable.picked_at, variable.is_one_each = place, not amount
    return tree.Choose(
        *scope.head,
        players,
        count,
        target,
        items,
        question,
        takes_a_list=bool(amount),
        is_optional=len(amount.parts) == 2,
        is_secret=bool(secretly),
    )


def check_roll(scope: Scope, players: Expr, name: Syntax, source: Syntax) -> Statement:
    faces = expect(scope, source, NUMBER.listed) if source else None
    target = resolve.declare(scope, name, NUMBER.listed if players.type.many else NUMBER)
    if players.type.many:
        variable = scope.variables[name.text]
        variable.picked_at, variable.is_one_each = scope.head[1], True
        if target.local.key in locals_read(filter(None, [players, faces])):
            message = f"`{name.text}` cannot be read while several players roll it"
            scope.report("E308", name, message, "call the new roll something else")
    return tree.Roll(*scope.head, players, target, faces)


def pickable(scope: Scope, value: Expr) -> Expr:
    """The value as a list to pick from. The deck must know every option that it can give."""
    items = as_items(value)
    if isinstance(items, tree.Range):
        return _limited(scope, items)
    if items.type.base == "number" and items.options is None:
        hint = "write them out, as in `[1, 2, 3]`, or give a range, as in `0 to count(you.hand)`"
        scope.report("E304", value.span, "the numbers to choose from must be fixed", hint)
    return items


def _limited(scope: Scope, numbers: tree.Range) -> Expr:
    """The range with fixed limits and its options, or `Invalid` if it is too wide or has errors."""
    if not any(isinstance(end, tree.Invalid) for end in numbers.children):
        least = int((constants_of(numbers.low) or [LOWEST_PICK])[0])
        most = int((constants_of(numbers.high) or [HIGHEST_PICK])[0])
        if most - least < MOST_NUMBERS:
            options = frozenset(map(str, range(least, most + 1)))
            return replace(numbers, limits=(least, most), options=options)
        scope.report("E204", numbers.span, f"a pick offers at most {MOST_NUMBERS:,} numbers")
    return tree.Invalid(numbers.span, UNKNOWN, (numbers,), is_implicit=True)


def check_text(scope: Scope, span: Span, key: str, is_quoted: bool = True) -> tree.Text:
    """The text after `asking` or `tell`, which is the `key`, with the values in its blanks."""
    text, start = (span.text[1:-1], span.start + 1) if is_quoted else (span.text, span.start)
    what = "question" if key == "asking" else "sentence"
    if not text.strip() or len(text) > LONGEST_TEXT:
        scope.report("E204", span, f"a {what} has 1 to {LONGEST_TEXT} characters")
        return tree.Text(span, text, (), ())
    if re.search("[{}]", BLANK.sub("", text)):
        hint = "a value stands between the two, as in `{rival}`"
        scope.report("E201", span, f"a `{{` or a `}}` in this {what} has no partner", hint)
    inner = replace(scope, picker=None, can=scope.can._replace(key=key, only_looks=True))
    blanks = list(BLANK.finditer(text))
    values = [as_cards(check_line(inner, blank[1], start + blank.start(1))) for blank in blanks]
    return tree.Text(span, text, tuple(blank[1].strip() for blank in blanks), tuple(values))


def check_line(scope: Scope, text: str, offset: int = 0) -> Expr:
    """Parse and check a text that is one value: a key such as `if`, or a blank."""
    scope.line = scope.parse_value(text, offset)
    if not scope.line.syntax:
        return tree.Invalid(scope.head[0], UNKNOWN)
    return check(scope, scope.line.syntax)
