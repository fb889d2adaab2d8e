"""Writes the game so far as a scenario that passes."""

import os
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import groupby, islice, takewhile
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from fluxx_core._resources import CARDDEFS
from fluxx_core.arguments import shown
from fluxx_core.engine.loop import decision_of
from fluxx_core.engine.model import tracer
from fluxx_core.engine.model.tracer import TraceEntry
from fluxx_core.errors import FluxxError
from fluxx_core.game import Game
from fluxx_core.game.game import game_at, state_of
from fluxx_core.packs import limits
from fluxx_core.packs.assembly import LOOSE_CARDS
from fluxx_core.packs.contents import DeckContents, as_written
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.files import PathLike, bundled_packs, real
from fluxx_core.packs.installed import offers
from fluxx_core.scenarios.memory import entries_of
from fluxx_core.scenarios.past import MOST_STARTS, Moment, past_of
from fluxx_core.scenarios.positions import Given, arrange
from fluxx_core.scenarios.scenario import (
    OPTIONAL,
    is_answer,
    is_at_an_optional_question,
    take_input,
)
from fluxx_core.scenarios.truth import memory_of, remembered_in, truth_of

_RESERVED_NAMES = ("expect", "none")  # no player of a scenario can be called so
_DEFAULT_NAME = "The game so far"
_LONGEST_NAME = 300  # as in schema/scenario.json
_EXPECTED_KEYS = ("tables", "hands", "rules", "goals", "turn", "asked", "outcome", "winners")


class _Step(NamedTuple):
    """An input of the game, as a step to write."""

    turn: int
    player: str
    option: str
    is_needed: bool  # or else a scenario implies it


class _Repetition(NamedTuple):
    """A position and steps that repeat a game, and the game that they lead to."""

    given: Given
    steps: list[_Step]
    twin: Game


def as_scenario(game: Game, name: str = _DEFAULT_NAME, *, folder: PathLike | None = None) -> str:
    """YAML for `fluxx test`: a position, every answer since, and how things stand now.

    It starts as early as today's cards lead to this position, or later if the file would be too
    long to load. It names the deck by paths from the `folder` that it will be kept in, or else by
    ids, which do for bundled packs and within a pack. Cards that it cannot name are written out.
    """
    if not isinstance(game, Game):
        raise FluxxError(f"`as_scenario` writes a `Game`, not {shown(game)}")
    if not isinstance(folder, str | os.PathLike | None):
        raise FluxxError(f"`folder` is a path, not {shown(folder)}")
    if taken := [each.name for each in state_of(game).roster if each.name in _RESERVED_NAMES]:
        raise FluxxError(f"a scenario can have no player called {shown(taken[0])}")
    header = _deck_lines(contents_of(game.deck), folder)
    title = str(name)[:_LONGEST_NAME] or _DEFAULT_NAME
    past = past_of(game)
    while True:
        given, steps, twin = _earliest_that_repeats(game, past)
        text = "\n".join([*header, *_scenario_lines(game, twin, title, given, steps), ""])
        if len(steps) < limits.ITEMS and len(text.encode(errors="replace")) <= limits.FILE_BYTES:
            return text
        # The loader would refuse so long a file, so start later.
        past = past[len(past) // 2 + 1 :]


def _deck_lines(deck: DeckContents, folder: PathLike | None) -> list[str]:
    """Returns the file's `deck`, and under `cards` those that it would otherwise lack."""
    if folder is not None and deck.files.paths:
        names = [_name_of(source, folder) for source in deck.files.paths]
        unnamed = list(deck.files.added_namespaces)
    else:
        names = deck.packs_id.split("+")
        last_first = reversed(deck.definition["namespaces"])
        unnamed = list(
            takewhile(lambda key: key.split()[0] == LOOSE_CARDS and key not in names, last_first)
        )
    lines = [f"deck: {_flow(names)}"]
    if deck.id != deck.packs_id and (ids := _left_out(deck, unnamed)):
        lines.append(f"without: {_flow(ids)}")
    if cards := _cards_in(deck, unnamed):
        lines.append(yaml.dump({"cards": cards}, Dumper=_ScenarioDumper, **_STYLE).rstrip("\n"))
    return lines


def _left_out(deck: DeckContents, unnamed: list[str]) -> list[str]:
    """Returns the ids that the deck's named packs define, but of which it has no card of theirs."""
    namespaces = deck.definition["namespaces"]
    defined = {id for key in namespaces.keys() - unnamed for id in namespaces[key]["ids"]}
    kept = {id for id, card in deck.cards.items() if card["namespace"] not in unnamed}
    return sorted(defined - kept)


def _cards_in(deck: DeckContents, namespaces: list[str]) -> list[dict[str, Any]]:
    """Returns the cards of those namespaces as a card file has them."""
    cards = [
        as_written(card) for card in deck.definition["cards"] if card["namespace"] in namespaces
    ]
    memory: dict[str, Any] = {}
    for key, namespace in deck.definition["namespaces"].items():
        if key in namespaces:
            memory |= namespace.get("memory", {})
    if memory and cards:  # any card may declare it for all
        cards[0]["memory"] = memory
    return cards


def _name_of(source: Path, folder: PathLike) -> str:
    """Returns what a scenario file in that folder calls a pack or a card file."""
    if real(source.parent) == real(CARDDEFS) and source.name in bundled_packs():
        return source.name
    for name, [offer, *others] in offers().items():
        if not others and (folders := offer.folders()) and real(folders[1]) == real(source):
            return name
    try:
        path = Path(os.path.relpath(source, folder)).as_posix()
    except ValueError:  # they are on two drives
        return source.as_posix()
    return path if path.startswith("../") else f"./{path}"


def _earliest_that_repeats(game: Game, past: list[Moment]) -> _Repetition:
    """Returns the first position from which the later inputs lead to this game, and the steps."""
    starts = ((place, each) for place, each in enumerate(past) if isinstance(each, Given))
    for place, given in islice(starts, 2 * MOST_STARTS):
        inputs = [each for each in past[place:] if isinstance(each, TraceEntry)]
        if found := _if_it_repeats(game, given, inputs):
            return found
    raise FluxxError(
        "no scenario can say this game yet: it needs a turn that begins with no lasting effect, "
        "extra turn or missed turn to come"
    )


def _if_it_repeats(game: Game, given: Given, entries: list[TraceEntry]) -> _Repetition | None:
    """Returns the position and its steps if they lead to this game. `chance` is a last resort."""
    config, end = state_of(game).config, _position(game)
    always_ask = config.always_ask and not config.hide_hands
    given = replace(given, always_ask=always_ask, hide_hands=config.hide_hands)
    for each in (replace(given, chance=""), given):
        twin = arrange(game.deck, each)
        try:
            steps = list(_steps_taken(twin, entries, config.rules_version))
        except FluxxError:
            continue
        if _position(twin) == end:
            return _Repetition(each, _without_needless(steps), twin)
    return None


def _steps_taken(twin: Game, entries: list[TraceEntry], rules_version: int) -> Iterator[_Step]:
    """Give the twin the traced inputs, and yield a step for each."""
    turn = 0

    def pass_over_newer_questions() -> Iterator[_Step]:
        while rules_version == 1 and twin.decision and is_at_an_optional_question(twin):
            yield _Step(turn, twin.decision.player, OPTIONAL + "done", is_needed=False)
            twin.choose("done")

    for entry in entries:
        turn += entry.kind == tracer.TURN
        if entry.kind == tracer.INPUT:
            yield from pass_over_newer_questions()
            player, option = entry.subject
            is_optional = is_at_an_optional_question(twin)
            is_implied = twin.decision is not None and (
                option == "done" if is_optional else twin.decision.is_formality
            )
            written = OPTIONAL + option if is_optional else option
            yield _Step(turn, player, written, not (is_implied and is_answer(option)))
            take_input(twin, player, option)
    yield from pass_over_newer_questions()


def _without_needless(steps: list[_Step]) -> list[_Step]:
    """Drop each implied step, unless it is the last or the next could be taken in its place."""
    kept: list[_Step] = []
    for step in reversed(steps):
        if (
            step.is_needed
            or not kept
            or not is_answer(kept[-1].option.removeprefix(OPTIONAL))
            or (kept[-1].player, kept[-1].option) == (step.player, step.option)
            or (kept[-1].option.startswith(OPTIONAL) and step.option.startswith(OPTIONAL))
        ):
            kept.append(step)
    return kept[::-1]


def _position(game: Game) -> tuple[dict[str, Any], dict[str, Any]]:
    """Returns the game's truth and its memory, without answers that are still sealed."""
    plain = game_at(game.deck, state_of(game).clone(), game.seed)
    if state_of(plain).round:
        state_of(plain).decision = decision_of(state_of(plain))
    truth = truth_of(plain)
    return truth | {"out_of_game": sorted(truth["out_of_game"])}, memory_of(state_of(game))


def _scenario_lines(
    game: Game, twin: Game, name: str, given: Given, steps: list[_Step]
) -> list[str]:
    """Returns the YAML of the scenario. `twin` is the game that its steps lead to."""
    usual, (truth, memory) = asdict(Given()), _position(game)
    lines = ["scenarios:", f"  - name: {_flow(name)}", "    given:"]
    for key, value in asdict(given).items():
        if key == "players" or (value != usual[key] and _without_empty(value)):
            lines += _entry(key, _without_empty(value), 6)
    lines.append("    steps:")
    for turn, its_steps in groupby(steps, key=attrgetter("turn")):
        if turn:
            lines.append(f"      # Turn {turn}")
        lines += [f"      - {_flow(step.player)}: {_flow(step.option)}" for step in its_steps]
    lines.append("      - expect:")
    if is_at_an_optional_question(game):
        lines += _entry("optional", True, 10)
    is_over = truth["outcome"] != "none"
    for key in _EXPECTED_KEYS:
        if key not in (("turn", "asked") if is_over else ("outcome", "winners")):
            lines += _entry(key, truth[key], 10)
    for key, holder, _ in list(entries_of(contents_of(game.deck).compiled, memory)):
        # With what passives do to it. Of a card's copies, the twin has the one that is checked.
        now = remembered_in(twin, key, holder)
        memory[key] = now if holder is None else memory[key] | {holder: now}
    if memory:
        lines += _entry("memory", memory, 10)
    return lines


def _entry(key: str, value: Any, indent: int) -> list[str]:
    margin = " " * indent
    if isinstance(value, dict) and key not in ("attached", "under_way"):
        return [f"{margin}{key}:", *(f"{margin}  {_flow(k)}: {_flow(v)}" for k, v in value.items())]
    return [f"{margin}{key}: {_flow(value)}"]


def _without_empty(value: Any) -> Any:
    is_by_player = isinstance(value, dict) and all(isinstance(it, list) for it in value.values())
    return {key: cards for key, cards in value.items() if cards} if is_by_player else value


def _flow(value: Any) -> str:
    """Returns the value as YAML on one line."""
    text = yaml.dump([value], Dumper=_ScenarioDumper, default_flow_style=True, **_STYLE)
    return str(text).strip()[1:-1]


class _ScenarioDumper(yaml.SafeDumper):
    """Writes no text over several lines, and `None` as a scenario does."""


def _represent_text(dumper: _ScenarioDumper, text: str) -> yaml.Node:
    style = None if text.isprintable() else '"'  # which spells line breaks out
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_ScenarioDumper.add_representer(str, _represent_text)
_ScenarioDumper.add_representer(type(None), lambda dumper, _: dumper.represent_str("none"))
_STYLE: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": float("inf")}
