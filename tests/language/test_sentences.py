"""Players before a verb, `may`, `pay`, picks in place and `has`, in games saved at each step."""

import json

import pytest

import fluxx_core as fluxx
from fluxx_core.design import as_scenario
from fluxx_core.printing import card_html
from tests.language.table import THREE, after, card, has, refusal, story, table, values
from tests.support import deck

COINS = {"coins": {"of": "player", "starts": 2}}


def played(effect, hands=None, *more, **given):
    """Ann has just played an Action with this effect. She drew the Sun first."""
    hands = {"ann": [], **(hands or {})}
    hands["ann"] = ["trick", *hands["ann"]]
    game = table(card("trick", effect=effect, memory=COINS), *more, hands=hands, **given)
    return after(game, "trick")


def asked(game):
    return game.decision.player, set(game.decision.options)


def coins(game):
    return [values(player)["coins"] for player in game.view().players]


def test_draw_then_give_is_two_lines():
    game = played("draw 2 cards\ngive 1 card to one of opponents", players=THREE)
    assert asked(game) == ("ann", {"sun", "moon", "time"})
    game = after(game, "moon")
    assert asked(game) == ("ann", {"player:bob", "player:cy"})
    assert has(after(game, "player:cy"), hands={"cy": ["moon"]})


def test_no_pick_is_made_if_another_cannot_be():
    game = played(
        "swap one of you.keepers with one of opponents.keepers", tables={"ann": ["milk", "bread"]}
    )
    assert has(game, turn="bob", tables={"ann": ["milk", "bread"]})


def test_a_player_before_the_verb_makes_its_pick():
    game = played("you.next discards 1", {"bob": ["milk", "bread"]})
    assert asked(game) == ("bob", {"milk", "bread"})


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("takes milk", "bob takes Milk from ann's table."),
        ("gives 1 card to you", "bob gives Bread to ann."),
        ("discards 1 card", "bob discards Bread."),
        ("pays 1 card", "bob discards Bread."),
        ("moves milk to draw_pile", "bob moves Milk"),
        ("swaps you.table with you.next.table", "bob takes Milk"),
        ("deals keepers to you.next.table", "bob deals Milk"),
    ],
)
def test_a_move_is_made_by_its_subject(line, told):
    test = 'event.how is in ["move", "swap", "deal"]'
    heard = {"event": "card_moved", "if": test, "do": 'tell "{event.player} for {event.by}"'}
    ear = card("ear", "rule", when=[heard])
    given = {"tables": {"ann": ["milk"]}, "rules": ["ear"]}
    said = story(played(f"you.next {line}", {"bob": ["bread"]}, ear, **given), "bob")
    assert "bob for ann" in said
    assert any(text.startswith(told) for text in said), said


def test_the_story_names_who_shows_and_shuffles():
    effect = "you.next reveals you.next.hand\nyou.next shuffles discards"
    said = story(played(effect, {"bob": ["bread"]}))
    assert {"bob shows Bread to everyone.", "bob shuffles the discards."} <= set(said)


def test_a_move_that_one_is_made_to_make_can_be_answered():
    guard = card(
        "guard",
        "surprise",
        reactions=[{"event": "card_moved", "if": "event.card is milk", "do": "cancel"}],
    )
    game = played("you.next gives milk to you", {"bob": ["guard"]}, guard, tables={"bob": ["milk"]})
    assert has(after(game, "guard"), tables={"bob": ["milk"]})


@pytest.mark.parametrize(
    ("line", "holder"),
    [("move milk to it.hand", "bob"), ("move milk to it.owner.hand", "ann")],
)
def test_it_in_a_zone_is_the_player_or_the_card_by_its_member(line, holder):
    game = after(played(f"opponents may\n  {line}", tables={"ann": ["milk"]}), "yes")
    assert "milk" in [each.id for each in game.view(holder).player().hand]


def test_it_is_each_of_the_innermost_subject():
    effect = "opponents may\n  players draw count(it.keepers)"
    game = after(played(effect, tables={"ann": ["milk"]}), "yes")
    assert has(game, hands={"ann": ["sun", "moon"]})


@pytest.mark.parametrize(
    ("source", "options"),
    [("you.hand", {"sun", "milk"}), ("you.next.hand", {"hidden:bob:1", "hidden:bob:2"})],
)
def test_a_pick_to_play_offers_what_can_be_played_unless_it_is_blind(source, options):
    ban = card("ban", "rule", passive="set (all_cards where it is goal).playable to false")
    hands = {"ann": ["toast", "milk"], "bob": ["hippyism", "bread"]}
    assert asked(played(f"play one of {source}", hands, ban, rules=["ban"])) == ("ann", options)


def test_players_pick_from_their_own_lists_unseen_by_each_other():
    hands = {"bob": ["milk", "bread"], "cy": ["toast", "cookies"]}
    game = after(played("opponents discard 1", hands, players=THREE), "milk")
    assert not any("Milk" in line for line in story(game, "cy"))
    assert has(after(game, "toast"), discard=["trick", "toast", "milk"])


def test_players_pick_from_one_list_in_turn():
    game = played("everyone takes one of discards", discard=["milk", "bread", "toast"])
    game = after(game, "milk")
    assert asked(game) == ("bob", {"bread", "toast"})


@pytest.mark.parametrize(("answer", "size"), [("yes", 3), ("no", 2)])
def test_may_asks_yes_or_no(answer, size):
    game = played("you may draw 2\nelse\n  draw 1")
    assert asked(game) == ("ann", {"yes", "no"})
    assert has(after(game, answer), hand_sizes={"ann": size})


def test_may_does_not_ask_for_what_cannot_be_done():
    assert has(
        played("you may discard one of you.keepers\n  draw 5"), turn="bob", hand_sizes={"ann": 1}
    )


def test_in_the_block_of_a_may_that_player_acts():
    game = after(played("you.next may\n  draw 2\n  you draw 1"), "yes")
    assert has(game, hand_sizes={"ann": 2, "bob": 3})


@pytest.mark.parametrize(
    ("cost", "is_paid"),
    [
        ("2 coins", True),
        ("3 coins", False),
        ("1 card", True),
        ("2 cards", False),
        ("1 food", True),
        ("2 food", False),
        ("milk", True),
        ("bread", False),  # it is Bob's
        ("[milk, bread]", False),
        ("random(you.hand, 2)", False),
    ],
)
def test_a_cost_is_paid_whole_or_stops_the_script(cost, is_paid):
    game = played(
        f"pay {cost}\nadd 10 to you.next.coins", tables={"ann": ["milk"], "bob": ["bread"]}
    )
    assert coins(game)[1] == (12 if is_paid else 2)
    if not is_paid:
        assert coins(game)[0] == 2 and has(game, hands={"ann": ["sun"]}, discard=["trick"])


def test_each_of_several_pays_if_they_can():
    effect = "set you.next.coins to 0\nopponents pay 2 coins to you\nadd 1 to you.coins"
    assert coins(played(effect, players=THREE)) == [5, 0, 0]


def test_stop_ends_only_its_own_script():
    assert has(
        played("if you have no food\n  stop\ndraw 3"),
        turn="bob",
        discard=["trick"],
        hand_sizes={"ann": 1},
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("discard milk", {"tables": {"bob": []}, "hands": {"ann": ["bread", "sun"]}}),
        ("move milk to you.table", {"tables": {"ann": ["milk"]}}),
        ("take milk", {"tables": {"ann": ["milk"]}}),
        ("discard bread", {"hands": {"ann": ["bread", "sun"]}}),
        ("play bread", {"tables": {"ann": ["bread"]}}),
        ("take first(discards)", {"hands": {"ann": ["bread", "sun", "toast"]}}),
    ],
)
def test_an_id_is_that_card_in_play(line, expected):
    game = played(line, {"ann": ["bread"]}, tables={"bob": ["milk"]}, discard=["toast"])
    assert has(game, **expected)


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("you have milk", True),
        ("you have sun", False),  # it is in her hand
        ("you.next has food", True),
        ("you have milk and bread", False),
        ("you have bread or milk", True),
        ("you have no creeper", True),
        ("you have 2 food", True),
        ("you have three food", False),
        ("you have 2 of [milk, bread, cookies]", True),
        ("you have 2 coins", True),
        ("you have 3 coins", False),
        ("anyone has bread", True),
        ("nobody has bread", False),
        ("everyone has food", True),
        ("everyone has milk", False),
        ("sun is in you.hand", True),
        ("food is in discards", False),
    ],
)
def test_has_looks_at_a_table(test, holds):
    game = played(
        f"if {test}\n  add 1 to you.coins", tables={"ann": ["milk", "cookies"], "bob": ["bread"]}
    )
    assert coins(game)[0] == 2 + holds


@pytest.mark.parametrize(
    ("keepers", "is_met"),
    [
        (["milk", "bread", "moon"], True),
        (["milk", "bread", "cookies"], True),
        (["milk", "cookies"], False),  # no card serves twice
        (["milk", "moon", "time"], False),
    ],
)
def test_needs_with_a_count_and_an_or(keepers, is_met):
    goal = card("feast", "goal", needs=["2 food", "cookies or moon"])
    game = table(goal, goals=["feast"], tables={"bob": keepers}, draw=["sun"])
    assert (game.outcome is not None) == is_met


@pytest.mark.parametrize(
    ("effect", "code", "marked"),
    [
        ("take 2 cards", "E304", "2 cards"),
        ("discard 1 food", "E304", "1 food"),
        ("if opponents have milk\n  draw 1", "E304", "opponents have milk"),
        ("if you have 3 cards\n  draw 1", "E304", "you have 3 cards"),
        ('you draw 1 asking "Why?"', "E306", '\\"Why?\\"'),
    ],
)
def test_what_could_mean_two_things_is_refused(effect, code, marked):
    assert refusal(card("trick", effect=effect)) == (code, marked)


def test_meta_rules_are_switched_and_saved():
    cards = deck("quayside")
    assert cards.meta == dict.fromkeys(("spring_tide", "calm_waters", "lost_at_sea"), False)
    game = fluxx.Game.load(fluxx.Game(cards, THREE, seed=1, meta={"calm_waters": True}).save())
    assert game.deck.meta["calm_waters"] and not cards.meta["calm_waters"]
    assert [it.id for it in game.view().basics] == ["basic_rules", "calm_waters"]
    assert {it.id for it in game.view().out_of_game} == {"rats", "shipworm", "smugglers"}
    assert "calm_waters: true" in as_scenario(game)
    with pytest.raises(fluxx.FluxxError, match="no meta rule `rats`"):
        cards.with_meta({"rats": True})


def test_a_packs_own_type_is_also_the_one_that_it_is_like():
    effect = "discard you.hand where it is hazard\ndraw count(discards where it is action)"
    cards = deck("quayside").with_cards(json.dumps(card("trick", effect=effect)))
    assert (cards.cards["squall"].type, cards.cards["squall"].subtype) == ("action", "hazard")
    given = {
        "hands": {"ann": ["trick", "squall", "salvage"]},
        "draw": ["anchor", "herring", "puffer"],
    }
    game = after(fluxx.Game.from_position(cards, given, hide_hands=False), "trick")
    assert has(game, hands={"ann": ["salvage", "anchor", "herring"]})
    assert "fluxx-red" in card_html(cards, "squall")
