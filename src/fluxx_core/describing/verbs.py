"""A verb with its operands, as a clause."""

import re

from fluxx_core.describing.clauses import Clause
from fluxx_core.describing.context import Context, key_of
from fluxx_core.describing.lists import each_of, items_of
from fluxx_core.describing.phrases import Phrase, plain
from fluxx_core.describing.values import PILES, counted, phrase
from fluxx_core.engine.effects.members import OWN_HAND, OWN_TABLE
from fluxx_core.language import facts, tree, words
from fluxx_core.language.syntax.parser import BLANK
from fluxx_core.language.tree import Expr
from fluxx_core.language.words import Role


def done_by(context: Context, players: Expr, predicate: str) -> Clause:
    """The clause of what one player does, or each of several."""
    if not tree.written(players).type.many:
        return Clause(predicate, phrase(context, players))
    return Clause(predicate, Phrase(f"each {each_of(context, players)}"))


def action(context: Context, line: tree.Action) -> Clause:
    actor = next((it for operand, it in line.values() if operand.role is Role.ACTOR), None)
    are_several = actor is not None and tree.written(actor).type.many
    item = context.mentions.new("player") if are_several else Phrase("it")
    with context.with_item(item):
        wording = _joined_wording(context, line) or line.verb.wording
        predicate = re.sub(r"\{(\w+)\}", lambda blank: _operand(context, line, blank[1]), wording)
    if are_several:
        predicate = predicate.replace(f"{item}'s", "their")
    return done_by(context, actor, predicate) if actor else Clause(predicate, _doer(context, line))


def _doer(context: Context, line: tree.Action) -> Phrase:
    return context.actor if line.subject else context.you


def _joined_wording(context: Context, line: tree.Action) -> str | None:
    """A more usual wording of the verb with these operands, if there is one."""
    verb = line.verb
    cards, zone, audience = line.value("cards"), line.value("zone"), line.value("audience")
    if verb is words.DRAW and line.flag:
        return (
            verb.wording + " (a Creeper lands and is replaced)"
            if context.deck.has_creepers
            else None
        )
    if verb is words.CANCEL and cards is None:
        return "cancel it"
    if audience and phrase(context, audience) == _doer(context, line):
        return "look at {things}"
    if cards is None:
        return None
    is_from_tables = facts.lie_on_tables(context.sources.get(key_of(tree.written(cards)), cards))
    if context.is_on_a_table and facts.is_pronoun(tree.written(cards), "this"):
        is_from_tables = True
    if verb in (words.TAKE, words.GIVE) and is_from_tables is None:
        return verb.wording + " (from a table to a table, and otherwise to a hand)"
    if verb is words.TAKE and not is_from_tables:
        receiver = phrase(context, line.value("receiver") or cards)
        return f"take {{cards}} into {receiver.of('hand')}"
    if verb is words.GIVE and not is_from_tables:
        return (
            "put {cards} into the hand of {receiver}"
            if not _is_from_a_hand(context, cards)
            else None
        )
    if verb is not words.MOVE or zone is None or line.flag:
        return None
    if (
        isinstance(zone, tree.MemberRef)
        and zone.subject
        and phrase(context, zone.subject) == _doer(context, line)
    ):
        if zone.member is OWN_HAND:
            return "take {cards} into {zone}"
        if zone.member is OWN_TABLE and is_from_tables:
            return "take {cards}"
    return "put {cards} on top of {zone}" if phrase(context, zone).text in PILES else None


def _goes_by_card(line: tree.Action) -> bool:
    """Whether the destination is worked out for each card, which it calls `it`."""
    zone = line.value("zone")
    while isinstance(zone, tree.MemberRef):
        zone = zone.subject
    return zone is not None and facts.is_pronoun(zone, "it")


def _is_from_a_hand(context: Context, cards: Expr) -> bool:
    source = context.sources.get(key_of(tree.written(cards)), cards)
    return any(getattr(it, "member", None) is OWN_HAND for it in tree.walk([source]))


def _operand(context: Context, line: tree.Action, name: str) -> str:
    place = [operand.name for operand in line.verb.operands].index(name)
    operand, argument = line.verb.operands[place], line.arguments[place]
    if isinstance(argument, tree.Text):
        return quoted(context, argument)
    if isinstance(argument, tree.Flag):
        return {"aside": " to set aside", "face_down": ", face down"}.get(name, line.flag)
    if argument is None:
        return "everyone" if operand.role is Role.AUDIENCE else ""
    if operand.role is Role.AMOUNT:
        return counted(context, argument, "card")
    if operand.role is Role.SOURCE:
        return f" from the top of {phrase(context, argument)}"
    value = context.resolved(argument)
    is_cards = argument.type.base == "card" and (value.type.many or value.type.base == "zone")
    if name == "cards" and is_cards and _goes_by_card(line):
        return f"each {each_of(context, value)}"
    if operand.role is Role.OBJECT and is_cards and not isinstance(value, tree.Call):
        return items_of(context, value).all(is_source=line.verb.moves_cards).text
    return phrase(context, value).text


def quoted(context: Context, text: tree.Text) -> str:
    blanks = iter(text.blanks)
    parts = BLANK.split(text.text)
    said = (
        f"({phrase(context, next(blanks))})" if place % 2 else part
        for place, part in enumerate(map(_unmarked, parts))
    )
    return f"“{''.join(said)}”"


def _unmarked(text: str) -> str:
    return plain(f"|{text}|")[1:-1]
