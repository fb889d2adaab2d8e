"""A view with all that is costly to work out."""

from collections.abc import Iterator, Sequence

from fluxx_core.engine.model.cards import Piece
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import Player, Zone
from fluxx_core.engine.rules.handles import handles_for, with_handles
from fluxx_core.engine.rules.knowledge import as_known_to
from fluxx_core.game.numerals import texts_of
from fluxx_core.game.progress import progress_views
from fluxx_core.game.records import CardView, PlayerView, View
from fluxx_core.game.refusals import refusals_of
from fluxx_core.game.stock import Stock
from fluxx_core.game.views import Eyes

_record = tuple.__new__


def full_view_of(state: State, viewer: Player | None, stock: Stock) -> View:
    eyes = _KeenEyes(state, viewer, stock)
    view, handles = eyes.view(), eyes.handles
    known = as_known_to(state, eyes.bit)
    return view._replace(
        progress=progress_views(known, viewer, handles, stock),
        texts=texts_of(known, _named_in(view, eyes), stock),
        why_not=refusals_of(state, viewer, view.decision, handles, stock) if viewer else (),
    )


def _named_in(view: View, eyes: "_KeenEyes") -> Iterator[Piece]:
    """Those in play first. Most positions change no number, and then this is never run."""
    state = eyes.state
    pairs = (pair for cards, views in eyes.listed for pair in zip(cards, views, strict=True))
    named = [card for card, shown in pairs if shown.id]
    yield from sorted(named, key=lambda card: not state.place[card.index].is_in_play)
    yield from (each.card for each in state.lasting)
    details = view.decision.details if view.decision else ()
    yield from (state.book.copies[it.card][0] for it in details if it.card in state.book.copies)


class _KeenEyes(Eyes):
    """They give each card its handle, and note those that the view names."""

    def __init__(self, state: State, viewer: Player | None, stock: Stock) -> None:
        super().__init__(state, viewer, stock)
        self.handles = handles_for(state, self.bit)
        self.listed: list[tuple[list[Piece], Sequence[CardView]]] = []

    def cards_in(self, zone: Zone) -> tuple[CardView, ...]:
        cards = self.glance.listed_in(zone)
        if not cards:
            return ()
        faces = self.glance.faces_in(zone) or [self.card(card, zone) for card in cards]
        return self._marked(cards, faces)

    def cards_in_each(self, places: list[Zone]) -> list[tuple[CardView, ...]]:
        return [self.cards_in(zone) for zone in places]

    def players(self) -> tuple[PlayerView, ...]:
        return tuple(map(self._player, self.state.players))

    def _player(self, player: Player) -> PlayerView:
        fields = self.glance.player(player)
        if fields is None:
            return self.player(player)
        fields[1], fields[3] = self.cards_in(player.hand), self.cards_in(player.table)
        if self._stock.memories["player"]:
            fields[9] = self.values_of(player, "player")
        return _record(PlayerView, fields)

    def running(self) -> tuple[CardView, ...]:
        faces = super().running()
        return self._marked(self.glance.running(), faces) if faces else ()

    def _marked(self, cards: list[Piece], views: Sequence[CardView]) -> tuple[CardView, ...]:
        self.listed.append((cards, views))
        marked: tuple[CardView, ...] = with_handles(cards, views, self.handles)
        return marked
