"""The PettingZoo and Gymnasium environments, and their encoder, whose numbering stays fixed.

Start at `multi_agent.py`. `encoder.py` turns views into vectors by `layout.py` and
`observations.py`, and options into numbers by `actions.py`.
"""

from collections.abc import Sequence
from typing import SupportsIndex

from fluxx_core.arguments import whole_number
from fluxx_core.errors import MissingExtra
from fluxx_core.rl.fluxx_v2.actions import DeckSource

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ImportError:
    raise MissingExtra.named("rl", "`fluxx_v2`") from None

from fluxx_core.rl.fluxx_v2.encoder import Encoder
from fluxx_core.rl.fluxx_v2.multi_agent import MultiAgentEnv, RenderMode
from fluxx_core.rl.fluxx_v2.policy_bot import PolicyBot
from fluxx_core.rl.fluxx_v2.single_agent import Opponent, SingleAgentEnv
from fluxx_core.rl.fluxx_v2.vector import VectorAgentEnv

__all__ = [
    "Encoder",
    "MultiAgentEnv",
    "PolicyBot",
    "SingleAgentEnv",
    "VectorAgentEnv",
    "env",
    "gym_env",
    "vector_env",
]


def env(
    deck: DeckSource = "standard",
    players: SupportsIndex = 2,
    *,
    hide_hands: bool = True,
    max_decisions: SupportsIndex | float = 2_000,
    render_mode: RenderMode | None = None,
) -> MultiAgentEnv:
    """Returns a PettingZoo AEC environment. A game is truncated after `max_decisions`."""
    return MultiAgentEnv(Encoder(deck, players), hide_hands, max_decisions, render_mode)


def gym_env(
    deck: DeckSource = "standard",
    players: SupportsIndex = 2,
    *,
    opponents: Opponent | Sequence[Opponent] = "random",
    hide_hands: bool = True,
    max_decisions: SupportsIndex | float = 2_000,
    render_mode: RenderMode | None = None,
) -> SingleAgentEnv:
    """Returns a Gymnasium environment: one seat of `env`, with bots in the others."""
    table = env(
        deck, players, hide_hands=hide_hands, max_decisions=max_decisions, render_mode=render_mode
    )
    return SingleAgentEnv(table, opponents)


def vector_env(
    num_envs: SupportsIndex,
    deck: DeckSource = "standard",
    players: SupportsIndex = 2,
    *,
    opponents: Opponent | Sequence[Opponent] = "random",
    hide_hands: bool = True,
    max_decisions: SupportsIndex | float = 2_000,
    render_mode: RenderMode | None = None,
    autoreset_mode: gymnasium.vector.AutoresetMode | str = "NextStep",
) -> VectorAgentEnv:
    """Returns a Gymnasium vector environment: that many of `gym_env`, stepped in one call."""
    encoder = Encoder(deck, players)
    tables = [
        MultiAgentEnv(encoder, hide_hands, max_decisions, render_mode)
        for _ in range(whole_number("num_envs", num_envs, 1))
    ]
    return VectorAgentEnv(tables, opponents, float(max_decisions), autoreset_mode)


vars(gym_env)["metadata"] = SingleAgentEnv.metadata  # `make` reads it, for `ansi_list`
gymnasium.register("Fluxx-v2", f"{__name__}:gym_env", vector_entry_point=f"{__name__}:vector_env")
