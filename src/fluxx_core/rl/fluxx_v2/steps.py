"""The work of a vector environment's step in each game: playing on, and observing."""

from typing import Any, Final, NamedTuple

import numpy as np

from fluxx_core.bots import RandomBot, decide
from fluxx_core.engine import loop
from fluxx_core.engine.model.state import State
from fluxx_core.game import View
from fluxx_core.game.game import Game, state_of
from fluxx_core.rl.fluxx_v2.actions import Actions, seats_in
from fluxx_core.rl.fluxx_v2.fast_encoder import FastEncoder
from fluxx_core.rl.fluxx_v2.observations import Observer

_NO_SAMPLER: Final[Any] = None


class Episode(NamedTuple):
    """A game of an agent against bots."""

    game: Game
    agent: str
    bots: dict[str, Any]  # by player
    max_decisions: float


class Batch:
    """What the agents of a vector environment see at one step. Each game adds a row."""

    def __init__(self, observer: Observer, actions: Actions, fast: FastEncoder, size: int) -> None:
        self._observer: Final = observer
        self._actions: Final = actions
        self._fast: Final = fast
        self._features: Final = len(observer.layout.names)
        self.observations: Final[Any] = np.zeros((size, self._features), np.float32)
        self._numbers: Final[Any] = self.observations.reshape(-1).data
        self._flags: Final = bytearray(size * len(actions.names))
        self.masks: Final[Any] = np.ndarray((size, len(actions.names)), np.int8, self._flags)
        # For each game, the action of each option. One whose episode has ended has none.
        self.offers: Final[list[list[int]]] = []

    def add(self, game: Game, state: State, agent: str, goes_on: bool) -> None:
        """Adds the row of a game, which stands at that state."""
        row = len(self.offers)
        offer = self._actions.offered_in(state) if goes_on else []
        if offer is not None and (goes_on or not state.is_asking):
            out = self._numbers[row * self._features : (row + 1) * self._features]
            viewer = next(player for player in state.players if player.name == agent)
            self._fast.write(state, viewer, out)
        else:
            view: View = game.view(agent)
            self.observations[row] = self._observer.vector(view, seats_in(view))
            offer = list(self._actions.offer_of(view)) if goes_on else []
        first = row * len(self._actions.names)
        for action in offer:
            self._flags[first + action] = 1
        self.offers.append(offer)


def step_all(
    slots: list[Any], offers: list[list[int]], actions: list[int], batch: Batch
) -> list[int]:
    """Takes a step in each slot of a vector environment, and returns those whose episodes end.

    Each is added to the batch at once, while its game is still in the processor's cache.
    """
    ended = []
    for row, slot in enumerate(slots):
        offer, goes_on = offers[row], True
        if not offer:
            slot.deal()
        episode: Episode = slot.episode
        state: State = state_of(episode.game)
        if offer:
            action = actions[row]
            goes_on = action in offer and _play_until_asked(episode, state, offer.index(action))
            if slot.render_mode == "human":
                slot.render()
        batch.add(episode.game, state, episode.agent, goes_on)
        if not goes_on:
            ended.append(row)
    return ended


def _play_until_asked(episode: Episode, state: State, option: int) -> bool:
    """Takes the agent's option of that number, then the bots' answers and all formalities.

    Returns True when the agent has a decision, or False if the game is over or truncated first.
    """
    decision = state.decision
    assert decision
    answer: Any = decision.options[option]
    while True:
        if not loop.choose(state, answer):
            episode.game.choose(answer)  # a bot may give a list, or a wrong answer
        decision = state.decision
        if decision is None or decision.number > episode.max_decisions:
            return False
        if len(decision.options) == 1 and decision.is_formality:
            answer = decision.options[0]
        elif decision.player == episode.agent:
            return True
        elif type(bot := episode.bots[decision.player]) is RandomBot:  # by a quicker way
            answer = bot.choose_among(decision.options, _NO_SAMPLER)
        else:
            answer = decide(bot, episode.game)
