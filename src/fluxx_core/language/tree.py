"""The typed tree: what a card says, with its names resolved and its types checked.

Nodes are frozen, and compare by identity. There are three families: `Expr`, `Statement` and
`Ability`. Each is a union, so a `match` that ends in `assert_never` must name every member.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import FrozenInstanceError, dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar, cast, dataclass_transform

from fluxx_core.engine.effects.members import Member
from fluxx_core.engine.model.values import Type
from fluxx_core.language.definition import CardDefinition, KeyPath
from fluxx_core.language.words import Function, Operand, Verb

UNKNOWN = Type("unknown")  # of a value whose mistake is reported already; it fits everywhere
EMPTY = Type("nothing", True)  # the type of `[]`
NOTHING = EMPTY.one  # the type of `nothing`
CARD_IDS = frozenset({"(ids)"})  # the `options` of a kind from `card_names` or a goal's `needs`
ANY_EVENT = "*"  # stands for an event that is not known, as in a routine that no card runs
# What declares the locals that stand for a part of a sentence: each of the players before the verb,
# a pick in place, the answer to a `may`, and the number that is paid.
UNNAMED = ("subject", "pick", "may", "pay")

_NodeClass = TypeVar("_NodeClass", bound=type)
_NodeType = TypeVar("_NodeType", bound="Node")


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def _node(cls: _NodeClass) -> _NodeClass:
    # `Node` has the methods: generating them for each class would add 20 ms to every start.
    return dataclass(init=False, eq=False, repr=False)(cls)  # type: ignore[return-value]


class Span(NamedTuple):
    """A stretch of the text under one key of a deck's definition."""

    path: KeyPath
    start: int
    end: int
    text: str  # with comments and line breaks turned into spaces


class Local(NamedTuple):
    """A name that a script makes up."""

    name: str
    key: str  # unique in its ability: each run of a routine has locals of its own
    type: Type
    declared_at: Span
    declared_by: str  # "let", "for", "choose", "roll", "routine", "block", or one of `UNNAMED`
    is_reassigned: bool  # more than one line gives it a value

    @property
    def is_unnamed(self) -> bool:
        return self.declared_by in UNNAMED


@_node
class Node:
    """Any part of the tree."""

    span: Span
    children: tuple[Node, ...] = field(init=False)  # the nodes among its fields

    if not TYPE_CHECKING:  # mypy checks each class's own fields, and that they are frozen

        def __init__(self, *values, **named):
            fields = self.__dict__
            fields.update(zip(self.__match_args__, values, strict=False), **named)
            children = []
            for value in fields.values():
                if isinstance(value, Node):
                    children.append(value)
                elif type(value) is tuple:
                    children += [item for item in value if isinstance(item, Node)]
            fields["children"] = tuple(children)

        def __setattr__(self, name, value):
            raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.span.text!r}>"


# Expressions


@_node
class Typed(Node):
    """What all expressions have."""

    type: Type
    # All the words or numbers that it can be, if they are known.
    options: frozenset[str] | None = field(default=None, kw_only=True)
    # The checker put it in, as it does a coercion or the `you` of `draw 1`. It costs no fuel.
    is_implicit: bool = field(default=False, kw_only=True)


@_node
class Constant(Typed):
    """`3`, `"left"`, `true`, `nothing`, or a kind: `gull` has the value "id:gull"."""

    value: int | str | None


@_node
class Pronoun(Typed):
    """`you`, `this`, `it` or `target`."""

    word: Literal["you", "this", "it", "target"]


@_node
class NamedItem(Typed):
    """The `p` in `players as p where any(p.hand)`."""

    depth: int  # how many named searches stand around its own


@_node
class LocalRef(Typed):
    """A local that is read."""

    local: Local


@_node
class MemberRef(Typed):
    """`you.hand` or `keepers.owner`. With no subject: `discards`, `turn.number` or `event.card`."""

    subject: Expr | None
    name: str
    member: Member


@_node
class PickOf(Typed):
    """`rival.bid`: what some players took in a pick by several."""

    players: Expr
    picks: LocalRef
    picked_at: str  # the `place` of the `choose`


@_node
class ListOf(Typed):
    """`[gull, crab]`."""

    items: tuple[Expr, ...]


@_node
class Range(Typed):
    """`1 to 6`."""

    low: Expr
    high: Expr
    limits: tuple[int, int] | None = None  # in a pick, the ends are kept within these


@_node
class Where(Typed):
    """`keepers where it is food`."""

    items: Expr
    name: str | None  # after `as`; without one, the item is `it`
    test: Expr


@_node
class Each(Typed):
    """A value for each item: all that is in the brackets of `most(players, count(it.hand))`."""

    items: Expr
    name: str | None
    value: Expr


@_node
class Call(Typed):
    """`count(you.hand)`. The one argument of `all`, `most` and `fewest` is an `Each`."""

    function: Function
    arguments: tuple[Expr, ...]


@_node
class Not(Typed):
    """`not any(goals)`."""

    operand: Expr


@_node
class Negative(Typed):
    """`-1`."""

    operand: Expr


@_node
class Logic(Typed):
    """`a and b`, or `a or b`."""

    left: Expr
    operator: Literal["and", "or"]
    right: Expr


@_node
class Arithmetic(Typed):
    """`a + b`, and likewise `-`, `*` and `/`."""

    left: Expr
    operator: str
    right: Expr


@_node
class Compare(Typed):
    """`a < b`, and likewise `<=`, `>` and `>=`."""

    left: Expr
    operator: str
    right: Expr


Relation = Literal[
    "same",  # two cards, players or zones
    "equal",  # two other values
    "in",  # a value and a list
    "of_kind",  # a card and a list of kinds, in whichever order they are written
    "id_of_kind",  # one of `card_names` or of a goal's `needs`, and a list of kinds
    "empty",  # a list and `nothing`
]


@_node
class Is(Typed):
    """`a is b`, `a is not b` or `a is in b`. The types of the two sides decide the relation."""

    left: Expr
    relation: Relation
    right: Expr
    is_negated: bool


@_node
class CardsIn(Typed):
    """A coercion: the cards of a zone, or of a list of zones."""

    operand: Expr


@_node
class AsList(Typed):
    """A coercion: one value as a list of one, and `nothing` as an empty list."""

    operand: Expr


@_node
class Invalid(Typed):
    """A value with a mistake. It keeps those of its parts that could be checked."""

    parts: tuple[Expr, ...] = ()


Expr = (
    Constant
    | Pronoun
    | NamedItem
    | LocalRef
    | MemberRef
    | PickOf
    | ListOf
    | Range
    | Where
    | Each
    | Call
    | Not
    | Negative
    | Logic
    | Arithmetic
    | Compare
    | Is
    | CardsIn
    | AsList
    | Invalid
)


# Parts of statements


@_node
class Binding(Node):
    """The name of a local, where a line gives it a value."""

    local: Local


@_node
class Text(Node):
    """What follows `asking` or `tell`, and the value in each of its `{blanks}`."""

    text: str
    names: tuple[str, ...]  # the text of each blank
    blanks: tuple[Expr, ...]


@_node
class Flag(Node):
    """A fixed word among a verb's operands, such as `aside`."""


# Statements


@_node
class Line(Node):
    """What all statements have. The span is that of the line, without its block."""

    # Its line's number, after that of each `run` that leads to it, as in "2 take_one 1".
    # Saves name a statement by it. The further statements of one sentence add a letter.
    place: str


@_node
class Action(Line):
    """A verb with its operands, such as `move loot to you.table`."""

    verb: Verb
    arguments: tuple[Expr | Text | Flag | None, ...]  # one for each of the verb's operands
    # The local that holds who does it, if no operand says so and it is not `you`.
    subject: Local | None = None

    def values(self) -> Iterator[tuple[Operand, Expr]]:
        """The operands that are given and are expressions."""
        for operand, argument in zip(self.verb.operands, self.arguments, strict=True):
            if isinstance(argument, Typed):
                yield operand, argument

    def value(self, name: str) -> Expr | None:
        return next((value for operand, value in self.values() if operand.name == name), None)

    @property
    def flag(self) -> str:
        """The text of its flag, or "" if it has none."""
        return next((each.span.text for each in self.arguments if isinstance(each, Flag)), "")


@_node
class Choose(Line):
    """`rival secretly chooses up to 2 gifts from rival.hand asking "Which?"`."""

    players: Expr  # one, or a list for a pick by several
    count: Expr
    target: Binding
    items: Expr
    question: Text | None
    takes_a_list: bool  # a number is written, so each player picks a list
    is_optional: bool
    is_secret: bool
    is_for_playing: bool = False  # a pick in place of what `play` plays


@_node
class Roll(Line):
    """`roll pips from 1 to 20`."""

    player: Expr  # one, or a list for a roll by several
    target: Binding
    faces: Expr | None


@_node
class Assign(Line):
    """`let`, or `set` or `add` on a local."""

    target: Binding
    value: Expr
    added_to: LocalRef | None = None  # for `add`, which also reads the local


@_node
class Change(Line):
    """`set` or `add` on a member, a setting or a remembered value."""

    subjects: Expr | None  # a list; None for a bare name, and for a member of `turn` or `event`
    name: str
    member: Member
    value: Expr
    adds: bool


@_node
class ChangeNumerals(Line):
    """`set numeral(3, rules) to 5`, or `add 1 to rules.numerals`. None stands for all."""

    numbers: Expr | None
    cards: Expr | None
    value: Expr
    adds: bool


@_node
class SwapValues(Line):
    """`swap you.seat with rival.seat`. Swapping cards or zones is an `Action`."""

    left: MemberRef
    right: MemberRef


@_node
class If(Line):
    """`if TEST`, or `else if TEST`."""

    test: Expr
    body: Body
    otherwise: Body  # empty, or the one `If`, `Else` or `stop` that follows
    # If a sentence stands for it: that the answer to a `may` is yes, that the cost of a `pay` can
    # be met, or that each of several picks has something to pick from.
    guards: Literal["", "may", "pay", "picks"] = ""


@_node
class Else(Line):
    """`else`."""

    body: Body


@_node
class For(Line):
    """`for rival in opponents`."""

    target: Binding
    items: Expr
    body: Body


@_node
class Repeat(Line):
    """`repeat 3 times`."""

    times: Expr
    body: Body


@_node
class RepeatUntil(Line):
    """`repeat until TEST`."""

    test: Expr
    body: Body


@_node
class Run(Line):
    """`run take(2)`. The routine is checked for these arguments, and its lines are the body."""

    routine: tuple[str, str]  # its namespace and name
    parameters: tuple[Local, ...]
    arguments: tuple[Expr, ...]
    body: Body


class Capture(NamedTuple):
    """A value that a delayed block takes over from its script."""

    local: Local
    picked_at: str | None  # if several players picked it, the `place` of that `choose`
    is_target: bool  # it is the power's `target`, which becomes a local


class PassivePart(NamedTuple):
    """The lines of a passive that work out one setting."""

    setting: str  # or "value NAME" for a remembered value, or `NUMERALS`
    changes: tuple[Change | ChangeNumerals, ...]
    body: Body  # those, with the blocks around them and the locals that they need
    sees_printed_kinds: bool  # it is the part for `kinds`, or shares a line with that


@_node
class Delayed(Line):
    """`until`, `when` or `before` in a script: a block that outlives it."""

    keyword: str
    event: str
    player: Expr | None
    test: Expr | None
    body: Body
    captures: tuple[Capture, ...]
    parts: tuple[PassivePart, ...]  # of the settings in an `until`
    repeats: bool  # it stands right under an `until`, so it is part of that and runs every time

    @property
    def timing(self) -> str:
        """Whether it hears its event "before" that happens, or "when" it has."""
        return "before" if self.keyword == "before" else "when"


@_node
class InvalidLine(Line):
    """A line with a mistake. It keeps those of its values, and of its block, that were checked."""

    parts: tuple[Expr, ...] = ()
    body: Body = ()


Statement = (
    Action
    | Choose
    | Roll
    | Assign
    | Change
    | ChangeNumerals
    | SwapValues
    | If
    | Else
    | For
    | Repeat
    | RepeatUntil
    | Run
    | Delayed
    | InvalidLine
)
Body = tuple[Statement, ...]


# Abilities. The span of each is empty, and has the path of its key.


@_node
class Condition(Node):
    """A goal's `condition`."""

    test: Expr


@_node
class AttachesTo(Node):
    """A Creeper's `attaches_to`."""

    hosts: Expr


@_node
class Effect(Node):
    """An `effect`, or a `when_drawn`."""

    body: Body


@_node
class Passive(Node):
    """A `passive`."""

    body: Body
    parts: tuple[PassivePart, ...]  # none if it has an error


class Limits(NamedTuple):
    """The most uses of an ability; 0 where there is no limit."""

    per_turn: int
    per_step: int
    per_target: int


@_node
class Power(Node):
    """A `power`."""

    event: str | None  # that it answers; None if it is used at the turn's question
    test: Expr | None
    targets: Expr | None
    question: Text | None
    body: Body
    limits: Limits


@_node
class Trigger(Node):
    """An entry of `when`, `before` or `reactions`."""

    timing: str  # which of the three
    event: str | None  # None for a `when` that watches a state
    test: Expr | None
    body: Body
    limits: Limits
    answers_own: bool = False  # a Surprise's entry that is for its own holder's events too


Ability = Condition | AttachesTo | Effect | Passive | Power | Trigger


@_node
class Card(Node):
    """One card of a deck."""

    definition: CardDefinition
    needs: tuple[tuple[str, ...], ...]  # for each card, its possible kinds, such as "id:gull"
    abilities: tuple[Ability, ...]

    @cached_property
    def nodes(self) -> list[Node]:
        """All nodes of its abilities, each before its children."""
        return list(walk(self.abilities))

    @property
    def kinds(self) -> frozenset[str]:
        """Those that are printed on it: its id, its types and its tags."""
        card = self.definition
        kinds = {f"id:{card['id']}", f"type:{card['type']}"}
        kinds.add(f"type:{card.get('subtype', card['type'])}")
        kinds.update(f"tag:{tag}" for tag in card.get("tags", ()))
        return frozenset({*kinds, "type:goal"} if card["type"] == "ungoal" else kinds)


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    """The nodes and all that is in them, each before its children."""
    waiting = list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        yield node
        if node.children:
            waiting += node.children[::-1]


def with_node(root: _NodeType, old: Node, new: Node) -> _NodeType:
    """A copy of the tree, with one node in the place of another."""

    def copied(value: Any) -> Any:
        if type(value) is tuple:
            return tuple(map(copied, value))
        if value is old or not isinstance(value, Node):
            return new if value is old else value
        return replace(
            value, **{name: copied(getattr(value, name)) for name in value.__match_args__}
        )

    return cast(_NodeType, copied(root))


def written(value: Expr) -> Expr:
    """The value without the coercions around it."""
    while isinstance(value, CardsIn | AsList):
        value = value.operand
    return value
