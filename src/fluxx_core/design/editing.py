"""Changes a game from outside: gives it another deck, or puts a card into a hand."""

import json
from typing import Any

from fluxx_core.answers import rounds
from fluxx_core.arguments import shown
from fluxx_core.design.deck_change import fit_save_to_deck
from fluxx_core.engine import loop
from fluxx_core.engine.runtime.recursion import guarded
from fluxx_core.errors import FluxxError, SaveError
from fluxx_core.game import Game, saves
from fluxx_core.game.game import DeckChange, game_at, give, start_of, state_of
from fluxx_core.packs import Deck


def with_deck(game: Game, deck: Deck) -> Game:
    """A copy that goes on from the same position with that deck's cards, matched by their ids."""
    if not (isinstance(game, Game) and isinstance(deck, Deck)):
        raise FluxxError(f"`with_deck` takes a game and a deck, not {shown(game)}, {shown(deck)}")
    data: dict[str, Any] = json.loads(game.save())
    is_changed = deck != game.deck
    if is_changed:
        fit_save_to_deck(data, game.deck, deck)
    try:
        state = saves.read(json.dumps(data), deck).state
    except SaveError as error:
        cause = str(error).partition(": ")[2] or error
        raise FluxxError(f"the position does not fit the changed cards: {cause}") from None
    state.inputs.items.extend(game.history)
    if not is_changed:
        return game_at(deck, state, game.seed, start_of(game))
    if state.outcome is None:
        state.round = state.last_answer = None
        if not state.stack:
            loop.settle_again(state)
        stale = max(state.decisions, rounds.last_number(state_of(game)))
        guarded(rounds.ask_anew, state, None, stale)
    return game_at(deck, state, game.seed, DeckChange(game.clone(), state.clone()))


def with_card_in_hand(game: Game, card: str, player: str) -> Game:
    """A copy in which the player has taken that card, from wherever it lay. No card hears of it."""
    if not isinstance(game, Game):
        raise FluxxError(f"`with_card_in_hand` takes a game, not {shown(game)}")
    changed = game.clone()
    give(changed, card, player)
    return changed
