"""Tests as clauses. A `not` goes into the verb."""

from fluxx_core.describing.context import Context
from fluxx_core.describing.lists import for_each, items_of
from fluxx_core.describing.phrases import Items, Phrase, plural, with_subject
from fluxx_core.describing.values import (
    amount,
    enclosed,
    is_a_count_of_things,
    kinds_phrase,
    phrase,
    supposition,
    things_counted,
    wording_of,
)
from fluxx_core.describing.vocabulary import WORDS
from fluxx_core.engine.effects.members import HasNumber, Remembered
from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.engine.model.values import KIND, NUMBER
from fluxx_core.language import facts, tree
from fluxx_core.language.tree import Expr
from fluxx_core.language.words import Function
from fluxx_core.wording import in_a_row

_COMPARISONS = {
    ">=": "at least",
    ">": "more than",
    "<=": "at most",
    "<": "less than",
    "is": "exactly",
}
_BETWEEN_PLAYERS = {
    ">=": "at least as many {} as",
    ">": "more {} than",
    "<=": "no more {} than",
    "<": "fewer {} than",
    "is": "exactly as many {} as",
}
_OPPOSITES = {">=": "<", ">": "<=", "<=": ">", "<": ">="}
_SUBJECTS_OF_WORDS = {"phase": "the turn", "how": "the move"}


def clause(context: Context, test: Expr, is_negated: bool = False) -> str:
    """The test as a clause, or with `is_negated` its opposite."""
    match test := context.resolved(test):
        case tree.Not():
            return clause(context, test.operand, not is_negated)
        case tree.Logic():
            return _joined(context, test, is_negated)
        case tree.Is():
            return _is(context, test, is_negated != test.is_negated)
        case tree.Compare():
            operator = _OPPOSITES[test.operator] if is_negated else test.operator
            return _compared(context, test.left, operator, test.right)
        case tree.Call(function=Function.ANY):
            return _any(context, test.arguments[0], is_negated)
        case tree.Call(function=Function.ALL, arguments=[tree.Each() as each]):
            return ("it is not so that " if is_negated else "") + _all(context, each)
        case tree.Call(function=Function.SUPPOSING):
            supposed = clause(context, test.arguments[2], is_negated)
            return f"it would be so that {supposed} {supposition(context, test)}"
        case tree.Constant():
            return "the impossible happens" if test.value == is_negated else "anything at all is so"
        case tree.MemberRef():
            return _member(context, test, is_negated)
        case tree.Call():  # one of several truths
            item = (
                "a random one"
                if test.function is Function.RANDOM
                else f"the {test.function.name.lower()}"
            )
            return Phrase(f"{item} of {enclosed(context, test.arguments[0])}").does(
                "be yes", is_negated
            )
    return phrase(context, test).does("be no" if is_negated else "be yes")


def _joined(context: Context, test: tree.Logic, is_negated: bool) -> str:
    """An `and` or an `or`. One inside the other is in brackets."""
    word = {"and": "or", "or": "and"}[test.operator] if is_negated else test.operator
    texts = []
    for part in facts.joined_by(test.operator, test):
        text, inner = clause(context, part, is_negated), context.resolved(part)
        while isinstance(inner, tree.Not):
            inner = context.resolved(inner.operand)
        is_loose = isinstance(inner, tree.Logic) or ", or " in text
        texts.append(f"({text})" if is_loose else text)
    is_long = any(" and " in text or " or " in text or " that " in text for text in texts[:-1])
    return f"{',' if is_long else ''} {word} ".join(texts)


def _member(context: Context, node: tree.MemberRef, is_negated: bool) -> str:
    if node.subject is None:
        wording = wording_of(context, node.name, node.member, None)
        subject = (
            Phrase("the game") if isinstance(node.member, Remembered) else Phrase("turns", True)
        )
        return subject.does(wording, is_negated)
    if isinstance(node.member, HasNumber):
        wording = f"have a printed {context.deck.word(node.name)}"
    else:
        wording = wording_of(context, node.name, node.member, node.subject)
    return phrase(context, node.subject).does(wording, is_negated)


def _has(items: Items, what: str, is_plural: bool) -> str | None:
    """Such as "you have no Keeper", if the items are one player's."""
    if items.owner is None:
        return None
    is_on_the_table = items.preposition == "on" and bool(
        items.names or not items.noun.endswith("card")
    )
    return items.owner.does(f"have {what}{items.after(is_plural, has_place=not is_on_the_table)}")


def _any(context: Context, node: Expr, is_negated: bool) -> str:
    node = context.resolved(node)
    if node.type.base == "truth":
        return f"{'none' if is_negated else 'any'} of {enclosed(context, node)} is yes"
    if not node.type.many and node.type.base != "zone":
        return phrase(context, node).does("exist", is_negated)
    items = items_of(context, node)
    if items.names and items.owner is None and not items.clauses:
        return Phrase(items.head(False)).does(f"be{items.after(False)}", is_negated)
    if items.names and is_negated:
        what = (
            f"none of {items.head(True, 'and')}" if len(items.names) > 1 else f"no {items.names[0]}"
        )
    else:
        what = f"no {items.noun}" if is_negated else items.one()
    return _has(items, what, False) or f"there is {what}{items.after(False)}"


def _all(context: Context, each: tree.Each) -> str:
    """Such as "all your Keepers are food, or you have none"."""
    items = items_of(context, each.items)
    is_a_player = each.items.type.base == "player"
    if not is_a_player:
        item = context.mentions.new(items.noun, is_plural=True)
        with context.with_item(item, each.name):
            text = clause(context, each.value)
        whole = items.all().text
        subject = f"all {whole}" if whole.startswith(("your", "the")) else f"all of {whole}"
        said = (
            None if isinstance(each.value, tree.Logic) else with_subject(text, item, subject, False)
        )
        if said and item.text not in said:
            return (
                f"{said}, or {items.owner.does('have none') if items.owner else 'there are none'}"
            )
    item, words = for_each(context, each)
    with context.with_item(item, each.name):
        text = clause(context, each.value)
    said = (
        None
        if isinstance(each.value, tree.Logic)
        else with_subject(text, item, f"each {words}", is_a_player)
    )
    return said or f"for each {words}{'' if is_a_player else ', if there is any,'} ({text})"


def _compared(context: Context, left: Expr, operator: str, right: Expr) -> str:
    how, number, counts = _COMPARISONS[operator], amount(context, right), context.resolved(left)
    how_many = f"{how.replace('less', 'fewer')} {number}"
    is_one = number in ("one", "1")
    if number and (things := things_counted(context, left)):
        items = items_of(context, things)
        noun = items.noun if is_one else plural(items.noun)
        what = f"{how_many} of {items.head(True, 'and')}" if items.names else f"{how_many} {noun}"
        there = f"there {'is' if is_one else 'are'} {what}{items.after(not is_one)}"
        return _has(items, what, not is_one) or there
    if said := _compared_with_a_player(context, counts, operator, context.resolved(right)):
        return said
    if (
        number
        and isinstance(counts, tree.MemberRef)
        and counts.subject
        and is_a_count_of_things(counts.member, counts.subject, counts.name)
    ):
        noun = context.deck.word(counts.name)
        said = f"have {how_many} {noun.removesuffix('s') if is_one else noun}"
        return phrase(context, counts.subject).does(said)
    how = "" if operator == "is" else f"{how} "
    return enclosed(context, left).does(f"be {how}{enclosed(context, right)}")


def _compared_with_a_player(context: Context, left: Expr, operator: str, right: Expr) -> str | None:
    """Such as "you have more Keepers than that player", if both sides count the same thing."""
    lists = [things_counted(context, side) for side in (left, right)]
    sides = [items_of(context, things) for things in lists if things]
    if len(sides) < 2 or any(it.owner is None or it.clauses or it.names for it in sides):
        return None
    mine, theirs = sides
    if (mine.noun, mine.preposition) != (theirs.noun, theirs.preposition):
        return None
    where = " in hand" if mine.preposition == "in" else " on the table" * (mine.noun == "card")
    assert mine.owner
    how_many = _BETWEEN_PLAYERS[operator].format(plural(mine.noun) + where)
    return mine.owner.does(f"have {how_many} {theirs.owner}")


def _is(context: Context, test: tree.Is, is_negated: bool) -> str:
    left, right = context.resolved(test.left), context.resolved(test.right)
    if test.relation == "empty":
        is_of_truths = left.type.base == "truth"
        return (
            enclosed(context, left).does("be missing", is_negated)
            if is_of_truths
            else _any(context, left, not is_negated)
        )
    if test.relation == "equal" and left.type == NUMBER and not is_negated:
        return _compared(context, left, "is", right)
    constants = [str(each) for each in facts.constants_of(right) or ()]
    if (
        constants
        and isinstance(left, tree.MemberRef)
        and (said := _is_one_of(context, left, constants, right, is_negated))
    ):
        return said
    if isinstance(left, tree.MemberRef) and test.relation == "same":
        for name, predicate in (("origin", "come from"), ("destination", "go to")):
            if left.member is MEMBERS["event"][name]:
                return Phrase("it").does(f"{predicate} {phrase(context, right)}", is_negated)
    subject = enclosed(context, left)
    if test.relation in ("of_kind", "id_of_kind"):
        return subject.does(
            f"be {kinds_phrase(context, right, 'or', subject.is_plural)}", is_negated
        )
    if test.relation == "in" and not constants:
        items = items_of(context, right)
        if (
            items.noun == "card"
            and items.place
            and not (items.clauses or items.names)
            and right.type.base == "zone"
        ):
            return subject.does(f"be{items.after(False)}", is_negated)
        return subject.does(f"be among {items.all()}", is_negated)
    others = right.items if isinstance(right, tree.ListOf) and right.items else (right,)
    return subject.does(
        f"be {in_a_row((enclosed(context, it).text for it in others), 'or')}", is_negated
    )


def _is_one_of(
    context: Context, left: tree.MemberRef, words: list[str], right: Expr, is_negated: bool
) -> str | None:
    """A test of a phase, a sort of move, a slot or a printed type against words written out."""
    if left.subject is None and left.name in WORDS and left.member.words:
        said = in_a_row((WORDS[left.name][word] for word in words), "or")
        return Phrase(_SUBJECTS_OF_WORDS[left.name]).does(f"be {said}", is_negated)
    if left.subject is None or left.subject.type.many:
        return None
    card = phrase(context, left.subject)
    if left.member is MEMBERS["card"]["slot"]:
        slots = in_a_row((context.deck.word(word).title() for word in words), "or")
        return card.does(
            f"be {slots} rules" if card.is_plural else f"be a {slots} rule", is_negated
        )
    if left.member is MEMBERS["card"]["type"] and right.type.base == KIND.base:
        return card.does(
            f"be printed as {kinds_phrase(context, right, 'or', card.is_plural, True)}", is_negated
        )
    return None
