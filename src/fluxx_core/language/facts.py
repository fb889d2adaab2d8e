"""Questions about a typed tree: what it costs, what it reads, what it keeps secret and mentions."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from fluxx_core.engine.effects.members import (
    CREEPERS,
    KEEPERS,
    OWN_TABLE,
    HasNumber,
    Member,
    PersonalZone,
    Remembered,
    SettingValue,
)
from fluxx_core.engine.effects.vocabulary import MEMBERS, NAMES
from fluxx_core.engine.model.events import EVENTS
from fluxx_core.engine.model.values import KIND, NUMBER, WORD, ZONE
from fluxx_core.engine.rules.settings import KINDS, NUMERALS, SETTINGS, WORKS
from fluxx_core.engine.runtime.scope import ANYONE, NO_ONE, ONLY_YOU, WHO_KNOWS_ITS_CARDS
from fluxx_core.language import tree
from fluxx_core.language.names import value_key
from fluxx_core.language.tree import Expr, Node, walk, written
from fluxx_core.language.words import DRAW, FLIP, Function

_BUILT_IN = {member for table in (NAMES, *MEMBERS.values()) for member in table.values()}
_LISTED_KINDS = ("card_names", "counts_as")  # these hold only ids, and kinds that scripts name


def operands_of(statement: tree.Statement) -> list[Node]:
    """What the line itself works out: neither its block, nor a delayed block's test."""
    if isinstance(statement, tree.Delayed):
        return []
    return [child for child in statement.children if not isinstance(child, tree.Line)]


def lines_in(nodes: Iterable[Node]) -> Iterator[tree.Statement]:
    """All lines that run as one script: those of blocks and routines, but not of delayed blocks."""
    for node in nodes:
        if isinstance(node, tree.Line):
            yield cast(tree.Statement, node)
            if not isinstance(node, tree.Delayed):
                yield from lines_in(node.children)


def locals_written(nodes: Iterable[Node]) -> Iterator[tree.Local]:
    """The locals to which the lines of one script give a value."""
    for line in lines_in(nodes):
        yield from (child.local for child in line.children if isinstance(child, tree.Binding))
        if isinstance(line, tree.Run):
            yield from line.parameters


def joined_by(operator: str, test: Expr) -> list[Expr]:
    """The parts of `a and b and c`, or of `a or b or c`."""
    if isinstance(test, tree.Logic) and test.operator == operator:
        return [*joined_by(operator, test.left), *joined_by(operator, test.right)]
    return [test]


def is_pronoun(value: Node | None, word: str) -> bool:
    return isinstance(value, tree.Pronoun) and value.word == word


def is_call(value: Node, *functions: Function) -> bool:
    return isinstance(value, tree.Call) and value.function in functions


def constants_of(value: Expr) -> list[int | str] | None:
    """The items of a value that is written out, such as `-1` or `[milk, bread]`; otherwise None."""
    match value:
        case tree.Constant(value=constant):
            return [] if constant is None else [constant]
        case tree.AsList(operand=operand):
            return constants_of(operand)
        case tree.Negative(operand=operand) if numbers := constants_of(operand):
            return [-int(numbers[0])]
        case tree.ListOf(items=items):
            parts = [constants_of(item) for item in items]
            return None if None in parts else [each for part in parts for each in part or ()]
    return None


def kinds_tested(test: Expr) -> list[str]:
    """The kinds in `it is KIND` or `it is in [KINDS]`. Empty for any other test."""
    match test:
        case tree.Is(relation="of_kind", is_negated=False) if is_pronoun(test.left, "it"):
            return [str(kind) for kind in constants_of(test.right) or ()]
    return []


def varies_with(name: str | None, node: Node) -> bool:
    """Whether a value uses chance, or the item that has that name after `as`; for None, `it`."""
    return any(is_call(part, Function.RANDOM) for part in walk([node])) or _uses_item(name, node)


def _uses_item(name: str | None, node: Node) -> bool:
    if isinstance(node, tree.Where | tree.Each) and node.name == name:  # its own item hides this
        return _uses_item(name, node.items)
    if isinstance(node, tree.NamedItem):
        return node.span.text == name
    is_it = name is None and is_pronoun(node, "it")
    return is_it or any(_uses_item(name, child) for child in node.children)


def lie_on_tables(cards: Expr) -> bool | None:
    """Whether the cards are on tables, or none of them is. None if their words do not say."""
    match cards := written(cards):
        case tree.Where(items=items):
            return lie_on_tables(items)
        case tree.Call(function=Function.FIRST | Function.LAST | Function.RANDOM):
            return lie_on_tables(cards.arguments[0])
        case tree.ListOf(items=items) if len(found := set(map(lie_on_tables, items))) == 1:
            return found.pop()
        case tree.MemberRef() if cards.member in (KEEPERS, CREEPERS, OWN_TABLE):
            return True
        case tree.MemberRef() if cards.type.base == "zone":
            return None if cards.member in MEMBERS["event"].values() else False
    return None


def is_your_setting(change: tree.Change) -> bool:
    """Whether it changes a player's setting by its bare name, as in `set draw_count to 2`."""
    return change.subjects is None and change.member is MEMBERS["player"].get(change.name)


def acts_for_you(nodes: Iterable[Node]) -> bool:
    """Whether the nodes name `you` or `opponents`, or leave `you` to be understood."""
    return any(
        is_pronoun(node, "you")
        or (isinstance(node, tree.MemberRef) and node.member is NAMES["opponents"])
        or (isinstance(node, tree.Change) and is_your_setting(node))
        for node in walk(nodes)
    )


def opens_aside(node: Node) -> bool:
    """Whether the node itself names the script's `aside` zone, or draws into it."""
    if isinstance(node, tree.Action):
        return node.verb is FLIP or (node.verb is DRAW and bool(node.flag))
    return isinstance(node, tree.MemberRef) and node.member is NAMES["aside"]


def is_written(node: Node) -> bool:
    """Whether the node is a value that the author wrote, and not one that the checker put in."""
    return isinstance(node, tree.Typed) and not node.is_implicit


def cost_of(nodes: Iterable[Node]) -> int:
    """The fuel that values cost: one unit for each part that is written. Saves depend on it."""
    return sum(map(is_written, walk(nodes)))


def depth_of(node: Node) -> int:
    """How many written values lie inside one another."""
    inner = max(map(depth_of, node.children)) if node.children else 0
    return inner + 1 if is_written(node) else inner


def locals_read(nodes: Iterable[Node]) -> set[str]:
    """The keys of the locals that the nodes read."""
    return {node.local.key for node in walk(nodes) if isinstance(node, tree.LocalRef)}


@dataclass(slots=True)
class Reads:
    """The parts of the game on which some values depend."""

    topics: int = 0  # a bit mask of the parts of the game's state
    named: set[str] = field(default_factory=set)  # settings and remembered values, read by name
    implied: set[str] = field(default_factory=set)  # settings that another word is worked out from
    depends_on_you: bool = False


def reads_of(nodes: Iterable[Node]) -> Reads:
    """What the nodes, and all that is in them, read of the game."""
    reads = Reads()
    for node in walk(nodes):
        if isinstance(node, tree.MemberRef):
            member = node.member
            reads.topics |= member.reads
            reads.depends_on_you |= member is NAMES["players"] or member is NAMES["opponents"]
            if isinstance(member, Remembered):
                reads.named.add(value_key(member.memory.name))
            elif isinstance(member, SettingValue) and member.setting not in (WORKS, KINDS):
                reads.named.add(member.setting.name)
            elif member.needs:
                reads.implied.add(member.needs.name)
        elif is_call(node, Function.NUMERAL):
            reads.implied.update(("numeral_bonus", NUMERALS))
        elif is_pronoun(node, "you"):
            reads.depends_on_you = True
    return reads


class SecretRead(NamedTuple):
    """A place where a value reads what some player may not see."""

    is_yours: bool  # `you` may see it, as you may your hand
    is_zone: bool
    is_local: bool


def secrets_in(nodes: Iterable[Node], secret_locals: Collection[str] = ()) -> list[SecretRead]:
    """The places where the nodes read hidden information.

    `secret_locals` are the keys of the locals that were worked out from secrets.
    """
    found: list[SecretRead] = []
    for node in nodes:
        if isinstance(node, tree.Call) and node.function in (Function.COUNT, Function.ANY):
            found += secrets_in_size(node.arguments[0], secret_locals)
        elif node.children:
            found += secrets_in(node.children, secret_locals)
        if isinstance(node, tree.LocalRef) and node.local.key in secret_locals:
            found.append(SecretRead(is_yours=False, is_zone=False, is_local=True))
        elif isinstance(node, tree.MemberRef) and _may_be_hidden(node.member):
            is_yours = is_pronoun(node.subject, "you") and _is_seen_by_its_owner(node.member)
            found.append(SecretRead(is_yours, node.member.type == ZONE, is_local=False))
    return found


def secrets_in_size(items: Expr, secret_locals: Collection[str] = ()) -> list[SecretRead]:
    """The secrets on which the length of a list depends. The size of a zone is open to all."""
    found = secrets_in([items], secret_locals)
    is_one_zone = written(items).type.base == "zone" and len(found) == 1 and found[0].is_zone
    return [] if is_one_zone else found


def known_to(nodes: Sequence[Node], secrets: Sequence[SecretRead]) -> int:
    """Who can work out the values of a line, if they know its locals. `nodes` are all its parts."""
    if any(is_call(node, Function.RANDOM) for node in nodes):
        return NO_ONE
    if not secrets or not any(map(_depends_on_identity, nodes)):
        return ANYONE
    direct = [read for read in secrets if not read.is_local]
    if not direct:
        return WHO_KNOWS_ITS_CARDS
    return ONLY_YOU if all(read.is_yours for read in direct) else NO_ONE


def _may_be_hidden(member: Member) -> bool:
    is_any_card = isinstance(member, Remembered) and member.type.base == "card"
    return member.is_secret or is_any_card or member is NAMES["all_cards"]


def _is_seen_by_its_owner(member: Member) -> bool:
    if isinstance(member, Remembered):
        return member.memory.seen_by == "owner" and member.type.base != "card"
    return isinstance(member, PersonalZone) and member.is_private


def _depends_on_identity(node: Node) -> bool:
    """Whether it depends on what a card or a value is, and not only on where cards lie."""
    if not isinstance(node, tree.MemberRef):
        return isinstance(node, tree.Is)
    is_of_a_card = node.subject is not None and node.subject.type.base == "card"
    return isinstance(node.member, Remembered) or (is_of_a_card and node.name != "owner")


@dataclass(slots=True)
class Usage:
    """What one card's `needs` and scripts mention, with the routines that they run."""

    kinds: set[str] = field(default_factory=set)  # "id:milk", "tag:food", "type:keeper"
    numbers: set[str] = field(default_factory=set)  # of the cards' `numbers`
    memory: set[str] = field(default_factory=set)
    numerals: set[int | None] = field(default_factory=set)  # None for one that is not written out
    routines: set[tuple[str, str]] = field(default_factory=set)  # namespace and name
    events: set[str] = field(default_factory=set)  # the pack's own
    questions: set[str] = field(default_factory=set)  # the texts after `asking` and `tell`
    sets: set[str] = field(default_factory=set)  # the settings that its passive always sets
    grants_kinds: bool = False  # it changes the `kinds` or the `counts_as` of cards
    grants_any_kind: bool = False  # to kinds that are not written out


def usage_of(card: tree.Card) -> Usage:
    usage = Usage(kinds={kind for need in card.needs for kind in need})
    for node in card.nodes:
        match node:
            case tree.Constant(value=str(kind)) if node.type == KIND:
                usage.kinds.add(kind)
            case tree.MemberRef(member=Remembered() as it) | tree.Change(member=Remembered() as it):
                (usage.numbers if it.memory.is_printed else usage.memory).add(it.memory.name)
            case tree.MemberRef(member=HasNumber()):
                usage.numbers.add(node.name)
            case tree.MemberRef(member=member) if member.type == ZONE and member not in _BUILT_IN:
                usage.memory.add(node.name)
            case tree.Call(function=Function.NUMERAL, arguments=[number]):
                usage.numerals.update(map(int, number.options) if number.options else [None])
            case tree.Change(member=SettingValue(), name="kinds" | "counts_as"):
                usage.grants_kinds = True
                usage.grants_any_kind |= constants_of(node.value) is None
            case tree.Run(routine=routine):
                usage.routines.add(routine)
            case (
                tree.Trigger(event=str(event))
                | tree.Power(event=str(event))
                | tree.Delayed(event=event)
            ) if event not in EVENTS:
                usage.events.add(event)
            case tree.Text(text=text):
                usage.questions.add(text)
            case tree.Passive():
                usage.sets.update(_settings_always_set(node))
    return usage


def is_bare(part: tree.PassivePart) -> bool:
    """Whether it names its setting only as in `draw_count`, never as in `you.draw_count`."""
    return all(isinstance(each, tree.Change) and not each.subjects for each in part.changes)


def _settings_always_set(passive: tree.Passive) -> Iterator[str]:
    for part in passive.parts:
        is_set = any(not change.adds and change in passive.body for change in part.changes)
        if is_set and part.setting in SETTINGS and is_bare(part):
            yield part.setting


def option_words(nodes: Iterable[Node], all_kinds: Collection[str]) -> set[str]:
    """The words, kinds and numbers that any of the nodes could offer as options."""
    words: set[str] = set()
    reads_any_kind = False
    for node in nodes:
        match node:
            case tree.Constant(value=str(text)):
                words.add(text if node.type == WORD else text.partition(":")[2])
            case tree.MemberRef() if node.type.base == "kind":
                is_listed = not isinstance(node.member, Remembered) and node.name in _LISTED_KINDS
                reads_any_kind |= not is_listed
            case tree.Choose(items=items) | tree.Power(targets=tree.Typed() as items):
                if items.type == NUMBER.listed:
                    words.update(items.options or ())
                    if constants_of(items) is None and not isinstance(items, tree.Range):
                        words.add("0")  # stands for a number that is missing
    return words.union(all_kinds) if reads_any_kind else words
