"""The card design, as a web server uses it."""

import html
import json
import re

import pytest

import fluxx_core as fluxx
from fluxx_core.printing import card_art, card_html, style_sheet
from tests.browser import dom_of
from tests.pictures import png, svg
from tests.support import deck, write

CARDS = """
- id: bomb
  type: keeper
  name: <Bomb>
  text: Draw **1** card, *now*.
  numbers: {fuse: 3, size: 1}
  art: bomb.png
- {id: plain, type: keeper, name: Plain}
- {id: boom, type: goal, name: Boom, needs: [bomb, plain, milk]}
"""
# The sizes of a card in a box of each width, and whether the page broke its policy.
MEASURE = """
const broken = [];
addEventListener("securitypolicyviolation", event => broken.push(event.violatedDirective));
onload = () => setTimeout(() => document.title = JSON.stringify([broken,
  [...document.querySelectorAll(".fluxx-card")].map(card => [card.offsetWidth, card.offsetHeight,
    card.querySelector("img").naturalWidth,
    parseFloat(getComputedStyle(card.querySelector(".text")).fontSize)])]), 100);
"""


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    files = {"pack.yaml": "id: mine\ninclude: [standard]\nback: back.svg", "cards.yaml": CARDS}
    files |= {"bomb.png": png(), "back.svg": svg()}
    return fluxx.load_deck(write(tmp_path_factory.mktemp("mine"), files))


def words_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def test_a_face_shows_its_words_numbers_and_emphasis(mine):
    face = card_html(mine, "bomb")
    assert words_of(face) == "KEEPER <Bomb> fuse 3 size 1 Draw 1 card, now . mine"
    assert "Draw <strong>1</strong> card, <em>now</em>." in face
    assert 'src="data:image/png;base64,' in face


def test_the_caller_gives_todays_words_and_numbers_and_the_arts_address(mine):
    face = card_html(mine, "bomb", name="<b>", text="*<i>*", numbers={"fuse": 0}, art_url='/a"b')
    assert words_of(face) == "KEEPER <b> fuse 0 size 1 <i> mine"
    assert re.findall('src="(.*?)"', face) == ["/a&quot;b"]


def test_a_goal_shows_the_art_of_what_it_needs_wherever_that_can_be_loaded(mine):
    faces = [card_html(mine, "boom", art_url=url) for url in (None, "/{}".format, "/boom")]
    sources = [re.findall('src="(.{5})', face) for face in faces]
    assert sources == [["data:"], ["/bomb"], []]
    assert not any("?" in face for face in faces)


def test_a_goals_headline_says_when_its_needs_are_not_enough():
    assert "The Brain + a condition" in card_html(deck("standard"), "brain_no_tv")
    assert "condition" not in card_html(deck("standard"), "milk_and_cookies")


def test_a_rule_that_is_named_after_a_number_shows_it_large():
    def numeral(id, **today):
        return re.findall('"numeral">(.*?)<', card_html(deck("standard"), id, **today))

    assert (numeral("hand_limit_2"), numeral("draw_2", name="Draw 3")) == (["2"], ["3"])
    assert numeral("play_all_but_1") == numeral("five_keepers") == []


def test_none_stands_for_the_back(mine):
    assert 'src="/back"' in card_html(mine, None, art_url="/back")
    assert card_art(mine, None) == (svg(), "image/svg+xml")
    assert (card_art(mine, "bomb"), card_art(mine, "milk")) == ((png(), "image/png"), None)


def test_an_address_is_not_used_where_there_is_no_picture():
    for id in ("milk", None):
        assert "<img" not in card_html(deck("standard"), id, art_url="/art")


def test_a_card_is_in_the_language_asked_for():
    face = card_html(deck("standard"), "milk", "cs")
    assert 'lang="cs"' in face and words_of(face).startswith("TRUMF Mléko")


def test_no_card_needs_an_inline_style_and_the_style_sheet_fetches_nothing():
    cards = "".join(card_html(deck("expedition"), id) for id in [*deck("expedition").cards, None])
    assert set(re.findall(r' ([\w-]+)="', cards)) == {"class", "dir", "lang"}
    assert all(f".{size} " in style_sheet() for size in set(re.findall(r"size-\d+", cards)))
    assert not re.search(r"url\(|@import", style_sheet())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"deck": "standard"}, "load_deck"),
        ({"card_id": "mlik"}, "no card `mlik`"),
        ({"card_id": ["milk"]}, "no card"),
        ({"language": "xx"}, "`xx`"),
        ({"text": 3}, "texts"),
        ({"numbers": 3}, "`numbers`"),
        ({"numbers": {"fuse": "many"}}, "`numbers`"),
        ({"numbers": {3: 3}}, "`numbers`"),
    ],
)
def test_a_wrong_argument_is_named(arguments, cause):
    with pytest.raises(fluxx.FluxxError, match=cause):
        card_html(**{"deck": deck("standard"), "card_id": "milk"} | arguments)


@pytest.mark.browser
def test_a_card_scales_with_its_box_under_a_strict_policy(mine, tmp_path):
    face = card_html(mine, "bomb", art_url="art.png")
    page = (
        '<!DOCTYPE html><meta charset="utf-8"><title></title>'
        '<meta http-equiv="Content-Security-Policy" content="default-src file:">'
        '<script src="measure.js"></script><link rel="stylesheet" href="cards.css">'
        f'<div id="small">{face}</div><div id="large">{face}</div>'
    )
    style = style_sheet() + "#small { width: 200px } #large { width: 600px }"
    files = {"page.html": page, "measure.js": MEASURE, "cards.css": style, "art.png": png()}
    dom = dom_of(write(tmp_path, files) / "page.html")
    broken, (small, large) = json.loads(re.search("<title>(.*)</title>", dom)[1])
    assert (broken, small[:3], large[:3]) == ([], [200, 280, 4], [600, 840, 4])
    assert large[3] == pytest.approx(3 * small[3], 0.01)
