"""Seats: their names, the browsers that hold them, and whether those are there."""

import re
import time
import unicodedata
from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from typing import Literal

from fluxx_core.web import limits
from fluxx_core.web.requests import ApiError

# `returning` is someone who has been away for no longer than a reload or a restart takes.
Whereabouts = Literal["here", "returning", "gone"]

# Characters that show nothing. Emoji and some scripts need the second kind, so names keep those.
_BLANKS = re.compile(
    "[\u00ad\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202c\u2060-\u206f\u2800\u3164\ufeff\uffa0]"
)
_MODIFIERS = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e0fff]"
)


@dataclass(frozen=True, slots=True)
class Seat:
    """A person or a bot at a table. A person holds it by the secret token of each browser."""

    name: str
    token_hash: str | None = None  # of the first browser; None for a bot's own seat
    is_bot: bool = False  # also true while a bot stands in for the person
    is_playing: bool = False  # if False, it waits for the next game
    colour: int = 0  # its place in the pages' palette
    other_hashes: tuple[str, ...] = ()  # of the browsers that were let in later
    link_hash: str | None = None  # of the key in a link that lets one more browser in
    own_name: str | None = None  # while it plays a scenario's player

    @property
    def hashes(self) -> tuple[str, ...]:
        return (self.token_hash, *self.other_hashes) if self.token_hash else ()

    def with_browser(self, token_hash: str) -> "Seat":
        """Returns the seat open to one more browser, which uses up its link."""
        others = (*self.other_hashes, token_hash)[-limits.OTHER_DEVICES :]
        return replace(self, other_hashes=others, link_hash=None)

    def only_for(self, token_hash: str) -> "Seat":
        """Returns the seat closed to its link and to every other browser."""
        return replace(self, token_hash=token_hash, other_hashes=(), link_hash=None)


def checked_name(typed: str) -> str:
    """Returns a person's name without blank characters. Raises `ApiError` if it is no name."""
    name = " ".join(_BLANKS.sub("", unicodedata.normalize("NFC", typed)).split())
    kinds = [unicodedata.category(letter) for letter in _MODIFIERS.sub("", name)]
    is_visible = any(kind[0] in "LNPS" for kind in kinds)
    if len(name) > limits.NAME_LETTERS or not is_visible or {"Cc", "Cf"} & set(kinds):
        raise ApiError("bad_name", most=limits.NAME_LETTERS)
    return name


def folded(name: str) -> str:
    """Returns what is the same for two names that differ only in case or invisibly."""
    visible = _MODIFIERS.sub("", _BLANKS.sub("", name))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


class Presence:
    """Which people have a table open, and since when the others have not."""

    def __init__(self) -> None:
        self._left: dict[str, float] = {}  # by name

    def update(self, seats: Iterable[Seat], connected: Set[str]) -> float | None:
        """Takes the hashes of the open pages. Returns the seconds until someone counts as gone."""
        now = time.monotonic()
        away = [it.name for it in seats if it.token_hash and connected.isdisjoint(it.hashes)]
        # While nobody is there, no time passes.
        self._left = {name: self._left.get(name, now) for name in away} if connected else {}
        waits = (left + limits.RETURNING_SECONDS - now for left in self._left.values())
        return min((each for each in waits if each > 0), default=None)

    def of(self, name: str) -> Whereabouts:
        if name not in self._left:
            return "here"
        is_recent = time.monotonic() < self._left[name] + limits.RETURNING_SECONDS
        return "returning" if is_recent else "gone"

    def host_among(self, seats: Iterable[Seat]) -> Seat | None:
        """Returns the person who has sat the longest, passing over those who are gone."""
        people = [seat for seat in seats if seat.token_hash]
        return min(people, key=lambda seat: self.of(seat.name) == "gone", default=None)
