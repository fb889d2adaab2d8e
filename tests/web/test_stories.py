"""Seats share the work of telling a story, but each gets its own."""

import pytest

import fluxx_core as fluxx
from fluxx_core.web.stories import Bookmark, Narrator
from fluxx_core.web.tables import Table
from tests.support import decisions, deck, play, start
from tests.web.hosting import HOSTING

NAMES = ["ann", "bob", "cy"]
SECRET_NUMBER = """
- id: whisper
  type: keeper
  name: Whisper
  memory:
    sleeve: {of: player, holds: pile, seen_by: owner, in_play: true}
  passive: set numeral(2) to 7
- id: hide
  type: action
  name: Hide
  effect: move (you.hand where it is keeper) to you.sleeve
"""


def narrator_of(game):
    table = Table("t", None, (), game).with_events_counted()
    return Narrator(table, fluxx.Language(game.deck))


def texts_in(news):
    return [line["text"] for line in news.story]


@pytest.mark.parametrize("name", ["standard", "star", "expedition"])
def test_each_viewer_is_told_what_they_saw(name):
    game, differences = fluxx.Game(deck(name), NAMES, seed=4, **HOSTING), 0
    bookmarks = dict.fromkeys([*NAMES, None], Bookmark(0, 0, 0))
    for _ in decisions(game, 1, 150):
        narrator, stories = narrator_of(game), set()
        for viewer, since in bookmarks.items():
            news = narrator.news_for(viewer, since)
            assert texts_in(news) == [it.text for it in game.story(viewer, since.told)]
            seen = [
                it.args.get("cards", [it.args.get("card")])
                for it in game.events(viewer, since.animated)
                if it.kind in ("drew", "moved", "played", "reacted")
            ]
            assert [list(it["cards"]) for it in news.moves] == [[*filter(None, it)] for it in seen]
            bookmarks[viewer] = news.bookmark
            stories.add(tuple(texts_in(news)))
        differences += len(stories) > 1
    assert differences > 5


def test_a_name_that_a_secret_number_changes_reaches_no_other_seat():
    hands = {"ann": ["hide", "whisper", "draw_2", "draw_3"]}
    game = play(start(SECRET_NUMBER, hands=hands, rules=["play_all"]), "hide")
    known = len(game.events())
    game.choose("draw_2")
    assert "Draw 7" in game.story("ann", known)[0].text
    narrator, since = narrator_of(game), Bookmark(known, known, known)
    narrator.news_for("ann", since)
    assert texts_in(narrator.news_for("bob", since))[0] == "ann plays Draw 2."
