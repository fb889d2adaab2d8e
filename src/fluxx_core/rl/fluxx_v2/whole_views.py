"""A view with nothing hidden, for the environment's `state`."""

from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.deck import Memory
from fluxx_core.engine.model.zones import Zone
from fluxx_core.engine.runtime.recursion import guarded
from fluxx_core.game import Game, View
from fluxx_core.game.game import state_of
from fluxx_core.views.builder import ViewBuilder
from fluxx_core.views.cache import view_cache_of
from fluxx_core.views.records import CardView


def whole_view(game: Game, agent: str) -> View:
    """Returns a view for that agent with every secret in it."""
    state = state_of(game)
    builder = _AllSeeing(state, state.asked, view_cache_of(game.deck, "en"))
    return guarded(lambda _: builder.view(), state)._replace(viewer=agent)


class _AllSeeing(ViewBuilder):
    """A view builder that hides nothing."""

    def cards_in(self, zone: Zone) -> tuple[CardView, ...]:
        cards = self.state.piles[zone.index]
        return tuple([self.card(card, zone)._replace(id=card.id) for card in cards])

    def _sees(self, holder: object, memory: Memory) -> bool:
        return True

    def _knows(self, card: CardInstance) -> bool:
        return True
