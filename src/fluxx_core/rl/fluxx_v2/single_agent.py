"""The Gymnasium environment: one seat, with bots in the others."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from fluxx_core.arguments import shown
from fluxx_core.bots import Bot, decide, make_bot
from fluxx_core.errors import FluxxError, IllegalChoice
from fluxx_core.game import Game
from fluxx_core.rl.fluxx_v2.actions import action_number
from fluxx_core.rl.fluxx_v2.multi_agent import MultiAgentEnv
from fluxx_core.rl.fluxx_v2.observations import Vector

Opponent = str | Callable[[int], Bot]  # a name, or what makes one from a seed

_MOST_DEALS = 1_000  # tries of `reset` at a game in which the agent has a decision
_SEED_LIMIT = 2**63


class SingleAgentEnv(gymnasium.Env[Vector, Any]):
    """One seat of a game as a Gymnasium environment."""

    metadata = {"render_modes": MultiAgentEnv.metadata["render_modes"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, table: MultiAgentEnv, opponents: Opponent | Sequence[Opponent]) -> None:
        self.encoder, self.render_mode = table.encoder, table.render_mode
        self.agent = table.possible_agents[0]
        self.observation_space = table.observation_space(self.agent)["observation"]
        self.action_space = table.action_space(self.agent)
        self._table = table
        self._makers = _makers_of(opponents, len(table.possible_agents) - 1)
        self._bots: dict[str, Bot] = {}
        self._mask: NDArray[np.int8] = np.zeros(len(self.encoder.actions), np.int8)

    @property
    def game(self) -> Game:
        """The true game, with every secret, and so not for the agent."""
        return self._table.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, dict[str, Any]]:
        """Starts an episode. A game that ends before the agent decides anything is dealt again."""
        super().reset(seed=seed)
        self._deal()
        return self._observe(is_over=False)

    def step(self, action: Any) -> tuple[Vector, float, bool, bool, dict[str, Any]]:
        """Takes an action. A masked one loses the episode, since Gymnasium allows any."""
        if not self._mask.any():
            raise IllegalChoice("no episode is running: call `reset` first", "game_over")
        table = self._table
        if not self._mask[action_number(action, len(self._mask))]:
            observation, info = self._observe(is_over=True)
            return observation, -1.0, True, False, info | {"illegal_action": True}
        table.step(action)
        self._let_the_others_play()
        observation, info = self._observe(self._is_over())
        ends = table.terminations[self.agent], table.truncations[self.agent]
        return observation, table.rewards[self.agent], *ends, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns the action mask, under the name that sb3-contrib looks for."""
        return self._mask.astype(np.bool_)

    def render(self) -> Any:
        """Tells the story as a spectator saw it: "ansi" returns it, "human" prints what is new."""
        return self._table.render()

    def _deal(self) -> None:
        """Starts a game, and plays it up to the agent's first decision."""
        table, rng = self._table, self.np_random
        for _ in range(_MOST_DEALS):
            seat = int(rng.integers(len(table.possible_agents)))
            self.agent, *others = table.possible_agents[seat:] + table.possible_agents[:seat]
            self._bots = {
                name: make(int(rng.integers(_SEED_LIMIT)))
                for name, make in zip(others, cycle(self._makers))
            }
            table.reset(int(rng.integers(_SEED_LIMIT)))
            self._let_the_others_play()
            if not self._is_over():
                return
        raise FluxxError(
            f"{_MOST_DEALS:,} games of `{self.encoder.deck.id}` in a row were over or truncated "
            "before the agent had anything to decide"
        )

    def _let_the_others_play(self) -> None:
        """Plays on until the agent has a question that is not asked only to hide a hand."""
        table = self._table
        while (decision := table.game.decision) and not self._is_over():
            if decision.is_formality:
                table.choose(decision.default)
            elif decision.player != self.agent:
                table.choose(decide(self._bots[decision.player], table.game))
            else:
                break

    def _is_over(self) -> bool:
        return self._table.terminations[self.agent] or self._table.truncations[self.agent]

    def _observe(self, is_over: bool) -> tuple[Vector, dict[str, Any]]:
        seen = self._table.observe(self.agent)
        self._mask = np.zeros_like(self._mask) if is_over else seen["action_mask"]
        return seen["observation"], {"action_mask": self._mask.copy()}


def _makers_of(opponents: Any, seats: int) -> list[Callable[[int], Bot]]:
    given = list(opponents) if isinstance(opponents, list | tuple) else [opponents]
    if not 1 <= len(given) <= seats:
        raise FluxxError(f"`opponents` lists {len(given)} bots, but the other seats are {seats}")
    makers = [partial(make_bot, each) if isinstance(each, str) else each for each in given]
    for each, make in zip(given, makers, strict=True):
        rule = "each of `opponents` is a bot's name, or makes a bot when called with a seed"
        try:
            bot = make(0)
        except TypeError as error:
            raise FluxxError(f"{rule}; {shown(each)} is neither") from error
        if not hasattr(bot, "choose"):
            raise FluxxError(f"{rule}; {shown(each)} is neither")
    return makers
