"""A tiny deck, and cards that change it in a way that is known beforehand."""

from functools import cache
from pathlib import Path

import fluxx_core as fluxx

TINY = Path(__file__).with_name("tiny")
_ONE_GAME_IN = """
- id: {id}
  type: meta
  name: {id}
  when:
    - event: game_starts
      do: |
        roll pips from 1 to {games}
        if pips is 1
          {line}
"""
_LINES = {
    "loop": "let huge be pips * 1000000 * 1000000 * 10",
    "stalemate": "move draw_pile to out_of_game",
    "head_start": "first(players) wins",
    "dud": "let idle be 0",
}


@cache
def tiny(*cards):
    deck = fluxx.load_deck(TINY)
    return deck.with_cards("\n".join(cards)) if cards else deck


def planted(id, games):
    """A card that acts at the start of one game in so many."""
    return _ONE_GAME_IN.format(id=id, games=games, line=_LINES[id])
