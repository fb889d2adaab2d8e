"""A view with nothing hidden, for the environment's `state`."""

from fluxx_core.engine.model.cards import Piece
from fluxx_core.engine.model.memory import Memory
from fluxx_core.engine.model.zones import Zone
from fluxx_core.engine.runtime.headroom import with_room
from fluxx_core.game import Game, View
from fluxx_core.game.records import CardView, PlayerView
from fluxx_core.game.stock import stock_of
from fluxx_core.game.views import Eyes


def whole_view(game: Game, agent: str) -> View:
    """With every secret in it, as if that agent had it."""
    state = game._state
    eyes = _AllSeeing(state, state.asked, stock_of(game.deck, "en"))
    view: View = with_room(state.book.deepest_call, eyes.view)
    return view._replace(viewer=agent)


class _AllSeeing(Eyes):
    def players(self) -> tuple[PlayerView, ...]:
        return tuple(map(self.player, self.state.players))

    def cards_in_each(self, places: list[Zone]) -> list[tuple[CardView, ...]]:
        return [self.cards_in(zone) for zone in places]

    def cards_in(self, zone: Zone) -> tuple[CardView, ...]:
        cards = self.state.piles[zone.index]
        return tuple([self.card(card, zone)._replace(id=card.id) for card in cards])

    def _sees(self, holder: object, memory: Memory) -> bool:
        return True

    def _knows(self, card: Piece) -> bool:
        return True
