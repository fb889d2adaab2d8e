"""A scenario and its steps, and how a game takes one step."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fluxx_core.answers import rounds
from fluxx_core.engine.actions.picks import BY_CHOICE, Pick
from fluxx_core.engine.model.config import GameConfig
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.turn import BEFORE_THE_DRAW
from fluxx_core.engine.rules.settings import EARLY_POWERS
from fluxx_core.errors import Diagnostic, FluxxError, IllegalChoice, printable
from fluxx_core.game.game import Game, give, state_of
from fluxx_core.packs.deck import Deck
from fluxx_core.packs.source import FilePlace
from fluxx_core.scenarios.positions import Given

OPTIONAL = "optional:"  # before a step that is meant for an optional question
GIVE = "give:"  # before the id of a card that is put into the hand
SEAT_CHANGES = ("seat:join", "seat:leave")  # steps that are no answers


@dataclass(frozen=True, slots=True)
class Answer:
    """A step that gives the game an input: an option, an event, a card or a change of seats."""

    place: FilePlace
    player: str
    option: str


@dataclass(frozen=True, slots=True)
class Expectation:
    """An `expect` step. `values` holds its keys and values, and `places` where each key is."""

    place: FilePlace
    values: Mapping[str, Any]
    places: Mapping[str, FilePlace]


@dataclass(frozen=True, slots=True)
class Scenario:
    """A checked scenario: every card and player that it names, answers aside, exists."""

    place: FilePlace
    name: str
    deck: Deck
    given: Given
    steps: tuple[Answer | Expectation, ...]


@dataclass(frozen=True, slots=True)
class BrokenScenario:
    """A scenario that cannot run, or a file with errors that belong to no scenario."""

    place: FilePlace
    name: str
    errors: tuple[Diagnostic, ...] = ()

    def __str__(self) -> str:
        heading = printable(f"{self.place}: scenario cannot run: {self.name}")
        return "\n".join([heading, *(f"  {each}" for each in self.errors)])


def take_step(game: Game, player: str, step: str) -> None:
    """Take an answer or another input. Raises `IllegalChoice` if the game cannot.

    Optional questions and formalities that the step is not meant for get their default first.
    """
    option = step.removeprefix(OPTIONAL)
    while game.decision:
        if is_answer(option):
            fits = game.decision.player == player and option in game.decision.options
        else:
            fits = not (option.startswith(GIVE) and state_of(game).stack)
        if is_at_an_optional_question(game):
            if fits and option != step:
                break
        elif fits or not game.decision.is_formality:
            break
        game.choose(game.decision.default)
    take_input(game, player, option)


def take_input(game: Game, player: str, option: str) -> None:
    """Give the game a step's input at once, whatever question it stands at."""
    if is_answer(option):
        game.choose(option, player=player)
        return
    verb, _, rest = option.partition(":")
    try:
        if verb == "event":
            game.announce(rest, player)
        elif verb == "give":
            give(game, rest, player)
        else:
            getattr(game, rest)(player)
    except FluxxError as error:
        raise IllegalChoice(str(error)) from None


def is_answer(option: str) -> bool:
    """Whether a step picks an option, rather than being something that the host does."""
    return option not in SEAT_CHANGES and not option.startswith(("event:", GIVE))


def is_at_an_optional_question(game: Game) -> bool:
    """Whether the first question is the one before the draw, or on going below a limit."""
    if game.decision is None:
        return False
    state = rounds.open_questions(state_of(game))[0]
    if not state.stack:
        return state.turn.stage == BEFORE_THE_DRAW and not _is_set_by_a_card(state)
    top = state.stack[-1]
    return isinstance(top, Pick) and top.reason != BY_CHOICE and top.may_stop()


def _is_set_by_a_card(state: State) -> bool:
    """Whether a card sets `early_powers`. Scenarios have always had to answer that question."""
    if not state.in_force[EARLY_POWERS.hook]:
        return False
    twin = state.clone()
    twin.config = GameConfig(False, rules_version=1)
    twin.rearranged(EARLY_POWERS.reads)
    return bool(twin.query(EARLY_POWERS, twin.turn.player))
