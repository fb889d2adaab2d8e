"""Turning a view into an observation vector."""

from array import array
from collections.abc import Sequence
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fluxx_core.game import View
from fluxx_core.packs import Deck
from fluxx_core.rl.fluxx_v2.layout import LARGEST, TURN_SCALE, Buffer, Layout, Row
from fluxx_core.rl.fluxx_v2.questions import add_decision, add_question
from fluxx_core.views.records import CardView, LastingView, PileView, PlayerView, ValueView

Vector: TypeAlias = NDArray[np.float32]
_FLOAT: Final = np.dtype(np.float32)
_LEAST: Final = np.float32(-LARGEST)
_MOST: Final = np.float32(LARGEST)


class Observer:
    """Makes observation vectors. It raises `KeyError` for a card or word that the deck lacks."""

    def __init__(self, deck: Deck, players: int) -> None:
        self.layout = layout = Layout(deck, players)
        self._zeros = array("f", [0]) * len(layout.names)

    def zeros(self) -> Buffer:
        return self._zeros[:]

    def vector(self, view: View, seats: dict[str, int]) -> Vector:
        """Returns the view's vector. `seats` has each player's distance to the viewer's left."""
        out, shared = self.zeros(), view.basics + view.rules + view.goals
        self._add_figures(out, view, seats)
        self._add_out_of_play(out, view, seats)
        self.add_particulars(
            out, seats, view.players, shared, view.values, view.piles, view.lasting
        )
        if decision := view.decision:
            add_decision(out, self.layout, seats[decision.player], decision.kind, decision.card)
            if decision.options and decision.kind != "turn":
                prompt = decision.prompt.key, dict(decision.prompt.args)
                add_question(out, self.layout, seats, prompt, decision.picks, decision.picked)
        return clipped(out)

    def add_particulars(
        self,
        out: Buffer,
        seats: dict[str, int],
        players: tuple[PlayerView, ...],
        shared: tuple[CardView, ...],
        values: tuple[ValueView, ...],
        piles: tuple[PileView, ...],
        lasting: tuple[LastingView, ...],
    ) -> None:
        """Adds the cards in play, and all that only some decks have: teams, values and the like.

        `shared` are the basic rules, rules and goals. The others are the fields of a view.
        """
        for player in players:
            self._add_player(out, player, seats)
        self._add_cards(out, self.layout.in_play, shared, seats)
        self._add_values(out, values, "", seats)
        for pile in piles:
            self._add_pile(out, pile, seats)
        for each in lasting:
            out[self.layout.lasting[seats[each.player]][each.card]] += 1
            out[self.layout.awaited[each.event]] += 1
        if held := {each.card: each.values for each in lasting if each.values}:
            zones = [shared, *(each.table for each in players), *(pile.cards for pile in piles)]
            counted = {card.id for zone in zones for card in zone if card.values}
            for id in held.keys() - counted:
                self._add_values(out, held[id], id, seats)

    def _add_figures(self, out: Buffer, view: View, seats: dict[str, int]) -> None:
        layout, turn = self.layout, view.turn
        figures: list[Any] = [turn.number / TURN_SCALE, turn.drawn, turn.played, turn.plays_left]
        figures += (view.draw_pile_size / layout.deck_size, view.goal_limit)
        figures += (view.numeral_bonus, view.reversed)
        first = -seats[view.players[0].name]
        for player in view.players[first:] + view.players[:first]:
            figures += (player.hand_size, player.draw_count, player.play_count, player.hand_limit)
            figures += (player.keeper_limit, player.can_win, player.eliminated)
        for place, figure in enumerate(figures):
            if figure is None:
                out[layout.unlimited[place]] = 1
            else:
                out[place] = figure
        out[layout.phase[turn.phase]] = out[layout.active[seats[turn.player]]] = 1
        for name in turn.queue:
            out[layout.extra_turns[seats[name]]] += 1
        for name in turn.skips:
            out[layout.skips[seats[name]]] += 1

    def _add_out_of_play(self, out: Buffer, view: View, seats: dict[str, int]) -> None:
        layout = self.layout
        for player in view.players:
            _count(out, layout.hands[seats[player.name]], player.hand)
        _count(out, layout.discards, view.discards)
        _count(out, layout.top_discard, view.discards[:1])
        _count(out, layout.draw_pile, view.draw_pile)
        _count(out, layout.out_of_game, view.out_of_game)
        _count(out, layout.running, view.running)
        for aside in view.aside:
            _count(out, layout.aside, aside.cards)
            out[layout.aside_size[seats[aside.owner]]] += aside.size

    def _add_player(self, out: Buffer, player: PlayerView, seats: dict[str, int]) -> None:
        layout, seat = self.layout, seats[player.name]
        for name in player.partners:
            out[layout.partners[seat][seats[name]]] = 1
        _count(out, layout.unplayable, [card for card in player.hand if not card.playable])
        self._add_cards(out, layout.tables[seat], player.table, seats)
        face_down = [card.id for card in player.table if not card.face_up]
        for number, id in enumerate(face_down, 1):  # as in the action that picks it
            if id:
                out[layout.face_down[id]] = number
        self._add_values(out, player.values, f"+{seat}", seats, seat)

    def _add_cards(
        self, out: Buffer, row: Row, cards: tuple[CardView, ...], seats: dict[str, int]
    ) -> None:
        for card in cards:
            out[row[card.id or "?" + card.type]] += 1
            if card.host is not None and (host := cards[card.host].id):
                out[self.layout.hosts[host]] += 1
            if card.id:
                self._add_changes(out, card.id, card, seats)

    def _add_changes(self, out: Buffer, id: str, card: CardView, seats: dict[str, int]) -> None:
        """Adds what a card's id does not say, such as being face down."""
        layout = self.layout
        if card.host is not None:
            out[layout.attached[id]] += 1
        if card.face_up and not card.works:
            out[layout.turned_off[id]] += 1
        if card.kinds is not None:
            out[layout.kinds_changed[id]] += 1
            for kind in card.kinds:
                out[layout.kinds_now[kind]] += 1
        if card.counts_for is not None:
            out[layout.lent[id]] += 1
            for name in card.counts_for:
                out[layout.counts_for[seats[name]][id]] += 1
        for name, number in card.numbers:
            out[layout.values[name].holders[id]] += number
        if card.values:
            self._add_values(out, card.values, id, seats)

    def _add_pile(self, out: Buffer, pile: PileView, seats: dict[str, int]) -> None:
        layout, seat, holder = self.layout, 0, pile.card or ""
        if pile.owner is not None and pile.card is None:
            seat = seats[pile.owner]
            holder = f"+{seat}"
        out[layout.pile_sizes[pile.name][holder]] += pile.size
        self._add_cards(out, layout.piles[pile.name][seat], pile.cards, seats)

    def _add_values(
        self,
        out: Buffer,
        values: tuple[ValueView, ...],
        holder: str,
        seats: dict[str, int],
        seat: int = 0,
    ) -> None:
        for name, value, _ in values:
            rows = self.layout.values[name]
            if not rows.items:
                out[rows.holders[holder]] += value - rows.zero
                continue
            items = value if isinstance(value, tuple) else () if value is None else (value,)
            out[rows.holders[holder]] += len(items)
            row = rows.items[seat]
            for item in items:
                if rows.base == "number":
                    out[row["sum"]] += item
                elif rows.base == "player":
                    out[row[f"+{seats[item]}"]] += 1
                elif item is not None:
                    out[row[item]] += 1


def clipped(out: Buffer) -> Vector:
    """Clips an observation in place, and returns it as an array that shares its memory."""
    vector: Vector = np.frombuffer(out, _FLOAT)
    return vector.clip(_LEAST, _MOST, out=vector)


def _count(out: Buffer, row: Row, cards: Sequence[CardView]) -> None:
    for card in cards:
        out[row[card.id or ""]] += 1
