"""The evidence that a sample must fit: what its player is shown that hidden cards decide."""

from typing import Any, Final

from fluxx_core.engine.actions.interrupts import Interruptible
from fluxx_core.engine.actions.picks import Pick
from fluxx_core.engine.effects.choosing import wording_of
from fluxx_core.engine.flow.turn import ask_again
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.records import GameOver
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import VALUES
from fluxx_core.engine.model.zones import GOALS, Player
from fluxx_core.engine.rules.memory import value_of, who_sees_value
from fluxx_core.engine.rules.settings import (
    BARRED,
    BLOCKS,
    COUNTS_AS,
    IGNORES,
    PLAYABLE,
    SAFE_FROM,
    SETTINGS,
    TIE_BREAK,
)
from fluxx_core.engine.rules.victory import ending
from fluxx_core.engine.rules.visibility import who_knows

OTHER_QUESTION: Final = 1_000_000  # a distance beyond that of any settings and values
_MOST_NUMBER_DISTANCE: Final = 100
_UNSHOWN: Final = [BLOCKS, COUNTS_AS, BARRED, IGNORES, TIE_BREAK, SAFE_FROM]  # no view has these


class Evidence:
    """What the asked player is shown. With the same open cards, equal evidence looks alike."""

    def __init__(self, figures: list[Any], question: list[Any], blanks: list[Any]) -> None:
        self.figures: Final = figures  # settings and values
        self.question: Final = question
        self.blanks: Final = blanks  # the values in its wording

    def distance_to(self, other: "Evidence") -> int:
        distance = _distance(self.figures, other.figures) + _distance(self.blanks, other.blanks)
        return distance + OTHER_QUESTION * _distance(self.question, other.question)


def _distance(one: Any, other: Any) -> int:
    """Returns 0 for equal values, and less the more alike they are, to guide a search."""
    if one == other:
        return 0
    if isinstance(one, list) and isinstance(other, list):
        extra = abs(len(one) - len(other))
        return extra + sum([_distance(a, b) for a, b in zip(one, other, strict=False)])
    if isinstance(one, int) and isinstance(other, int):
        return min(abs(one - other), _MOST_NUMBER_DISTANCE)
    return 1


def has_only_plain_secrets(state: State) -> bool:
    """Returns whether a new deal would only move idle cards between hands and piles."""
    deck = state.deck
    return deck.takes_quick_paths and not (
        deck.zones.declared or state.face_down or state.remembered or state.lasting
    )


def fits_every_deal(state: State) -> bool:
    """Returns whether no deal can change the evidence, as nothing in force reads hidden cards."""
    if not has_only_plain_secrets(state) or (state.stack and not _is_an_open_pick(state)):
        return False
    reads = topics.NOTHING
    for listeners in state.in_force:
        for listener in listeners:
            reads |= listener.ability.program.reads
    for goal in state.piles[GOALS.index]:
        if goal.condition is not None:
            reads |= goal.condition.program.reads
    return not reads & (topics.HANDS | topics.PILES)


def _is_an_open_pick(state: State) -> bool:
    """Returns whether the question is a pick with no blanks, and of no card out of sight."""
    pick, wording = state.stack[-1], wording_of(state)
    if not isinstance(pick, Pick) or (wording is not None and wording.parts):
        return False
    if pick.card is not None and not _is_known(state, pick.card):
        return False
    for item in pick.left:
        if isinstance(item, CardInstance) and not state.place[item.index].viewers & state.asked.bit:
            return False
    return True


def evidence_of(state: State) -> Evidence:
    """Returns the settings, values and question that the asked player is shown."""
    state = state.clone()
    shown: list[Any] = []
    for setting in SETTINGS.values():
        if state.in_force[setting.hook] and setting not in _UNSHOWN:
            try:
                for subject in _subjects(state, setting.of, setting is PLAYABLE):
                    state.fuel.refill()
                    shown.append(state.query(setting, subject))
            except OutOfFuel:
                shown.append(None)
    if state.in_force[VALUES] or state.lasting:
        _add_the_values(state, shown)
    state.fuel.refill()
    evidence = Evidence(shown, [], [])
    try:
        _add_the_question(state, evidence)
    except (GameOver, OutOfFuel):
        evidence.question.append(None)
    return evidence


def _subjects(state: State, of: str, is_about_the_hand: bool = False) -> list[Any]:
    """Returns whose settings or values count: the game (None), the players or known cards."""
    if of != "card":
        players: list[Player | None] = [None]
        return players if of == "game" else state.players
    if is_about_the_hand:
        return state.piles[state.asked.hand.index]
    cards = [card for zone in state.zones() if zone.is_in_play for card in state.piles[zone.index]]
    return [card for card in cards if card not in state.face_down and _is_known(state, card)]


def _add_the_values(state: State, shown: list[Any]) -> None:
    """Adds the remembered values that the player sees."""
    lasting: list[Any] = [each.card for each in state.lasting]
    for memory in state.deck.memories.values():
        is_on_lasting = memory.of == "card" and not memory.is_printed
        try:
            for holder in _subjects(state, memory.of) + (lasting if is_on_lasting else []):
                if who_sees_value(state, holder, memory) & state.asked.bit:
                    state.fuel.refill()
                    shown.append(_as_seen(state, value_of(state, holder, memory)))
        except OutOfFuel:
            shown.append(None)


def _as_seen(state: State, value: Any) -> Any:
    if isinstance(value, list):
        return [_as_seen(state, item) for item in value]
    return "" if isinstance(value, CardInstance) and not _is_known(state, value) else value


def _is_known(state: State, card: CardInstance) -> bool:
    return bool(who_knows(state, card) & state.asked.bit)


def _add_the_question(state: State, evidence: Evidence) -> None:
    """Adds the question, by asking it again as loading would."""
    shown = evidence.question
    state.is_asking, depth = False, len(state.stack)
    if not depth:
        end = ending(state)  # the game had settled, so nobody had won
        shown.append(None if end is None else end.outcome())
        ask_again(state)
    else:
        frame = state.stack[-1]
        if isinstance(frame, Interruptible):
            shown.append([frame.is_pending(state, event) for event in frame.events])
        frame.step(state)
    if state.is_asking and len(state.stack) == depth:
        shown.extend([state.asked, state.asking_card, sorted(state.options)])
        if wording := wording_of(state):
            evidence.blanks.extend(_as_seen(state, wording.values(state)))
