"""Lowers a checked deck to a `CompiledDeck`, ability by ability."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import assert_never

from fluxx_core.engine.effects import operators
from fluxx_core.engine.effects.members import CREEPERS, KEEPERS
from fluxx_core.engine.effects.names import BuiltIn
from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import (
    AS_THE_END,
    CARD_TYPES,
    ONCE,
    THROUGHOUT,
    WITH_ITS_CARD,
    Ability,
    Block,
    CompiledCard,
)
from fluxx_core.engine.model.deck import CompiledDeck
from fluxx_core.engine.model.events import ANNOUNCED, ANY_TIME, CARD_MOVED, event_called
from fluxx_core.engine.model.values import WORD
from fluxx_core.engine.rules.settings import SETTINGS
from fluxx_core.engine.runtime.scope import Expression
from fluxx_core.engine.runtime.script import Adjustment, Program
from fluxx_core.language import facts, tree
from fluxx_core.language.check.cards import CheckedDeck
from fluxx_core.language.definition import DeckDefinition
from fluxx_core.language.facts import Usage
from fluxx_core.language.lower.clauses import clauses_of
from fluxx_core.language.lower.questions import derived_question
from fluxx_core.language.lower.statements import Inherited, Options, ScriptLowering
from fluxx_core.language.lower.values import ValueLowering, hidden_name
from fluxx_core.language.names import card_number
from fluxx_core.language.tree import Expr
from fluxx_core.language.words import Function

# The calls that the interpreter nests: around a value, and for each level of one.
_CALLS_AROUND, _CALLS_PER_LEVEL = 30, 4


def lower_deck(
    definition: DeckDefinition, deck: CheckedDeck, usage: Sequence[Usage], options: Options
) -> CompiledDeck:
    """The deck as the engine runs it. `usage` has an entry for each of the deck's cards."""
    namespaces, declared = definition["namespaces"].values(), deck.declarations
    depths: dict[str, int] = {}
    compiled_cards = [
        _CardLowering(card, options, depths).compiled(used, deck.counter)
        for card, used in zip(deck.cards, usage, strict=True)
    ]
    kinds = [*CARD_TYPES, *(name for each in namespaces for name in each["tags"] + each["ids"])]
    kinds += [name for each in namespaces for name in each.get("types", ())]
    nodes = [node for card in deck.cards for node in card.nodes]
    nodes += tree.walk([*deck.unused, *filter(None, [deck.counter])])
    words = facts.option_words(nodes, kinds)
    words.update(compiled.slot for compiled in compiled_cards if compiled.slot)
    words.update(*(member.words or () for each in MEMBERS.values() for member in each.values()))
    words.update(each.first for each in declared.memories if each.type == WORD and each.first)
    numbers = sorted({name for each in namespaces for name in each["numbers"]})
    # Settings form no circle, so at worst two values of each kind wait for another.
    nested = [0, 0, *depths.values(), *depths.values()]
    return CompiledDeck(
        compiled_cards,
        zones=declared.zones,
        memories=[*map(card_number, numbers), *declared.memories],
        unused=frozenset(declared.by_name).difference(*(each.memory for each in usage)),
        events=sorted({name for each in namespaces for name in each.get("events", ())}),
        words=frozenset(words),
        deepest_call=sum(_CALLS_AROUND + _CALLS_PER_LEVEL * depth for depth in nested),
        takes_shortcuts=options.takes_shortcuts,
    )


@dataclass
class _CardLowering:
    """Lowers the abilities of one card, and collects their delayed blocks."""

    card: tree.Card
    options: Options
    depths: dict[str, int]  # of the deck's deepest value, by kind of ability
    blocks: list[Block] = field(default_factory=list)

    def compiled(self, usage: Usage, counter: tree.Trigger | None) -> CompiledCard:
        """The compiled card. `counter` is the reaction by which a Surprise cancels a Surprise."""
        card = self.card.definition
        abilities = [each for node in self.card.abilities for each in self._abilities(node)]
        if counter and card["type"] == "surprise":
            # Nobody wrote its lines, so a coverage run does not count them.
            untraced = replace(self, options=replace(self.options, trace=None))
            abilities.append(untraced._trigger("counter", counter))
        numerals = frozenset(number for number in usage.numerals if number is not None)
        return CompiledCard(
            id=card["id"],
            type=card["type"] if card.get("in_force", True) else "blank",  # so it stays out
            copies=card.get("copies", 1),
            kinds=self.card.kinds,
            slot=card.get("slot"),
            numbers=dict(card.get("numbers", {})),
            needs=[list(need) for need in self.card.needs],
            abilities=abilities,
            blocks=self.blocks,
            works_in=card.get("works_in") or ["play"],
            numerals=None if None in usage.numerals else numerals,
            text=card.get("text", ""),
            subtype=card.get("subtype", ""),
        )

    def _abilities(self, node: tree.Ability) -> Iterator[Ability]:
        key, program = ".".join(map(str, node.span.path[2:])), Program(node)
        match node:
            case tree.Condition():
                self._test(program, "condition", node.test)
                program.clauses = clauses_of(node.test, self._values())
                yield Ability(key, program)
            case tree.AttachesTo():
                secrets = facts.secrets_in([node.hosts])
                program.targets = self._lower_key(program, "attaches_to", node.hosts, secrets)
                yield Ability(key, program, topics.ATTACHERS)
            case tree.Effect():
                self._script(key, program, node.body, Inherited())
                yield Ability(key, program)
            case tree.Passive():
                yield from (self._passive(key, node, part, None) for part in node.parts)
            case tree.Power():
                self._power(program, node)
                hook, wider_hook, about = _hooks_of_a_power(node.event)
                answers = node.event is not None
                yield Ability(
                    key, program, hook, wider_hook, *node.limits, about, answers_own=answers
                )
            case tree.Trigger():
                yield self._trigger(key, node)
            case _:
                assert_never(node)

    def _power(self, program: Program, node: tree.Power) -> None:
        self._test(program, "if", node.test)
        if node.targets:
            secrets = facts.secrets_in_size(node.targets)
            program.targets = self._lower_key(program, "target", node.targets, secrets)
            program.target_type = node.targets.type.one
        self._script("power", program, node.body, Inherited())
        if node.question:
            program.wording = self._values().wording(node.question)
            self._note_depth("target", facts.depth_of(node.question))
        elif node.targets:
            program.wording = derived_question(node, node.body, (), {}, self._values())

    def _trigger(self, key: str, node: tree.Trigger) -> Ability:
        program = Program(node)
        self._test(program, "if", node.test)
        self._script(key, program, node.body, Inherited())
        if node.event is None:
            return Ability(key, program, topics.WATCHERS, topics.NO_HOOK, *node.limits)
        hook, wider_hook, about = _hooks_of(node.event, node.timing)
        is_early = event_called(node.event) is CARD_MOVED and node.timing != "when"
        is_in_play = node.timing == "before" and "works_in" not in self.card.definition
        is_skippable = is_early and not self.options.trace  # a coverage run must see each test
        if is_skippable and node.test and _needs_a_card_in_play(node.test, is_in_play):
            wider_hook = topics.MOVE_FROM_PLAY
        return Ability(
            key, program, hook, wider_hook, *node.limits, about, answers_own=node.answers_own
        )

    def _test(self, program: Program, kind: str, test: Expr | None) -> None:
        if test:
            secrets = facts.secrets_in([test])
            program.test = self._lower_key(program, kind, test, secrets)
            program.has_a_secret_test = bool(secrets)

    def _lower_key(
        self, program: Program, kind: str, value: Expr, secrets: list[facts.SecretRead]
    ) -> Expression:
        """Lower the value of a key such as `if`, and note in the program what it reads."""
        program.cost += facts.cost_of([value])
        program.reads |= facts.reads_of([value]).topics
        program.reads_secrets |= bool(secrets)
        program.reads_others_secrets |= not all(read.is_yours and read.is_zone for read in secrets)
        self._note_depth(kind, facts.depth_of(value))
        return self.options.probed(value.span, self._values().lower(value))

    def _script(self, key: str, program: Program, body: tree.Body, inherited: Inherited) -> None:
        lowering = ScriptLowering(self.options, inherited, partial(self._block, key))
        lowering.fill(program, body)
        self._note_depth("effect", lowering.depth)

    def _passive(
        self,
        key: str,
        node: tree.Passive | tree.Delayed,
        part: tree.PassivePart,
        inherited: Inherited | None,  # for a part of an `until` block
    ) -> Ability:
        program, name, setting = Program(node), part.setting, SETTINGS.get(part.setting)
        lowering = ScriptLowering(
            self.options, inherited or Inherited(), partial(self._block, key), is_passive=True
        )
        lowering.fill(program, part.body)
        self._note_depth(f"passive.{name}", lowering.depth)
        reads = facts.reads_of(part.body)
        is_yours_alone = facts.is_bare(part) and setting is not None and setting.of == "player"
        program.depends_on_you = reads.depends_on_you and not is_yours_alone
        program.reads = reads.topics | topics.PLACES if inherited else reads.topics
        program.reads_secrets = lowering.reads_secrets
        program.sees_printed_kinds = part.sees_printed_kinds
        program.is_relative = name in reads.named
        if self.options.takes_shortcuts and not self.options.trace:
            program.constant = _constant_adjustments(part.body)
        return Ability(
            f"{key}.{name}",
            program,
            setting.hook if setting else topics.VALUES,
            about="" if setting else name.split()[-1],
            lasts=THROUGHOUT if inherited else WITH_ITS_CARD,
        )

    def _block(self, script_key: str, node: tree.Delayed, inherited: Inherited) -> Block:
        """Lower an `until`, `when` or `before` block, and add it to the card's blocks."""
        key = f"{script_key} > {node.place}"
        if node.keyword == "until":
            abilities = [self._passive(f"{key} passive", node, it, inherited) for it in node.parts]
            abilities += [
                self._listener(f"{key} {line.place.split()[-1]}", line, inherited, THROUGHOUT)
                for line in node.body
                if isinstance(line, tree.Delayed)
            ]
            abilities.append(self._listener(f"{key} end", node, inherited, AS_THE_END))
        else:
            abilities = [self._listener(f"{key} once", node, inherited, ONCE)]
        keys, pairs = list(inherited.types), dict[int, int]()
        for local, picked_at, _ in node.captures:
            if picked_at:
                picks, pickers = map(keys.index, (local.key, hidden_name(picked_at, "pickers")))
                pairs |= {picks: pickers, pickers: picks}
        self.blocks.append(Block(key, node.event, inherited.types, pairs, abilities))
        return self.blocks[-1]

    def _listener(self, key: str, node: tree.Delayed, inherited: Inherited, lasts: int) -> Ability:
        """The ability that waits for a delayed block's event."""
        program, values = Program(node), self._values(inherited)
        if node.player:
            about = BuiltIn(MEMBERS["event"]["player"])
            program.test = operators.IsSame(about, values.lower(node.player))
        if node.test:
            holds = values.lower(node.test)
            program.test = operators.And(program.test, holds) if program.test else holds
        operands = [each for each in (node.player, node.test) if each]
        program.cost += facts.cost_of(operands)
        # Its card, and the cards in its locals, may lie anywhere.
        program.reads = facts.reads_of(operands).topics | topics.PLACES
        self._note_depth("if", max(map(facts.depth_of, operands), default=0))
        if lasts != AS_THE_END:
            self._script(key, program, node.body, inherited)
        hook, wider_hook, event = _hooks_of(node.event, node.timing)
        return Ability(key, program, hook, wider_hook, about=event, lasts=lasts)

    def _values(self, inherited: Inherited | None = None) -> ValueLowering:
        locals = inherited.types if inherited else ()
        return ValueLowering(locals, self.options.takes_shortcuts, self.options.observer)

    def _note_depth(self, kind: str, depth: int) -> None:
        self.depths[kind] = max(self.depths.get(kind, 0), depth)


def _hooks_of(event: str, timing: str) -> tuple[int, int, str]:
    """The hook and the wider hook of a listener, and the event's name if it is a pack's own."""
    kind = event_called(event)
    return kind.hooks[timing], kind.wider_hook, event if kind is ANNOUNCED else ""


def _hooks_of_a_power(event: str | None) -> tuple[int, int, str]:
    """The same for a power. One for any time is at the turn's question too."""
    if event in (None, ANY_TIME.name):
        return topics.POWERS, topics.NO_HOOK if event is None else ANY_TIME.reactions, ""
    return _hooks_of(event, "reactions")


def _constant_adjustments(body: tree.Body) -> list[Adjustment]:
    """What a passive does, if it is one line that sets or adds a constant or a fixed numeral."""
    match body:
        case [tree.Change(subjects=None, value=value, adds=adds)]:
            is_numeral = isinstance(value, tree.Call) and value.function is Function.NUMERAL
            if isinstance(value, tree.Call) and is_numeral:
                value = value.arguments[0]
            if (items := facts.constants_of(value)) is not None:
                amount = items if value.type.many else next(iter(items), None)
                return [Adjustment(adds, amount, is_numeral)]
    return []


def _needs_a_card_in_play(test: Expr, this_is_in_play: bool) -> bool:
    """Whether the test fails unless `event.card` is in play, so that other moves can skip it."""
    for part in facts.joined_by("and", test):
        match part:
            case tree.Is(left=tree.MemberRef(member=card), right=right, is_negated=False):
                is_tabled = (
                    isinstance(right, tree.MemberRef)
                    and right.member in (KEEPERS, CREEPERS)
                    and not (right.subject and right.subject.type.many)
                )
                is_this = this_is_in_play and facts.is_pronoun(right, "this")
                if card is MEMBERS["event"]["card"] and (is_tabled or is_this):
                    return True
    return False
