"""What a visitor may ask of the server. docs/server.md states each of these."""

import time
from dataclasses import dataclass
from functools import lru_cache

MESSAGE_BYTES = 4_096  # on a socket
REQUEST_BYTES = 65_536
NAME_LETTERS = 24
TYPED_LETTERS = 10_000  # of the cards that a visitor types in, with YAML's aliases expanded
TYPED_CARDS = 30  # copies included
LOADED_BYTES, LOADED_CARDS = 48_000, 200  # of a file that the card maker loads, unpacked
CHECKS_AT_ONCE, CHECKS_AT_ONCE_FROM_AN_ADDRESS = 32, 4  # of typed cards
TABLES = 1_000
IDLE_DAYS = 30  # after which any table may give way to a new one
CONNECTIONS_AT_A_TABLE = 50
OTHER_DEVICES = 4  # on which one seat is open; one more replaces the earliest
TABS = 10  # of one browser, at one table
CONNECTIONS = 2_000
CONNECTIONS_FROM_AN_ADDRESS = 200
FEWEST_SEATS, MOST_SEATS = 2, 12
JOINS = 60  # to one game
INPUTS = 20_000  # in one game
GAME_BYTES = 10_000_000  # of one game's save, without its deck
LONGEST_CLOCK = 3_600  # seconds
LONGEST_CHANCE = 60  # seconds, to react
RETURNING_SECONDS = 20  # for which someone whose page has closed keeps their chances and roles
LISTED_TABLES = 200  # in one request for summaries
QR_BYTES = 400
HANDSHAKE_SECONDS = 10  # for a request's headers, its body, or a socket's first message
THINKING_SECONDS = 10
LOADING_SECONDS = 120  # for a bot's process to start
_MOST_KEYS = 10_000  # that a rate limiter remembers


@dataclass(frozen=True, slots=True)
class RateLimit:
    """How many requests may come at once, and how many a second after that."""

    burst: int
    each_second: float


MESSAGES = RateLimit(60, 20)  # on one socket
REQUESTS = RateLimit(600, 100)  # from one address, as are the next two
NEW_TABLES = RateLimit(20, 1 / 30)
CHECKS = RateLimit(10, 2)  # of the card maker, and QR codes


class _TokenBucket:
    """The tokens of one key, which refill at a steady rate."""

    def __init__(self, rate: RateLimit) -> None:
        self._rate, self._tokens, self._counted_at = rate, float(rate.burst), time.monotonic()

    def take(self) -> bool:
        now, rate = time.monotonic(), self._rate
        self._tokens = min(rate.burst, self._tokens + (now - self._counted_at) * rate.each_second)
        self._counted_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True


class RateLimiter:
    """A token bucket for each of the most recently used keys."""

    def __init__(self, rate: RateLimit) -> None:
        self._bucket_of = lru_cache(_MOST_KEYS)(lambda key: _TokenBucket(rate))

    def take(self, key: str = "") -> bool:
        """Takes a token, and returns whether there was one."""
        return self._bucket_of(key).take()
