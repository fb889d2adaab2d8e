"""Plans of games: a deck, a bot for each seat and a seed, made from a caller's arguments."""

import math
import os
import random
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from hashlib import sha256
from itertools import chain, count, cycle, islice
from typing import NamedTuple, SupportsIndex

from fluxx_core.arguments import whole_number
from fluxx_core.bots import Bot, RandomBot, make_bot
from fluxx_core.engine.model.config import FEWEST_PLAYERS, MOST_PLAYERS
from fluxx_core.errors import FluxxError, printable
from fluxx_core.packs import Deck, load_deck

BotMaker = str | Callable[[int], Bot]  # a built-in bot's name, or what makes a bot from a seed
DeckSource = Deck | str | os.PathLike[str]
MAX_TURNS = 500
SKILL_SHARE = 0.5  # the games against random play, for each one among the bots

Bots = BotMaker | Iterable[BotMaker | tuple[str, BotMaker]] | Mapping[str, BotMaker]


class LabelledBot(NamedTuple):
    """A bot with its name in the report."""

    name: str  # of its row in the report
    maker: BotMaker


class Plan(NamedTuple):
    """A number of games of one deck among the same bots."""

    deck: Deck
    bots: tuple[LabelledBot, ...]  # one for each seat of game 0; each later game rotates them
    games: int
    seed: int
    max_turns: int
    left_out: str | None = None  # a card's id; workers remove it, so only one deck is pickled
    screened: tuple[str, ...] = ()  # ids, of which each game lacks some at random
    absent_share: float = 0.0  # the chance for each of those
    counts_cards: bool = False  # whether to count who played, held and used each card
    keeps_records: bool = False  # whether to keep a record of each game; needs `counts_cards`

    def seed_of(self, number: int) -> int:
        return derived_seed(self.seed, number)

    def absent_from(self, number: int) -> list[str]:
        """Returns the screened cards that the game of that number lacks."""
        if not self.screened:
            return []
        dice = random.Random(derived_seed(self.seed, number, "absent"))
        return [id for id in self.screened if dice.random() < self.absent_share]

    def seating(self, number: int) -> dict[str, LabelledBot]:
        """Returns each player's bot in the game of that number."""
        turn = number % len(self.bots)
        return dict(zip(self.players, self.bots[turn:] + self.bots[:turn], strict=True))

    @property
    def players(self) -> list[str]:
        return [f"seat{seat + 1}" for seat in range(len(self.bots))]


class Batch(NamedTuple):
    """The games of one plan that a worker plays at a time."""

    plan: int  # its place among the plans of the run
    games: range


def derived_seed(*parts: object) -> int:
    """Returns a seed made from the parts. It has 48 bits, which any reader of JSON keeps whole."""
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:6])


def plan_of(
    deck: DeckSource,
    players: SupportsIndex | None,
    bots: Bots,
    games: SupportsIndex,
    seed: SupportsIndex,
    max_turns: SupportsIndex,
) -> Plan:
    """Returns the plan for a caller's arguments, which it checks."""
    return Plan(
        bots=lineup_of(bots, players),
        games=whole_number("games", games, 1),
        max_turns=whole_number("max_turns", max_turns, 1),
        seed=whole_number("seed", seed),
        deck=as_deck(deck),
    )


def as_deck(deck: DeckSource) -> Deck:
    return deck if isinstance(deck, Deck) else load_deck(deck)


def lineup_of(bots: Bots, players: SupportsIndex | None) -> tuple[LabelledBot, ...]:
    """Returns a bot for each seat."""
    labelled = _uniquely_labelled(bots)
    fewest = max(FEWEST_PLAYERS, len(labelled))
    if fewest > MOST_PLAYERS:
        raise FluxxError(f"a game has room for {MOST_PLAYERS} `bots`, not {fewest}")
    seats = whole_number("players", fewest if players is None else players, fewest, MOST_PLAYERS)
    return tuple(islice(cycle(labelled), seats))


def against_random(plan: Plan, share: float) -> Plan:
    """Returns a plan of that share of the games, in which the first bot meets random ones.

    It has no games if the first bot is random itself.
    """
    first, seats = plan.bots[0], len(plan.bots)
    chance = LabelledBot(f"not {first.name}", "random")  # a name that cannot be the first bot's
    rounds = math.ceil(plan.games * share / seats)  # of one game in each seat
    games = 0 if _is_random(first) else rounds * seats
    return plan._replace(bots=(first, *[chance] * (seats - 1)), games=games)


def _is_random(bot: LabelledBot) -> bool:
    return _is_same_bot(bot.maker, "random") or bot.maker is RandomBot


def _uniquely_labelled(bots: Bots) -> list[LabelledBot]:
    """Returns the bots with their names. One bot has one name, and no two bots share one."""
    given = [_labelled(each) for each in _listed(bots)]
    reserved = {bot.name for bot in given if _is_same_bot(bot.maker, bot.name)}
    labelled: list[LabelledBot] = []
    for name, maker in given:
        earlier = zip(given, labelled, strict=False)
        same = [row for bot, row in earlier if bot.name == name and _is_same_bot(bot.maker, maker)]
        taken = {each.name for each in labelled} | (
            set() if _is_same_bot(maker, name) else reserved
        )
        names = chain([name], (f"{name} #{number}" for number in count(2)))
        labelled += same[:1] or [LabelledBot(next(it for it in names if it not in taken), maker)]
    return labelled


def _listed(bots: Bots) -> list[object]:
    if callable(bots) or isinstance(bots, str) or not isinstance(bots, Iterable):
        return [bots]
    if given := list[object](bots.items() if isinstance(bots, Mapping) else bots):
        return given
    raise FluxxError("`bots` must name at least one bot")


def _labelled(given: object) -> LabelledBot:
    if isinstance(given, tuple) and len(given) == 2 and not callable(given):
        label, maker = given
        if not (isinstance(label, str) and label.strip()):
            raise FluxxError(printable(f"a bot's label is text, not {label!r}"))
    else:
        maker = given
        label = (
            given if isinstance(given, str) else getattr(given, "__name__", type(given).__name__)
        )
    if isinstance(maker, str):
        make_bot(maker)
    elif not callable(maker):
        rule = "each of `bots` is a name, or a callable that makes a bot from a seed"
        raise FluxxError(printable(f"{rule}, not {maker!r}"))
    return LabelledBot(str(label), maker)


def _is_same_bot(first: BotMaker, second: BotMaker) -> bool:
    try:
        return first is second or bool(_comparable(first) == _comparable(second))
    except Exception:  # such as arrays, whose comparison is neither true nor false
        return False


def _comparable(maker: BotMaker) -> object:
    maker = partial(make_bot, maker) if isinstance(maker, str) else maker
    return (maker.func, maker.args, maker.keywords) if isinstance(maker, partial) else maker
