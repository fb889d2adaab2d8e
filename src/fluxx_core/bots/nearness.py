"""How near one player is to the goals, for all that a viewer knows."""

from typing import Final

from fluxx_core.bots import weights
from fluxx_core.engine import mypyc_attr
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import NO_ITEMS, UNLIMITED
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.rules.settings import (
    BLOCKS,
    CAN_WIN,
    COUNTS_AS,
    COUNTS_FOR,
    KINDS,
    as_goals_see,
    works,
)
from fluxx_core.engine.rules.victory import cards_barring, cards_serving
from fluxx_core.engine.rules.visibility import who_knows
from fluxx_core.engine.runtime.script import Program
from fluxx_core.views.goal_check import reading_of

_NEGLIGIBLE: Final = 0.002  # less than this is not worth reading a condition for
_FUEL_FOR_A_CLAUSE: Final = 2_000  # one that takes more counts as unmet
_MOST_FITTING: Final = 32  # cards that are looked for, for one need


@mypyc_attr(free_list_len=1)
class Nearness:
    """One player's nearness to the goals that are added to it.

    `in_all` is the sum over the goals. `in_reach` is how many of them they may expect to meet in
    `plays` plays.
    """

    def __init__(
        self,
        state: State,
        player: Player,
        bit: int,  # the viewer's
        plays: int,
        luck: float,  # the chance that they have a given unseen card by then
    ) -> None:
        self._state: Final = state
        self._player: Final = player
        self._bit: Final = bit
        self._plays: Final = plays
        self._luck: Final = luck
        in_force = state.in_force
        self._is_as_printed: Final = not (
            state.face_down
            or in_force[COUNTS_AS.hook]
            or in_force[KINDS.hook]
            or in_force[COUNTS_FOR.hook]
        )
        may_win = not in_force[CAN_WIN.hook] or state.query(CAN_WIN, player) is True
        self._can_win: Final = may_win and player not in state.eliminated
        self._may_be_barred: Final = _may_be_barred(state, player)
        self.in_all = 0.0
        self.in_reach = 0.0
        # Of the goal at hand:
        self._share = 0.0
        self._chance = 0.0
        self._plays_needed = 0

    def add(self, goal: CardInstance) -> None:
        """Adds the player's nearness to the goal to `in_all` and `in_reach`."""
        self._begin_with(goal)
        compiled = goal.compiled
        if self._is_as_printed and len(compiled.needed_cards) == len(compiled.needs):
            for card in compiled.needed_cards:
                if self._state.place[card.index] is not self._player.table:
                    self._count_missing_need(card.alone, NO_ITEMS)
        else:
            serving = cards_serving(self._state, self._player, compiled.needs)
            for number in range(len(serving)):
                if serving[number] is None:
                    self._count_missing_need(compiled.fitting[number][:_MOST_FITTING], serving)
        if self._share < _NEGLIGIBLE:
            return
        if goal.condition is not None:
            self._count_clauses(goal, goal.condition.program)
        bars = 0 if self._can_win else 1
        if self._may_be_barred:
            bars += len(cards_barring(self._state, self._player, goal))
        for _ in range(bars):
            self._share *= weights.BARRED
        self.in_all += self._share
        if not bars and 0 < self._plays_needed <= self._plays:
            self.in_reach += self._chance

    def _begin_with(self, goal: CardInstance) -> None:
        """Sets the share, the chance and the plays needed by where the goal itself lies."""
        zone = self._state.place[goal.index]
        self._chance, self._plays_needed = 0.0, 1
        if not knows(self._state, goal, self._bit):
            self._share = weights.GOAL_UNSEEN + weights.GOAL_MAYBE_IN_HAND * self._luck
            self._chance = self._luck
        elif zone.is_in_play and (zone.owner is None or zone.owner is self._player):
            is_working = works(self._state, goal)
            self._share = 1.0 if is_working else weights.BARRED
            self._chance, self._plays_needed = 1.0 if is_working else 0.0, 0
        elif zone.owner is self._player:
            self._share, self._chance = weights.GOAL_IN_HAND, 1.0
        else:
            self._share = weights.GOAL_DISCARDED if zone.owner is None else weights.GOAL_OF_ANOTHER

    def _count_missing_need(
        self, fitting: list[CardInstance], serving: list[CardInstance | None]
    ) -> None:
        """Counts a need that is not met, for which any of those cards would do."""
        place = self._state.place
        best, unseen, chance = 0.0, 0.0, 0.0
        for card in fitting:
            zone, share = place[card.index], 0.0
            if not knows(self._state, card, self._bit):
                unseen += weights.NEED_UNSEEN + weights.NEED_MAYBE_IN_HAND * self._luck
                chance += 0.0 if card.is_creeper else self._luck
            elif zone.owner is not self._player:
                share = weights.NEED_DISCARDED if zone.owner is None else weights.NEED_OF_ANOTHER
            elif not serving or card not in serving:
                share = weights.NEED_IN_HAND
                chance += 0.0 if zone.is_table else 1.0
            if share > best:
                best = share
        unseen = unseen if unseen < weights.NEED_IN_HAND else weights.NEED_IN_HAND
        self._share *= best if best > unseen else unseen
        self._chance *= chance if chance < 1.0 else 1.0
        self._plays_needed += 1

    def _count_clauses(self, goal: CardInstance, program: Program) -> None:
        """Counts the clauses of a condition. In a sample all can be read, secret or not."""
        fuel, left, granted = self._state.fuel, self._state.fuel.left, self._state.fuel.granted
        for clause in program.clauses:
            fuel.left, fuel.granted = _FUEL_FOR_A_CLAUSE, UNLIMITED  # so that no more is granted
            reading = reading_of(self._state, goal, self._player, clause)
            fuel.left, fuel.granted = left, granted
            if not reading.met:
                far = 1.0
                if reading.have is not None:
                    far = weights.CLAUSE_FAR ** (1.0 - reading.share())
                self._share *= weights.CLAUSE_UNMET * far
                self._chance *= weights.CLAUSE_IN_REACH * far
                self._plays_needed += 1


def knows(state: State, card: CardInstance, bit: int) -> bool:
    """Returns whether the viewer with that audience bit knows the card."""
    if state.place[card.index].viewers & bit and not state.is_face_down(card):
        return True
    return bool(who_knows(state, card) & bit)


def _may_be_barred(state: State, player: Player) -> bool:
    if state.in_force[BLOCKS.hook] or state.in_force[KINDS.hook]:
        return True
    for card in as_goals_see(state, player):
        if card.is_creeper:
            return True
    return False
