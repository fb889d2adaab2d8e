"""Lowers the statements of one script to a flat list of effect objects with jumps."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import assert_never

from fluxx_core.engine.effects import choosing, control, lists, operators, verbs
from fluxx_core.engine.effects.members import CONTENTS, OWN_ASIDE, Remembered
from fluxx_core.engine.effects.names import BuiltIn, Literal, Local, MemberOf, Probe
from fluxx_core.engine.model.cards import Block
from fluxx_core.engine.model.values import NO_ITEMS, NUMBER, PLAYER, Type
from fluxx_core.engine.model.zones import DISCARDS
from fluxx_core.engine.runtime.scope import Expression
from fluxx_core.engine.runtime.script import Program, Site, Statement
from fluxx_core.language import facts, tree, words
from fluxx_core.language.definition import KeyPath
from fluxx_core.language.lower.questions import derived_question
from fluxx_core.language.lower.values import Observer, ValueLowering, hidden_name
from fluxx_core.language.tree import Body, Expr
from fluxx_core.language.words import Function, Role

Code = list[Statement]
Trace = Callable[[KeyPath, int], object]  # is told of each line that a running script reaches

_DIE = [1, 2, 3, 4, 5, 6]
_NO_SUBJECT = Literal([None])  # for what belongs to the game, the turn or the event


@dataclass(frozen=True, slots=True)
class Options:
    """How a deck is lowered."""

    takes_shortcuts: bool  # use caches and fast paths, which change no game
    trace: Trace | None
    observer: Observer | None

    def probed(self, span: tree.Span, expression: Expression) -> Expression:
        """The expression, which in a coverage run also reports that the span was reached."""
        if self.trace is None:
            return expression
        return Probe(partial(self.trace, span.path, span.start), expression)


@dataclass(slots=True)
class Inherited:
    """The locals with which the programs of a delayed block start."""

    types: dict[str, Type] = field(default_factory=dict)  # by key, in the order of their numbers
    secret: frozenset[str] = frozenset()  # the keys of those that were worked out from secrets


class ScriptLowering(ValueLowering):
    """Lowers one script, and numbers its locals on the way."""

    def __init__(
        self,
        options: Options,
        inherited: Inherited,
        lower_block: Callable[[tree.Delayed, Inherited], Block],
        is_passive: bool = False,
    ) -> None:
        super().__init__(inherited.types, options.takes_shortcuts, options.observer)
        self.options, self.lower_block, self.is_passive = options, lower_block, is_passive
        self.types = dict(inherited.types)
        self.secret = set(inherited.secret)  # the locals that were worked out from secrets
        self.nameable_locals: set[str] = set()  # the locals that a derived question may name
        self.current_body: Body = ()  # the script or the routine that the current line is in
        self.depth = 0  # of its deepest value
        self.reads_secrets = self.has_aside = False

    def fill(self, program: Program, body: Body) -> None:
        """Give the program its statements and its locals."""
        self.current_body = body
        program.statements = self._block(body)
        program.end = len(program.statements)
        if self.has_aside:
            end, leftovers = Site("end"), MemberOf(BuiltIn(OWN_ASIDE), CONTENTS)
            program.statements.append(verbs.MoveAll(end, leftovers, Literal(DISCARDS), "play"))
            program.statements.append(verbs.CloseAside(end))
        program.locals = self.types
        program.first_values = [type.nothing for type in self.types.values()]

    def _block(self, body: Body) -> Code:
        code: Code = []
        for node in body:
            if self.options.trace:
                reached = self.options.probed(node.span, Literal(True))
                code.append(control.Jump(_helper_site(node), 0, reached))
            lowered = self._statement(node)
            if self.observer:
                self.observer(node, lowered)
            code += lowered
        return code

    def _statement(self, node: tree.Statement) -> Code:
        site, reads_secrets = self._site(node)
        match node:
            case tree.Action():
                return self._action(node, site)
            case tree.Choose():
                return self._choose(node, site, reads_secrets)
            case tree.Roll():
                return self._roll(node, site, reads_secrets)
            case tree.Assign():
                value = self.lower(node.value)
                if node.added_to:
                    old, is_list = self.lower(node.added_to), node.added_to.type.many
                    value = lists.Join([old, value]) if is_list else operators.Plus(old, value)
                return [control.Assign(site, self._assign(node.target.local, reads_secrets), value)]
            case tree.Change():
                return [self._change(node, site)]
            case tree.ChangeNumerals():
                cards, numbers = self.optional(node.cards), self.optional(node.numbers)
                value = self.lower(node.value)
                return [control.AdjustNumerals(site, cards, numbers, value, node.adds)]
            case tree.SwapValues():
                sides = node.left, node.right
                subjects = [
                    self._joined([it.subject]) if it.subject else _NO_SUBJECT for it in sides
                ]
                return [control.SwapValues(site, subjects, [side.member for side in sides])]
            case tree.If():
                test, body = self.lower(node.test), self._block(node.body)
                otherwise = self._block(node.otherwise)
                if node.otherwise:
                    body.append(control.Jump(_helper_site(node), len(otherwise)))
                return [control.Jump(site, len(body), test), *body, *otherwise]
            case tree.Else():
                return self._block(node.body)
            case tree.For():
                items, local = (
                    self.lower(node.items),
                    self._assign(node.target.local, reads_secrets),
                )
                body = self._block(node.body)
                return self._for_each(node, site, local, items, node.items.type, body)
            case tree.Repeat():
                times, done = self.lower(node.times), self._hidden_local(node, "rounds", NUMBER)
                is_due = operators.Compare(Local(done, False), "<", times)
                one_more = operators.Plus(Local(done, False), Literal(1))
                body = [control.Assign(_helper_site(node), done, one_more), *self._block(node.body)]
                start = control.Assign(_helper_site(node), done, Literal(0))
                return [start, *_while(node, site, is_due, body)]
            case tree.RepeatUntil():
                test = operators.Not(self.lower(node.test))
                return _while(node, site, test, self._block(node.body))
            case tree.Run():
                return self._run(node, site, reads_secrets)
            case tree.Delayed():
                return [self._delayed(node, site)]
            case tree.InvalidLine():
                raise ValueError(f"{node} has an error, and cannot be lowered")
            case _:
                assert_never(node)

    def _site(self, node: tree.Statement) -> tuple[Site, bool]:
        """The site of the line's main statement, and whether the line reads a secret."""
        operands = facts.operands_of(node)
        parts = list(tree.walk(operands))
        if isinstance(node, tree.Choose):
            others = [each for each in operands if each is not node.items]
            secrets = facts.secrets_in(others, self.secret)
            secrets += facts.secrets_in_size(node.items, self.secret)
        else:
            secrets = facts.secrets_in(operands, self.secret)
        cost = 1 + sum(map(facts.is_written, parts))
        if isinstance(node, tree.SwapValues):  # it pays for each holder twice
            cost += facts.cost_of([*node.left.children, *node.right.children])
        self.depth = max([self.depth, *map(facts.depth_of, operands)])
        self.reads_secrets |= bool(secrets)
        self.has_aside = self.has_aside or any(map(facts.opens_aside, [node, *parts]))
        read = [it.local for it in parts if isinstance(it, tree.LocalRef)]
        if isinstance(node, tree.Action) and node.subject:
            read.append(node.subject)
        reads = sorted({self.numbers[local.key] for local in read})
        is_seen = (
            node.verb.discloses if isinstance(node, tree.Action) else isinstance(node, tree.Roll)
        )
        site = Site(node.place, cost, reads, facts.known_to(parts, secrets), node, is_seen)
        return site, bool(secrets)

    def _number(self, key: str, type: Type) -> int:
        """The index of the local with that key, which is added if it is new."""
        self.types[key] = type
        return self.numbers.setdefault(key, len(self.numbers))

    def _hidden_local(self, node: tree.Statement, what: str, type: Type) -> int:
        return self._number(hidden_name(node.place, what), type)

    def _assign(self, local: tree.Local, is_secret: bool) -> int:
        """The number of a local that is being given a value."""
        if is_secret:
            self.secret.add(local.key)
        if local.declared_by in ("for", "choose", "subject", "pick") and not local.is_reassigned:
            self.nameable_locals.add(local.key)
        return self._number(local.key, local.type)

    def _action(self, node: tree.Action, site: Site) -> Code:
        operands: list[object] = []
        loop = None
        for operand, argument in zip(node.verb.operands, node.arguments, strict=True):
            if isinstance(argument, tree.Text):
                operands.append(self.wording(argument))
            elif operand.role is Role.FLAG or isinstance(argument, tree.Flag):
                operands.append(node.flag)
            elif argument and operand.type and operand.repeats and argument.type.many:
                local = self._hidden_local(node, operand.name, operand.type)
                head = _public_site(site) if operand.role is Role.ACTOR else site
                loop = head, local, self.lower(argument), operand.type.listed
                operands.append(Local(local, False))
            else:
                operands.append(self.optional(argument))
        statement = node.verb.effect(site, *operands)
        if isinstance(statement, verbs.MoveEach) and _has_one_destination(node):
            statement = verbs.MoveAll(site, statement.cards, statement.zone)
        if node.subject and isinstance(statement, verbs.StatementWithSubject):
            statement.subject = self.numbers[node.subject.key]
        return self._for_each(node, *loop, [statement]) if loop else [statement]

    def _choose(self, node: tree.Choose, site: Site, reads_secrets: bool) -> Code:
        players, count, items = map(self.lower, (node.players, node.count, node.items))
        if node.question:
            question: choosing.Wording | None = self.wording(node.question)
        else:
            nameable = self.nameable_locals - self.secret
            question = derived_question(node, self.current_body, nameable, self.types, self)
        has_secret_size = reads_secrets and bool(
            facts.secrets_in([node.players, node.count], self.secret)
            or facts.secrets_in_size(node.items, self.secret)
        )
        has_secret_items = bool(facts.secrets_in([node.items], self.secret))
        local = self._assign(node.target.local, node.is_secret or reads_secrets or has_secret_items)
        is_joint = node.players.type.many
        type = node.items.type if node.takes_a_list or is_joint else node.items.type.one
        pick = local, type, items, count, node.is_optional, node.is_secret, question
        flags = has_secret_size, node.is_for_playing
        if not is_joint:
            return [choosing.Choose(site, players, *pick, *flags)]
        player = self._hidden_local(node, "player", PLAYER)
        pickers = self._hidden_local(node, "pickers", PLAYER.listed)
        each = choosing.ChooseTogether(site, Local(player, False), *pick, *flags, pickers)
        return [
            control.Assign(_helper_site(node), local, Literal(NO_ITEMS)),
            control.Assign(_helper_site(node), pickers, Literal(NO_ITEMS)),
            *self._for_each(node, _public_site(site), player, players, PLAYER.listed, [each]),
            *([] if node.is_secret else [choosing.ShowPicks(_helper_site(node), local, pickers)]),
        ]

    def _roll(self, node: tree.Roll, site: Site, reads_secrets: bool) -> Code:
        players, faces = self.lower(node.player), self.optional(node.faces) or Literal(_DIE)
        local = self._assign(node.target.local, reads_secrets)
        if not node.player.type.many:
            return [choosing.RollDie(site, players, local, faces)]
        player = self._hidden_local(node, "player", PLAYER)
        rollers = self._hidden_local(node, "pickers", PLAYER.listed)
        each = choosing.RollTogether(site, Local(player, False), local, faces, rollers)
        return [
            control.Assign(_helper_site(node), local, Literal(NO_ITEMS)),
            control.Assign(_helper_site(node), rollers, Literal(NO_ITEMS)),
            *self._for_each(node, _public_site(site), player, players, PLAYER.listed, [each]),
        ]

    def _change(self, node: tree.Change, site: Site) -> Statement:
        subjects, value, member = self.optional(node.subjects), self.lower(node.value), node.member
        if self.is_passive:
            return control.Adjust(site, subjects, value, node.adds)
        is_stored_whole = not node.adds or member.type.many
        if isinstance(member, Remembered) and member.is_secret and is_stored_whole:
            _note_guesses(member, node.value)
        return control.Change(site, subjects or _NO_SUBJECT, member, value, node.adds)

    def _for_each(
        self,
        node: tree.Statement,
        site: Site,
        local: int,
        items: Expression,
        type: Type,
        body: Code,
    ) -> Code:
        """A loop that runs the body with each of the items in the local."""
        held, done = (
            self._hidden_local(node, "items", type),
            self._hidden_local(node, "rounds", NUMBER),
        )
        return [
            control.Assign(site, held, items),
            control.Assign(_helper_site(node), done, Literal(0)),
            control.NextItem(_helper_site(node), local, held, done, len(body) + 1),
            *body,
            control.Jump(_helper_site(node), -len(body) - 2),
        ]

    def _run(self, node: tree.Run, site: Site, reads_secrets: bool) -> Code:
        code: Code = [
            control.Assign(site, self._assign(parameter, reads_secrets), self.lower(argument))
            for parameter, argument in zip(node.parameters, node.arguments, strict=True)
        ]
        outer, self.current_body = self.current_body, node.body
        code += self._block(node.body)
        self.current_body = outer
        return code

    def _delayed(self, node: tree.Delayed, site: Site) -> Statement:
        keys = [each.local.key for each in node.captures if not each.is_target]
        keys += [hidden_name(each.picked_at, "pickers") for each in node.captures if each.picked_at]
        types = {key: self.types[key] for key in keys}
        sources = [self.numbers[key] for key in types]
        for capture in node.captures:
            if capture.is_target:
                types[capture.local.key] = capture.local.type
                sources.append(-1)
        block = self.lower_block(node, Inherited(types, frozenset(self.secret.intersection(types))))
        return control.BeginBlock(site, sources, block)


def _helper_site(node: tree.Statement) -> Site:
    """The site of a statement that lowering adds to a line, such as a jump."""
    return Site(node.place, source=node)


def _public_site(site: Site) -> Site:
    """The site for fetching the players who act, since who they are is no secret."""
    return Site(site.place, site.cost, site.locals, source=site.source)


def _while(node: tree.Statement, site: Site, test: Expression, body: Code) -> Code:
    back = control.Jump(_helper_site(node), -len(body) - 2)
    return [control.Jump(site, len(body) + 1, test), *body, back]


def _has_one_destination(node: tree.Action) -> bool:
    """Whether it is a plain `move` whose zone is the same for every card."""
    zone = filter(None, [node.value("zone")])
    return (
        node.verb is words.MOVE
        and not node.flag
        and not any(
            facts.is_call(part, Function.RANDOM)
            or (isinstance(part, tree.Pronoun) and part.word == "it" and not part.is_implicit)
            for part in tree.walk(zone)
        )
    )


def _note_guesses(member: Remembered, value: Expr) -> None:
    """Note what a secret value can be, so that a sample of the game can guess it."""
    if value.type.base in ("number", "word"):
        known = set(member.memory.guesses)
        options = map(int if value.type.base == "number" else str, sorted(value.options or ()))
        member.memory.guesses.extend(option for option in options if option not in known)
