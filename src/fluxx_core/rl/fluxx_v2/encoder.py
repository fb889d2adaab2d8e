"""The encoder: views to observations, and actions to options."""

from functools import lru_cache
from typing import Any, SupportsIndex

import numpy as np

from fluxx_core.arguments import is_name, shown
from fluxx_core.errors import FluxxError, IllegalChoice, printable
from fluxx_core.game import Game, View
from fluxx_core.game.game import state_of
from fluxx_core.packs import Deck
from fluxx_core.rl.fluxx_v2.actions import (
    Actions,
    DeckSource,
    action_number,
    deck_from,
    seat_count,
    seats_in,
)
from fluxx_core.rl.fluxx_v2.fast_encoder import FastEncoder
from fluxx_core.rl.fluxx_v2.observations import Observer

_BYTE, _FLOAT = np.dtype(np.int8), np.dtype(np.float32)


class Encoder:
    """A converter of views to observations, and between options and actions.

    It is for one deck and number of players, whatever they are called, and holds nothing of a game.
    `features` names each number of an observation, and `actions` each action.
    """

    def __init__(self, deck: DeckSource = "standard", players: SupportsIndex = 2) -> None:
        self.deck, self.players = deck_from(deck), seat_count(players)
        self.parts = _parts(self.deck, self.players)  # for the environments; no public name
        self._observer, self._actions, _ = self.parts
        self.features = tuple(self._observer.layout.names)
        self.actions = self._actions.names

    def observe(self, view: View) -> dict[str, Any]:
        """Returns the view's `observation` and `action_mask`, as the environment gives them."""
        seats, mask = self._seats(view), bytearray(len(self.actions))
        try:
            vector = self._observer.vector(view, seats)
            for action in self._actions.offered(view.decision, seats) if view.decision else ():
                mask[action] = 1
        except LookupError as error:
            raise self._wrong_deck_error(error) from None
        return {"observation": vector, "action_mask": np.frombuffer(mask, _BYTE)}

    def option(self, view: View, action: Any) -> str:
        """Returns the option to give `Game.choose` for that action."""
        number, offered = action_number(action, len(self.actions)), self._offered(view)
        if number not in offered:
            if not offered:
                raise IllegalChoice("this player is not being asked", "wrong_player")
            raise IllegalChoice("that action is masked: see the observation's `action_mask`")
        return offered[number]

    def action(self, view: View, option: str) -> int:
        """Returns the action for that option, as for learning from a bot's games."""
        for number, each in self._offered(view).items():
            if is_name(option, each):
                return number
        raise IllegalChoice("that option is not on offer in this view")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.deck, self.players)

    def __repr__(self) -> str:
        sizes = f"{len(self.features)} features, {len(self.actions)} actions"
        return f"<Encoder of {self.deck.id} for {self.players} players: {sizes}>"

    def _offered(self, view: View) -> dict[int, str]:
        self._seats(view)  # which checks the view
        try:
            return self._actions.offer_of(view)
        except LookupError as error:
            raise self._wrong_deck_error(error) from None

    def _seats(self, view: View) -> dict[str, int]:
        if not isinstance(view, View):
            raise FluxxError(f"an encoder takes a view from `game.view(player)`, not {shown(view)}")
        if len(view.players) != self.players:
            raise FluxxError(f"this encoder is for {self.players} players, not {len(view.players)}")
        try:
            return seats_in(view)
        except ValueError:
            raise FluxxError("an encoder takes the view of a player who has a seat") from None

    def _wrong_deck_error(self, error: LookupError) -> FluxxError:
        what = shown(error.args[0]) if isinstance(error, KeyError) else "a team"
        return FluxxError(
            printable(
                f"this encoder is for the deck `{self.deck.id}`, which has no place for {what}"
            )
        )


def observe_quickly(
    observer: Observer, actions: Actions, fast: FastEncoder, game: Game, player: str
) -> dict[str, Any] | None:
    """Returns `Encoder.observe` of the asked player's view, or None if it takes that view."""
    state = state_of(game)
    offer = actions.offered_in(state) if state.is_asking and state.asked.name == player else None
    if offer is None:
        return None
    out, mask = observer.zeros(), bytearray(len(actions.names))
    fast.write(state, state.asked, out)
    for action in offer:
        mask[action] = 1
    return {"observation": np.frombuffer(out, _FLOAT), "action_mask": np.frombuffer(mask, _BYTE)}


@lru_cache(maxsize=16)
def _parts(deck: Deck, players: int) -> tuple[Observer, Actions, FastEncoder]:
    """Returns an encoder's parts. They are cached, as a bot may make one for each game."""
    observer = Observer(deck, players)
    return observer, Actions(deck, players), FastEncoder(deck, observer)
