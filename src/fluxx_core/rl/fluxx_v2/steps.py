"""The work of a vector environment's step in one game: playing on, and observing."""

from typing import Any

from fluxx_core.bots import decide
from fluxx_core.engine import loop
from fluxx_core.engine.model.state import State
from fluxx_core.game.game import Game, state_of
from fluxx_core.rl.fluxx_v2.actions import Actions, seats_in
from fluxx_core.rl.fluxx_v2.observations import Observer


def play_until_asked(
    game: Game, option: str, agent: str, bots: dict[str, Any], max_decisions: Any
) -> bool:
    """Takes the option, and the bots' answers and formalities until the agent has a decision.

    Returns False if the game is over or truncated first.
    """
    state = state_of(game)
    answer: Any = option
    while True:
        if not loop.choose(state, answer):
            game.choose(answer)  # a bot may give a list, or a wrong answer
        decision = state.decision
        if decision is None or decision.number > max_decisions:
            return False
        if len(decision.options) == 1 and decision.is_formality:
            answer = decision.options[0]
        elif decision.player == agent:
            return True
        else:
            answer = decide(bots[decision.player], game)


def observe_into(
    observer: Observer, actions: Actions, game: Game, agent: str, out: Any, mask: Any
) -> dict[int, str]:
    """Writes the agent's observation and mask over two arrays of zeros.

    Returns the options by action. If the episode has ended, `mask` is None and there are none.
    """
    state: State = state_of(game)
    offer = actions.offer_in(state) if mask is not None else None
    if offer is None or not observer.write_quickly(state, out.data):
        view = game.view(agent)
        seats = seats_in(view)
        out[:] = observer.vector(view, seats)
        if mask is None or view.decision is None:
            return {}
        offer = dict(zip(actions.offered(view.decision, seats), view.decision.options, strict=True))
    flags = mask.data
    for action in offer:
        flags[action] = 1
    return offer
