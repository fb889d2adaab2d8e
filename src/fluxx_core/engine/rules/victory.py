"""Who meets a goal, who is barred, and whether the game is over."""

from typing import Any, Final

from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance, Need
from fluxx_core.engine.model.records import Outcome
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import Query
from fluxx_core.engine.model.values import NO_ITEMS, distinct
from fluxx_core.engine.model.zones import GOALS, Player
from fluxx_core.engine.rules.order import still_in
from fluxx_core.engine.rules.settings import (
    BARRED,
    BLOCKS,
    CAN_RETURN,
    CAN_WIN,
    COUNTS_AS,
    COUNTS_FOR,
    IGNORES,
    KINDS,
    PARTNERS,
    TIE_BREAK,
    as_goals_see,
    counts_as_one_of,
    works,
)
from fluxx_core.engine.runtime.readonly import passes_test
from fluxx_core.engine.runtime.scope import FOR_A_GOAL

VERDICT_READS: Final = topics.TABLES | topics.GOALS  # besides what the goals' conditions read


class Ending:
    """How the game would end. With no winners, everyone loses."""

    def __init__(self, winners: list[Player], cards: list[CardInstance]) -> None:
        self.winners: Final = winners
        self.cards: Final = cards

    def outcome(self) -> Outcome:
        ids = [card.id for card in self.cards]
        if self.winners:
            return Outcome("won", tuple([player.name for player in self.winners]), tuple(ids))
        return Outcome("lost", (), tuple(distinct(ids)))


class _Ending(Query):
    """The query for how the game would end now."""

    def work_out(self, state: State, subject: Any) -> Any:
        qualified: list[Player] = NO_ITEMS
        met: list[CardInstance] = NO_ITEMS
        ungoals: list[CardInstance] = NO_ITEMS
        for goal in _goals_in_play(state):
            for player in players_meeting(state, goal):
                if goal.type == "ungoal":
                    ungoals = [*ungoals, goal]
                elif not is_barred(state, player, goal):
                    qualified, met = [*qualified, player], [*met, goal]
        if len(qualified) > 1 and state.in_force[TIE_BREAK.hook]:
            scores: list[int] = [state.query(TIE_BREAK, player) for player in qualified]
            best = [place for place, score in enumerate(scores) if score == max(scores)]
            qualified, met = [qualified[it] for it in best], [met[it] for it in best]
        if qualified:
            if team := _team_of_all(state, qualified):
                return Ending(team, distinct(met))
        elif ungoals:
            return Ending(NO_ITEMS, distinct(ungoals))
        return _by_elimination(state) if state.eliminated else None


class _Met(Query):
    """The query for whether anyone meets a goal."""

    def work_out(self, state: State, subject: Any) -> Any:
        return bool(players_meeting(state, subject))


class _Qualifies(Query):
    """The query for whether a player meets a goal and is not barred from it."""

    def work_out(self, state: State, subject: Any) -> Any:
        for goal in _goals_in_play(state):
            if goal.type != "ungoal" and subject in players_meeting(state, goal):
                if not is_barred(state, subject, goal):
                    return True
        return False


QUALIFIES: Final = _Qualifies(VERDICT_READS)
_ENDING: Final = _Ending(VERDICT_READS)
_MET: Final = _Met(VERDICT_READS)


def ending(state: State) -> Ending | None:
    """Returns a win if one player or team qualifies, or a loss if only an Ungoal holds."""
    found: Ending | None = state.query(_ENDING)
    return found


def is_winning(state: State, player: Player) -> bool:
    found = ending(state)
    return found is not None and player in found.winners


def with_partners(state: State, players: list[Player]) -> list[Player]:
    """Returns those who win if these do. Nobody who is leaving does."""
    team = [player for player in players if player not in state.seat_changes]
    if state.in_force[PARTNERS.hook]:
        team += [partner for player in team for partner in state.query(PARTNERS, player)]
    return distinct([player for player in team if player not in state.seat_changes])


def is_a_goal_in_play(state: State, card: CardInstance) -> bool:
    return card.home is GOALS.kind and state.place[card.index].is_in_play


def is_met(state: State, card: CardInstance) -> bool:
    """Returns whether the card is a goal in play that anyone meets, barred or not."""
    return is_a_goal_in_play(state, card) and state.query(_MET, card) is True


def players_meeting(state: State, goal: CardInstance) -> list[Player]:
    """Returns those who have what the goal asks for, barred or not."""
    meeting: list[Player] = NO_ITEMS
    owner = state.place[goal.index].owner
    for player in _candidates(state, goal) if owner is None else [owner]:
        if _has_all(state, player, goal.compiled.needs) and (
            goal.condition is None
            or passes_test(state, goal, goal.condition, player, None, FOR_A_GOAL)
        ):
            meeting = [*meeting, player]
    return meeting if meeting and works(state, goal) else NO_ITEMS


def is_barred(state: State, player: Player, goal: CardInstance) -> bool:
    """Returns whether a Creeper, a setting or their leaving keeps them from winning by it."""
    if player in state.seat_changes or not may_win_by(state, player, goal):
        return True
    for card in as_goals_see(state, player):
        if _bars(state, card, goal):
            return True
    return False


def may_win_by(state: State, player: Player, goal: CardInstance) -> bool:
    """Returns whether `can_win` holds for the player, and the goal's `barred` lacks them."""
    if state.in_force[BARRED.hook] and player in state.query(BARRED, goal):
        return False
    return state.query(CAN_WIN, player) is True


def cards_barring(state: State, player: Player, goal: CardInstance) -> list[CardInstance]:
    return [card for card in as_goals_see(state, player) if _bars(state, card, goal)]


def cards_serving(state: State, player: Player, needs: list[Need]) -> list[CardInstance | None]:
    """Returns a card or None for each need, so that as few as possible go without."""
    table = as_goals_see(state, player)
    if not table:
        return [None for _ in needs]
    serving: dict[CardInstance, Need] = {}
    for need in needs:
        _augment(state, need, table, serving, set())
    found: list[CardInstance | None] = []
    for need in needs:
        free = [card for card in table if serving.get(card) == need and card not in found]
        found.append(free[0] if free else None)
    return found


def _bars(state: State, card: CardInstance, goal: CardInstance) -> bool:
    """Returns whether the card blocks a win: a Creeper does, unless needed or ignored."""
    if not state.query(BLOCKS, card):
        return False
    if state.in_force[IGNORES.hook] and counts_as_one_of(state, card, state.query(IGNORES, goal)):
        return False
    return not counts_as_one_of(state, card, goal.compiled.needed_kinds)


def _goals_in_play(state: State) -> list[CardInstance]:
    if not state.deck.zones.has_piles_in_play:
        return state.piles[GOALS.index]
    zones = [zone for zone in state.zones() if zone.is_in_play]
    return [card for zone in zones for card in state.piles[zone.index] if card.home is GOALS.kind]


def _team_of_all(state: State, players: list[Player]) -> list[Player]:
    """Returns the first team that has all these players in it, if there is one."""
    for player in players:
        team = with_partners(state, [player])
        if all(other in team for other in players):
            return team
    return NO_ITEMS


def _by_elimination(state: State) -> Ending | None:
    """Returns the ending if nobody can return, and at most one team is left."""
    if any(state.query(CAN_RETURN, player) for player in state.eliminated):
        return None
    left = still_in(state, state.players)
    team = _team_of_all(state, left)
    return Ending(team, NO_ITEMS) if team or not left else None


def _candidates(state: State, goal: CardInstance) -> list[Player]:
    """Returns who could meet the goal. A needed card that is unique leaves only its owner."""
    in_force = state.in_force
    if in_force[COUNTS_AS.hook] or in_force[KINDS.hook] or in_force[COUNTS_FOR.hook]:
        return still_in(state, state.players)
    owner: Player | None = None
    for card in goal.compiled.needed_cards:
        zone = state.place[card.index]
        if not zone.is_table or (owner is not None and zone.owner is not owner):
            return NO_ITEMS
        owner = zone.owner
    return still_in(state, state.players) if owner is None else [owner]


def _has_all(state: State, player: Player, needs: list[Need]) -> bool:
    """Returns whether each need can get a card of its own: a matching, by augmenting paths."""
    if not needs:
        return True
    table = as_goals_see(state, player)
    serving: dict[CardInstance, Need] = {}
    return all(_augment(state, need, table, serving, set()) for need in needs)


def _augment(
    state: State,
    need: Need,
    table: list[CardInstance],
    serving: dict[CardInstance, Need],
    tried: set[CardInstance],
) -> bool:
    """Looks for an augmenting path that gives the need a card, and applies it to `serving`."""
    state.fuel.spend(len(table))
    for card in table:
        if counts_as_one_of(state, card, need) and card not in tried:
            tried.add(card)
            if card not in serving or _augment(state, serving[card], table, serving, tried):
                serving[card] = need
                return True
    return False
