"""Ten cards, each given as a sentence of card text, are made on a phone and then played."""

import zipfile

import pytest

import fluxx_core as fluxx
from tests.language.table import FILLER, THREE, after, has
from tests.support import start
from tests.web.browsing import PHONE, press
from tests.web.hosting import Server
from tests.web.making import add, downloaded, fill, finish, new_card


def make_them(page):
    # Draw two cards, then give a card from your hand to another player.
    new_card(page, "Action", "Fair Trade", "🤝")
    add(page, "draw 2 cards", step=True)
    add(page, "give a card from your hand to a player you pick", step=True)
    finish(page)

    # Win with the Teapot and either Cookies or Milk.
    new_card(page, "Keeper", "Teapot", "🫖")
    press(page, "Make a Goal for it")
    page.get_by_label("Name", exact=True).fill("Tea Time")
    add(page, "you have either", "🍪 Cookies", "🥛 Milk")
    finish(page)

    # Nobody may hold more than three cards; this replaces any other hand limit.
    new_card(page, "Rule", "Tight Pockets")
    add(page, "the hand limit is", "3")
    finish(page)

    # Whoever has the most cards in hand wins, as long as that is at least six.
    new_card(page, "Goal", "Hoarder")
    press(page, "Remove the sentence")
    add(page, "you alone have the most", None, "cards in hand")
    add(page, "you have at least", "6", "cards in hand")
    finish(page)

    # Everybody loses if one player has both the Sun and Chocolate.
    new_card(page, "Ungoal", "Meltdown")
    fill(page, "☀️ The Sun")
    add(page, "you have 🫖", "🍫 Chocolate")
    finish(page)

    # You cannot win while you have this. When your turn ends, it moves to the player on your left.
    new_card(page, "Creeper", "Cold", "🤧")
    add(page, "when your turn", "ends")
    add(page, "give", "this card", "the player on your left", step=True)
    finish(page)

    # Once on your turn, you may discard a card from your hand to steal another player's Keeper.
    new_card(page, "Keeper", "Magnet", "🧲")
    add(page, "once on your turn")
    add(page, "discard a card from your hand ?, as the cost", step=True)
    add(page, "take a Keeper from another player", step=True)
    finish(page)

    # Whenever someone plays a Goal, each other player draws a card.
    new_card(page, "Rule", "Consolation")
    add(page, "when anyone plays", "a Goal")
    add(page, "each other player draws", step=True)
    finish(page)

    # Cancel an Action that another player has just played. On your own turn, the next player
    # misses a turn instead.
    new_card(page, "Surprise", "Not So Fast")
    add(page, "as a normal play")
    add(page, "the next player misses a turn", step=True)
    finish(page)

    # The player with the most Keepers gives one of them to the player with the fewest, and then
    # everyone passes their hand to the right.
    new_card(page, "Action", "Robin Hood")
    most, fewest = (f"the player with the {it} Keepers" for it in ("most", "fewest"))
    add(page, "each other player gives", most, None, fewest, step=True)
    add(page, "all players pass their hands", None, "right", step=True)
    finish(page)


@pytest.fixture(scope="module")
def position(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("ten")
    with Server(folder, decks=["standard"]) as server, browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(server.url)
        make_them(page)
        pack = downloaded(page, folder)
    deck = fluxx.load_deck(pack)
    assert (len(deck.cards), deck.warnings) == (111, [])
    cards = zipfile.ZipFile(pack).read("my_cards/cards.yaml").decode()
    return lambda **given: start(cards, **{"draw": FILLER, "players": THREE} | given)


def test_an_action_that_draws_and_gives(position):
    game = after(position(hands={"ann": ["my_fair_trade"]}), "my_fair_trade", "time", "player:cy")
    assert has(game, hands={"ann": ["sun", "moon"], "cy": ["time"]})


@pytest.mark.parametrize(
    ("table", "winner"),
    [
        (["my_teapot", "milk"], "ann"),
        (["my_teapot", "cookies"], "ann"),
        (["my_teapot", "bread"], "none"),
        (["milk", "cookies"], "none"),
    ],
)
def test_a_goal_for_ones_own_keeper(position, table, winner):
    assert has(position(tables={"ann": table}, goals=["my_tea_time"]), winner=winner)


def test_a_limit(position):
    hands = {"ann": ["my_tight_pockets"], "bob": ["milk", "bread", "brain", "toaster"]}
    game = position(hands=hands | {"bob": []}, rules=["hand_limit_2"])
    assert has(after(game, "my_tight_pockets"), rules=["my_tight_pockets"])
    game = after(position(hands=hands), "my_tight_pockets", "milk")
    assert has(game, hands={"bob": ["bread", "brain", "toaster", "moon"]})


@pytest.mark.parametrize(("bob", "cy", "winner"), [(6, 5, "bob"), (5, 1, "none"), (6, 7, "cy")])
def test_a_goal_of_the_most(position, bob, cy, winner):
    others = ["milk", "bread", "brain", "toaster", "money", "party", "cookies"]
    hands = {"bob": FILLER[:bob], "cy": others[:cy]}
    game = position(hands=hands, goals=["my_hoarder"], draw=["rocket"])
    assert has(game, winner=winner)


def test_an_ungoal(position):
    given = {"goals": ["my_meltdown"], "draw": ["moon"]}
    assert position(tables={"bob": ["sun"], "cy": ["chocolate"]}, **given).outcome is None
    outcome = position(tables={"bob": ["sun", "chocolate"]}, **given).outcome
    assert outcome and not outcome.winners


def test_a_creeper_that_moves_on(position):
    game = position(tables={"ann": ["my_cold", "my_teapot", "milk"]}, goals=["my_tea_time"])
    assert game.outcome is None
    assert has(after(game, "sun"), tables={"bob": ["my_cold"]}, winner="ann")


def test_a_keepers_power(position):
    tables = {"ann": ["my_magnet"], "bob": ["milk", "bread"]}
    game = position(tables=tables, hands={"ann": ["brain", "money"]})
    game = after(game, "use:my_magnet", "brain", "milk")
    assert has(game, tables={"ann": ["my_magnet", "milk"]}, discard=["brain"])
    assert "use:my_magnet" not in game.decision.options


def test_a_rule_that_answers_a_play(position):
    game = position(rules=["my_consolation", "play_3"], hands={"ann": ["toast", "milk"]})
    assert has(after(game, "milk"), hand_sizes={"ann": 2, "bob": 0, "cy": 0})
    assert has(
        after(game, "toast"), hands={"ann": ["milk", "sun"], "bob": ["moon"], "cy": ["time"]}
    )


def test_a_surprise(position):
    game = position(hands={"ann": ["jackpot"], "cy": ["my_not_so_fast"]})
    assert has(after(game, "jackpot", "my_not_so_fast"), hands={"ann": ["sun"], "cy": []})
    assert has(after(position(hands={"ann": ["my_not_so_fast"]}), "my_not_so_fast"), turn="cy")


def test_an_action_that_others_carry_out(position):
    tables = {"ann": ["money"], "bob": ["milk", "bread"]}
    hands = {"ann": ["my_robin_hood"], "bob": ["brain"], "cy": ["party"]}
    game = after(position(tables=tables, hands=hands), "my_robin_hood")
    assert game.decision.player == "bob"
    hands = {"ann": ["brain"], "bob": ["party", "moon"], "cy": ["sun"]}
    assert has(after(game, "milk"), tables={"bob": ["bread"], "cy": ["milk"]}, hands=hands)
