"""A trained policy as a bot."""

from collections.abc import Callable
from typing import Any

from fluxx_core.arguments import shown
from fluxx_core.bots import Sampler
from fluxx_core.errors import FluxxError
from fluxx_core.game import View
from fluxx_core.packs import Deck
from fluxx_core.rl.fluxx_v2.encoder import Encoder


class PolicyBot:
    """A bot for one game, whose `policy(observation, action_mask)` returns an action."""

    def __init__(self, encoder: Encoder, policy: Callable[[Any, Any], Any]) -> None:
        if not isinstance(encoder, Encoder):
            raise FluxxError(f"a `PolicyBot` needs an `Encoder` first, not {shown(encoder)}")
        if not callable(policy):
            raise FluxxError(f"a policy takes an observation and a mask; {shown(policy)} cannot")
        self._encoder, self._policy = encoder, policy
        self._has_checked = False

    def choose(self, view: View, sample: Sampler) -> str:
        """Returns the option for the action that the policy picks."""
        if not self._has_checked:
            # A view does not name its deck, and may show only cards that two decks share.
            self._check(sample(0).deck, len(view.players))
            self._has_checked = True
        seen = self._encoder.observe(view)
        return self._encoder.option(view, self._policy(seen["observation"], seen["action_mask"]))

    def _check(self, deck: Deck, players: int) -> None:
        """Raises unless each feature and action means the same in that deck."""
        own = self._encoder
        if players != own.players:
            raise FluxxError(f"this policy is for {own.players} players, not {players}")
        needed = Encoder(deck, players)
        if (needed.features, needed.actions) != (own.features, own.actions):
            cards = sorted(deck.cards.keys() ^ own.deck.cards.keys())
            detail = f"only one has the card `{cards[0]}`" if cards else "their features differ"
            raise FluxxError(
                f"this policy is for the deck `{own.deck.id}`, not this `{deck.id}`: {detail}"
            )
