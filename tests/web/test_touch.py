"""Playing with a finger: reading, picking several, and chances to react."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import NAMES, deck, play, start
from tests.web.browsing import LAPTOP, PHONE, SIDEWAYS, inspect, option, press
from tests.web.hosting import HOSTING, Server, secret_of, store_tables

STAR = [card.id for card in deck("star").cards.values() if card.type in ("goal", "action")]


def chance(hand):
    hands = {"ann": ["laser_pistol"], "bob": hand}
    draw = ["captain", "stars", "robot", *{"doctor", "thats_mine"}.difference(hand)]
    return play(start(base="star", hands=hands, draw=draw, **HOSTING), "laser_pistol")


def over_the_limit():
    hands = {"ann": ["hand_limit_1"], "bob": STAR[:23]}
    return play(start(base="star", hands=hands, draw=["robot", "stars"], **HOSTING), "hand_limit_1")


def in_the_time_portal():
    others = [id for id, it in deck("star").cards.items() if it.type != "basic"]
    others = [id for id in others if id not in ("time_portal", "doctor")]
    given = {"hands": {"ann": ["time_portal"]}, "discard": others[-68:], "draw": ["doctor"]}
    game = play(start(base="star", **given, **HOSTING), "time_portal")
    return play(game, "past") if "past" in game.decision.options else game


def nine_seats():
    keepers = [card.id for card in deck("star").cards.values() if card.type == "keeper"]
    tables = {name: keepers[place::9] for place, name in enumerate(NAMES[:9])}
    rules = ["draw_3", "play_2", "hand_limit_4", "wormhole", "double_agenda"]
    given = {"rules": rules, "goals": ["laser_weapons", "lasers_on_stun"], "tables": tables}
    hands = {"p0": ["draw_2", "veto"]}
    return start(base="star", players=NAMES[:9], hands=hands, draw=STAR[:5], **given, **HOSTING)


CROWDED = {"limit": over_the_limit, "portal": in_the_time_portal, "nine": nine_seats}


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("touch")
    roll = {"id": "throw", "type": "action", "name": "Throw", "effect": "roll side"}
    hands = {"ann": ["throw", "milk"]}
    dice = start(json.dumps(roll), hands=hands, draw=["sun", "moon"], **HOSTING)
    games = {id: make() for id, make in CROWDED.items()} | {"keep": over_the_limit(), "dice": dice}
    store_tables(folder, games, language="cs")
    games = {"armed": chance([*STAR[:6], "thats_mine"]), "unarmed": chance(["doctor"])}
    store_tables(folder, games, chance=600)
    store_tables(folder, {"lapse": chance(["thats_mine"])}, chance=2)
    with Server(folder, pace=60, decks=["standard"]) as server:
        yield server


@pytest.mark.parametrize("id", CROWDED)
def test_a_crowded_question_fits_a_phone_both_ways_and_a_laptop(id, server, open_page):
    asked = CROWDED[id]().decision
    page = open_page(f"{server.url}/t/{id}", asked.player, **PHONE)
    for screen in (PHONE, SIDEWAYS, LAPTOP):
        page.set_viewport_size(screen["viewport"])
        page.evaluate("dispatchEvent(new Event('resize'))")
        question = {"question": f"1.{asked.number}", "options": asked.options}
        assert inspect(page, "faults", question) == []


def test_at_a_limit_one_picks_what_to_keep_changes_ones_mind_and_confirms(server, open_page):
    bob = open_page(f"{server.url}/t/keep", "bob", **PHONE)
    confirm = bob.locator("[data-key=confirm]")
    option(bob, STAR[0]).tap()
    expect(confirm).to_have_text("Nechat si 1 z 1")
    option(bob, STAR[0]).tap()
    expect(confirm).to_be_disabled()
    option(bob, STAR[22]).tap()
    confirm.tap()
    expect(bob.locator(".stack .size").last).to_have_text("22")
    expect(bob.locator(f".hand [data-card={STAR[22]}]")).to_be_visible()


def test_a_touch_shows_a_card_and_a_second_plays_it_and_the_story_shows_cards_and_dice(
    server, open_page
):
    ann = open_page(f"{server.url}/t/dice", "ann", **PHONE)
    option(ann, "milk").tap()
    expect(ann.get_by_role("dialog")).to_contain_text("Mléko")
    option(ann, "throw").tap()
    expect(ann.get_by_role("dialog")).to_contain_text("Throw")
    expect(ann.locator(".hand .card")).to_have_count(3)
    option(ann, "throw").tap()
    side = ann.locator(".latest .told-rolled").inner_text()[-2]
    expect(ann.locator(".latest .die i")).to_have_count(int(side))
    ann.locator(".latest .named").tap()
    expect(ann.get_by_role("dialog")).to_contain_text("Throw")


def test_everyone_has_the_same_controls_and_reading_stops_the_countdown(server, open_page):
    for id in ("unarmed", "armed"):
        bob = open_page(f"{server.url}/t/{id}", "bob", **PHONE)
        expect(bob.locator(".answers button")).to_have_text(["Pass", "Wait, let me think"])
        expect(bob.get_by_role("timer")).to_be_visible()
        bob.locator(".offers .face").first.tap()
        expect(bob.get_by_role("timer")).to_be_hidden()
        press(bob, "Wait, let me think")
        bob.reload()
        expect(bob.locator("[data-key=hold]")).to_have_attribute("aria-pressed", "true")
    expect(bob.locator(".offers [data-card=thats_mine] .text")).to_be_in_viewport(ratio=1)
    option(bob, "thats_mine").tap()
    press(bob, "Play: That's Mine!")
    expect(bob.locator(".latest")).to_contain_text("bob reacts with That's Mine!")


def test_a_click_just_after_a_chance_has_passed_plays_nothing(server, open_page):
    bob = open_page(f"{server.url}/t/lapse", "bob")
    clicked = bob.evaluate(
        """async () => {
            const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
            while (!document.querySelector(".dock.chance")) await pause(10);
            while (!document.querySelector(".turn.mine")) await pause(10);
            const card = document.querySelector(".hand [data-option=thats_mine]");
            card.click();
            return card.ariaLabel;
        }"""
    )
    assert clicked.startswith("Play: That's Mine!")
    expect(option(bob, "thats_mine")).to_be_enabled()
    assert server.visit("lapse", secret_of("bob")).cards("hand")[0] == "thats_mine"
