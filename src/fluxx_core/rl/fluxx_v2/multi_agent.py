"""The PettingZoo environment."""

import random
from numbers import Real
from typing import Any, ClassVar, Literal, SupportsIndex, get_args

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from fluxx_core.arguments import whole_number
from fluxx_core.errors import FluxxError, printable
from fluxx_core.game import Game
from fluxx_core.rl.fluxx_v2.actions import action_number, as_number, seats_in
from fluxx_core.rl.fluxx_v2.encoder import Encoder, observe_quickly
from fluxx_core.rl.fluxx_v2.layout import LARGEST
from fluxx_core.rl.fluxx_v2.observations import Vector
from fluxx_core.rl.fluxx_v2.whole_views import whole_view

RenderMode = Literal["ansi", "human"]


class _NoSuchRenderMode(FluxxError, TypeError):
    """A `TypeError`, after which Stable-Baselines3 tries again without a `render_mode`."""


class MultiAgentEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """A game as a PettingZoo AEC environment. `game` is the true game, and so not for agents.

    It has no wrapper to enforce an order of calls, which would take a fifth of each step.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "fluxx_v2",
        "render_modes": list(get_args(RenderMode)),
        "is_parallelizable": False,
    }

    def __init__(
        self,
        encoder: Encoder,
        hide_hands: bool,
        max_decisions: Any,
        render_mode: RenderMode | None,
    ) -> None:
        super().__init__()
        self.possible_agents = [f"player_{seat}" for seat in range(encoder.players)]
        if not isinstance(max_decisions, Real):  # 1e4 and infinity will do
            max_decisions = whole_number("max_decisions", max_decisions)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise _NoSuchRenderMode(
                f'`render_mode` is None, "ansi" or "human", not {render_mode!a}'
            )
        self.game = Game(encoder.deck, self.possible_agents, seed=0, hide_hands=hide_hands)
        self.encoder = encoder
        observer, actions, _ = encoder.parts  # not kept, so that the environment can be copied
        self._plain_options = {number: option for option, number in actions.plain.items()}
        self._card_indexes = {id: n for n, id in enumerate(observer.layout.vocabulary.cards)}
        self._max_decisions = max_decisions
        self._rng = random.Random()
        self._printed = 0  # how many events `render` has printed
        self._make_spaces(len(encoder.features), len(encoder.actions))
        self.state_space = vectors_of(
            len(encoder.features) + len(self._card_indexes) + encoder.players
        )
        self.render_mode: str | None = None  # so that this first deal is not printed
        self.reset()
        self.render_mode = render_mode

    def observation_space(self, agent: str) -> Any:
        """Returns the space of the agent's `observation` and `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        """Returns the agent's discrete space of actions."""
        return self.action_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Deals a new game."""
        if seed is not None:
            if (number := as_number(seed)) is None:
                raise FluxxError(f"`seed` must be a whole number, not {seed!a}")
            self._rng.seed(number)
        self.agents = agents = self.possible_agents[:]
        deal = self._rng.getrandbits(256)
        self.game = Game(self.game.deck, agents, seed=deal, **self.game.setup)
        self._printed = 0
        self.agent_selection = agents[0]
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}
        self._follow_the_game()

    def step(self, action: Any) -> None:
        """Takes the selected agent's action. Raises `IllegalChoice` for a masked one."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
        else:
            self.choose(self._option_for(action))

    def choose(self, option: str) -> None:
        """Takes a step by its option, as a bot gives it."""
        self.game.choose(option)
        self._follow_the_game()

    def observe(self, agent: str) -> dict[str, Any]:
        """Returns the agent's `observation` and `action_mask`."""
        quick = observe_quickly(*self.encoder.parts, self.game, agent)
        return quick or self.encoder.observe(self.game.view(agent))

    def state(self) -> Vector:
        """Returns the first agent's observation with no secrets, the pile's order and the seats."""
        view = whole_view(self.game, self.possible_agents[0])
        seats, nearness = seats_in(view), np.zeros(len(self._card_indexes), np.float32)
        for depth, card in reversed(list(enumerate(view.draw_pile, 1))):
            nearness[self._card_indexes[card.id or ""]] = 1 / depth
        observer, _, _ = self.encoder.parts
        parts = [observer.vector(view, seats), nearness]
        seating = [seats[agent] for agent in self.possible_agents]
        state: Vector = np.concatenate([*parts, seating], dtype=np.float32)
        return state

    def render(self) -> str | None:
        """Tells the story as a spectator saw it: "ansi" returns it, "human" prints what is new."""
        if self.render_mode == "ansi":
            return "\n".join(printable(each.text) for each in self.game.story())
        if self.render_mode == "human":
            for sentence in self.game.story(since=self._printed):
                print(printable(sentence.text))
                self._printed = sentence.numbers[-1] + 1
        return None

    def close(self) -> None:
        """Does nothing: there is nothing to release."""

    def _option_for(self, action: Any) -> str:
        option = self._plain_options.get(action_number(action, len(self.encoder.actions)))
        decision = self.game.decision
        if decision and option in decision.options:
            return option
        return self.encoder.option(self.game.view(self.agent_selection), action)

    def _make_spaces(self, features: int, actions: int) -> None:
        """Makes the spaces. Each agent has its own, since a space holds a seed."""
        self.action_spaces: dict[str, Any] = {}
        self.observation_spaces: dict[str, Any] = {}
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(actions)
            self.observation_spaces[agent] = spaces.Dict(
                observation=vectors_of(features), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )

    def _follow_the_game(self) -> None:
        """Selects the agent who is asked, or else ends the episode and gives the rewards."""
        if decision := self.game.decision:
            self.agent_selection = decision.player
            if decision.number > self._max_decisions:
                self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.terminations = dict.fromkeys(self.agents, True)
            outcome = self.game.outcome
            if outcome and outcome.kind in ("won", "lost"):
                winners = outcome.winners
                self.rewards = {agent: 1.0 if agent in winners else -1.0 for agent in self.agents}
                self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


def vectors_of(features: int) -> spaces.Box:
    """Returns the space of observation vectors of that length."""
    return spaces.Box(-LARGEST, LARGEST, (features,), np.float32)
