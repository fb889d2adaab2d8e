"""Statements as clauses, and blocks as clauses that follow each other."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import assert_never

from fluxx_core.describing import changes
from fluxx_core.describing.clauses import Clause, in_sequence, optional
from fluxx_core.describing.context import Context, key_of
from fluxx_core.describing.events import event_clause, written_parts
from fluxx_core.describing.lists import each_of, items_of, noun_for
from fluxx_core.describing.phrases import YOU, Phrase, introduction, with_subject
from fluxx_core.describing.values import counted, enclosed, phrase, some_of
from fluxx_core.describing.verbs import action, done_by, quoted
from fluxx_core.engine.effects.vocabulary import NAMES
from fluxx_core.engine.model.values import NUMBER
from fluxx_core.language import facts, tree
from fluxx_core.language.tree import Body, Expr
from fluxx_core.wording import in_a_row


@dataclass(slots=True)
class Script:
    """Words the lines of one ability."""

    context: Context
    ability: tree.Node
    is_passive: bool = False
    holder: Phrase = YOU  # whose setting a bare name is
    _uses: Counter[str] = field(default_factory=Counter)  # of each local, and of "target"
    _joint_picks: dict[str, tree.Choose] = field(default_factory=dict)  # in place, by their local

    def __post_init__(self) -> None:
        nodes = list(tree.walk([self.ability]))
        tests = [
            it.test for it in nodes if isinstance(it, tree.If) and it.guards in ("pay", "picks")
        ]
        self._uses = Counter(map(key_of, nodes)) - Counter(map(key_of, tree.walk(tests)))

    def block(self, body: Body) -> list[Clause]:
        return [it for place, line in enumerate(body) for it in self._line(line, body[place + 1 :])]

    def _text(self, body: Body, is_closed: bool = False) -> str:
        return in_sequence(self.block(body), self.is_passive, is_closed)

    def _line(self, line: tree.Statement, later: Body) -> list[Clause]:
        context = self.context
        match line:
            case tree.Action():
                return [action(self.context, line)]
            case tree.Choose():
                return self._choose(line, later)
            case tree.Roll():
                sides = f" with {phrase(context, line.faces)}" if line.faces else ""
                roll = self._declare(line.target.local, "roll")
                return [
                    done_by(self.context, line.player, f"roll a die{sides}{introduction(roll)}")
                ]
            case tree.Assign():
                return self._assign(line)
            case tree.Change():
                return [changes.change(context, line, self.is_passive, self.holder)]
            case tree.ChangeNumerals():
                return [Clause(changes.numerals(context, line))]
            case tree.SwapValues():
                return [
                    Clause(
                        f"swap {phrase(context, line.left)} with {phrase(context, line.right)}",
                        context.actor,
                    )
                ]
            case tree.If():
                return self._if(line)
            case tree.Else():
                return self.block(line.body)
            case tree.For():
                return self._for(line)
            case tree.Repeat():
                times = counted(context, line.times, "time").replace("a time", "once")
                return [Clause(f"do this {times}: {self._text(line.body)}", YOU, True)]
            case tree.RepeatUntil():
                return [
                    Clause(
                        f"until {context.clause(line.test)}, repeat this: {self._text(line.body)}",
                        None,
                        True,
                    )
                ]
            case tree.Run():
                pairs = zip(line.parameters, line.arguments, strict=True)
                noted = [it for local, value in pairs for it in self._note(local, value, line)]
                return noted + self.block(line.body)
            case tree.Delayed():
                return [self._delayed(line)]
            case tree.InvalidLine():
                raise ValueError(f"{line} has an error")
            case _:
                assert_never(line)

    def _declare(self, local: tree.Local, noun: str = "", is_lasting: bool = False) -> Phrase:
        """The phrase by which later lines mention the local. Only a lasting noun fits any value."""
        known = self.context.locals
        if local.key not in known:
            fits = noun and " or " not in noun and (is_lasting or not local.is_reassigned)
            noun = noun.removeprefix("other ") if fits else noun_for(local.type)
            known[local.key] = self.context.mentions.new(noun, local.type.many)
        return known[local.key]

    # Picks and locals

    def _choose(self, line: tree.Choose, later: Body) -> list[Clause]:
        context, local = self.context, line.target.local
        if local.declared_by == "may":
            context.locals[local.key] = phrase(context, line.players)  # for the `if` that follows
            return []
        if line.players.type.many and local.is_unnamed:
            self._joint_picks[local.key] = line
            return []
        context.sources[local.key] = line.items
        if not line.players.type.many and (local.is_unnamed or self._is_used_at_once(line, later)):
            context.locals[local.key] = self._picked(line, phrase(context, line.players))
            return []
        item = context.mentions.new("player") if line.players.type.many else context.it
        with context.with_item(item):
            what = self._picked(line, None).text
            question = (
                f", asked {quoted(self.context, line.question)}"
                if line.question and line.items.type.base not in ("card", "player")
                else ""
            )
            noun = items_of(context, line.items).noun
        text = f"pick {what}{introduction(self._declare(local, noun))}{question}"
        if line.players.type.many:
            text = text.replace(f"{item}'s", "their") + ", all at the same moment"
        return [
            done_by(self.context, line.players, text + (", in secret" if line.is_secret else ""))
        ]

    def _is_used_at_once(self, line: tree.Choose, later: Body) -> bool:
        """Whether the pick can be worded where it is used: once, in the next line that acts."""
        local = line.target.local
        is_plain = not (line.is_secret or local.is_reassigned) and line.items.type.base in (
            "card",
            "player",
        )
        return is_plain and self.is_used_only_in_the_first_of(local.key, later)

    def is_used_only_in_the_first_of(self, key: str, lines: Body) -> bool:
        user = next((it for it in lines if not isinstance(it, tree.Choose)), None)
        if self._uses[key] != 1 or not isinstance(user, tree.Action | tree.Change):
            return False
        searches = [
            it.children[1:] for it in tree.walk([user]) if isinstance(it, tree.Where | tree.Each)
        ]
        repeated = tree.walk(node for nodes in searches for node in nodes)
        return key in map(key_of, tree.walk([user])) and key not in map(key_of, repeated)

    def _picked(self, line: tree.Choose, chooser: Phrase | None) -> Phrase:
        """What a `choose` picks. With a `chooser`, the phrase says who picks."""
        found = picked(self.context, line.items, line.count if line.takes_a_list else None, chooser)
        is_limited = line.is_optional and not found.text.startswith("any number")
        text = re.sub(r"^an? ", "one ", found.text) if is_limited else found.text
        if line.takes_a_list and not line.is_optional:
            text = text.replace("any number of", "all", 1)
        return found._replace(text=f"up to {text}" if is_limited else text)

    def _assign(self, line: tree.Assign) -> list[Clause]:
        context, local, value = self.context, line.target.local, line.value
        if isinstance(value, tree.PickOf) and local.is_unnamed:
            pick, chooser = self._joint_picks[value.picks.local.key], phrase(context, value.players)
            context.sources[local.key] = pick.items
            with context.with_item(chooser):
                found = self._picked(pick, chooser)
            context.locals[local.key] = found._replace(
                text=f"{found} (all pick at the same moment)"
            )
            return []
        if line.added_to:
            return [Clause(f"add {enclosed(context, value)} to {self._declare(local)}", YOU)]
        if local.key in context.locals:
            return [Clause(f"change {context.locals[local.key]} to {phrase(context, value)}", YOU)]
        return self._note(local, value, line)

    def _note(self, local: tree.Local, value: Expr, line: tree.Statement) -> list[Clause]:
        """The clause that gives a local its first value, unless that can stand in its place."""
        context, written = self.context, self.context.resolved(value)
        is_steady = facts.constants_of(written) is not None or facts.is_pronoun(written, "you")
        if facts.is_pronoun(written, "target"):  # if it is picked already, and not right here
            is_steady = context.mentions.noun_of(context.locals["target"]) is not None
        is_a_pick = isinstance(written, tree.LocalRef) and written.local.is_unnamed
        if isinstance(written, tree.LocalRef) and not (is_a_pick and self._uses[local.key] > 1):
            is_steady |= not written.local.is_reassigned
        is_changed = local.is_reassigned or (
            isinstance(line, tree.Run) and local in list(facts.locals_written(line.body))
        )
        if (is_steady or self.is_passive or local.is_unnamed) and not is_changed:
            context.aliases[local.key] = value
            return []
        what = phrase(context, value)
        context.sources[local.key] = value
        noun = items_of(context, written).noun if written.type.base in ("card", "player") else ""
        if facts.constants_of(written) == [0] and written.type == NUMBER:
            return [
                Clause(
                    f"start a count at zero{introduction(self._declare(local, 'count', True))}", YOU
                )
            ]
        verb = "pick" if is_a_pick else "note"
        return [Clause(f"{verb} {what}{introduction(self._declare(local, noun))}", YOU)]

    # Blocks

    def _if(self, line: tree.If) -> list[Clause]:
        context = self.context
        if line.guards == "picks":
            clauses = self.block(line.body)
            picks = [it.items for it in line.body if isinstance(it, tree.Choose)]
            if sum(not _is_the_players(it) for it in picks) <= 1:  # it does as much as it can
                return clauses
            return [
                clauses[0]._replace(text=f"{clauses[0].text}, if each pick can be made"),
                *clauses[1:],
            ]
        if line.guards == "may":
            assert isinstance(line.test, tree.LocalRef)
            subject = context.locals[line.test.local.key]
            first = optional(subject, self._as(subject, line.body), bool(line.otherwise))
            return [self._or_else(first, line.otherwise, "if not")]
        if line.guards == "pay":
            return self._pay(line)
        text = f"if {context.clause(line.test)}, {self._text(line.body, bool(line.otherwise))}"
        return [self._or_else(Clause(text, None, True), line.otherwise, "otherwise")]

    def _or_else(self, first: Clause, otherwise: Body, word: str) -> Clause:
        if not otherwise:
            return first
        return first._replace(text=f"{first.text}; {word}, {self._text(otherwise)}", is_open=True)

    def _as(self, actor: Phrase, body: Body) -> list[Clause]:
        """The clauses of a block in which that player acts."""
        outer, self.context.actor = self.context.actor, actor
        clauses = self.block(body)
        self.context.actor = outer
        return clauses

    def _pay(self, line: tree.If) -> list[Clause]:
        context = self.context
        own = tuple(it for it in line.body if it.span == line.span)
        self.block(tuple(it for it in own if isinstance(it, tree.Choose | tree.Assign)))
        paid, *received = (it for it in own if isinstance(it, tree.Action | tree.Change))
        if isinstance(paid, tree.Change):
            assert isinstance(paid.value, tree.Negative)
            text = f"pay {counted(context, paid.value.operand, context.deck.word(paid.name))}"
            text += "".join(
                f" to {phrase(context, it.subjects)}"
                for it in received
                if isinstance(it, tree.Change) and it.subjects
            )
        else:
            text = "pay by " + re.sub(
                r"^(discard|giv|put)e?",
                lambda verb: verb[1] + ("ting" if verb[1] == "put" else "ing"),
                action(self.context, paid).text,
            )
        rest = line.body[len(own) :]
        if line.otherwise and isinstance(line.otherwise[0], tree.Action):  # the `stop`
            gate = self.ability.test if isinstance(self.ability, tree.Power) else None
            is_certain = gate is not None and line.test in tree.walk([gate])
            return [
                Clause(
                    text + ("" if is_certain else " (if that cannot be done, stop here)"),
                    context.actor,
                )
            ]
        if rest:
            text += f" to have this happen: {self._text(rest, bool(line.otherwise))}"
        return [
            self._or_else(
                Clause(text, context.actor, bool(rest)), line.otherwise, "if that cannot be paid"
            )
        ]

    def _for(self, line: tree.For) -> list[Clause]:
        context, local = self.context, line.target.local
        items = context.resolved(line.items)
        if local.is_unnamed and not items.type.many:
            player = phrase(context, items)
            if len(player.text.split()) == 1:
                context.locals[local.key] = player
                return self._as(player, line.body)
        item = self._declare(local, items_of(context, items).noun if items.type.many else "")
        who = (
            f"each {each_of(self.context, items, introduction(item))}"
            if items.type.many or items.type.base == "zone"
            else f"{phrase(context, items)}{introduction(item)}"
        )
        clauses = self._as(item, line.body) if local.is_unnamed else self.block(line.body)
        text = in_sequence(clauses, self.is_passive)
        is_open = len(clauses) > 1 or any(each.is_open for each in clauses)
        if said := with_subject(text, item, who, local.type.base == "player"):
            return [Clause(said, None, is_open)]
        return [Clause(f"for {who}, {text}", None, True)]

    def _delayed(self, line: tree.Delayed) -> Clause:
        context = self.context
        outer = context.event, context.actor, self.is_passive, self.holder
        for capture in line.captures:
            if capture.is_target:
                context.locals[capture.local.key] = context.locals["target"]
        tests = written_parts(line.test)
        player = phrase(context, line.player) if line.player else None
        moment = event_clause(context, line.event, tests, player)
        if tests:
            moment += f" while {in_a_row_of_tests(context, tests)}"
        context.actor = self.holder = context.you
        self.is_passive = line.keyword == "until"
        starts = {"until": "until", "when": "the next time", "before": "just before the next time"}
        start = starts[line.keyword]
        if line.repeats:
            start = "whenever" if line.keyword == "when" else "just before each time"
        is_chained = line.keyword != "until" and any(
            isinstance(it, tree.Delayed) and it.keyword != "until" for it in line.body[:1]
        )
        text = f"{start} {moment}, {'wait again: ' * is_chained}{self._text(line.body)}"
        context.event, context.actor, self.is_passive, self.holder = outer
        return Clause(text, None, True)


def in_a_row_of_tests(context: Context, tests: list[Expr]) -> str:
    joined = tests[0]
    for test in tests[1:]:
        joined = tree.Logic(test.span, test.type, joined, "and", test)
    return context.clause(joined)


def picked(context: Context, source: Expr, count: Expr | None, chooser: Phrase | None) -> Phrase:
    """Such as "a Keeper of your choice from any table", or "“left” or “right”"."""
    how = f" of {chooser.of('choice')}" if chooser else ""
    written = context.resolved(source)
    if (
        count is None
        and isinstance(written, tree.ListOf)
        and not any(it.type.many or it.type.base == "zone" for it in written.items)
    ):
        options = in_a_row((phrase(context, it).text for it in written.items), "or")
        if written.type.base == "kind":
            options = f"one of these kinds: {options}"
        return Phrase(f"{chooser.of('choice')} of {options}" if chooser else options)
    items = items_of(context, source)
    if items.names and count is None:
        which = f"{chooser.of('choice')} of " if chooser and len(items.names) > 1 else ""
        return Phrase(which + items.head(False) + items.after(False, is_source=True))
    return some_of(context, items, count, how=how)


def _is_the_players(items: Expr) -> bool:
    """Whether it is all players or all opponents, of whom there is always one to pick."""
    return getattr(tree.written(items), "member", None) in (NAMES["players"], NAMES["opponents"])
