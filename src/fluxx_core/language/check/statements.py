"""Checks a script line by line, with its blocks and the routines that it runs."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar, assert_never

from fluxx_core.engine.model.values import NUMBER, PLAYER, TRUTH, Type
from fluxx_core.language import passives, tree
from fluxx_core.language.check import resolve
from fluxx_core.language.check.actions import check_action, check_choose, check_roll
from fluxx_core.language.check.changes import check_change, check_let
from fluxx_core.language.check.coercion import as_cards, as_items
from fluxx_core.language.check.events import check_event
from fluxx_core.language.check.picks import LinePicks
from fluxx_core.language.check.scope import (
    PASSIVE,
    Capabilities,
    DeckScope,
    Inference,
    Scope,
    Variable,
)
from fluxx_core.language.check.sentences import Sentence
from fluxx_core.language.check.values import check, expect
from fluxx_core.language.syntax.parser import (
    ABSENT,
    BLANK,
    DELAYED_RULES,
    SourceLine,
    Syntax,
)
from fluxx_core.language.tree import ANY_EVENT, UNKNOWN, Body, Statement
from fluxx_core.language.words import VERBS, Construct
from fluxx_core.wording import quoted, suggest

DEEPEST_NESTING = 40  # blocks, `else if`s and routines together
IN_A_PASSIVE = ("let", "set", "add", "if", "else_if", "else", "for")
_Part = TypeVar("_Part")
_NAME = re.compile("[a-z][a-z0-9_]*")


def check_script(scope: Scope, text: str) -> Body:
    """The script under one key of a card.

    It takes one pass, unless a local starts as `[]` or `nothing`. The line that gives such a local
    its type may come after lines that read it, so the script is then checked with that type known.
    """
    deck, lines = scope.deck, scope.parse_script(text)
    problems, budget, inferred = len(deck.problems), deck.routine_budget, scope.inference.types
    while True:
        scope.inference, scope.variables, scope.unsure = Inference(dict(inferred)), {}, set()
        body = _check_body(scope, lines)
        if scope.inference.types.keys() == inferred.keys() or deck.inference_budget <= 0:
            return body
        inferred = scope.inference.types
        deck.inference_budget -= len(text) + budget - deck.routine_budget
        deck.routine_budget = budget
        del deck.problems[problems:]


def _check_body(scope: Scope, lines: list[SourceLine]) -> Body:
    """All lines that share their locals: a script, a routine or a delayed block."""
    given = set(scope.variables)
    every = [line for top in lines for line in top.walk()]
    assignments = Counter([*given, *(name for line in every if (name := line.assigned_name))])
    scope.reassigned = {name for name, times in assignments.items() if times > 1}
    broken = [line for line in every if not line.syntax]
    scope.unsure.update(name for line in broken for name in _NAME.findall(line.text.lower()))
    problems = len(scope.deck.problems)
    body = _block(scope, lines)
    if not broken and not scope.deck.has_errors(problems):
        for name, variable in scope.variables.items():
            if not variable.is_used and name not in given and variable.local.declared_by != "for":
                scope.report("W301", variable.local.declared_at, f"{quoted(name)} is never used")
    return body


def _block(scope: Scope, lines: list[SourceLine]) -> Body:
    scope.depth += 1
    body = tuple([statement for line in lines for statement in _line(scope, line)])
    scope.depth -= 1
    return body


def _line(scope: Scope, line: SourceLine) -> Body:
    if not scope.inference.has_open_list:
        scope.deck.stop_at_the_error_limit()
    scope.line = line
    span, place = scope.head
    if not line.syntax:
        if line.text.startswith((*DELAYED_RULES, "at ", "on ")):
            return (tree.InvalidLine(span, place),)  # what its block may say depends on the line
        body = _block(scope, [*line.body, *filter(None, [line.otherwise])])
        return (tree.InvalidLine(span, place, (), body),)
    if not _may_stand_here(scope, line):
        return (tree.InvalidLine(span, place),)
    if line.syntax.rule == "sentence":
        body = Sentence(scope, line, _statement, _block).check()
    else:
        picks = LinePicks(scope.actor or resolve.implied_you(span))
        statement = _statement(scope, picks)
        body = (*picks.take_all(), statement)
    if scope.callers:
        scope.deck.routine_budget -= len(line.text)
    if line.body and not line.can_have_a_body:  # it is wrongly indented, which is reported
        return *body, *_block(scope, line.body)
    return body


def _may_stand_here(scope: Scope, line: SourceLine) -> bool:
    if scope.depth > DEEPEST_NESTING:
        message = f"blocks, `else if`s and routines are nested more than {DEEPEST_NESTING} deep"
        scope.report("E204", line.syntax, message)
        return False
    if scope.can.key != "passive" or (line.rule in IN_A_PASSIVE and not line.is_optional):
        return True
    message = "a `passive` cannot do this"
    hint = "a passive only sets and adds to settings; use `effect`, `when` or `power`"
    if line.rule in ("draw", "play"):
        hint = f"for each turn, write `set {line.rule}_count to N`; for once, use `effect`"
    if scope.can.is_delayed:
        message = "an `until` block cannot do this by itself"
        hint = "it holds settings, and `when` or `before` blocks; put this line under one of those"
    scope.report("E306", line.syntax, message, hint)
    scope.unsure.update(filter(None, [line.assigned_name]))
    return False


def _statement(scope: Scope, picks: LinePicks) -> Statement:
    """The current line's own statement. Its picks in place are left in `picks`."""
    line, head = scope.line, scope.head
    parts = line.statement.parts
    if line.rule in VERBS:
        return check_action(scope, VERBS[line.rule], picks.actor, parts)
    match construct := Construct(line.rule):
        case Construct.IF | Construct.ELSE_IF:
            test, body = expect(scope, parts[0], TRUTH), _block(scope, line.body)
            otherwise = _block(scope, [line.otherwise]) if line.otherwise else ()
            return tree.If(*head, test, body, otherwise)
        case Construct.ELSE:
            return tree.Else(*head, _block(scope, line.body))
        case Construct.FOR:
            items = as_items(_with_picks(scope, picks, lambda: check(scope, parts[1])))
            type = UNKNOWN if items.type is UNKNOWN else items.type.one
            target = resolve.declare(scope, parts[0], type)
            return tree.For(*head, target, items, _block(scope, line.body))
        case Construct.REPEAT:
            return tree.Repeat(*head, expect(scope, parts[0], NUMBER), _block(scope, line.body))
        case Construct.REPEAT_UNTIL:
            return tree.RepeatUntil(*head, expect(scope, parts[0], TRUTH), _block(scope, line.body))
        case Construct.UNTIL | Construct.WHEN | Construct.BEFORE:
            return _delayed(scope, line, _captures(scope, line), repeats=False)
        case Construct.LET:
            return _with_picks(scope, picks, lambda: check_let(scope, parts[0], parts[1]))
        case Construct.SET:
            return check_change(scope, parts[0], parts[1], adds=False)
        case Construct.ADD:
            return check_change(scope, parts[1], parts[0], adds=True)
        case Construct.CHOOSE:
            asking, picks.asking = picks.asking, ABSENT
            return check_choose(scope, picks.actor, parts, asking)
        case Construct.ROLL:
            return check_roll(scope, picks.actor, *parts)
        case Construct.RUN:
            return _run(scope, parts[0], [part for part in parts[1:] if part])
        case Construct.MAY | Construct.PAY:
            raise AssertionError("`Sentence` deals with these")
        case _:
            assert_never(construct)


def _with_picks(scope: Scope, picks: LinePicks, check_part: Callable[[], _Part]) -> _Part:
    scope.picker = picks
    part = check_part()
    scope.picker = None
    return part


# Routines


def _run(scope: Scope, name: Syntax, parts: list[Syntax]) -> Statement:
    deck, routines = scope.deck, scope.visible.routines
    arguments = tuple(as_cards(check(scope, part)) for part in parts)
    invalid = tree.InvalidLine(*scope.head, arguments)
    if name.text not in routines:
        hint = suggest(name.text, routines) or "routines are written in pack.yaml, under `routines`"
        scope.report("E303", name, f"unknown routine {quoted(name.text)}", hint)
        return invalid
    namespace, definition = routines[name.text]
    routine, takes = (namespace, name.text), definition.get("takes", [])
    deck.routines_run.add(routine)
    if routine in scope.callers:
        scope.report("E309", name, f"the routine `{name.text}` would run itself", "use `repeat`")
    elif len(arguments) != len(takes):
        values = "1 value" if len(takes) == 1 else f"{len(takes)} values"
        message = f"`{name.text}` takes {values}, not {len(arguments)}"
        form = f"run {name.text}({', '.join(takes).upper()})".removesuffix("()")
        scope.report("E305", scope.line.syntax, message, f"the form is `{form}`")
    elif deck.routine_budget > 0:
        problems = len(deck.problems)
        parameters, body = _check_routine(scope, routine, [value.type for value in arguments])
        if not scope.callers and len(deck.problems) > problems:
            _blame_the_caller(scope, routine, problems)
        if not scope.callers and deck.routine_budget <= 0:
            scope.report("E204", name, "with their routines written out, the scripts are too long")
        return tree.Run(*scope.head, routine, parameters, arguments, body)
    return invalid


def _check_routine(
    caller: Scope, routine: tuple[str, str], types: list[Type]
) -> tuple[tuple[tree.Local, ...], Body]:
    """The parameters and the body of a routine, for arguments of these types."""
    namespace, name = routine
    definition = caller.deck.definition["namespaces"][namespace]["routines"][name]
    path = ("namespaces", namespace, "routines", name)
    scope = replace(caller, namespace=namespace, path=(*path, "do"), variables={}, unsure=set())
    scope.actor, scope.picker, scope.bound = None, None, {}
    scope.prefix = f"{caller.prefix}{caller.line.number} {name} "
    scope.callers, scope.depth = (*caller.callers, routine), caller.depth + 1
    parameters = []
    for number, (word, type) in enumerate(zip(definition.get("takes", []), types, strict=True)):
        span = tree.Span((*path, "takes", number), 0, len(word), word)
        type = resolve.inferred_type(scope, word, type)
        parameters.append(tree.Local(word, scope.prefix + word, type, span, "routine", False))
        scope.variables[word] = Variable(parameters[-1])
    return tuple(parameters), _check_body(scope, scope.parse_script(definition["do"]))


def check_routine_alone(deck: DeckScope, routine: tuple[str, str]) -> Body:
    """The body of a routine, checked as far as it can be without its arguments and its card."""
    namespace, name = routine
    takes = deck.definition["namespaces"][namespace]["routines"][name].get("takes", [])
    caller = Scope(deck, namespace, (), Capabilities("do", ANY_EVENT, UNKNOWN))
    return _check_routine(caller, routine, [UNKNOWN] * len(takes))[1]


def _blame_the_caller(scope: Scope, routine: tuple[str, str], since: int) -> None:
    """Move to the `run` line what is wrong only with its arguments, or only under its key."""
    deck, budget = scope.deck, scope.deck.routine_budget
    found, has_errors = deck.problems[since:], deck.has_errors(since)
    del deck.problems[since:]
    check_routine_alone(deck, routine)
    if not has_errors:  # a warning must not use up the budget, and so refuse a deck
        deck.routine_budget = budget
    own = {(problem.path, problem.start) for problem in deck.problems[since:]}
    others = [problem for problem in found if (problem.path, problem.start) not in own]
    if first := min(others, key=lambda problem: problem.code[0], default=None):  # errors first
        message = f"in the routine `{routine[1]}`, {first.message}"
        scope.report(first.code, scope.line.syntax, message)


# Delayed blocks

_Captured = list[tuple[tree.Capture, Variable]]


def _captures(scope: Scope, block: SourceLine) -> _Captured:
    """The locals that a delayed block names, and `target`, as they are when it begins."""
    names, members = _names_in(scope, block)
    # A word of a `set` or an `add` may be what it changes. Stored packs depend on this loose test.
    changed = {
        word for line in block.walk() if line.rule in ("set", "add") for word in line.text.split()
    }
    captured: _Captured = []
    for name, variable in scope.variables.items():
        if name in names or (name in members and variable.picked_at):
            variable.is_used = True
            local = variable.local._replace(declared_by="block")
            copy = replace(variable, options=None if name in changed else variable.options)
            captured.append((tree.Capture(local, variable.picked_at, is_target=False), copy))
    if "target" in names and "target" not in scope.variables and (type := scope.can.target):
        local = tree.Local("target", scope.prefix + "target", type, scope.head[0], "block", False)
        captured.append((tree.Capture(local, None, is_target=True), Variable(local)))
    return captured


def _names_in(scope: Scope, block: SourceLine) -> tuple[set[str], set[str]]:
    """The names that stand alone in a block, and those that follow a dot."""
    names, members = set[str](), set[str]()
    for line in block.walk():
        trees = [line.syntax]
        for text in (part.text for part in line.syntax.walk() if part.rule == "WORD"):
            trees += [scope.deck.parser.value(blank, []).syntax for blank in BLANK.findall(text)]
        if not all(trees):
            names.update(_NAME.findall(line.text))
        for node in (node for syntax in trees for node in syntax.walk()):
            if node.rule == "name":
                names.add(node.text)
            elif node.rule in ("has", "pick", "counted"):  # their noun may be a local too
                names.add(node.parts[2].text)
            elif node.rule == "member":
                members.add(node.parts[1].text)
    return names, members


def _delayed(outer: Scope, line: SourceLine, captured: _Captured, repeats: bool) -> tree.Delayed:
    def scope_for(part: str, can: Capabilities) -> Scope:
        """Each part of the block runs by itself, with its own copy of the captured locals."""
        scope = replace(outer, can=can._replace(is_delayed=True), line=line, variables={})
        scope.actor, scope.bound = None, {}
        scope.block, scope.depth = f"{outer.prefix}{line.number} {part}", outer.depth + 1
        for (local, _, _), variable in captured:
            local = local._replace(type=resolve.inferred_type(scope, local.name, local.type))
            scope.variables[local.name] = replace(variable, local=local)
        return scope

    name, about, condition = line.syntax.parts
    timing = "before" if line.rule == "before" else "when"
    header = scope_for("if", Capabilities("if", only_looks=True))
    event = check_event(header, header.span(name), timing, line.rule)
    header.can = header.can._replace(event=event)
    player = expect(header, about, PLAYER) if about else None
    test = expect(header, condition, TRUTH) if condition else None
    parts: tuple[tree.PassivePart, ...] = ()
    if line.rule == "until":
        entries = [each for each in line.body if each.rule in ("when", "before")]
        problems = len(outer.deck.problems)
        lines = [each for each in line.body if each not in entries]
        settings = _check_body(scope_for("do", PASSIVE), lines)
        parts = () if outer.deck.has_errors(problems) else passives.split(settings)
        inner = [_delayed(outer, each, captured, repeats=True) for each in entries]
        body = tuple(sorted([*settings, *inner], key=lambda statement: statement.span.start))
    else:
        body = _check_body(scope_for("do", Capabilities(timing, event)), line.body)
    captures = tuple(capture for capture, _ in captured)
    return tree.Delayed(
        *header.head, line.rule, event, player, test, body, captures, parts, repeats
    )
