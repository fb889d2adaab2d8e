"""Setting a game up, and running it from one decision to the next."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from fluxx_core.engine.cards import Piece
from fluxx_core.engine.listeners import hear, rebuild_hooks
from fluxx_core.engine.places import BASICS, DRAW_PILE, EVERYONE, OUT_OF_GAME, RUNNING, Zone
from fluxx_core.engine.records import Entry, Event, GameOver, Outcome
from fluxx_core.engine.script import Script
from fluxx_core.engine.seating import can_change_seats, change_a_seat
from fluxx_core.engine.state import FUEL, State
from fluxx_core.engine.turn import answer_turn, take_turn
from fluxx_core.engine.values import Runaway

_STEP_COST: Final = 8
_RECENT_ENTRIES: Final = 60


def lay_out(state: State, zone: Zone, cards: Iterable[Piece]) -> None:
    """Say where cards lie before the game starts. Nothing is logged, and nobody hears it."""
    state.piles[zone] = list(cards)
    for card in state.piles[zone]:
        state.place[card.index] = zone


def set_up(state: State) -> None:
    state.piles[OUT_OF_GAME] = []
    state.piles[DRAW_PILE] = state.shuffled(state.book.loose)
    state.place = [DRAW_PILE] * len(state.place)
    lay_out(state, BASICS, state.book.fixed)
    rebuild_hooks(state, state.book.fixed)
    try:
        hear(state, Event("game_starts", state.active))
    except Runaway as runaway:
        _end(state, _loop(state, runaway))
    else:
        run(state)


def run(state: State, option: str | None = None) -> None:
    """Take the answer, if any, and go on until someone must decide or the game is over."""
    state.fuel = FUEL
    state.decision = None
    stack = state.stack
    try:
        while True:
            if option is not None:
                state.decisions += 1
                if stack:
                    stack[-1].answer(state, option)
                else:
                    answer_turn(state, option)
            while state.decision is None:
                state.fuel -= _STEP_COST
                if state.fuel < 0:
                    raise Runaway
                if state.seat_changes and can_change_seats(state):
                    change_a_seat(state)
                elif stack:
                    stack[-1].step(state)
                else:
                    take_turn(state)
            if not state.seat_changes or state.asked not in state.seat_changes:
                return
            option, state.decision = state.decision.default, None  # for someone who is leaving
    except GameOver as over:
        _end(state, over.outcome)
    except Runaway as runaway:
        _end(state, _loop(state, runaway))
    except RecursionError:  # a chain of settings, each as deep as a value may be
        _end(state, _loop(state, Runaway()))


def entries(state: State) -> Iterator[Entry]:
    """The log, newest first."""
    entry = state.log
    while entry:
        if entry[1] == "landed":  # a play and its landing, kept as one to save memory
            *_, player, cards, origin, home = entry
            yield (None, "play", EVERYONE, player, cards, RUNNING, home)
            yield (None, "played", EVERYONE, player, cards, origin, RUNNING)
        else:
            yield entry
        entry = entry[0]


def _end(state: State, outcome: Outcome) -> None:
    state.outcome = outcome
    state.decision = None
    state.seat_changes = state.triggers = ()
    state.stack.clear()
    state.record("game_ended", None)


def _loop(state: State, runaway: Runaway) -> Outcome:
    """Name the cards that were running, or else those that have just been."""
    cards = [frame.this for frame in state.stack if isinstance(frame, Script)]
    cards += filter(None, runaway.args)
    cards = [card for card in cards if card not in state.face_down]
    recent = [
        entry[4][0]
        for entry in islice(entries(state), _RECENT_ENTRIES)
        if entry[1] in ("played", "triggered")
    ]
    cards += [card for card in recent if recent.count(card) > 1]
    return Outcome("loop", None, tuple(sorted({card.id for card in cards or recent[:1]})))
