"""Values as noun phrases."""

import re
from typing import assert_never

from fluxx_core.describing.context import Context
from fluxx_core.describing.lists import each_of, for_each, items_of, noun_for, zone_phrase
from fluxx_core.describing.phrases import (
    Items,
    Phrase,
    a,
    plural,
    spelt,
    with_subject,
)
from fluxx_core.describing.vocabulary import NOUNS
from fluxx_core.engine.effects.members import Member, Remembered, Tabled
from fluxx_core.engine.effects.vocabulary import MEMBERS, NAMES
from fluxx_core.engine.model.values import KIND, NUMBER, TRUTH, UNLIMITED, WORD
from fluxx_core.language import facts, tree
from fluxx_core.language.tree import Expr
from fluxx_core.language.words import Function
from fluxx_core.wording import in_a_row

_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
PILES = ("the draw pile", "the discards")
_OWNED = re.compile(r"\{'s ([^}]+)\}")


def phrase(context: Context, node: Expr) -> Phrase:
    """The value as a noun phrase."""
    match node := context.resolved(node):
        case tree.Constant():
            return Phrase(_constant(context, node))
        case tree.Pronoun(word="you"):
            return context.you
        case tree.Pronoun(word="this"):
            return Phrase("this card")
        case tree.Pronoun():
            return context.it if node.word == "it" else context.locals["target"]
        case tree.NamedItem():
            return context.named[node.depth]
        case tree.LocalRef():
            return context.locals[node.local.key]
        case _ if node.type == TRUTH and not isinstance(node, tree.PickOf):
            return Phrase(f"whether {context.clause(node)}")
        case tree.MemberRef():
            return _member(context, node)
        case tree.PickOf():
            picks = phrase(context, node.picks)
            own = phrase(context, node.players).of("pick")
            return Phrase(f"{own} among {picks}", node.type.many)
        case tree.ListOf(items=items):
            texts = [str(enclosed(context, item)) for item in items]
            is_plural = len(items) > 1 or any(item.type.many for item in items)
            return Phrase(in_a_row(texts) or "nothing", is_plural)
        case tree.Range():
            low, high = phrase(context, node.low), phrase(context, node.high)
            return Phrase(f"the numbers from {low} to {high}", is_plural=True)
        case tree.Where():
            return items_of(context, node).all()
        case tree.Each():
            item, each = for_each(context, node)
            value = each_value(context, node, item)
            return Phrase(f"{value}, for each {each}", is_plural=True)
        case tree.Call():
            return _call(context, node)
        case tree.Negative():
            return Phrase(f"minus {enclosed(context, node.operand)}")
        case tree.Arithmetic(operator=operator):
            left, right = enclosed(context, node.left), enclosed(context, node.right)
            return Phrase(
                f"{left} {_OPERATORS[operator]} {right}"
                + (", rounded down" if operator == "/" else "")
            )
        case (
            tree.Not()
            | tree.Logic()
            | tree.Compare()
            | tree.Is()
            | tree.CardsIn()
            | tree.AsList()
            | tree.Invalid()
        ):
            raise ValueError(f"{node} is a test, a coercion or a mistake")
        case _:
            assert_never(node)


def enclosed(context: Context, node: Expr) -> Phrase:
    """The phrase, in brackets if its parts could run together with those around it."""
    found, node = phrase(context, node), context.resolved(node)
    is_loose = isinstance(node, tree.Arithmetic | tree.Each) or " that " in found.text
    return found._replace(text=f"({found})") if is_loose else found


def _constant(context: Context, node: tree.Constant) -> str:
    match node.value:
        case None:
            return "nothing"
        case bool(truth):
            return "yes" if truth else "no"
        case int(number):
            return "unlimited" if number == UNLIMITED else spelt(number)
        case str(text):
            return f"“{context.deck.word(text)}”" if node.type == WORD else kind(context, text)


def kind(context: Context, text: str, is_plural: bool = False, is_printed: bool = False) -> str:
    """A kind as it follows "is": "Milk", "food" or "a Keeper"."""
    sort, _, name = text.partition(":")
    if sort != "type":
        return context.deck.name(name) if sort == "id" else context.deck.word(name)
    noun = context.deck.type_noun(name, is_printed)
    return plural(noun) if is_plural else a(noun)


def wording_of(context: Context, name: str, member: Member, of: Expr | None) -> str:
    """A member's noun or predicate. `of` is its subject, if it has one."""
    for table in ("", "turn", "event", "player") if of is None else (of.type.base,):
        if MEMBERS.get(table, NAMES).get(name) is member:
            return NOUNS[table][name]
    label = context.deck.word(name).replace("{", "(").replace("}", ")")
    if member.type == TRUTH:
        return f"be marked “{label}”"
    return f"{{'s {label}}}" if of else f"the {label}"


def is_a_count_of_things(member: Member, of: Expr | None, name: str) -> bool:
    """Whether the member is a number that a player has, with a plural for its name, like coins."""
    is_a_number = isinstance(member, Remembered) and member.type == NUMBER
    return is_a_number and of is not None and of.type.base == "player" and name.endswith("s")


def filled(wording: str, subject: Phrase) -> str:
    """A wording with its subject put in."""
    return re.sub(
        r"\{\}|" + _OWNED.pattern, lambda it: subject.of(it[1]) if it[1] else subject.text, wording
    )


def _member(context: Context, node: tree.MemberRef) -> Phrase:
    if (
        node.subject is None
        and node.member is MEMBERS["event"].get(node.name)
        and node.name in context.event
    ):
        return context.event[node.name]
    if isinstance(node.member, Tabled) or (node.type.base == "zone" and node.type.many):
        return (
            zone_phrase(context, node)
            if node.type.base == "zone"
            else items_of(context, node).all()
        )
    wording = wording_of(context, node.name, node.member, node.subject)
    subject = phrase(context, node.subject) if node.subject else context.you
    if node.subject and (node.subject.type.many or isinstance(node.subject, tree.CardsIn)):
        subject = Phrase(f"each {each_of(context, node.subject)}")
    if node.member.type == TRUTH:  # of each item of a list
        return Phrase(f"whether {subject.does(wording)}", is_plural=True)
    is_plural = node.type.many or (isinstance(node.member, Remembered) and node.name.endswith("s"))
    return Phrase(filled(wording, subject), is_plural)


def each_value(context: Context, search: tree.Each, item: Phrase) -> Phrase:
    with context.with_item(item, search.name):
        return phrase(context, search.value)


def amount(context: Context, node: Expr) -> str | None:
    """A number that is written out, plain or as a numeral. None for any other."""
    node = context.resolved(node)
    if isinstance(node, tree.Call) and node.function is Function.NUMERAL:
        digits = facts.constants_of(context.resolved(node.arguments[0]))
        return str(digits[0]) if digits else None
    is_fixed = node.type == NUMBER and facts.constants_of(node) is not None
    return phrase(context, node).text if is_fixed else None


def things_counted(context: Context, node: Expr) -> Expr | None:
    """The list, if the number is a `count` of one. A count of truths only counts the true ones."""
    node = context.resolved(node)
    if isinstance(node, tree.Call) and node.function is Function.COUNT:
        return None if node.arguments[0].type.base == "truth" else node.arguments[0]
    return None


def counted(context: Context, node: Expr, noun: str, adjective: str = "") -> str:
    """Such as "2 more cards" or "as many cards as the number of Rules in play"."""
    if adjective == "more" and isinstance(less := context.resolved(node), tree.Negative):
        return counted(context, less.operand, noun, "fewer")
    number, noun = amount(context, node), f"{adjective} {noun}".lstrip()
    nouns = plural(noun) if noun.endswith(("card", "Keeper")) or not noun.endswith("s") else noun
    if (things := things_counted(context, node)) is not None:
        return f"one {noun.removesuffix('s')} for each {each_of(context, things)}"
    if number is None:
        return f"as many {nouns} as {enclosed(context, node)}"
    if number == "unlimited":
        return f"any number of {nouns}"
    if number not in ("one", "1"):
        return f"{number} {nouns}"
    noun = noun.removesuffix("s")
    return a(noun) if number == "one" and adjective not in ("more", "fewer") else f"{number} {noun}"


def some_of(
    context: Context, items: Items, count: Expr | None, adjective: str = "", how: str = ""
) -> Phrase:
    """Such as "a random card from your hand" or "two Keepers of your choice from any table"."""
    number = "one" if count is None else amount(context, count)
    is_one = number in ("one", "1")
    after = items.after(not is_one, is_source=True)
    if count is None or (number == "one" and items.names):
        head = items.one(adjective or ("" if len(items.names) < 2 else "single"))
    elif items.names:
        head = f"{counted(context, count, 'card', adjective)} among {items.head(True, 'and')}"
    elif number is None:
        nouns = f"{adjective} {plural(items.noun)}".lstrip()
        return Phrase(f"as many {nouns}{how}{after} as {enclosed(context, count)}", is_plural=True)
    else:
        head = counted(context, count, items.noun, adjective)
    is_in_play = after == " in play"
    return Phrase(head + (after + how if is_in_play else how + after), not is_one)


def _call(context: Context, node: tree.Call) -> Phrase:
    function, (first, *rest) = node.function, node.arguments
    match function:
        case Function.COUNT if first.type.base == "truth":
            return Phrase(f"the number of yeses among {enclosed(context, first)}")
        case Function.COUNT:
            items = items_of(context, first)
            head = f"cards among {items.head(True, 'and')}" if items.names else items.head(True)
            return Phrase(f"the number of {head}{items.after(True)}")
        case Function.SUM | Function.MIN | Function.MAX:
            word = {Function.SUM: "total", Function.MIN: "lowest", Function.MAX: "highest"}[
                function
            ]
            return Phrase(
                f"the {word} of {in_a_row(str(enclosed(context, it)) for it in node.arguments)}"
            )
        case Function.RANDOM:
            return some_of(context, items_of(context, first), rest[0] if rest else None, "random")
        case Function.FIRST | Function.LAST:
            return _from_one_end(context, node)
        case Function.NUMERAL:
            return Phrase(
                amount(context, node) or f"{enclosed(context, first)}, taken as if in digits"
            )
        case Function.REMAINDER:
            left, right = enclosed(context, first), enclosed(context, rest[0])
            return Phrase(f"the remainder of {left} divided by {right}")
        case Function.SUPPOSING:
            return Phrase(f"what {phrase(context, rest[1])} would be {supposition(context, node)}")
        case Function.MOST | Function.FEWEST:
            assert isinstance(first, tree.Each)
            item, each = for_each(context, first)
            if each.startswith("of "):
                each = f"{noun_for(node.type)} among {each.removeprefix('of ')}"
            end = "highest" if function is Function.MOST else "lowest"
            value = each_value(context, first, item)
            said = value.does(f"be {end}")
            which = with_subject(said, item, "that", node.type.base == "player")
            which = which if which and item.text not in which else f"for which {said}"
            leader = _leader(each, item, value.text, function)
            return Phrase(leader or f"the one {each} {which} (none in a tie)")
        case Function.ANY | Function.ALL:
            raise ValueError(f"{node} is a test")
        case _:
            assert_never(function)


def _leader(each: str, item: Phrase, value: str, function: Function) -> str | None:
    """Such as "the player with the most Keepers", if the number counts what the item has."""
    owned = re.escape(item.text) + "'s"
    counts = re.fullmatch(
        rf"the number of (.+?)( in| on) {owned} (table|hand)|{owned} (\w+s)", value
    )
    if not counts or item.text in (counts[1] or ""):
        return None
    what = counts[4] or counts[1] + (" in hand" if counts[3] == "hand" else "")
    return f"the {each} with the {function.name.lower()} {what} (nobody in a tie)"


def supposition(context: Context, call: tree.Call) -> str:
    cards, zone, _ = call.arguments
    place = phrase(context, zone).text
    return f"if {phrase(context, cards)} lay {'on' if place.endswith('table') else 'in'} {place}"


def _from_one_end(context: Context, call: tree.Call) -> Phrase:
    source, *count = call.arguments
    items, is_first = items_of(context, source), call.function is Function.FIRST
    if len(items.names) == 1 and not count:
        return Phrase(items.names[0] + items.after(False))
    parts = context.resolved(source)
    if isinstance(parts, tree.ListOf) and is_first and not count and len(parts.items) > 1:
        return Phrase(" or, failing that, ".join(phrase(context, it).text for it in parts.items))
    ends = ("top", "bottom") if items.place in PILES else ("first", "last")
    end = ends[0] if is_first else ends[1]
    if items.names:
        items = Items("card", "among", items.all().text, items.all().text)
    number = amount(context, count[0]) if count else "one"
    if number == "one":
        return Phrase(f"the {end} {items.noun}{items.after(False)}")
    if number:
        return Phrase(f"the {end} {number} {plural(items.noun)}{items.after(True)}", is_plural=True)
    things, number = plural(items.noun) + items.after(True), enclosed(context, count[0]).text
    return Phrase(f"as many of the {end} {things} as {number}", is_plural=True)


def kinds_phrase(
    context: Context, node: Expr, last: str, is_plural: bool = False, is_printed: bool = False
) -> str:
    """Kinds as they follow "is", joined by `last`."""
    node = context.resolved(node)
    if constants := facts.constants_of(node):
        return in_a_row((kind(context, str(it), is_plural, is_printed) for it in constants), last)
    if node.type == KIND:
        return (
            f"of {phrase(context, node)}"
            if isinstance(node, tree.LocalRef)
            else f"of the kind given by {phrase(context, node)}"
        )
    return f"{'of one' if last == 'or' else 'each'} of {phrase(context, node)}"
