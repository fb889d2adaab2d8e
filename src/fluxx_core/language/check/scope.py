"""What the checker knows about the deck, and about the text that it is working through."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Protocol

from fluxx_core.engine.effects.members import Member
from fluxx_core.engine.model.values import Type
from fluxx_core.language.card_names import CardNames
from fluxx_core.language.definition import MOST_ERRORS, DeckDefinition, KeyPath, Problem
from fluxx_core.language.memory import declarations_of
from fluxx_core.language.names import VisibleNames, visible_from
from fluxx_core.language.syntax.errors import ParseError, with_printed_name
from fluxx_core.language.syntax.parser import ABSENT, Parser, SourceLine, Syntax
from fluxx_core.language.tree import UNKNOWN, Expr, Invalid, Local, Span

# Characters of routines that may be copied into a deck's scripts.
ROUTINE_BUDGET = 100_000
ROUTINE_BUDGET_PER_CARD = 500
_NAME = re.compile(r"(?<![\w.])\w+")


class Capabilities(NamedTuple):
    """What a script may use, which depends on the key that it stands under."""

    key: str  # such as "effect", "passive" or "if"
    event: str | None = None  # the event that `event` stands for, if there is one
    target: Type | None = None  # the type of `target`, if there is one
    only_looks: bool = False  # it only reads the game, so it has no `random` and no `aside`
    # It may use `supposing`, and members such as `met` or `winning`.
    has_verdicts: bool = True
    is_delayed: bool = False  # it is in an `until`, `when` or `before` block


PASSIVE = Capabilities("passive", only_looks=True, has_verdicts=False)
# Is told the scope, the code and the span of each problem, before the checker goes on.
ProblemListener = Callable[["Scope", str, Span], None]


class TooManyErrors(Exception):
    """Stops the checker at `MOST_ERRORS`, since nobody would read the rest."""


class DeckScope:
    """What all scripts of a deck share while they are checked: names, problems and budgets."""

    def __init__(
        self,
        definition: DeckDefinition,
        check_value: Callable[["Scope", Syntax], Expr],
        listener: ProblemListener | None,
    ) -> None:
        self.definition, self.listener = definition, listener
        self.check_value = check_value  # `values.check`, for the modules that it is made of
        self.declarations = declarations_of(definition)
        self.parser = Parser()
        self.problems = list(self.declarations.problems)
        self.routine_budget = ROUTINE_BUDGET + ROUTINE_BUDGET_PER_CARD * len(definition["cards"])
        self.inference_budget = self.routine_budget  # characters that may be checked again
        self.has_empty_keys = False  # the reader of the file reports those
        self.routines_run: set[tuple[str, str]] = set()
        self.tests_used: set[tuple[str, str]] = set()
        # By a mistake's place and text, since a routine's lines are checked for each `run`.
        self.hints: dict[tuple[KeyPath, int, str], str | None] = {}
        self._errors = 0  # an upper bound, since problems can be taken back
        self._visible: dict[str, VisibleNames] = {}
        self._card_names: dict[tuple[str, bool], CardNames] = {}

    def add(self, problem: Problem) -> None:
        self.problems.append(problem)
        if problem.code.startswith("E"):
            self._errors += 1

    def has_errors(self, since: int) -> bool:
        """Whether an error is among the problems from that index on."""
        return any(problem.code.startswith("E") for problem in self.problems[since:])

    def stop_at_the_error_limit(self) -> None:
        if self._errors >= MOST_ERRORS:
            self._errors = sum(problem.code.startswith("E") for problem in self.problems)
            if self._errors >= MOST_ERRORS:
                raise TooManyErrors

    def visible(self, namespace: str) -> VisibleNames:
        if namespace not in self._visible:
            self._visible[namespace] = visible_from(namespace, self.definition["namespaces"])
        return self._visible[namespace]

    def card_names(self, namespace: str, on_tables: bool = False) -> CardNames:
        """The cards that a pack can name; with `on_tables`, only those that a goal can need."""
        if (namespace, on_tables) not in self._card_names:
            kinds = self.visible(namespace).kinds
            if on_tables:
                kinds = {
                    name: kind
                    for name, kind in sorted(kinds.items())
                    if self.types_of(kind) & {"keeper", "creeper"}
                }
            cards = (card for card in self.definition["cards"] if card["id"] in kinds)
            self._card_names[namespace, on_tables] = CardNames.of(cards, kinds)
        return self._card_names[namespace, on_tables]

    def types_of(self, kind: str) -> set[str]:
        """The types of the deck's cards of a kind such as "tag:food"."""
        sort, _, name = kind.partition(":")
        return {name} if sort == "type" else self._types.get(kind, set())

    @cached_property
    def slots(self) -> frozenset[str]:
        return frozenset(card["slot"] for card in self.definition["cards"] if "slot" in card)

    @cached_property
    def _types(self) -> dict[str, set[str]]:
        types: dict[str, set[str]] = {}
        for card in self.definition["cards"]:
            for kind in (f"id:{card['id']}", *(f"tag:{tag}" for tag in card.get("tags", ()))):
                types.setdefault(kind, set()).add(card["type"])
        return types


@dataclass(slots=True)
class Variable:
    """What the lines so far have shown of a local."""

    local: Local
    options: frozenset[str] | None = None  # all the words or numbers that it can be, if known
    is_used: bool = False
    picked_at: str | None = None  # if several players picked it, the place of that `choose`
    is_one_each: bool = False  # each of them picked one item, not a list


@dataclass(slots=True)
class Inference:
    """The types that later lines give to the locals of a script that start as `[]` or `nothing`."""

    types: dict[tuple[str, str], Type] = field(default_factory=dict)  # by block and local
    has_open_list: bool = False  # this pass has met a list of unknown type, so its errors may go


class LastComparison(NamedTuple):
    """The last `is` that was checked, which an `or` may wrongly try to continue."""

    line: SourceLine
    span: Span
    subject: str  # the text of its left side
    is_negated: bool
    items: tuple[str, ...]  # the texts that it is compared with so far
    type: Type
    problem: Problem | None  # what has been reported of it so far
    is_invalid: bool  # it has a mistake of its own


class Picker(Protocol):
    """Turns the picks in place of the current line into statements that come before it."""

    actor: Expr  # who picks

    def pick(self, scope: "Scope", syntax: Syntax) -> Expr:
        """The node that stands for what is picked by `one of LIST` or by `2 cards`."""

    def from_the_hand(self, scope: "Scope", count: Expr) -> Expr:
        """The same for a number that stands where cards are wanted."""


@dataclass(slots=True)
class Scope:
    """One text that is being checked: a card's key, a delayed block, or one run of a routine."""

    deck: DeckScope
    namespace: str
    path: KeyPath
    can: Capabilities
    words_seen: set[str] = field(default_factory=set)  # in quotes, on this card
    inference: Inference = field(default_factory=Inference)
    line: SourceLine = field(default_factory=lambda: SourceLine(ABSENT, "", 0, 0))
    prefix: str = ""  # of its locals and places, which keeps the runs of routines apart
    block: str = ""  # the place of the delayed block that it is in
    callers: tuple[tuple[str, str], ...] = ()  # the routines that it is in
    depth: int = 0  # of blocks and routines
    variables: dict[str, Variable] = field(default_factory=dict)
    reassigned: set[str] = field(default_factory=set)  # names that get a value more than once
    unsure: set[str] = field(default_factory=set)  # names that a faulty line may have declared
    it: tuple[Type, frozenset[str] | None] | None = None  # its type and options
    named: tuple[tuple[str, Type, frozenset[str] | None], ...] = ()  # by `as`, outermost first
    comparison: LastComparison | None = None
    words_wanted: frozenset[str] = frozenset()  # by the `is` whose right side is being checked
    actor: Expr | None = None  # who acts where a line names nobody, if that is not `you`
    picker: Picker | None = None  # None where nobody can be asked
    bound: Mapping[str, Expr] = field(default_factory=dict)  # names that stand for checked values
    shorthand: Span | None = None  # the text for which a template is being checked

    @property
    def visible(self) -> VisibleNames:
        return self.deck.visible(self.namespace)

    @property
    def card_stays_in_play(self) -> bool:
        """Whether the text is on a card that stays in play."""
        if self.path[0] != "cards":
            return False
        card = self.deck.definition["cards"][int(self.path[1])]
        return card["type"] not in ("action", "surprise")

    @property
    def it_type(self) -> Type | None:
        return self.it[0] if self.it else self.bound["it"].type if "it" in self.bound else None

    @property
    def head(self) -> tuple[Span, str]:
        """The span and the place of the current line, with which every statement begins."""
        line = self.line
        span = Span(self.path, line.start, line.start + len(line.text), line.text)
        return span, f"{self.prefix}{line.number}"

    def span(self, syntax: Syntax) -> Span:
        if self.shorthand:
            return self.shorthand._replace(text=_NAME.sub(self._text_of, syntax.text))
        offset = self.line.start
        return Span(self.path, offset + syntax.start, offset + syntax.end, syntax.text)

    def _text_of(self, name: re.Match[str]) -> str:
        return self.bound[name[0]].span.text if name[0] in self.bound else name[0]

    def check(self, syntax: Syntax) -> Expr:
        return self.deck.check_value(self, syntax)

    def expand(self, shorthand: Span, template: str, **values: Expr) -> Expr:
        """The node of a shorthand, from the value that it is short for.

        The template is in the card language. It has only built-in names, and those of `values`.
        """
        line = self.deck.parser.value(template, [])
        inner = self.without_names(line, bound=values)
        inner.shorthand = shorthand
        return replace(inner.check(line.syntax), span=shorthand)

    def without_names(self, line: SourceLine, bound: Mapping[str, Expr]) -> "Scope":
        """The scope of a value that is worked out here, but sees none of the script's names."""
        named = tuple(("", type, options) for _, type, options in self.named)
        return replace(self, line=line, variables={}, named=named, bound=bound, picker=None)

    def remembered(self, name: str, of: str) -> Member | None:
        """What the pack's `memory` has under that name for the game, a player or a card."""
        found = self.deck.declarations.by_name.get(name)
        return found.member if found and found.of == of and name in self.visible.memory else None

    def report(self, code: str, at: Span | Syntax, message: str, hint: str | None = None) -> None:
        span = self.span(at) if isinstance(at, Syntax) else at
        self.deck.add(Problem(code, message, hint, span.path, span.start, span.end))
        if self.deck.listener:
            self.deck.listener(self, code, span)

    def invalid(self, syntax: Syntax, *parts: Expr) -> Invalid:
        """The node for a value whose mistake has been reported."""
        return Invalid(self.span(syntax), UNKNOWN, parts)

    def parse_script(self, text: str) -> list[SourceLine]:
        errors: list[ParseError] = []
        lines = self.deck.parser.script(text, errors, [*self.variables, *self.visible.memory])
        self._report_parse_errors(errors, text, 0)
        return lines

    def parse_value(self, text: str, offset: int = 0) -> SourceLine:
        """`offset` is where the text starts, if it is only a part of the key's."""
        errors: list[ParseError] = []
        line = self.deck.parser.value(text, errors)
        line.start += offset
        self._report_parse_errors(errors, text, offset)
        return line

    def _report_parse_errors(self, errors: list[ParseError], text: str, offset: int) -> None:
        for error in errors:
            error = with_printed_name(error, text, self.deck.card_names(self.namespace))
            self.deck.add(Problem(*error[:3], self.path, offset + error.start, offset + error.end))
