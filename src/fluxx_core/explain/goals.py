"""Explains why nobody has won by a goal."""

from collections.abc import Iterator

from fluxx_core.engine.model.cards import CardInstance, Need
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.rules.settings import BARRED, CAN_WIN, TIE_BREAK, counts_as_one_of, works
from fluxx_core.engine.rules.victory import cards_barring, cards_serving, ending
from fluxx_core.engine.runtime.readonly import passes_test
from fluxx_core.engine.runtime.scope import FOR_A_GOAL, Scope
from fluxx_core.explain.inspector import Inspector
from fluxx_core.explain.naming import joined
from fluxx_core.explain.reasons import Reason, ReasonWriter
from fluxx_core.explain.settings import because_of, since_turned_off
from fluxx_core.language import tree
from fluxx_core.language.compiler import program_node
from fluxx_core.views.goal_check import contenders_for


def explain_goal(writer: ReasonWriter, state: State, goal: CardInstance) -> Iterator[Reason]:
    """Yields the reasons about a goal in play. Players who fall short in the same way share one."""
    if not works(state.clone(), goal):
        yield writer.at_key(
            "goal", goal, f"nobody can meet it, {since_turned_off(writer, state, goal)}"
        )
        return
    players: dict[tuple[str, str], list[Player]] = {}
    for player in contenders_for(state, goal):
        for each in _verdicts(writer, state.clone(), goal, player):
            players.setdefault(each, []).append(player)
    for (key, why), some in players.items():
        yield writer.at_key("goal", goal, why.replace("{}", writer.name(some), 1), key)


def _verdicts(
    writer: ReasonWriter, state: State, goal: CardInstance, player: Player
) -> Iterator[tuple[str, str]]:
    """Yields the card key and the text of each verdict. The first `{}` stands for the player."""
    if player in state.eliminated:
        yield "id", "not for {}, eliminated"
        return
    needs, is_met = goal.compiled.needs, True
    served = zip(needs, cards_serving(state, player, needs), strict=True)
    if lacking := [_missing_card(writer, state, player, need) for need, card in served if not card]:
        is_met = False
        yield "needs", f"not met by {{}}, for lack of {joined(lacking)}"
    if goal.condition and not passes_test(state, goal, goal.condition, player, None, FOR_A_GOAL):
        is_met, node = False, program_node(goal.condition.program)
        assert isinstance(node, tree.Condition)
        scope = Scope(goal, player, None, FOR_A_GOAL)
        inspector = Inspector(writer.name, state, (), scope)
        yield "condition", f"not met by {{}}: {inspector.why_so(node.test)}"
    obstacles = list(_obstacles(writer, state, goal, player)) if goal.type != "ungoal" else []
    if obstacles:
        yield (
            "id",
            f"{'met by {}, but' if is_met else 'for {} it is also'} barred: {joined(obstacles)}",
        )
    elif is_met:
        yield "id", "met by {}" + _why_the_game_goes_on(state)


def _missing_card(writer: ReasonWriter, state: State, player: Player, need: Need) -> str:
    """Returns the name of a need that no card serves, and why a card that is near does not."""
    table, copies = state.piles[player.table.index], state.deck.copies
    things = [copies[it[3:]][0] if it[:3] == "id:" and it[3:] in copies else it for it in need]
    name = joined(map(writer.name, things), "or")
    if any(card.kinds.intersection(need) for card in table if card in state.face_down):
        return f"{name} (no goal sees a face-down card)"
    if any(counts_as_one_of(state, card, need) for card in table):
        return f"another {name} (one card serves one need)"
    if any(card.kinds.intersection(need) for card in state.piles[player.hand.index]):
        return f"{name} (in the hand, not on the table)"
    return name


def _obstacles(
    writer: ReasonWriter, state: State, goal: CardInstance, player: Player
) -> Iterator[str]:
    """Yields what would keep the player from winning even with the goal met."""
    if barring := cards_barring(state, player, goal):
        yield f"{writer.name(barring)} {'blocks' if len(barring) == 1 else 'block'} the win"
    if not state.query(CAN_WIN, player):
        yield f"`can_win` is false{because_of(writer, state, CAN_WIN, player)}"
    if player in state.query(BARRED, goal):
        yield "a passive has them among the goal's `barred`"
    if player in state.seat_changes:
        yield "they are leaving"


def _why_the_game_goes_on(state: State) -> str:
    if state.outcome:
        return ""
    if ending(state):
        return ", but the game has not settled yet, or its end was cancelled"
    if state.in_force[TIE_BREAK.hook]:
        return ", but several rivals meet a goal and have the same `tie_break`"
    return ", but while several rivals meet a goal, the game goes on"
