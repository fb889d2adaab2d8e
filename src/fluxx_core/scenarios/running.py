"""Runs a scenario: as a test, or to get a game that stands where the scenario does."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from fluxx_core.arguments import as_int, checked_config, checked_truth, shown
from fluxx_core.engine.model.cards import FIXED_TYPES
from fluxx_core.engine.model.config import GameConfig
from fluxx_core.errors import FluxxError, IllegalChoice, PackError, printable
from fluxx_core.explain.reasons import Reason, indented
from fluxx_core.explain.why import why
from fluxx_core.game.game import Game, Undo
from fluxx_core.packs.conversion import convert
from fluxx_core.packs.deck import Deck, contents_of
from fluxx_core.packs.files import PathLike, checked_paths
from fluxx_core.packs.limits import Quota
from fluxx_core.packs.python_data import DataSource
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.source import FilePlace
from fluxx_core.packs.yaml_reader import read_documents
from fluxx_core.scenarios.loading import load_suite
from fluxx_core.scenarios.memory import entries_of
from fluxx_core.scenarios.positions import Given, arrange, cards_left_out
from fluxx_core.scenarios.reading import read_given
from fluxx_core.scenarios.scenario import (
    OPTIONAL,
    Answer,
    Expectation,
    Scenario,
    is_answer,
    is_at_an_optional_question,
    take_step,
)
from fluxx_core.scenarios.truth import remembered_in, truth_of
from fluxx_core.wording import in_a_row

_MOST_LISTED = 20
_ORDERED = ("draw", "seats")  # other lists are expected in any order


class Mismatch(NamedTuple):
    """One way in which the game differs from a step."""

    place: FilePlace
    what: str
    expected: str
    actual: str


class Failure(NamedTuple):
    """The first step of a scenario that went wrong. `str` gives the report on it."""

    scenario: Scenario
    mismatches: list[Mismatch]
    game: Game

    def __str__(self) -> str:
        return report_on(self.scenario, self.game, self, every_line=False)


def report_on(scenario: Scenario, game: Game, failure: Failure | None, every_line: bool) -> str:
    """Returns what went wrong, if anything, and the game's story with its reasons."""
    lines = [f"{scenario.place}: scenario passed: {scenario.name}"]
    if failure:
        lines = [f"{failure.mismatches[0].place}: scenario failed: {scenario.name}"]
        for place, what, expected, actual in failure.mismatches:
            lines += [
                f"  {what} (line {place.line})",
                f"    expected: {expected}",
                f"    actual:   {actual}",
            ]
        lines.append("  the game up to there:")
    reasons = why(game, 0, every_line=every_line)
    # A meta rule is in every game, and its idleness would bury the reason for the failure.
    idle = [it for it in reasons if not every_line and _is_of_an_idle_meta_rule(game, it)]
    lines += [f"    {indented(each)}" for each in reasons if each not in idle]
    if names := sorted({game.deck.cards[each.card].name for each in idle if each.card}):
        lines.append(f"    `--trace` also says when and why {in_a_row(names)} did nothing.")
    return "\n".join(map(printable, lines))


def _is_of_an_idle_meta_rule(game: Game, reason: Reason) -> bool:
    is_idle = reason.kind in ("idle", "not_heard", "false")
    return is_idle and reason.card is not None and game.deck.cards[reason.card].type == "meta"


def run_scenario(scenario: Scenario) -> tuple[Game, Failure | None]:
    """Returns the game as the scenario leaves it, and the first step that went wrong, if any."""
    game = arrange(scenario.deck, scenario.given)
    for step in scenario.steps:
        if isinstance(step, Answer):
            mismatches = list(_answer(game, step))
        else:
            mismatches = _expect(game, step, scenario)
        if mismatches:
            return game, Failure(scenario, mismatches, game)
    return game, None


def _answer(game: Game, step: Answer) -> Iterator[Mismatch]:
    """Take the step, and yield a mismatch if the game refuses it."""
    try:
        take_step(game, step.player, step.option)
        return
    except IllegalChoice as error:
        actual = str(error)
    decision = game.decision
    if decision is None:
        actual = f"the game is over ({truth_of(game)['outcome']})"
    elif is_answer(step.option.removeprefix(OPTIONAL)):
        actual = f"{decision.player} is asked, with the options {_written(decision.options)}"
    yield Mismatch(step.place, "an answer", f"{step.player} can pick {step.option}", actual)


def _expect(game: Game, step: Expectation, scenario: Scenario) -> list[Mismatch]:
    """Check an `expect`, after any optional question, and any formality at which it fails."""
    while True:
        decision, is_optional = game.decision, is_at_an_optional_question(game)
        if not is_optional or step.values.get("optional"):
            mismatches = list(_compare(game, step, scenario))
            if not (mismatches and decision and decision.is_formality):
                return mismatches
        assert decision
        game.choose(decision.default)


def _compare(game: Game, step: Expectation, scenario: Scenario) -> Iterator[Mismatch]:
    truth = truth_of(game)
    truth["optional"] = is_at_an_optional_question(game)
    if "out_of_game" in step.values:
        named = Counter(truth["out_of_game"]) - cards_left_out(game.deck, scenario.given)
        truth["out_of_game"] = list(named.elements())
    for key, expected in step.values.items():
        for what, wanted, actual in _pairs_to_compare(game, truth, key, expected):
            if isinstance(wanted, list) and isinstance(actual, list) and key not in _ORDERED:
                wanted, actual = sorted(wanted), sorted(actual)
            if wanted != actual:
                yield Mismatch(step.places[key], what, _written(wanted), _written(actual))


def _pairs_to_compare(
    game: Game, truth: dict[str, Any], key: str, expected: Any
) -> Iterator[tuple[str, Any, Any]]:
    """Yields a label, the expected value and the actual one for each part of an `expect` key."""
    if key == "memory":
        for name, holder, value in entries_of(contents_of(game.deck).compiled, expected):
            label = f"{name} of {holder}" if holder else name
            yield label, value, remembered_in(game, name, holder)
    elif key == "rules":
        cards = game.deck.cards
        yield key, [id for id in expected if cards[id].type not in FIXED_TYPES], truth[key]
    elif key == "attached":
        is_met = expected.keys() == truth[key].keys() and all(
            _are_the_hosts(hosts, truth[key][id]) for id, hosts in expected.items()
        )
        yield key, expected, expected if is_met else truth[key]
    elif isinstance(expected, dict):
        for name, value in expected.items():
            yield f"{key} of {name}", value, truth[key][name]
    else:
        yield key, expected, truth.get(key)


def _are_the_hosts(expected: str | list[str], actual: str | list[str]) -> bool:
    """A list has a host for each attached copy of a Creeper. One id is that of any copy."""
    hosts = [actual] if isinstance(actual, str) else actual
    return expected in hosts if isinstance(expected, str) else sorted(expected) == sorted(hosts)


def _written(value: Any) -> str:
    """Returns the value as a scenario would write it."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def from_scenario(
    file: PathLike,
    line: int | None = None,
    *,
    to_the_end: bool = False,
    allow: Iterable[PathLike] = (),
    at_once: bool = False,
    hide_hands: bool = True,
    undo: Undo = False,
) -> Game:
    """A game that stands where the file's only scenario ends.

    With `line`, it is the scenario at that line, after the answers above the line, or with
    `to_the_end` after all of them. It stops at an answer that the game does not take. Raises
    `PackError` for mistakes in the files.
    """
    if line is not None and as_int(line) is None:
        raise FluxxError(f"`line` is a whole number, not {shown(line)}")
    suite = load_suite(checked_paths([file], "from_scenario"), checked_paths(allow, "allow"))
    if errors := [each for each in suite.diagnostics if each.severity == "error"]:
        raise PackError(errors)
    scenario = _scenario_at(suite.scenarios, file, line)
    answers = [
        step
        for step in scenario.steps
        if isinstance(step, Answer) and (line is None or to_the_end or step.place.line < line)
    ]
    return _open(scenario.deck, scenario.given, answers, at_once, hide_hands, undo)


def from_position(deck: Deck, data: object, at_once: bool, hide_hands: bool, undo: Undo) -> Game:
    """Returns a game at a `given` that comes as Python data. Its errors name their keys."""
    source, reporter = DataSource("given", data), Reporter()
    with source.naming_keys():
        keys = None
        for node in read_documents(source, reporter, Quota()) or ():
            keys = convert(node, "scenario.json#/$defs/given", reporter, keeps_empty=True)
        if reporter.errors or keys is None:
            raise reporter.failure()
        given = read_given(keys, node, deck, reporter)
        if reporter.errors:
            raise reporter.failure()
    return _open(deck, given, [], at_once, keys.get("hide_hands", hide_hands), undo)


def _open(
    deck: Deck, given: Given, answers: list[Answer], at_once: bool, hide_hands: bool, undo: Undo
) -> Game:
    """Returns the game after those answers, for people to play on."""

    def game_with(config: GameConfig) -> Game:
        game = arrange(deck, given, config)
        with suppress(IllegalChoice):
            for step in answers:
                take_step(game, step.player, step.option)
        return game

    game = game_with(checked_config(given.hide_hands, at_once, undo, given.first, given.always_ask))
    if checked_truth(hide_hands) and not given.hide_hands:
        hidden = game_with(checked_config(True, at_once, undo, given.first))
        while hidden.decision and hidden.decision.is_formality:
            hidden.choose(hidden.decision.default)
        # Or else hiding asks what the steps leave open.
        if not answers or truth_of(hidden) == truth_of(game):
            return hidden
    return game


def _scenario_at(scenarios: list[Scenario], file: PathLike, line: int | None) -> Scenario:
    if len({each.place.file for each in scenarios}) != 1:
        raise FluxxError(f"{shown(file)} is no file of scenarios")
    if line is not None:
        return next((it for it in reversed(scenarios) if it.place.line <= line), scenarios[0])
    if len(scenarios) > 1:
        choices = [printable(f"  {each.place}  {each.name}") for each in scenarios[:_MOST_LISTED]]
        if len(scenarios) > _MOST_LISTED:
            choices.append(f"  and {len(scenarios) - _MOST_LISTED} more")
        raise FluxxError("\n".join(["that file has several scenarios; give one's line:", *choices]))
    return scenarios[0]
