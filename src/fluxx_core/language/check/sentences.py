"""Checks a sentence: the players before a verb, `may`, `pay`, and where its picks are made.

A sentence becomes ordinary statements, so nothing after the checker has to know of it:

    rival may discard 1    for SUBJECT in [rival]
                             SUBJECT chooses ANSWER from [true, false] where any(SUBJECT.hand)
                             if ANSWER
                               SUBJECT chooses PICK from SUBJECT.hand
                               discard PICK

Each of them needs a place of its own in saves, so those that are added get the line's and a letter.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from fluxx_core.engine.model.values import CARD, NUMBER, PLAYER, TRUTH
from fluxx_core.language import facts, tree, words
from fluxx_core.language.check import resolve
from fluxx_core.language.check.coercion import as_list, fit, named_cards
from fluxx_core.language.check.picks import LinePicks, all_of, can_be_made, unnamed_local
from fluxx_core.language.check.scope import Scope
from fluxx_core.language.syntax.parser import SourceLine, Syntax
from fluxx_core.language.tree import UNKNOWN, Body, Expr, Statement
from fluxx_core.language.words import VERBS, Function, Role

_MOST_COSTS = 10  # that are looked at before a power or a `may` is offered
_TAKING_SOME = (Function.FIRST, Function.LAST, Function.RANDOM)


@dataclass(slots=True)
class Sentence:
    """One line that may have a subject. The two functions come from `statements.py`."""

    scope: Scope
    line: SourceLine
    check_statement: Callable[[Scope, LinePicks], Statement]
    check_block: Callable[[Scope, list[SourceLine]], Body]

    def check(self) -> Body:
        scope, (subject, _, _, asking) = self.scope, self.line.syntax.parts
        outer = scope.actor, scope.bound
        picks = scope.picker = LinePicks(scope.actor or resolve.implied_you(scope.head[0]))
        if subject:
            picks.actor = _players(scope, subject)
        actors, first = picks.actor, picks.take_all()
        picks.asking = asking
        if subject and self._needs_a_loop(actors):
            body = self._for_each_of(actors, picks)
        else:
            body = self._for_one(picks, may_stop=True)
        scope.actor, scope.bound = outer
        scope.picker = None
        if picks.asking and not any(it.rule == "pick" for it in self.line.statement.walk()):
            hint = "`asking` words a `may`, a `choose`, or a pick such as `one of opponents`"
            scope.report("E306", asking, "this line asks nothing", hint)
        return (*first, *body)

    def _needs_a_loop(self, actors: Expr) -> bool:
        """Whether the statement by itself cannot act for these players."""
        line, statement = self.line, self.line.statement
        if facts.is_pronoun(actors, "you"):
            return False
        has_picks = any(it.rule in ("pick", "counted") for it in statement.walk())
        if line.is_optional or has_picks or (line.rule == "play" and "number" in _rules(statement)):
            return True
        if line.rule not in VERBS:
            return line.rule not in ("choose", "roll")
        operands = [it for it in VERBS[line.rule].operands if it.role is Role.ACTOR]
        takes_several = any(it.repeats or it.type == PLAYER.listed for it in operands)
        return not operands or (actors.type.many and not takes_several)

    def _for_each_of(self, actors: Expr, picks: LinePicks) -> Body:
        scope, (span, place) = self.scope, self.scope.head
        are_several = actors.type.many or actors.type is UNKNOWN
        at = actors.span._replace(text="it") if are_several else actors.span
        each = picks.actor = unnamed_local(scope, at, "subject", PLAYER)
        if are_several:
            scope.bound = {"it": each}
        body = self._for_one(picks, may_stop=not are_several)
        together: Body = ()
        if actors.type.many and not any(
            facts.is_call(it, Function.RANDOM) for it in tree.walk([actors])
        ):
            together, body = _picked_at_once(actors, each, body)
        target = tree.Binding(actors.span, each.local)
        return (*together, tree.For(span, f"{place}s", target, as_list(actors), body))

    def _for_one(self, picks: LinePicks, may_stop: bool) -> Body:
        """What one player does. If `may_stop`, a cost that is not paid stops the script."""
        scope, line = self.scope, self.line
        span, place = scope.head
        question = (
            picks.take_the_question(scope) if line.is_optional and line.rule != "choose" else None
        )
        cost: Expr | None = None
        statements: list[Statement] = []
        if line.rule == "pay":
            cost, statements = _Payment(scope, picks).check(*line.statement.parts)
        elif line.rule != "may":
            statements = [self.check_statement(scope, picks)]
        made = [_with_its_use(pick, statements) for pick in picks.take_all()]
        statements = [_done_by(picks.actor, statement) for statement in statements]
        if not line.can_branch:
            return self._with_picks(made, statements)
        scope.actor, scope.picker = picks.actor, None
        then = self.check_block(scope, line.body)
        otherwise = self.check_block(scope, [line.otherwise]) if line.otherwise else ()
        scope.line = line
        if cost and may_stop and not (line.body or line.otherwise):
            otherwise = (tree.Action(span, f"{place}x", words.STOP, ()),)
        if cost is None:
            body = (*self._with_picks(made, statements), *then)
        elif _is_known_before(cost, made):
            unpaid = () if line.is_optional else otherwise
            body = (self._guarded("pay", cost, (*made, *statements, *then), unpaid),)
        else:
            # After a `may`, an `else` is for a no, and not for a cost that was too high.
            unpaid = () if line.otherwise and line.is_optional else otherwise
            body = (*made, self._guarded("pay", cost, (*statements, *then), unpaid))
        return self._if_wanted(picks.actor, question, body, otherwise) if line.is_optional else body

    def _with_picks(self, picks: list[tree.Choose], statements: list[Statement]) -> Body:
        """The statements after their picks. Nobody makes one pick if another cannot be made."""
        tests = _required(self.scope, picks) if len(picks) > 1 else []
        tests = [test for test in tests if not facts.secrets_in([test])]
        if len(tests) < 2:
            return (*picks, *statements)
        return (self._guarded("picks", all_of(tests), (*picks, *statements), ()),)

    def _guarded(
        self, guards: Literal["may", "pay", "picks"], test: Expr, body: Body, otherwise: Body
    ) -> tree.If:
        return tree.If(*self.scope.head, replace(test, is_implicit=True), body, otherwise, guards)

    def _if_wanted(
        self, player: Expr, question: tree.Text | None, body: Body, otherwise: Body
    ) -> Body:
        """The body behind a yes or a no. That is not asked if its first line cannot be done."""
        scope, (span, place) = self.scope, self.scope.head
        at = scope.span(self.line.syntax.parts[1])
        answers = scope.expand(at, "[true, false]")
        first = [it for it in body if isinstance(it, tree.Choose) and it.span == body[0].span]
        tests = guards_of(body, ("pay", "picks"))
        if tests := tests or _required(scope, [it for it in first if it.target.local.is_unnamed]):
            answers = tree.Where(at, answers.type, answers, None, all_of(tests))
        answer = unnamed_local(scope, at._replace(text="the answer"), "may", TRUTH)
        asked = tree.Choose(
            span,
            f"{place}m",
            player,
            tree.Constant(at, NUMBER, 1, is_implicit=True),
            tree.Binding(at, answer.local),
            answers,
            question,
            takes_a_list=False,
            is_optional=False,
            is_secret=bool(facts.secrets_in(tests)),  # or a "no" would show that they could
        )
        return asked, self._guarded("may", answer, body, otherwise)


def _rules(statement: Syntax) -> list[str]:
    return [part.rule for part in statement.parts]


def _done_by(actor: Expr, statement: Statement) -> Statement:
    """The statement with its subject, unless that is `you` or one of its operands."""
    if not (isinstance(statement, tree.Action) and isinstance(actor, tree.LocalRef)):
        return statement
    has_its_own = any(it.role is Role.ACTOR for it in statement.verb.operands)
    return statement if has_its_own else replace(statement, subject=actor.local)


def _with_its_use(pick: tree.Choose, statements: list[Statement]) -> tree.Choose:
    match statements:
        case [tree.Action(verb=words.PLAY, arguments=[_, tree.LocalRef(local=played)])]:
            return replace(pick, is_for_playing=played is pick.target.local)
    return pick


def _players(scope: Scope, subject: Syntax) -> Expr:
    value = scope.check(subject)
    return value if value.type in (PLAYER.listed, UNKNOWN) else fit(scope, value, PLAYER)


def _required(scope: Scope, picks: list[tree.Choose]) -> list[Expr]:
    """The tests that the picks can be made, as far as that is known before the first."""
    tests = [can_be_made(scope, pick) for pick in picks if not pick.is_optional]
    return [test for test in tests if _is_known_before(test, picks)]


def _is_known_before(test: Expr, lines: list[tree.Choose] | Body) -> bool:
    """Whether the test can be made before these lines, without using up chance."""
    made = {local.key for local in facts.locals_written(lines)}
    is_by_chance = any(facts.is_call(node, Function.RANDOM) for node in tree.walk([test]))
    return not is_by_chance and made.isdisjoint(facts.locals_read([test]))


def guards_of(body: Body, kinds: tuple[str, ...]) -> list[Expr]:
    """The tests without which the first lines of a block cannot be done."""
    tests = []
    for line in body[:_MOST_COSTS]:
        if not (isinstance(line, tree.If) and line.guards in kinds):
            break
        has_another_way = any(isinstance(it, tree.If | tree.Else) for it in line.otherwise)
        if has_another_way or not _is_known_before(line.test, body):
            break
        tests.append(line.test)
    return tests


def _picked_at_once(actors: Expr, each: tree.LocalRef, body: Body) -> tuple[Body, Body]:
    """What comes before the loop, and its body. Players pick from lists of their own at once."""
    pick = body[0]
    is_the_only_pick = len(body) == 2 and isinstance(body[1], tree.Action)
    if not (is_the_only_pick and isinstance(pick, tree.Choose) and each in tree.walk([pick.items])):
        return (), body
    own, span = pick.target.local, pick.target.span
    shared = own._replace(name=f"{own.key}s", key=f"{own.key}s", type=own.type.listed)
    joint = replace(pick, players=actors, target=tree.Binding(span, shared))
    joint = tree.with_node(joint, each, tree.Pronoun(each.span, PLAYER, "it"))
    picks = tree.LocalRef(span, shared.type, shared, is_implicit=True)
    theirs = tree.PickOf(span, own.type, as_list(each), picks, pick.place)
    return (joint,), (tree.Assign(pick.span, pick.place, pick.target, theirs), body[1])


@dataclass(slots=True)
class _Payment:
    """Checks `pay COST` or `pay COST to PLAYER`."""

    scope: Scope
    picks: LinePicks

    def check(self, cost: Syntax, to: Syntax) -> tuple[Expr, list[Statement]]:
        """The test that it can be paid, and the statements that pay it."""
        scope = self.scope
        if cost.rule == "counted" and (name := resolve.players_number(scope, cost.parts[2])):
            return self._number(cost, name, to)
        value = scope.check(cost)
        if value.type == NUMBER:
            value = self.picks.from_the_hand(scope, value)
        parts = [self._own(it) for it in value.items] if isinstance(value, tree.ListOf) else []
        value = self._own(value)
        cards = fit(scope, value, CARD.listed)
        test = all_of([self._is_there(part) for part in parts or [value]])
        if to:
            receiver = fit(scope, scope.check(to), PLAYER)
            return test, [tree.Action(*scope.head, words.GIVE, (cards, receiver))]
        return test, [tree.Action(*scope.head, words.DISCARD, (cards,))]

    def _own(self, value: Expr) -> Expr:
        """The value, with an id standing for that card on the payer's own table."""
        if value.type.base != "kind":
            return value
        table = self.scope.expand(value.span, "who.table", who=self.picks.actor)
        return named_cards(self.scope, value, is_one=True, among=table) or value

    def _is_there(self, cards: Expr) -> Expr:
        scope = self.scope
        for pick in self.picks.found:
            if isinstance(cards, tree.LocalRef) and cards.local is pick.target.local:
                return can_be_made(scope, pick, in_full=not pick.is_optional)
        span = cards.span._replace(text=f"any({cards.span.text})")
        if cards.type.base not in ("card", "zone"):
            return tree.Invalid(span, TRUTH)
        if isinstance(cards, tree.Call) and cards.function in _TAKING_SOME:
            items, *count = cards.arguments
            if count:
                return scope.expand(span, "count(items) >= least", items=items, least=count[0])
            cards = items
        return scope.expand(span, "any(cards)", cards=cards)

    def _number(self, cost: Syntax, name: str, to: Syntax) -> tuple[Expr, list[Statement]]:
        scope, payer, span = self.scope, self.picks.actor, self.scope.span(cost)
        if cost.parts[0]:
            hint = f"pick the number first, as in `choose bid from 0 to you.{name}`"
            scope.report("E304", cost.parts[0], "a cost is one fixed number", hint)
        price, member = resolve.check_amount(scope, cost.parts[1]), scope.remembered(name, "player")
        assert member
        at = span._replace(text=f"{payer.span.text}.{name} >= {price.span.text}")
        test = scope.expand(at, f"who.{name} >= price", who=payer, price=price)
        paid = unnamed_local(scope, price.span, "pay", NUMBER)
        lost = tree.Negative(price.span, NUMBER, paid)
        statements: list[Statement] = [
            tree.Assign(*scope.head, tree.Binding(price.span, paid.local), price),
            tree.Change(*scope.head, as_list(payer), name, member, lost, True),
        ]
        if to:
            receiver = as_list(fit(scope, scope.check(to), PLAYER))
            statements.append(tree.Change(*scope.head, receiver, name, member, paid, True))
        return test, statements
