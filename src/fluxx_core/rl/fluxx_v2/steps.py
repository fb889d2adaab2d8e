"""The work of a vector environment's step in one game: playing on, and observing."""

from typing import Any, Final

from fluxx_core.bots import RandomBot, decide
from fluxx_core.engine import loop
from fluxx_core.engine.model.state import State
from fluxx_core.game import View
from fluxx_core.game.game import Game, state_of
from fluxx_core.rl.fluxx_v2.actions import Actions, seats_in
from fluxx_core.rl.fluxx_v2.observations import Observer

_NO_SAMPLER: Final[Any] = None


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
        elif type(bot := bots[decision.player]) is RandomBot:  # the usual one, by a quicker way
            answer = bot.choose_among(decision.options, _NO_SAMPLER)
        else:
            answer = decide(bot, game)


def observe_all(
    observer: Observer, actions: Actions, seats: list[Any], observations: Any, masks: Any
) -> list[dict[int, str]]:
    """Writes a row of each array of zeros for each game, and returns its options by action.

    `seats` has each game, its agent, and whether the episode goes on. If not, it has no options.
    """
    numbers, width = observations.reshape(-1).data, len(observer.layout.names)
    flags, offers = masks.reshape(-1).data, []
    for row in range(len(seats)):
        game, agent, goes_on = seats[row]
        state: State = state_of(game)
        offer = actions.offer_in(state) if goes_on else None
        out = numbers[row * width : (row + 1) * width]
        if offer is None or not observer.write_quickly(state, out):
            view: View = game.view(agent)
            observations[row] = observer.vector(view, seats_in(view))
            offer = actions.offer_of(view) if goes_on else {}
        for action in offer:
            flags[row * len(actions.names) + action] = 1
        offers.append(offer)
    return offers
