"""The pages, as people use them."""

import json

import pytest
from playwright.sync_api import expect

import fluxx_core as fluxx
from tests.language.table import FILLER
from tests.support import NAMES, deck, play_out, start, write
from tests.web.browsing import PHONE, option, overflows, press, serious_faults
from tests.web.hosting import HOSTING, Server, secret_of, store_tables

WORDS = {"en": ("Draw", "Nobody wins"), "cs": ("Líznout si", "Nikdo nevyhrává")}
NASTY = "<img src=x onerror=f()>"
CARDS = "- id: grab\n  type: action\n  name: Grab\n  art: dot.svg\n  text: Draw.\n  effect: %s\n"
DOT = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
)


def position(*cards, base="standard", **given):
    usual = {"hands": {"ann": ["milk", "bread"], "bob": ["brain"]}, "draw": FILLER}
    return start(json.dumps(cards) if cards else "", base, **usual | given, **HOSTING)


def crowded():
    """Twelve players, and thirty cards in the first one's hand."""
    ids = {type: [] for type in ("keeper", "goal", "action", "rule", "basic")}
    for card in deck("standard").cards.values():
        ids[card.type].append(card.id)
    names = ["ann", *(f"Somebody Long-Named {name}" for name in NAMES[1:])]
    hand = [*ids["action"][:15], *ids["goal"][1:15]]
    tables = {name: ids["keeper"][number::12] for number, name in enumerate(names)}
    given = {"rules": ["draw_2", "play_3", "keeper_limit_4"], "goals": ids["goal"][:1]}
    return position(players=names, hands={"ann": hand}, tables=tables, draw=["play_4"], **given)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    pack = {"pack.yaml": "id: mine\ninclude: [standard]\n", "dot.svg": DOT}
    write(folder / "mine", pack | {"cards.yaml": CARDS % "discard rules"})
    nasty = {"id": "nasty", "type": "keeper", "name": NASTY, "text": f"**{NASTY}**"}
    steal = {"hands": {"ann": ["steal_a_keeper"]}, "tables": {"bob": ["milk", "bread"]}}
    again = {"hands": {"ann": ["lets_do_that_again"]}, "discard": ["jackpot", "draw_3", "toast"]}
    hands = {NASTY: ["nasty"], "bob": ["brain"]}
    tables = {"ann": ["captain", "scientist"], "bob": ["engineer", "monolith"]}
    games = {
        "crowd": crowded(),
        "keys": position(rules=["play_3"]),
        "new": position(rules=["play_all_but_1", "hand_limit_2"]),
        "call-True": position(),
        "call-False": position(),
        "still": position(),
        "moving": position(),
        "steal": position(**steal, goals=["toast"], rules=["inflation", "draw_2"]),
        "again": position(**again),
        "nasty": position(nasty, players=[NASTY, "bob"], hands=hands),
        "jungle": play_out(fluxx.Game(deck("expedition"), ["ann", "bob"], seed=3, **HOSTING), 1, 9),
    }
    store_tables(folder, games)
    for code in WORDS:
        game = position(base="star", hands={"ann": ["doctor"]}, tables=tables, draw=["stars"])
        store_tables(folder, {f"power-{code}": game}, deck="star", language=code)
    with Server(folder, "--deck", "mine", "--design", pace=1) as server:
        yield server


def table_of(page, name):
    return page.get_by_role("list", name=f"{name}\N{RIGHT SINGLE QUOTATION MARK}s table")


def test_two_clicks_play_a_first_card_against_bots(server, open_page):
    page = open_page(server.url)
    press(page, "Play now against bots")
    page.locator(".hand .pickable").first.click()
    expect(page.get_by_role("log")).to_contain_text("Player plays")


def test_cards_are_picked_where_they_lie_and_say_why_they_cannot_be_played(server, open_page):
    ann = open_page(f"{server.url}/t/steal", "ann", **PHONE)
    expect(ann.locator(".rules")).to_contain_text("Draw 3")  # Draw 2, under Inflation
    expect(ann.locator(".nearest")).to_have_text("bob")
    expect(ann.locator(".parts")).to_have_text("✓ Bread✗ needs The Toaster")
    option(ann, "steal_a_keeper").tap()
    press(ann, "Play: Steal a Keeper")
    expect(ann.locator(".offers .pickable")).to_have_count(2)
    ann.locator(".hand .face").first.tap()
    expect(ann.get_by_role("dialog")).to_contain_text("Another question comes first.")
    press(ann, "Close")
    table_of(ann, "bob").get_by_role("button", name="Pick: Milk").tap()
    press(ann, "Pick: Milk")
    expect(table_of(ann, "ann")).to_contain_text("Milk")


@pytest.mark.parametrize("code", WORDS)
def test_a_power_is_offered_beside_the_draw(code, server, open_page):
    ann = open_page(f"{server.url}/t/power-{code}", "ann", locale=code, **PHONE)
    expect(option(ann, "done")).to_have_text(WORDS[code][0])
    expect(option(ann, "done")).to_be_in_viewport(ratio=1)
    expect(ann.locator('.dock [data-option^="use:"]')).to_have_count(2)
    expect(ann.locator(".hand .card")).to_have_count(1)
    expect(option(ann, "done")).to_be_enabled()
    ann.keyboard.press("ArrowRight")
    expect(option(ann, "done")).to_be_focused()
    ann.keyboard.press("Enter")
    expect(ann.locator(".hand .card")).to_have_count(2)


def test_a_game_that_a_limit_ends_says_why(browser, open_page, tmp_path):
    for code in WORDS:
        store_tables(tmp_path, {code: position()}, language=code)
    with Server(tmp_path, decks=["standard"], INPUTS=1) as server:
        for code, (_, nobody_wins) in WORDS.items():
            ann = open_page(f"{server.url}/t/{code}", "ann", locale=code, **PHONE)
            option(ann, "milk").click()
            expect(ann.locator(".prompt")).to_contain_text(nobody_wins)
            expect(ann.locator('[data-key="again"]')).to_be_in_viewport(ratio=1)


def test_cards_that_lie_out_of_sight_are_offered_in_the_dock(server, open_page):
    ann = open_page(f"{server.url}/t/again", "ann")
    option(ann, "lets_do_that_again").click()
    expect(ann.locator(".offers .pickable")).to_have_count(2)
    option(ann, "draw_3").click()
    expect(ann.locator(".rules")).to_contain_text("Draw 3")


def test_a_game_is_played_by_keyboard_and_a_double_click_plays_once(server, open_page):
    ann = open_page(f"{server.url}/t/keys", "ann")
    expect(ann.locator(".pickable:not([aria-disabled])")).to_have_count(3)
    for key in ("Tab", "Enter", "ArrowRight", "z"):
        ann.keyboard.press(key)
    expect(ann.get_by_role("dialog", name="Bread")).to_be_visible()
    for key in ("Escape", "Enter"):
        ann.keyboard.press(key)
    expect(table_of(ann, "ann")).to_contain_text("Bread")
    expect(ann.locator(".prompt")).to_be_focused()
    option(ann, "milk").dblclick(delay=100)
    press(ann, "Take that back")
    expect(ann.get_by_role("log")).to_contain_text("takes that back")
    expect(table_of(ann, "ann").locator(".card")).to_have_count(1)


@pytest.mark.parametrize(("id", "motion"), [("moving", "no-preference"), ("still", "reduce")])
def test_cards_fly_unless_motion_is_reduced(id, motion, server, open_page):
    bob = open_page(f"{server.url}/t/{id}", "bob", reduced_motion=motion)
    expect(bob.locator(".hand .card")).to_have_count(1)
    bob.evaluate(
        """() => {
            window.flown = [];
            const note = (changes) => flown.push(...changes.flatMap((it) => [...it.addedNodes]));
            new MutationObserver(note).observe(document.getElementById("air"), {childList: true});
        }"""
    )
    option(open_page(f"{server.url}/t/{id}", "ann"), "milk").click()
    expect(bob.locator(".hand .card")).to_have_count(2)
    flown = bob.evaluate("flown.map((it) => it.querySelector('.name').textContent)")
    assert flown == ["Milk", "The Moon"] * (id == "moving")


def test_a_newcomer_is_offered_help_and_the_rules_in_words(server, open_page):
    ann = open_page(f"{server.url}/t/new", "ann", **PHONE)
    press(ann, "Tell me more")
    expect(ann.get_by_role("dialog")).to_contain_text("Whoever meets it wins at once")
    press(ann, "Close")
    expect(ann.locator(".hint")).to_have_count(0)
    expect(ann.locator(".turn")).to_have_text("Your turndrawn: 1 · plays left: 2")
    ann.locator(".in-words").tap()
    expect(ann.get_by_role("dialog")).to_contain_text("Most cards that you may hold: 2")
    expect(ann.get_by_role("dialog").get_by_text("Keep playing until 1 card")).to_be_visible()


@pytest.mark.parametrize("is_on", [True, False])
def test_a_sound_and_the_title_call_the_player_unless_turned_off(is_on, server, open_page):
    bob = open_page(f"{server.url}/t/call-{is_on}", "bob")
    press(bob, "Players")
    for label in ("Play a sound", "Mark the tab"):
        bob.get_by_label(label).set_checked(is_on)
    bob.evaluate("() => { window.tones = 0; OscillatorNode.prototype.start = () => tones++; }")
    bob.evaluate("() => { OscillatorNode.prototype.stop = () => {}; }")
    assert bob.title() == "Fluxx 5.0"
    server.visit(f"call-{is_on}", secret_of("ann")).answer("milk")
    expect(bob.locator(".turn")).to_contain_text("Your turn")
    assert ("Your move" in bob.title(), bob.evaluate("tones") > 0) == (is_on, is_on)


def test_names_and_texts_stay_text(server, open_page):
    bob = open_page(f"{server.url}/t/nasty", "bob")
    option(open_page(f"{server.url}/t/nasty", NASTY), "nasty").click()
    expect(bob.get_by_role("log")).to_contain_text(f"{NASTY} plays {NASTY}")
    expect(table_of(bob, NASTY).locator(".text strong")).to_have_text(NASTY)
    assert bob.locator("img[src=x]").count() == 0


def test_it_speaks_czech(server, open_page):
    page = open_page(server.url, locale="cs-CZ")
    press(page, "Hrát hned proti botům")
    expect(page.locator(".prompt")).to_have_text("Zahraj kartu.")
    expect(page.locator(".rules")).to_contain_text("Základní pravidla")
    press(page, "Hráči")
    page.get_by_label("Jazyk").select_option("en")
    expect(page.locator(".prompt")).to_have_text("Play a card.")
    expect(page.get_by_role("log", include_hidden=True)).to_contain_text("Turn 1 is")


def test_a_designer_changes_a_card_and_everyone_is_told_of_the_tools(server, open_page):
    page = open_page(f"{server.url}/#design={server.design_key}")
    press(page, "Play now against bots")
    press(page, "Put into the hand…")
    expect(open_page(page.url).get_by_text("This is a design table")).to_be_visible()
    page.get_by_role("combobox", name="Card").select_option("grab")
    press(page, "Put into the hand")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator(".hand [data-card=grab] img")).to_have_js_property("complete", True)
    assert page.locator(".hand [data-card=grab] img").evaluate("(it) => it.naturalWidth") > 0
    press(page, "Answer for the bots myself")
    option(page, "grab").click()
    press(page, "Why not?")
    expect(page.get_by_role("dialog")).to_contain_text("`discard rules` did nothing")
    press(page, "Close")
    press(page, "Step back")

    write(server.folder, {"mine/cards.yaml": CARDS % "drwa 2"})
    expect(page.locator(".faults")).to_contain_text("cards.yaml:6:11")
    write(server.folder, {"mine/cards.yaml": CARDS % "draw 2"})
    press(page, "Go on with the changed cards")
    expect(page.get_by_text("The cards have changed")).to_be_hidden()
    option(page, "grab").click()
    expect(page.get_by_role("log")).to_contain_text("Player plays Grab.Player draws")
    press(page, "See all hands")
    expect(page.locator(".seat .area")).to_have_count(2)
    with page.expect_download() as download:
        press(page, "Download as a scenario")
    text = download.value.path().read_text("utf-8")
    assert "give:grab" in text

    write(server.folder, {"mine/scenarios/new.yaml": text.replace("give:grab", "give:garb")})
    press(page, "Scenario…")
    press(page, "Start from it")
    expect(page.get_by_role("dialog")).to_contain_text("has no card `garb`")


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["laptop", "phone"])
def test_each_screen_fits_and_axe_finds_nothing_serious(screen, server, open_page):
    def check(page, shows):
        expect(page.locator(shows).first).to_be_visible()
        assert (overflows(page), serious_faults(page)) == (False, [])

    page = open_page(f"{server.url}/#design={server.design_key}", **screen)
    check(page, ".own-cards")
    press(page, "Make the table")
    check(page, ".waiting-room")
    check(open_page(f"{server.url}/t/jungle", **screen), ".extras .area")
    page = open_page(f"{server.url}/t/crowd", "ann", **screen)
    expect(page.locator(".hand .card")).to_have_count(30)
    check(page, ".seat")
    expect(page.locator(".hand .pickable").last).to_be_in_viewport()
    page.locator(".goal .face").click()
    check(page, ".reader")
    press(page, "Close")
    press(page, "Players")
    check(page, ".seat-list")
