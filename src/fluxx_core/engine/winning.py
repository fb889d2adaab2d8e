"""Who meets a goal, who is barred, and the end of the game."""

from collections.abc import Sequence
from typing import ClassVar, Final

from fluxx_core.engine.cards import Piece
from fluxx_core.engine.places import GOALS, GOALS_IN_PLAY, TABLES, Player
from fluxx_core.engine.records import GameOver, Outcome
from fluxx_core.engine.script import Scope
from fluxx_core.engine.settings import ASPECT_OF, setting, works
from fluxx_core.engine.state import State


class GoalScope(Scope):
    judges_goal: ClassVar[bool] = True


# What any verdict depends on, besides the goals' own conditions.
VERDICT_READS: Final = (
    TABLES | GOALS_IN_PLAY | ASPECT_OF["can_win"] | ASPECT_OF["blocks"] | ASPECT_OF["counts_as"]
)


def check_the_end(state: State) -> None:
    met = _goals_met(state)
    if met:
        qualified = _qualified(state, met)
        if len(qualified) == 1:
            [(winner, goals)] = qualified.items()
            raise GameOver(Outcome("won", winner.name, tuple(goals)))
        ungoals = dict.fromkeys(goal.id for goal, _ in met if goal.type == "ungoal")
        if ungoals and not qualified:
            raise GameOver(Outcome("lost", None, tuple(ungoals)))


def is_winning(state: State, player: Player) -> bool:
    met = _goals_met(state)
    return bool(met) and list(_qualified(state, met)) == [player]


def meeting(state: State, goal: Piece) -> Sequence[Player]:
    """The players who have what the goal asks for, barred or not."""
    players: Sequence[Player] = state.players
    if needs := goal.design.needs:
        players = _candidates(state, needs)
        if not players:
            return ()
        players = [player for player in players if _has_all(state, player, needs)]
    if goal.condition and goal.condition.test and players:
        state.reading |= goal.condition.reads
        state.spend(goal.condition.cost * len(players), goal)
        test = goal.condition.test
        players = [player for player in players if test.value(state, GoalScope(goal, player))]
    return players if players and works(state, goal) else ()


def _goals_met(state: State) -> list[tuple[Piece, Player]]:
    met = []
    for goal in state.piles[GOALS]:
        for player in meeting(state, goal):
            met.append((goal, player))
    return met


def _candidates(state: State, needs: Sequence[str]) -> Sequence[Player]:
    """A quick first look: a card that is alone of its kind rules out all but its owner."""
    players: Sequence[Player] = state.players
    for need in () if "counts_as" in state.hooks else needs:
        if card := state.book.only_one.get(need):
            zone = state.place[card.index]
            if zone.aspect != TABLES or zone.owner not in players or zone.owner is None:
                return ()
            players = (zone.owner,)
    return players


def counts_as(state: State, card: Piece, kind: str) -> bool:
    if kind in card.kinds:
        return True
    return "counts_as" in state.hooks and kind in setting(state, "counts_as", card)


def _qualified(state: State, met: list[tuple[Piece, Player]]) -> dict[Player, list[str]]:
    qualified: dict[Player, list[str]] = {}
    for goal, player in met:
        if goal.type == "goal" and not _is_barred(state, player, goal):
            qualified.setdefault(player, []).append(goal.id)
    return qualified


def _is_barred(state: State, player: Player, goal: Piece) -> bool:
    return not setting(state, "can_win", player) or any(
        setting(state, "blocks", card)
        and not any(counts_as(state, card, need) for need in goal.design.needs)
        for card in _face_up(state, player)
    )


def _has_all(state: State, player: Player, needs: Sequence[str]) -> bool:
    """Whether each need can be given a card of its own: a matching, by augmenting paths."""
    table = _face_up(state, player)
    serving: dict[Piece, str] = {}

    def serve(need: str, tried: set[Piece]) -> bool:
        state.spend(len(table))
        for card in table:
            if card not in tried and counts_as(state, card, need):
                tried.add(card)
                if card not in serving or serve(serving[card], tried):
                    serving[card] = need
                    return True
        return False

    return all(serve(need, set()) for need in needs)


def _face_up(state: State, player: Player) -> list[Piece]:
    return [card for card in state.piles[player.table] if card not in state.face_down]
