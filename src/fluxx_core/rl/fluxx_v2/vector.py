"""The Gymnasium vector environment: many games against bots, stepped in one call."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from fluxx_core.arguments import shown
from fluxx_core.bots import RandomBot
from fluxx_core.errors import FluxxError, IllegalChoice
from fluxx_core.game.game import game_at, state_of
from fluxx_core.rl.fluxx_v2.actions import action_number, as_number
from fluxx_core.rl.fluxx_v2.multi_agent import MultiAgentEnv
from fluxx_core.rl.fluxx_v2.observations import Vector
from fluxx_core.rl.fluxx_v2.single_agent import Opponent, SingleAgentEnv
from fluxx_core.rl.fluxx_v2.steps import Batch, Episode, step_all

Flags = NDArray[np.bool_]
Seeds = int | Sequence[int | None] | None


class _Slot(SingleAgentEnv):
    """One of the environments. It deals as `SingleAgentEnv` does, and `step_all` plays on."""

    def __init__(
        self, table: MultiAgentEnv, opponents: Opponent | Sequence[Opponent], max_decisions: float
    ) -> None:
        super().__init__(table, opponents)
        self.episode = Episode(table.game, self.agent, self._bots, max_decisions)

    def deal(self, seed: int | None = None) -> None:
        """Does what `reset` does, but for observing."""
        gymnasium.Env.reset(self, seed=seed)
        self._deal()
        game, bots = self.game, self._bots
        if not self.render_mode and all(type(bot) is RandomBot for bot in bots.values()):
            # Nobody will read its log.
            self._table.game = game = game_at(game.deck, state_of(game).unlogged(), game.seed)
        self.episode = Episode(game, self.agent, bots, self.episode.max_decisions)

    def reward(self) -> float:
        outcome = self.game.outcome
        if outcome is None or outcome.kind not in ("won", "lost"):
            return 0.0
        return 1.0 if self.agent in outcome.winners else -1.0


class VectorAgentEnv(VectorEnv[Vector, Any, Any]):
    """Many `SingleAgentEnv` in one. It gives what Gymnasium's `SyncVectorEnv` of them would."""

    def __init__(
        self,
        tables: list[MultiAgentEnv],
        opponents: Opponent | Sequence[Opponent],
        max_decisions: float,
        autoreset_mode: AutoresetMode | str,
    ) -> None:
        try:
            self.autoreset_mode = AutoresetMode(autoreset_mode)
        except ValueError:
            modes = ", ".join(f'"{each.value}"' for each in AutoresetMode)
            message = f"`autoreset_mode` is one of {modes}, not {shown(autoreset_mode)}"
            raise FluxxError(message) from None
        self._slots = [_Slot(table, opponents, max_decisions) for table in tables]
        self._offers: list[list[int]] = [[] for _ in tables]  # as in the last `Batch`
        self._has_begun = False
        first, self.num_envs = self._slots[0], len(tables)
        self.encoder, self.render_mode = first.encoder, first.render_mode
        self.metadata = first.metadata | {"autoreset_mode": self.autoreset_mode}
        self.single_observation_space = first.observation_space
        self.single_action_space = first.action_space
        self.observation_space = batch_space(first.observation_space, self.num_envs)
        self.action_space = batch_space(first.action_space, self.num_envs)

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, dict[str, Any]]:
        """Starts an episode in each environment, or in those of `options["reset_mask"]`."""
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise FluxxError(f"`reset_mask` is an array of {self.num_envs} truths")
        if not (self._has_begun or chosen.all()):
            raise FluxxError("the first `reset` is of all the environments")
        batch = self._new_batch()
        for number, own_seed in enumerate(self._seeds_from(seed)):
            slot, goes_on = self._slots[number], bool(chosen[number] or self._offers[number])
            if chosen[number]:
                slot.deal(own_seed)
            batch.add(slot.game, state_of(slot.game), slot.agent, goes_on)
        self._has_begun = True
        return self._observe(batch)

    def step(self, actions: Any) -> tuple[Vector, Any, Flags, Flags, dict[str, Any]]:
        """Takes an action in each environment. A masked one loses that episode."""
        rewards, (terminated, truncated, illegal) = np.zeros(self.num_envs), self._flags(3)
        numbers, batch = self._checked(actions), self._new_batch()
        ended = step_all(self._slots, self._offers, numbers, batch)
        for row in ended:
            slot = self._slots[row]
            if numbers[row] in self._offers[row]:
                rewards[row] = slot.reward()
                (truncated if slot.game.decision else terminated)[row] = True
            else:
                rewards[row], terminated[row], illegal[row] = -1.0, True, True
        observations, info = self._observe(batch)
        if ended and illegal.any():
            info |= {"illegal_action": illegal, "_illegal_action": illegal.copy()}
        if ended and self.autoreset_mode is AutoresetMode.SAME_STEP:
            observations, info = self._reset_at_once(terminated | truncated, observations, info)
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> Flags:
        """Returns the action masks, a row for each environment."""
        masks = np.zeros((self.num_envs, len(self.encoder.actions)), np.bool_)
        for mask, offer in zip(masks, self._offers, strict=True):
            mask[offer] = True
        return masks

    def render(self) -> tuple[Any, ...]:
        """Returns what each environment renders."""
        return tuple(slot.render() for slot in self._slots)

    def _seeds_from(self, seed: Any) -> list[Any]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, Sequence) and not isinstance(seed, str) and len(seed) == self.num_envs:
            return list(seed)
        if (first := as_number(seed)) is None:
            raise FluxxError(
                f"`seed` is a whole number or {self.num_envs} seeds, not {shown(seed)}"
            )
        return list(range(first, first + self.num_envs))

    def _checked(self, actions: Any) -> list[int]:
        """Returns the actions as numbers. Raises, before any is taken, if they cannot all be."""
        needs_a_reset = self.autoreset_mode is AutoresetMode.DISABLED
        if not self._has_begun or (needs_a_reset and not all(self._offers)):
            raise IllegalChoice("an episode is not running: call `reset` first", "game_over")
        given = actions.tolist() if hasattr(actions, "tolist") else actions
        if not isinstance(given, list | tuple) or len(given) != self.num_envs:
            raise IllegalChoice(f"a step takes {self.num_envs} actions, one for each environment")
        count = len(self.encoder.actions)
        return [
            each if type(each) is int and 0 <= each < count else action_number(each, count)
            for each in given
        ]

    def _new_batch(self) -> Batch:
        return Batch(*self.encoder.parts, self.num_envs)

    def _observe(self, batch: Batch) -> tuple[Vector, dict[str, Any]]:
        self._offers = batch.offers
        return batch.observations, {"action_mask": batch.masks, "_action_mask": ~self._flags(1)[0]}

    def _reset_at_once(
        self, ended: Flags, last: Vector, last_info: dict[str, Any]
    ) -> tuple[Vector, dict[str, Any]]:
        """Resets those that have ended, and puts what they ended with into the info."""
        observations, info = self.reset(options={"reset_mask": ended})
        final = np.full(self.num_envs, None)
        for number in ended.nonzero()[0]:
            final[number] = last[number].copy()
        last_info["action_mask"][:], last_info["_action_mask"] = 0, ended.copy()
        info |= {"final_obs": final, "_final_obs": ended}
        return observations, info | {"final_info": last_info, "_final_info": ended.copy()}

    def _flags(self, rows: int) -> Flags:
        return np.zeros((rows, self.num_envs), np.bool_)
