"""The evaluation function: how good a position looks to one player. It knows no single card."""

import math
from typing import Final

from fluxx_core.bots import weights
from fluxx_core.bots.nearness import Nearness, knows
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.records import Outcome
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.turn import PHASES
from fluxx_core.engine.model.zones import DRAW_PILE, Player
from fluxx_core.engine.rules.counts import plays_left
from fluxx_core.engine.rules.order import next_after
from fluxx_core.engine.rules.settings import DRAW_COUNT, PARTNERS
from fluxx_core.engine.rules.victory import with_partners
from fluxx_core.views.goal_check import goals_seen_by

_NO_END: Final = 0.6  # a loop or a stalemate, as a share of an even chance


class Evaluator:
    """Scores positions for one player. With `is_wary` it reckons with every goal of the deck."""

    def __init__(self, me: Player, is_wary: bool) -> None:
        self.me: Final = me
        self._is_wary: Final = is_wary

    def evaluate(self, state: State) -> float:
        """Returns their chance of winning, from 0 to 1. This spends the state's fuel."""
        if state.outcome is not None:
            return self._worth_of_the_end(state, state.outcome)
        state.fuel.refill()
        try:
            return self._chance(state)
        except OutOfFuel:
            return _NO_END / len(state.players)

    def _worth_of_the_end(self, state: State, outcome: Outcome) -> float:
        if outcome.kind == "stalemate" or outcome.kind == "loop":
            return _NO_END / len(state.players)
        return 1.0 if self.me.name in outcome.winners else 0.0

    def _chance(self, state: State) -> float:
        """Returns the chance in a running game, from a win in this turn and from strength."""
        goals = state.deck.goals if self._is_wary else self._goals_at_hand(state)
        has_teams = bool(state.in_force[PARTNERS.hook])
        unseen = len(state.piles[DRAW_PILE.index])
        for player in state.players:
            unseen += 0 if player is self.me else len(state.piles[player.hand.index])
        is_under_way = PHASES[state.turn.stage] != "end"
        mover = state.turn.player if is_under_way else next_after(state, state.turn.player)
        at_once, ours_at_once, ours, total = 0.0, 0.0, 0.0, 0.0
        for player in state.players:
            near = self._nearness(state, player, unseen, is_under_way and player is mover)
            for goal in goals:
                near.add(goal)
            strength = math.exp(self._strength(state, player, near, player is mover))
            total += strength
            if near.in_reach:
                at_once = weights.WIN_IN_REACH * (near.in_reach if near.in_reach < 1.0 else 1.0)
            if player is self.me or (has_teams and self.me in with_partners(state, [player])):
                ours += strength
                ours_at_once += at_once if near.in_reach else 0.0
        return ours_at_once + (1.0 - at_once) * ours / total

    def _goals_at_hand(self, state: State) -> list[CardInstance]:
        """Returns the goals in sight, and those that give a pack's own values a worth."""
        goals = [it for it in goals_seen_by(state, self.me, self.me.bit) if it.type == "goal"]
        if state.deck.memories or state.deck.zones.declared:
            goals += [it for it in state.deck.goals if it.condition is not None and it not in goals]
        return goals

    def _nearness(self, state: State, player: Player, unseen: int, is_active: bool) -> Nearness:
        plays, draws = 0, 0
        if is_active:
            plays = plays_left(state)
        else:
            draws = state.query(DRAW_COUNT, player)
        if player is not self.me:
            for card in state.piles[player.hand.index]:
                draws += 0 if knows(state, card, self.me.bit) else 1
        luck = draws / unseen if draws < unseen else 1.0
        return Nearness(state, player, self.me.bit, plays, luck)

    def _strength(self, state: State, player: Player, near: Nearness, is_moving: bool) -> float:
        """Returns a weighted sum of the player's features; chances are the softmax of these."""
        hand, keepers, actions, surprises = state.piles[player.hand.index], 0, 0, 0
        for card in state.piles[player.table.index]:
            keepers += 1 if card.is_keeper else 0
        if player is self.me:
            for card in hand:
                actions += 1 if card.home is None else 0
                surprises += 1 if card.is_surprise else 0
        unseen = 0.0 if self._is_wary else weights.GOALS_OUT_OF_SIGHT
        return (
            weights.NEARNESS * math.log(near.in_all + weights.LEAST_NEARNESS + unseen)
            + (weights.MOVING if is_moving else 0.0)
            + weights.KEEPERS * math.sqrt(float(keepers))
            + (weights.OWN_HAND if player is self.me else weights.OTHER_HAND)
            * math.sqrt(float(len(hand)))
            + weights.ACTIONS * math.sqrt(float(actions))
            + weights.SURPRISES * math.sqrt(float(surprises))
        )
