"""`set` and `add` as clauses: what a line changes once, or what holds while a passive does."""

import re

from fluxx_core.describing.clauses import Clause
from fluxx_core.describing.context import Context
from fluxx_core.describing.phrases import YOU, Phrase
from fluxx_core.describing.values import (
    counted,
    enclosed,
    filled,
    is_a_count_of_things,
    kinds_phrase,
    phrase,
    wording_of,
)
from fluxx_core.describing.vocabulary import ADDING, SETTING
from fluxx_core.engine.effects.members import Remembered
from fluxx_core.engine.model.values import TRUTH
from fluxx_core.language import facts, tree

_BLANK = re.compile(r"\{(|subject|cards|more cards)\}")


def change(context: Context, line: tree.Change, is_passive: bool, holder: Phrase) -> Clause:
    """The line as a clause. `holder` is whose setting a bare name such as `draw_count` is."""
    value, member = context.resolved(line.value), line.member
    subject = phrase(context, line.subjects) if line.subjects else holder
    if line.subjects and line.subjects.type.base == "player" and subject.text == "all players":
        subject = Phrase("everyone")
    wording = wording_of(context, line.name, member, line.subjects)
    if member.type == TRUTH:
        if not (line.subjects or facts.is_your_setting(line)):
            subject = (
                Phrase("the game") if isinstance(member, Remembered) else Phrase("turns", True)
            )
        if isinstance(value, tree.Constant):
            said = subject.does(wording, is_negated=not value.value)
        else:
            said = f"{subject.does(wording)} if {context.clause(value)}, and otherwise not"
        said = re.sub(r"^everyone cannot", "nobody can", said)
        return Clause(said if is_passive else f"from now on {said}")
    is_built_in = not isinstance(member, Remembered)
    if is_built_in and (form := (ADDING if line.adds else SETTING).get(line.name)):
        return Clause(_in_its_own_words(context, line, subject, *form))
    if is_built_in and line.name == "host":
        is_loose = facts.constants_of(value) == []
        said = f"detach {subject}" if is_loose else f"attach {subject} to {phrase(context, value)}"
        return Clause(said, YOU)
    what = Phrase(filled(wording, subject), member.type.many or line.name.endswith("s"))
    if line.adds and not is_passive and is_a_count_of_things(member, line.subjects, line.name):
        verb, number = (
            ("lose", value.operand) if isinstance(value, tree.Negative) else ("gain", value)
        )
        return Clause(f"{verb} {counted(context, number, context.deck.word(line.name))}", subject)
    new = enclosed(context, value) if line.adds else phrase(context, value)
    if not is_passive:
        return Clause(f"add {new} to {what}" if line.adds else f"set {what} to {new}", YOU)
    if not line.adds:
        return Clause(what.does(f"be {new}"))
    return Clause(what.does(f"include {new} too" if member.type.many else f"be higher by {new}"))


def _in_its_own_words(
    context: Context, line: tree.Change, holder: Phrase, subject: str, wording: str
) -> str:
    value = phrase(context, line.value)

    def words(blank: re.Match[str]) -> str:
        if blank[1] == "subject":
            return holder.text
        if blank[1]:
            cards = counted(context, line.value, "card", blank[1].removesuffix("cards").strip())
            return cards.replace("any number of", "all possible")
        if line.value.type.base == "kind":
            last = "or" if line.name == "ignores" else "and"
            return kinds_phrase(
                context, line.value, last, holder.is_plural and subject == "subject"
            )
        return value.text

    text = _BLANK.sub(words, wording)
    if text.startswith("cannot "):
        return f"{value} {text}".replace("all players cannot", "nobody can")
    return {"subject": holder, "value": value}[subject].does(text) if subject else text


def numerals(context: Context, line: tree.ChangeNumerals) -> str:
    which = "every number"
    if line.numbers:
        written = facts.constants_of(context.resolved(line.numbers))
        which = (
            f"every {phrase(context, line.numbers)}"
            if written
            else f"each of {enclosed(context, line.numbers)}"
        )
    where = f"on {phrase(context, line.cards)}" if line.cards else "on a card"
    new = enclosed(context, line.value)
    return f"{which} written in digits {where} is {f'higher by {new}' if line.adds else new}"
