"""Environments for reinforcement learning, on any deck. They need the extra `rl`.

New work starts from `fluxx_core.rl.fluxx_v2`.
"""

from typing import Any, SupportsIndex

from fluxx_core.errors import MissingExtra
from fluxx_core.rl.arguments import DeckSource, deck_from

__all__ = ["env"]


def env(
    deck: DeckSource = "standard",
    players: SupportsIndex = 2,
    *,
    max_decisions: SupportsIndex | float = 2_000,
    render_mode: str | None = None,
) -> Any:
    """Version 1 of the AEC environment. A game is truncated after `max_decisions`."""
    try:
        from pettingzoo.utils import OrderEnforcingWrapper

        from fluxx_core.rl.first_version import FluxxV1
    except ImportError:
        raise MissingExtra.named("rl", "the PettingZoo environment") from None
    return OrderEnforcingWrapper(FluxxV1(deck_from(deck), players, max_decisions, render_mode))
