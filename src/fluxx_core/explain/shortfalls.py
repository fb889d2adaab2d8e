"""Words why a statement does nothing, or less than it says.

The statement is run on a clone of the game, and itself tells the tracer why it gives up. So nothing
here knows a verb: only the causes, which `engine/model/tracer.py` lists.
"""

from contextlib import suppress
from typing import assert_never

from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.log import AppendOnlyList
from fluxx_core.engine.model.records import GameOver
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import POWERS
from fluxx_core.engine.model.tracer import SHORTFALL, Shortfall, Tracer
from fluxx_core.engine.model.values import NUMBER, distinct
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.rules.settings import within_reach
from fluxx_core.engine.runtime.readonly import list_targets, passes_test
from fluxx_core.engine.runtime.scope import FOR_AN_EFFECT, Scope
from fluxx_core.engine.runtime.script import Script
from fluxx_core.explain.inspector import Inspector
from fluxx_core.explain.naming import Namer, a_card_of_its_type, joined
from fluxx_core.language import tree
from fluxx_core.language.compiler import program_node
from fluxx_core.language.facts import operands_of

# The causes for which one card of a move stays where it is.
_REFUSALS = (
    "cannot_go",
    "never_moves",
    "safe",
    "no_such_zone",
    "owner_is_out",
    "holds_no_pile",
    "creeper_in_hand",
)


def shortfall_of(inspector: Inspector, script: Script, line: tree.Statement) -> str | None:
    """Returns the rest of a sentence about the script's next statement, if that falls short."""
    found, it = _run_next_statement(inspector, script)
    if not found:
        return None
    inspector, first = inspector.at(it), found[0]
    is_partly_done = any(each.cause == "partly_done" for each in found)
    if first.cause in (*_REFUSALS, "already_there") or is_partly_done:
        refusals = _refusals(inspector, line, found, with_cards_already_there=not is_partly_done)
        if refusals and is_partly_done:
            return f"left some cards where they were: {refusals}"
        if refusals:
            return f"did nothing: {refusals}"
    if first.cause == "pile_runs_out" and is_partly_done:
        where = joined(map(inspector.name, first.subject))
        return f"ran short: it found only {first.detail} to draw in {where}"
    if is_partly_done:
        return None
    if first.cause in ("nothing_to_pick", "no_choice"):
        return _describe(inspector, line, first)
    return f"did nothing: {_describe(inspector, line, first)}"


def why_a_power_cannot_begin(name: Namer, state: State, card: CardInstance, you: Player) -> str:
    """Returns why the power's `if` fails or it has no target, or nothing if neither is so."""
    power = card.abilities["power"]
    node = program_node(power.program)
    assert isinstance(node, tree.Power)
    if power.hook != POWERS:
        return f"it only answers `{node.event}`"
    inspector = Inspector(name, state, (), Scope(card, you, None, FOR_AN_EFFECT))
    if node.test and not passes_test(state.clone(), card, power, you):
        return inspector.why_so(node.test)
    if node.targets and not list_targets(state.clone(), card, power, you):
        return f"there is no `target`: {inspector.why_empty(node.targets)}"
    if node.targets and not within_reach(state.clone(), you, inspector.value(node.targets)):
        return f"each `target` is `safe_from` {name(you)}"
    return ""


def copy_of(script: Script) -> Script:
    """Returns a copy of a script that can be run on, even that of a passive."""
    twin = script.copy()
    assert isinstance(twin, Script)
    twin.scope.so_far = script.scope.so_far
    return twin


def _run_next_statement(inspector: Inspector, script: Script) -> tuple[list[Shortfall], object]:
    """Returns what the statement tells the tracer, and what it leaves in `it`."""
    state, twin = inspector.clone_state(), copy_of(script)
    tracer = state.tracer = Tracer({SHORTFALL}, AppendOnlyList())
    statement = twin.program.statements[twin.next]
    twin.next += 1
    with suppress(GameOver, OutOfFuel):
        statement.run(state, twin)
    found: list[Shortfall] = [entry.subject for entry in tracer.entries.latest()]
    own = [each for each in found if each.cause != "no_subjects" or each.subject is statement]
    return own, twin.scope.it


def _operands(line: tree.Statement) -> list[tree.Expr]:
    """Returns the values that the line cannot do without."""
    if isinstance(line, tree.SwapValues):  # it needs the holders; their values may be nothing
        return [side.subject for side in (line.left, line.right) if side.subject]
    return [node for node in operands_of(line) if isinstance(node, tree.Expr)]


def _why_an_operand_is_nothing(inspector: Inspector, line: tree.Statement) -> str:
    for operand in _operands(line):
        if inspector.value(operand) in (None, []):
            return inspector.why_empty(operand)
    return "that is nothing"


def _refusals(
    inspector: Inspector,
    line: tree.Statement,
    found: list[Shortfall],
    with_cards_already_there: bool,
) -> str:
    """Returns why cards of a move stay, with those that share a reason named together."""
    cards_by_reason: dict[str, list[CardInstance]] = {}
    for each in found:
        if each.cause in _REFUSALS:
            cards_by_reason.setdefault(_describe(inspector, line, each), []).append(each.subject)
    reasons = [
        f"{why} ({inspector.name(distinct(cards))})" for why, cards in cards_by_reason.items()
    ]
    refused = [card for cards in cards_by_reason.values() for card in cards]
    there = [
        it.subject for it in found if it.cause == "already_there" and it.subject not in refused
    ]
    if there and with_cards_already_there:
        reasons.append(
            f"{inspector.name(there)} {'is' if len(there) == 1 else 'are'} there already"
        )
    return "; ".join(reasons)


def _describe(inspector: Inspector, line: tree.Statement, shortfall: Shortfall) -> str:
    """Returns one shortfall in words."""
    cause, subject, detail, name = (
        shortfall.cause,
        shortfall.subject,
        shortfall.detail,
        inspector.name,
    )
    match cause:
        case "no_value" | "no_subjects":
            return _why_an_operand_is_nothing(inspector, line)
        case "no_value_for":
            return _why_an_operand_is_nothing(inspector.at(subject), line)
        case "no_count":
            numbers = [part for part in _operands(line) if part.type == NUMBER]
            return inspector.facts(numbers) or "the number is not above 0"
        case "cannot_go":
            where = "on a table" if detail.is_table else f"among {name(detail)}"
            return f"{a_card_of_its_type(subject)} cannot lie {where}"
        case "never_moves":
            return "basic and meta rules never move"
        case "safe":
            return f"a passive keeps cards `safe_from` {name(detail)}"
        case "barred":
            return f"a Creeper, `can_win` or `barred` keeps {name(subject)} from winning by it"
        case "no_such_zone":
            return "there is no such place"
        case "owner_is_out":
            return f"{name(detail)} is eliminated"
        case "holds_no_pile" if detail is subject:
            return "a card cannot lie on itself"
        case "holds_no_pile":
            return f"{name(detail)} is not face up in play, so it holds no pile"
        case "creeper_in_hand":
            return "a Creeper cannot lie in a hand"
        case "both_empty":
            return "both are empty"
        case "eliminated":
            return f"{name(subject)} is eliminated"
        case "same_zone":
            return "it draws from that very hand"
        case "pile_runs_out":
            return f"there is no card in {joined(map(name, subject))}"
        case "never_played":
            return "basic and meta rules are never played"
        case "being_played":
            return f"{name(subject)} is being played already"
        case "not_playable":
            return f"{name(subject)} is not `playable`"
        case "face_down":
            return f"{name(subject)} is face down"
        case "no_ability":
            return f"{name(subject)} has no `{detail}`"
        case "power_cannot_begin":
            state, you = inspector.clone_state(), inspector.scope.you
            why = why_a_power_cannot_begin(name, state, subject, you)
            return f"for the power of {name(subject)}, {why or 'each target has had its uses'}"
        case "nothing_to_pick":
            why = _why_an_operand_is_nothing(inspector, line)
            return f"gave {name(subject)} nothing to pick: {why}"
        case "no_choice":
            return f"did not ask {name(subject)}, who had no choice but {name(detail)}"
        case "not_in_the_move":
            return f"this move is not of {name(subject)}"
        case "cancelled_already":
            return "it was cancelled already"
        case "remembers_nothing":
            return f"{name(subject)} is not face up in play, so it remembers nothing"
        case "same_value":
            return f"it stays {name(subject)}"
        case "value_refused" if isinstance(subject, CardInstance):  # only its host can be refused
            rule = "a Creeper attaches only to a Keeper of its own table"
            return f"it cannot be {name(detail)}: {rule}"
        case "value_refused":
            return f"it cannot be {name(detail)}"
        case "already_there" | "partly_done":
            raise AssertionError("`shortfall_of` deals with these")
        case _:
            assert_never(cause)
