"""The state of the analysis: what is known at a point of a script, and the warnings so far."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from itertools import count
from math import inf
from typing import NamedTuple

from fluxx_core.analysis.deck import DeckSummary
from fluxx_core.analysis.values import ANY, TRUE, YOU, Cause, EarlierTest, Value, Why, either
from fluxx_core.engine.runtime.scope import FOR_AN_EFFECT
from fluxx_core.language import tree
from fluxx_core.language.definition import Problem
from fluxx_core.wording import listed, quoted

_MOST_FACTS = 48  # older ones are forgotten, so that a long script costs no more for each line
_MOST_WORDS = 100
_SYMBOLS = count(1)
UNKNOWN = Value("unknown")


def new_symbol() -> int:
    """A number not used before. As in value numbering, values with one symbol are equal."""
    return next(_SYMBOLS)


def fresh(value: Value) -> Value:
    """The value as one that is not known to equal any other."""
    return value._replace(symbol=new_symbol())


class Knowledge(NamedTuple):
    """What is known at one point of a script, on one way through it.

    A fact never goes stale, since the symbol of whatever reads the game depends on the `moment`.
    """

    moment: int  # a new symbol whenever the game may have changed
    layout: int  # a new symbol whenever a card may have moved
    facts: Mapping[int, Value]  # by symbol: what tests have shown
    locals: Mapping[str, Value]  # by key

    def about(self, value: Value) -> Value:
        """The value, narrowed by what tests have shown of it."""
        return self.facts.get(value.symbol, value)

    def zones_of(self, cards: Value) -> int:
        """The zones in which the cards can lie now, as a set of bits."""
        return cards.lies if cards.layout == self.layout else ANY

    def knowing(self, *values: Value) -> "Knowledge":
        """This knowledge, with the values added as facts."""
        facts = {**self.facts, **{value.symbol: value for value in values}}
        while len(facts) > _MOST_FACTS:
            del facts[next(iter(facts))]
        return self._replace(facts=facts)

    def with_locals(self, values: Mapping[str, Value]) -> "Knowledge":
        return self._replace(locals={**self.locals, **values})

    def later(self, cards_may_move: bool = True) -> "Knowledge":
        """This knowledge after the game may have changed."""
        moment = new_symbol()
        return self._replace(moment=moment, layout=moment if cards_may_move else self.layout)


def merged(one: Knowledge | None, other: Knowledge | None) -> Knowledge | None:
    """What is known where two ways meet. None stands for a way that no game takes."""
    if one is None or other is None or one is other:
        return one or other
    facts = {
        symbol: value if value is theirs else either(value, theirs)._replace(symbol=symbol)
        for symbol, value in one.facts.items()
        if (theirs := other.facts.get(symbol))
    }
    changed = {
        key: fresh(either(one.about(value), other.about(other.locals[key])))
        for key, value in (one.locals.items() if one.locals is not other.locals else ())
        if value is not other.locals[key]
    }
    moment = one.moment if one.moment == other.moment else new_symbol()
    layout = one.layout if one.layout == other.layout else new_symbol()
    return Knowledge(moment, layout, facts, {**one.locals, **changed} if changed else one.locals)


class Branches(NamedTuple):
    """What is known if a test holds, and if it does not. None where that never happens."""

    symbol: int
    yes: Knowledge | None
    no: Knowledge | None
    cause: Cause | None = None  # that it goes only one way; none for a plain `true`, which is meant
    subject: Value | None = None  # what was tested
    is_odd: bool = False  # that it always holds can hardly be meant


class Findings:
    """The warnings so far. One about a routine stands only if it arises wherever that is run."""

    def __init__(self) -> None:
        self.is_complete = True  # no script was too long to follow
        self.visits: set[tuple[tree.Node, int]] = set()  # each node, with the context's number
        self._raised: dict[Hashable, tuple[Problem, Cause, set[tuple[tree.Node, int]]]] = {}

    def add(self, visit: tuple[tree.Node, int], problem: Problem, cause: Cause) -> None:
        self.visits.add(visit)
        key = _as_written(visit[0]), problem.code, problem.start, problem.end
        self._raised.setdefault(key, (problem, cause, set()))[2].add(visit)

    def problems(self) -> list[Problem]:
        """The warnings that stand. What the deck lacks is reported once for each card."""
        runs = Counter(_as_written(node) for node, _ in (self.visits if self._raised else ()))
        found: dict[Hashable, Problem] = {}
        for key, (problem, cause, visits) in self._raised.items():
            if len(visits) == runs[_as_written(next(iter(visits))[0])]:
                found.setdefault((problem.path[:2], cause.text) if cause.is_lack else key, problem)
        return list(found.values())


def _as_written(node: tree.Node) -> Hashable:
    """What all copies of a routine's node have in common."""
    return node.span, type(node).__name__


@dataclass(slots=True)
class Context:
    """One program that is being followed: what its names stand for, and where its warnings go."""

    deck: DeckSummary
    findings: Findings
    this: Value
    line: tree.Node  # or the value of a card's key, outside a script
    is_quiet: bool = False  # nothing is reported
    # Tells this context's visits from those of others.
    number: int = field(default_factory=new_symbol)
    # What kinds are tested for, which decides whether granted kinds count.
    purpose: int = FOR_AN_EFFECT
    # In a passive: is told of each `set` and `add`, with its subjects and its value.
    on_adjust: Callable[[tree.Change, Value, Value], None] | None = None
    target: Value = UNKNOWN
    it: Value = UNKNOWN
    named: tuple[Value, ...] = ()  # the items that `as` has named, outermost first
    depth: int = 0  # of searches
    timing: str = ""  # "when", "before" or "reactions", if it hears an event
    event: dict[str, Value] = field(default_factory=dict)  # the members that something is known of
    event_changes: frozenset[str] = frozenset()  # the members that the script itself may change
    phase: Value | None = None  # `turn.phase`, if known
    active: dict[int, Value] = field(default_factory=dict)  # by moment: `turn.player`, if known
    needs: tuple[str, ...] = ()  # of the goal whose condition this is
    pinned: int = 0  # the cards that alone can meet one of those needs
    first_layout: int = 0  # the `layout` in which every card is still in the draw pile, if any
    aside_is_empty: bool = True  # no line so far can have set a card aside
    # By recipe: an operation and its operands.
    symbols: dict[Hashable, int] = field(default_factory=dict)

    def symbol(self, *recipe: Hashable) -> int:
        """One symbol for all that is worked out in the same way from the same things."""
        return self.symbols.setdefault(recipe, new_symbol())

    def made(self, value: Value, known: Knowledge, *recipe: Hashable) -> Value:
        """The value with the symbol of its recipe, and with what tests have shown of it."""
        symbol = self.symbol(*recipe)
        return known.facts.get(symbol) or value._replace(symbol=symbol)

    def visit(self, node: tree.Node) -> None:
        """Note that the node was reached. Unless it gets a warning now, no copy of it does."""
        if not self.is_quiet:
            self.findings.visits.add((node, self.number))

    def warn(
        self,
        code: str,
        what: str,
        cause: Cause,
        hint: str,  # for a cause that has none
        node: tree.Node | None = None,  # by default, the line
        marks: tree.Node | None = None,  # a part of that
    ) -> None:
        """Add the warning "what: cause", unless the context is quiet."""
        if not self.is_quiet:
            node = node or self.line
            span = (marks or node).span
            problem = Problem(code, f"{what}: {cause.text}", cause.hint or hint, *span[:3])
            self.findings.add((node, self.number), problem, cause)

    def range_of(self, name: str, value: Value) -> Cause:
        """The cause for a value that has no better one: it says what the value can be."""
        return Cause(f"{name} is {self._range(value)}")

    def _range(self, value: Value) -> str:
        if value.is_void:
            return "always empty here"
        if value.sort == "number":
            low, high = (f"{end:,.0f}" for end in (value.low, value.high))
            if value.low == -inf or value.high == inf:
                return f"never below {low}" if value.high == inf else f"never above {high}"
            return f"always {low}" if low == high else f"always from {low} to {high}"
        if value.sort == "truth":
            return f"always {'true' if value.can == TRUE else 'false'} here"
        if value.sort == "player":
            return "always you" if value.can == YOU else "never you"
        if value.sort == "card":
            return f"always {self.deck.describe(value.can)}"
        if value.sort == "zone":
            return "always another place"
        texts = sorted(self.deck.texts(value.can, _MOST_WORDS))
        names = [text.partition(":")[2] or f'"{text}"' for text in texts]
        return f"only ever {listed(names, 'or')}" if names else "always something else"


def worded(why: Why) -> Cause | None:
    """The reason as a `Cause`, with an earlier test put into words."""
    if isinstance(why, EarlierTest):
        return Cause(f"by then {quote(why.test)} is known to be {'true' if why.holds else 'false'}")
    return why


def quote(node: tree.Node) -> str:
    return quoted(node.span.text)
