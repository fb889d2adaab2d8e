"""What has happened since a page last heard, as sentences to show and moves to animate."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from fluxx_core import Event, Language, Sentence
from fluxx_core.web.snapshots import Json
from fluxx_core.web.tables import Table


class Bookmark(NamedTuple):
    """How many of a game's events a page has had."""

    told: int  # as sentences; the last events may wait for what they lead to
    animated: int
    timeouts: int  # it has been told of those that came before this many


class News(NamedTuple):
    """The story and the moves from one bookmark on, and the bookmark after them."""

    story: list[Json]
    moves: list[Json]
    bookmark: Bookmark


class Narrator:
    """Tells the news of one position, in one language.

    Viewers who saw no more than a spectator share a spectator's news, which holds no secret.
    """

    def __init__(self, table: Table, language: Language) -> None:
        self._table, self._language = table, language
        self._public_events: dict[Bookmark, Sequence[Event]] = {}
        self._public_news: dict[Bookmark, News] = {}

    def news_for(self, viewer: str | None, since: Bookmark) -> News:
        game = self._table.game
        if since not in self._public_events:
            self._public_events[since] = game.events(None, since.told)
        events = self._public_events[since]
        alike = len(list(takewhile(_hides_nothing, events)))
        if alike < len(events):
            own = game.events(viewer, since.told + alike)
            if own != events[alike:]:
                return self._news(viewer, [*events[:alike], *own], since)
        if since not in self._public_news:
            self._public_news[since] = self._news(None, events, since)
        return self._public_news[since]

    def _news(self, viewer: str | None, events: Sequence[Event], since: Bookmark) -> News:
        table, language = self._table, self._language
        sentences = table.game.story(viewer, since.told, language=language.code)
        told = sentences[-1].numbers[-1] + 1 if sentences else since.told
        # A time-out is told with what it led to, or it would show who has answered in secret.
        timeouts = [it for it in table.timeouts if since.timeouts <= it[0] < table.events]
        return News(
            _story_lines(sentences, events, timeouts, language),
            list(_moves_in(events[since.animated - since.told :])),
            Bookmark(told, table.events, table.events),
        )


def _hides_nothing(event: Event) -> bool:
    """Returns whether a spectator's event is surely the same for every player."""
    if event.kind == "drew" or event.kind == "moved":
        return len(event.args["cards"]) == event.args["count"]
    if event.kind == "played" or event.kind == "power_used" or event.kind == "triggered":
        return event.args["card"] is not None
    return event.kind == "turn_started"


def _story_lines(
    sentences: Sequence[Sentence],
    events: Sequence[Event],
    timeouts: Iterable[tuple[int, str]],
    language: Language,
) -> list[Json]:
    """Returns the sentences about those events, and among them the table's time-outs."""
    lines: list[tuple[int, Json]] = [
        (place, {"kind": "timed_out", "text": language.say("story.timed_out", player=name)})
        for place, name in timeouts
    ]
    for sentence in sentences:
        line: Json = {"kind": sentence.kind, "text": sentence.text, "cards": sentence.cards}
        if sentence.kind in ("rolled", "roll_changed"):
            own = (events[number - events[0].number] for number in sentence.numbers)
            line["dice"] = next(
                it.args["words"]
                for it in own
                if (it.kind == "rolled" or it.kind == "roll_changed") and it.kind == sentence.kind
            )
        lines.append((sentence.numbers[-1], line))
    return [line for _, line in sorted(lines, key=lambda it: it[0])]


def _moves_in(events: Iterable[Event]) -> Iterator[Json]:
    """Yields the moves of cards, for the page to animate."""
    for event in events:
        if event.kind == "drew" or event.kind == "moved":
            yield _move(event.args, event.args["cards"], event.args["count"])
        elif event.kind == "played" or event.kind == "reacted":
            yield _move(event.args, [card] if (card := event.args["card"]) else [], 1)


def _move(args: Mapping[str, object], cards: Sequence[str], count: int) -> Json:
    return {
        "from": [args["origin"], args["origin_owner"]],
        "to": [args["destination"], args["destination_owner"]],
        "cards": cards,
        "count": count,
        "by": args["player"],
    }
