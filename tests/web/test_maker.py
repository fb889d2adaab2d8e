"""The card maker's page: nothing that is typed is lost, and it works for everyone."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

import fluxx_core as fluxx
from tests.web.browsing import PHONE, overflows, press, serious_faults
from tests.web.hosting import Server
from tests.web.making import add, downloaded, fill, finish, new_card, verdict

ADDRESSES = count(1)
# As release 2's examples wrote it, with a card that was left half-written.
OF_RELEASE_2 = """- id: my_keeper_1
  type: keeper
  name: The Teapot
  emoji: 🫖

- id: my_goal_2
  type: goal
  name: Full Shelf
  text: Win with 4 Keepers.
  condition: count(you.keepers) >= numeral(4)

# To do.
- id: my_action_3
  type: action
  name: Borrowed for Good
  effect: |
    choose loot from oponents.keepers
    move loot to you.table
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("maker"), decks=["standard", "quayside"]) as server:
        yield server


@pytest.fixture
def visit(server, open_page):
    """Each visitor has an address of their own, so that none waits for another's checks."""

    def visit(url=server.url, **options):
        address = f"10.0.0.{next(ADDRESSES)}"
        return open_page(url, extra_http_headers={"X-Forwarded-For": address}, **options)

    return visit


def script(page):
    return page.get_by_label("The card\N{RIGHT SINGLE QUOTATION MARK}s script")


def make_a_gift(page):
    new_card(page, "Action", "Gift", "🎁")
    add(page, "draw 2 cards", "3", step=True)
    add(page, "give", step=True)
    expect(verdict(page)).to_contain_text("Draw 3 cards. Give a card")


def test_neither_a_reload_nor_a_slip_loses_a_card(visit):
    page = visit()
    make_a_gift(page)
    page.get_by_role("button", name="Remove the sentence").first.click()
    expect(verdict(page)).to_contain_text("does nothing yet")
    page.reload()
    press(page, "Undo")
    expect(verdict(page)).to_contain_text("Draw 3 cards. Give a card")
    page.get_by_role("radio", name="Goal", exact=True).check()
    expect(verdict(page)).to_contain_text("Win with")
    page.get_by_role("radio", name="Action").check()
    press(page, "Edit as script")
    script(page).fill("")
    press(page, "Undo")
    expect(verdict(page)).to_contain_text("Draw 3 cards. Give a card")
    press(page, "Delete the card")
    new_card(page, "Rule", "Other")
    page.keyboard.press("Escape")
    page.reload()
    page.get_by_text("Deleted cards: 1").click()
    press(page, "Bring back: 🎁 Gift")
    expect(page.locator(".kept li").first).to_contain_text("Draw 3 cards. Give a card")
    expect(page.locator(".kept > li")).to_have_count(2)


def test_a_goal_keeps_its_keeper_when_that_is_renamed(visit, server):
    page = visit()
    new_card(page, "Keeper", "Cup")
    page = page.context.new_page()  # the first was left with the card open
    page.goto(server.url)
    expect(page.locator(".kept card-face")).to_have_count(1)
    new_card(page, "Goal", "Thirst")
    finish(page)
    press(page, "Edit: Cup")
    page.get_by_label("Name", exact=True).fill("Mug")
    finish(page)
    expect(page.locator(".kept .needs")).to_have_text("Mug")


def test_two_tabs_keep_each_others_cards(visit, server):
    page = visit()
    other = page.context.new_page()
    other.goto(server.url)
    new_card(page, "Keeper", "Cup")
    new_card(other, "Keeper", "Cup")
    page.get_by_label("Emoji", exact=True).fill("☕")
    press(page, "Done")
    expect(page.locator(".kept card-face")).to_have_count(2)


def test_a_browser_that_stores_nothing_says_so(visit):
    page = visit()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    new_card(page, "Keeper", "Cup")
    expect(verdict(page)).to_contain_text("Download them before you leave")


def test_the_cards_of_release_2_open_whole(visit):
    page = visit()
    page.evaluate("(it) => localStorage.setItem('fluxx.cards', it)", OF_RELEASE_2)
    page.reload()
    press(page, "Edit: Full Shelf")
    expect(page.locator(".sentence select").first).to_have_value("4")
    finish(page)
    press(page, "Edit: Borrowed for Good")
    expect(script(page)).to_have_value(OF_RELEASE_2[OF_RELEASE_2.index("#") :])
    expect(page.locator(".script-editor mark")).to_have_text("oponents")
    page.reload()
    expect(page.locator(".kept > li")).to_have_count(3)
    assert page.evaluate("localStorage['fluxx.cards']") == OF_RELEASE_2


def test_a_card_of_the_deck_is_a_starting_point(visit):
    page = visit()
    press(page, "Make a card")
    page.get_by_text("Start from a card").click()
    page.locator("[name=start]").select_option(label="Action: Steal a Keeper")
    press(page, "Copy it")
    add(page, "draw 2 cards", step=True)
    expect(page.locator(".preview card-face").first).to_contain_text(
        "player's table. Draw 2 cards."
    )
    page.get_by_text("Start from a card").click()
    page.locator("[name=start]").select_option(label="Rule: Draw 2")
    press(page, "Copy it")
    fill(page, "6")
    press(page, "Edit as script")
    expect(script(page)).to_have_value(
        "id: my_draw_2\ntype: rule\nname: Draw 2\nemoji: 📥\n"
        "slot: draw\npassive: set draw_count to numeral(6)\n"
    )
    script(page).fill(script(page).input_value().replace("(6)", "(5)"))
    press(page, "Edit as sentences")
    expect(page.locator(".sentence select")).to_have_value("5")


def test_a_script_is_completed_and_mended_in_place(visit):
    page = visit()
    new_card(page, "Keeper", "Teapot")
    press(page, "Done")
    new_card(page, "Action", "🫖 Grab")
    press(page, "Edit as script")
    expect(script(page)).to_be_editable()
    script(page).press("Control+End")
    words = page.locator("#completions li")
    for typed, word in (("eff", "effect"), ("|\ntake my_t", "my_teapot")):
        page.keyboard.type(typed)
        expect(words).to_contain_text([word])
        page.keyboard.press("Tab")
    page.keyboard.type("\ndiscard you.ke")
    words.filter(has_text=re.compile("^keepers")).first.click()
    page.keyboard.type("\ngive 1 card to one of oponents.")
    page.keyboard.press("Backspace")
    expect(page.locator(".script-editor mark")).to_have_text("oponents")
    press(page, "Fix it")
    expect(script(page)).to_have_value(
        "id: my_grab\ntype: action\nname: 🫖 Grab\neffect: |\n"
        "  take my_teapot\n  discard you.keepers\n  give 1 card to one of opponents"
    )
    finish(page)


def test_a_goal_that_everyone_meets_is_not_called_ready(visit):
    page = visit()
    new_card(page, "Goal", "Nothing")
    press(page, "Remove the sentence")
    add(page, "you do not have")
    expect(verdict(page)).to_contain_text("true of everyone")
    expect(verdict(page)).not_to_contain_text("Ready")


def test_a_sentence_that_can_do_nothing_is_told_in_plain_words(visit):
    page = visit()
    new_card(page, "Action", "Too Late")
    add(page, "discard a card from your hand$", "your whole hand", step=True)
    add(page, "give", step=True)
    expect(verdict(page)).to_contain_text("an earlier one leaves nothing for it")


def test_a_pack_is_downloaded_loaded_again_and_read_by_all_at_the_table(visit, tmp_path):
    page = visit()
    make_a_gift(page)
    page.get_by_label("Your own text").fill("Harmless <i>fun</i>.")
    finish(page)
    pack = downloaded(page, tmp_path)
    assert fluxx.load_deck(pack).cards["my_gift"].text == "Harmless <i>fun</i>."
    for each in (page, page := visit()):
        each.locator("[type=file]").set_input_files(pack)
        expect(each.get_by_text("Cards loaded: 1")).to_be_visible()
        expect(each.locator(".kept > li")).to_have_count(1)
    press(page, "Edit: 🎁 Gift")
    expect(page.locator(".sentence")).to_have_count(3)
    finish(page)
    press(page, "Play now against bots")
    expect(page.locator(".stack .size").first).to_have_text(str(100 + 1 - 10 - 1))

    watcher = visit(page.url, **PHONE)
    press(watcher, "Players")
    press(watcher, "Cards made for this table: 1")
    expect(watcher.locator(".added")).to_contain_text("Harmless <i>fun</i>.")
    expect(watcher.locator(".added")).to_contain_text("In the game: Draw 3 cards.")
    assert fluxx.load_deck(downloaded(watcher, tmp_path)).cards["my_gift"].name == "Gift"
    press(watcher, "Keep them in this browser")
    expect(watcher.get_by_text("They are now under")).to_be_visible()
    watcher.goto(page.url.partition("/t/")[0])
    expect(watcher.get_by_role("checkbox", name="🎁 Gift")).not_to_be_checked()


def test_a_card_is_made_by_the_keys_alone_in_czech(visit):
    def tab_to(words):
        for _ in range(40):
            page.keyboard.press("Tab")
            if words in page.evaluate(
                "(it = document.activeElement).labels?.[0]?.innerText ?? it.innerText"
            ):
                return
        raise AssertionError(words)

    page = visit(locale="cs")
    page.get_by_role("button", name="Vyrobit kartu").press("Enter")
    expect(verdict(page)).to_be_visible()
    tab_to("Trumf")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    tab_to("Název")
    page.keyboard.type("Žízeň")
    tab_to("co se stane")
    for key in ("Enter", "Tab", "Enter", "Tab", "ArrowDown", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator(".steps .sentence p")).to_have_js_property("lastChild.data", " karet")
    expect(verdict(page)).to_contain_text("Draw 5 cards.✓ Připraveno")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Vyrobit kartu")).to_be_focused()
    assert '"my_zizen"' in page.evaluate("localStorage['fluxx.made']")


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["laptop", "phone"])
def test_each_screen_fits_and_axe_finds_nothing_serious(screen, visit):
    def check():
        expect(page.locator(".verdict[aria-busy=true]")).to_have_count(0)
        spills = page.locator(".maker").evaluate("(it) => it.scrollWidth > it.clientWidth")
        assert (spills, overflows(page), serious_faults(page)) == (False, False, [])

    page = visit(**screen)
    page.get_by_role("combobox", name="Deck").select_option("quayside")
    make_a_gift(page)
    add(page, "roll a die", step=True)
    add(page, "each other player gives", "the player with the fewest Keepers", step=True)
    page.locator(".steps .add").last.click()
    check()
    press(page, "Edit as script")
    script(page).fill(script(page).input_value().replace("draw", "drwa"))
    page.keyboard.type("  discard ")
    expect(page.locator("#completions")).to_be_visible()
    check()
    press(page, "Done")
    check()


def test_the_tables_maker_ticks_meta_rules(visit):
    page = visit()
    page.get_by_role("combobox", name="Deck").select_option("quayside")
    page.get_by_role("checkbox", name="Calm Waters").check()
    press(page, "Play now against bots")
    expect(page.locator(".rules [data-card=calm_waters]")).to_be_visible()
    expect(page.locator("[data-card=spring_tide]")).to_have_count(0)
