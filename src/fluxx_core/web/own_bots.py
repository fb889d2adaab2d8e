"""The bots of whoever started the server. Visitors and the database know only their labels."""

import logging
from collections.abc import Mapping

from fluxx_core import Game

_PREFIX = "own-"
_MOST_TROUBLES = 1_000
_log = logging.getLogger(__name__)


class OwnBots:
    def __init__(self, pickles: Mapping[str, bytes]) -> None:
        """By label: what makes the bot from a seed, pickled."""
        self.pickles = {_PREFIX + label: maker for label, maker in pickles.items()}
        self._troubles: dict[tuple[str, int, int], str] = {}  # the oldest first

    def is_in_trouble(self, kind: str, game: Game) -> bool:
        """Whether it is gone, or failed the last time that it was asked in a game like this."""
        return is_own(kind) and (kind not in self.pickles or _case(kind, game) in self._troubles)

    def note(self, kind: str, game: Game, trouble: str | None) -> None:
        known = self._troubles.pop(_case(kind, game), None)
        if trouble is None:
            return
        if trouble != known:
            _log.warning("`greedy` answers for the bot `%s`: %s", label_of(kind), trouble)
        self._troubles[_case(kind, game)] = trouble
        if len(self._troubles) > _MOST_TROUBLES:
            del self._troubles[next(iter(self._troubles))]


def is_own(kind: str) -> bool:
    return kind.startswith(_PREFIX)


def label_of(kind: str) -> str:
    return kind.removeprefix(_PREFIX)


def _case(kind: str, game: Game) -> tuple[str, int, int]:
    return kind, hash(game.deck), len(game.players)
