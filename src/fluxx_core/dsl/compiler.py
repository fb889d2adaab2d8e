"""A deck's definition to a rulebook, key by key."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from fluxx_core.dsl import passives
from fluxx_core.dsl.blocks import check_routine_alone, compile_lines, parse
from fluxx_core.dsl.checker import FIXED_WORDS, check
from fluxx_core.dsl.coercion import fit
from fluxx_core.dsl.context import (
    ANY_EVENT,
    BAD,
    UNKNOWN,
    Build,
    Context,
    Facts,
    Rights,
    Trace,
    Typed,
)
from fluxx_core.dsl.definition import (
    CardDefinition,
    Compilation,
    DeckDefinition,
    KeyPath,
    Problem,
    Usage,
)
from fluxx_core.dsl.parser import LONGEST_SCRIPT, Line
from fluxx_core.dsl.shortcuts import needs_a_card_in_play
from fluxx_core.dsl.syntax_errors import Fault
from fluxx_core.dsl.verbs import closing_of_aside, pickable
from fluxx_core.dsl.wording import listed, quoted, suggest
from fluxx_core.engine.cards import ATTACH, MOVES, POWER, WATCH, Ability, Design, Rulebook
from fluxx_core.engine.settings import SETTINGS
from fluxx_core.engine.values import CARD, TRUTH, Type
from fluxx_core.engine.vocabulary import EVENTS

ALL_SCRIPTS = 1_000_000  # characters
# Characters of routines that may be copied into a deck's scripts.
ROUTINE_BUDGET = 100_000
ROUTINE_BUDGET_PER_CARD = 500

_SCRIPT_KEYS = ("condition", "effect", "passive", "attaches_to", "if", "target", "do")
_HOOK_PREFIXES = {"when": "when", "before": "before", "reactions": "react"}
_COUNTER = {"event": "card_played", "if": "event.card is surprise", "do": "cancel"}


def compile_deck(definition: DeckDefinition, trace: Trace | None = None) -> Compilation:
    """Check and compile. With a `trace`, running scripts report each line that they reach."""
    if _characters(definition["cards"]) + _characters(definition["namespaces"]) > ALL_SCRIPTS:
        message = f"a deck's scripts may have at most {ALL_SCRIPTS:,} characters in all"
        last = (
            ("cards", len(definition["cards"]) - 1)
            if definition["cards"]
            else ("namespaces", [*definition["namespaces"]][-1])
        )
        return Compilation(None, [Problem("E204", message, None, last, 0, 0)], [], set())
    budget = ROUTINE_BUDGET + ROUTINE_BUDGET_PER_CARD * len(definition["cards"])
    build = Build(definition, trace, budget)
    cards = [_Card(build, card, ("cards", n)) for n, card in enumerate(definition["cards"])]
    designs = [card.design() for card in cards]
    build.problems += passives.find_circles(each for card in cards for each in card.dependencies)
    lines = set(build.lines)
    _check_idle_routines(build, {routine for card in cards for routine in card.usage.routines})
    problems = list(dict.fromkeys(build.problems))
    rulebook = None
    if not any(problem.code.startswith("E") for problem in problems):
        slots = {design.slot for design in designs if design.slot}
        rulebook = Rulebook(designs, build.words.union(slots, *FIXED_WORDS.values()))
    return Compilation(rulebook, problems, [card.usage for card in cards], lines)


@dataclass
class _Card:
    build: Build
    card: CardDefinition
    path: KeyPath
    usage: Usage = field(default_factory=Usage)
    dependencies: list[passives.Dependency] = field(default_factory=list)

    def design(self) -> Design:
        card = self.card
        kinds = {f"id:{card['id']}", f"type:{card['type']}"}
        kinds.update(f"tag:{tag}" for tag in card.get("tags", ()))
        if card["type"] == "ungoal":
            kinds.add("type:goal")
        return Design(
            id=card["id"],
            type=card["type"],
            copies=card.get("copies", 1),
            kinds=frozenset(kinds),
            slot=card.get("slot"),
            numbers=dict(card.get("numbers", {})),
            needs=tuple(self._needs()),
            abilities=tuple(self._abilities()),
        )

    def _needs(self) -> Iterator[str]:
        kinds = self.build.visible(self.card["namespace"]).kinds
        for number, need in enumerate(self.card.get("needs", ())):
            if need in kinds:
                self.usage.kinds.add(kinds[need])
                yield kinds[need]
            else:
                message = f"no card has the id or tag {quoted(need)}"
                self._complain("E301", ("needs", number), need, message, suggest(need, kinds))

    def _abilities(self) -> Iterator[Ability]:
        card = self.card
        if "condition" in card:
            rights = Rights("condition", only_looks=True, has_verdicts=False)
            test, facts = self._value(("condition",), card["condition"], rights, TRUTH)
            yield Ability("condition", test=test.expression, reads=facts.aspects, cost=facts.cost)
        if "attaches_to" in card:
            rights = Rights("attaches_to", only_looks=True, has_verdicts=False)
            hosts, facts = self._value(("attaches_to",), card["attaches_to"], rights, CARD.listed)
            yield Ability(
                "attaches_to", ATTACH, target=hosts.expression, reads=facts.aspects, cost=facts.cost
            )
        if "effect" in card:
            yield self._script(("effect",), card["effect"], Rights("effect"), Ability("effect"))
        if "passive" in card:
            yield from self._passive(card["passive"])
        if "power" in card:
            yield self._entry(("power",), card["power"], POWER, Rights("power"))
        for key in _HOOK_PREFIXES:
            entries: Any = card.get(key, ())
            for number, entry in enumerate(entries):
                yield self._trigger(key, number, entry)
        if card["type"] == "surprise":
            # Every Surprise can cancel a Surprise. Nobody wrote these lines, so no run covers them.
            built_in = _Card(replace(self.build, trace=None, lines=set()), card, self.path)
            yield replace(built_in._trigger("reactions", 0, _COUNTER), key="counter")

    def _trigger(self, key: str, number: int, entry: Any) -> Ability:
        event = entry.get("event")
        at = (key, number, "event")
        if event is not None and event not in EVENTS:
            hint = suggest(event, EVENTS) or f"the events are {listed(EVENTS)}"
            self._complain("E311", at, event, f"unknown event {quoted(event)}", hint)
            event = ANY_EVENT
        elif event is not None and key not in EVENTS[event].keys:
            hint = f"put this entry under {listed(EVENTS[event].keys, 'or')}"
            self._complain("E311", at, event, f"`{key}` cannot hear `{event}`", hint)
            event = ANY_EVENT
        hook = f"{_HOOK_PREFIXES[key]}:{event}" if event else WATCH
        ability = self._entry((key, number), entry, hook, Rights(key, event))
        if event == MOVES and key != "when" and needs_a_card_in_play(ability.test, key == "before"):
            return replace(ability, needs_departure=True)
        return ability

    def _entry(self, at: KeyPath, entry: Any, hook: str, rights: Rights) -> Ability:
        """A power, or an entry of `when`, `before` or `reactions`."""
        limits = {key: entry[key] for key in ("per_turn", "per_step", "per_target") if key in entry}
        ability = Ability(".".join(map(str, at)), hook, **limits)
        if "if" in entry:
            looking = Rights("if", rights.event, only_looks=True)
            test, facts = self._value((*at, "if"), entry["if"], looking, TRUTH)
            ability = replace(ability, test=test.expression, reads=facts.aspects, cost=facts.cost)
        if "per_target" in entry and "target" not in entry:
            message = "this power has `per_target` but no `target`"
            self._complain("E102", (*at, "per_target"), "1", message, "did you mean `per_turn`?")
        if "target" in entry:
            looking = Rights("target", only_looks=True)
            targets, facts = self._value((*at, "target"), entry["target"], looking, None)
            type = targets.type if targets.type is UNKNOWN else targets.type.one
            rights = rights._replace(target=type)
            cost = ability.cost + facts.cost
            ability = replace(ability, target=targets.expression, target_type=type, cost=cost)
        return self._script((*at, "do"), entry["do"], rights, ability)

    def _value(
        self, at: KeyPath, text: str, rights: Rights, wanted: Type | None
    ) -> tuple[Typed, Facts]:
        """A value of the `wanted` type, or else any list to pick from."""
        context = self._context(at, rights, Facts(cost=1))
        faults: list[Fault] = []
        context.line = self.build.parser.value(text, faults)
        self.build.report(context.path, faults)
        node, value = context.line.tree, BAD
        if node and wanted:
            value = Typed(fit(context, check(context, node), wanted, node), wanted)
        elif node:
            value = pickable(context, node)
        return value._replace(expression=context.probed(value.expression)), context.facts

    def _script(self, at: KeyPath, text: str, rights: Rights, ability: Ability) -> Ability:
        lines = parse(self._context(at, rights, Facts()), text)
        return self._compiled(at, lines, rights, ability)[0]

    def _compiled(
        self, at: KeyPath, lines: list[Line], rights: Rights, ability: Ability
    ) -> tuple[Ability, Facts]:
        problems, inferred = len(self.build.problems), dict[str, Type]()
        while True:  # again, once the type of a list that starts as `[]` is known
            facts = Facts(inferred=dict(inferred))
            code = compile_lines(self._context(at, rights, facts), lines)
            if facts.inferred.keys() == inferred.keys() or self.build.budget <= 0:
                break
            inferred = facts.inferred
            self.build.budget -= sum(len(line.text) for top in lines for line in top.walk())
            del self.build.problems[problems:]
        code += closing_of_aside() if facts.has_aside else []
        return replace(ability, code=tuple(code), locals=facts.locals), facts

    def _passive(self, text: str) -> Iterator[Ability]:
        at, problems = ("passive",), len(self.build.problems)
        rights = Rights("passive", only_looks=True, has_verdicts=False)
        lines = parse(self._context(at, rights, Facts()), text)
        whole = self._compiled(at, lines, rights, Ability("passive"))
        if any(problem.code.startswith("E") for problem in self.build.problems[problems:]):
            return
        for setting, changes in passives.changes_in(lines).items():
            ability, facts = whole
            if lines != changes:
                problems = len(self.build.problems)
                part = passives.part_with(lines, changes)
                ability, facts = self._compiled(at, part, rights, ability)
                del self.build.problems[problems:]
            is_bare = all(passives.changed_path(line).data == "name" for line in changes)
            if is_bare and any(line.kind == "set" and line in lines for line in changes):
                self.usage.sets.add(setting)
            self.dependencies += [
                passives.Dependency(setting, source, (*self.path, *at), changes[0])
                for source in sorted(facts.settings)
            ]
            is_yours_alone = is_bare and SETTINGS[setting].of == "player"
            yield replace(
                ability,
                key=f"passive.{setting}",
                hook=setting,
                reads=facts.aspects,
                constant=passives.constant_of(list(ability.code), changes[0]),
                for_each_player=facts.mentions_you and not is_yours_alone,
            )

    def _context(self, at: KeyPath, rights: Rights, facts: Facts) -> Context:
        namespace = self.card["namespace"]
        return Context(self.build, self.usage, rights, facts, namespace, (*self.path, *at))

    def _complain(self, code: str, at: KeyPath, text: str, message: str, hint: str | None) -> None:
        self.build.problems.append(Problem(code, message, hint, (*self.path, *at), 0, len(text)))


def _characters(part: Any, key: str = "") -> int:
    if isinstance(part, dict):
        return sum(_characters(value, key) for key, value in part.items())
    if isinstance(part, list):
        return sum(map(_characters, part))
    return min(len(part), LONGEST_SCRIPT) if key in _SCRIPT_KEYS and isinstance(part, str) else 0


def _check_idle_routines(build: Build, used: set[tuple[str, str]]) -> None:
    for key, namespace in build.definition["namespaces"].items():
        for name, routine in namespace["routines"].items():
            if (key, name) not in used and build.budget > 0:
                check_routine_alone(build, key, name, routine)
