"""What is to be played: plans of games, and the batches that workers take from them."""

from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple

from fluxx_core.bots import Bot
from fluxx_core.packs import Deck

BotMaker = str | Callable[[int], Bot]


class Entrant(NamedTuple):
    name: str  # of its row in the report
    maker: BotMaker


class Plan(NamedTuple):
    """Games of one deck among the same bots."""

    deck: Deck
    bots: tuple[Entrant, ...]  # one for each seat of game 0; each later game turns them by one
    games: int
    seed: int
    max_turns: int
    left_out: str | None = None  # workers make that deck, so that a hundred travel as one
    counts_cards: bool = False
    keeps_records: bool = False

    def seed_of(self, number: int) -> int:
        return derived_seed(self.seed, number)

    def seating(self, number: int) -> dict[str, Entrant]:
        turn = number % len(self.bots)
        return dict(zip(self.players, self.bots[turn:] + self.bots[:turn], strict=True))

    @property
    def players(self) -> list[str]:
        return [f"seat{seat + 1}" for seat in range(len(self.bots))]


class Batch(NamedTuple):
    plan: int  # its place among the plans of the run
    games: range


def derived_seed(*parts: object) -> int:
    """48 bits, which any reader of JSON keeps whole."""
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:6])
