"""How long each question stays open, and who answers it then.

A chance to react must look the same to the others whatever its player holds.
"""

import random
import time
from collections import deque
from typing import Literal, NamedTuple

from fluxx_core import Decision, Game
from fluxx_core.web.seats import Whereabouts
from fluxx_core.web.tables import Table

_PAUSES_TO_REACT = 3  # of a bot, if the table's maker has set no time
_MOST_STEPS, _MOST_SECONDS = 120, 0.1  # for looking ahead from a chance to react


class Situation(NamedTuple):
    """What decides how long a question stays open, beside the table's settings."""

    is_bot: bool = False
    is_late: bool = False  # the player's clock ran out this turn
    is_held: bool = False  # the player has stopped the countdown to react
    is_decisive: bool = False  # the game could end if nobody reacts
    whereabouts: Whereabouts = "here"


class AutoAnswer(NamedTuple):
    """How long a decision stays open, and how the server answers it then.

    With `bot`, the table's bot answers. The others use `timeout_answer`, and `clock` also hurries
    the rest of the turn.
    """

    seconds: float
    then: Literal["bot", "timeout", "clock"]
    is_punctual: bool = False  # it passes if no answer is ready, as a delay would show a choice


def auto_answer_for(
    table: Table, decision: Decision, pace: float, situation: Situation
) -> AutoAnswer | None:
    """Returns how the server answers a decision, or None if it waits for a person.

    `pace` is a bot's pause in seconds.
    """
    is_the_designers = situation.is_bot or decision.kind == "react"
    if table.bots_wait and is_the_designers and not decision.is_formality:
        return None
    if decision.kind == "react":
        return _auto_answer_for_reaction(table, decision, pace, situation)
    if situation.is_bot:
        return AutoAnswer(pace, "bot")
    if situation.is_late:
        return AutoAnswer(pace, "timeout")
    if decision.is_formality:
        return AutoAnswer(pace * random.uniform(0.7, 1.5), "timeout")
    return _on_the_clock(table)


def is_shown_chance(table: Table, decision: Decision) -> bool:
    """Returns whether it is a chance to react that a person gets to answer.

    Alone among bots, they have nobody to hide an empty one from.
    """
    return decision.kind == "react" and (table.people_playing > 1 or not decision.is_formality)


def decisive_chances(table: Table) -> frozenset[str]:
    """Returns who has a chance to react to something that could end the game."""
    return frozenset(
        it.player
        for it in table.open_decisions
        if is_shown_chance(table, it)
        and not (it.is_formality and table.is_bot(it.player))
        and _could_end(table.game.sample(it.player, 0))  # a sample gives no secret away
    )


def _could_end(game: Game) -> bool:
    """Returns whether some picks end the game before its next play, if nobody reacts."""
    steps, until = deque([(game, "pass")]), time.thread_time() + _MOST_SECONDS
    for _ in range(_MOST_STEPS):
        if not steps or time.thread_time() > until:
            break
        game, option = steps.popleft()
        game = game.clone()
        game.choose(option)
        decision = game.decision
        if decision is None:
            return True
        if decision.kind == "choose":
            steps += [(game, each) for each in decision.options]
        elif decision.kind != "turn":
            steps.appendleft((game, decision.default))
    return False


def _auto_answer_for_reaction(
    table: Table, decision: Decision, pace: float, situation: Situation
) -> AutoAnswer | None:
    if situation.is_bot:
        is_punctual = pace > 0 and not situation.is_decisive
        return AutoAnswer(pace * random.uniform(0.4, 0.7), "bot", is_punctual)
    if not is_shown_chance(table, decision):
        return AutoAnswer(pace * 0.3, "timeout")
    is_alone = table.people_playing < 2
    is_held = situation.is_held and situation.whereabouts != "gone"
    if is_alone or is_held or situation.is_decisive or situation.whereabouts == "returning":
        return _on_the_clock(table)
    return AutoAnswer(table.settings.chance or pace * _PAUSES_TO_REACT, "timeout", True)


def _on_the_clock(table: Table) -> AutoAnswer | None:
    return AutoAnswer(table.settings.clock, "clock") if table.settings.clock else None
