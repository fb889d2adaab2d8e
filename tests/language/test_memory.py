import pytest

import fluxx_core as fluxx
from fluxx_core.scenarios.truth import remembered_in
from tests.language.table import THREE, after, card, checked, has, refusal, story, table, values
from tests.support import write

COINS = {"coins": {"of": "player", "starts": 3}}


def test_each_player_has_their_own_value_and_a_newcomer_starts_afresh():
    game = after(table(card("pay", memory=COINS, effect="add 2 to you.coins")), "pay")
    game.join("cy")
    coins = {each.name: values(each) for each in checked(game).view().players}
    assert coins == {"ann": {"coins": 5}, "bob": {"coins": 3}, "cy": {"coins": 3}}
    assert "That brings ann's coins to 5." in story(game)


def test_a_passive_changes_a_value_only_while_it_is_in_force():
    purse = card("purse", "keeper", memory=COINS, passive="add 10 to you.coins")
    spend = card("spend", effect="add -1 to you.coins\nreveal you.coins\ndiscard you.keepers")
    game = after(table(purse, spend, tables={"ann": ["purse"]}), "spend")
    assert "ann shows 12 to everyone." in story(game)
    assert values(game.view().player("ann")) == {"coins": 2}


def test_a_value_that_no_card_uses_is_not_shown():
    assert table(card("idle", memory=COINS, effect="draw 1")).view().players[0].values == ()


def test_two_values_can_be_swapped():
    game = table(
        card("trade", memory=COINS, effect="swap you.coins with you.next.coins"),
        memory={"coins": {"bob": 9}},
    )
    assert [values(each)["coins"] for each in after(game, "trade").view().players] == [9, 3]


def test_a_secret_value_is_its_owners_alone_and_a_sample_guesses_it():
    curse = card(
        "curse",
        "keeper",
        memory={"victim": {"holds": "player", "seen_by": "owner"}},
        effect="secretly choose rival from opponents\nset this.victim to rival",
    )
    game = table(curse, players=THREE, hands={"ann": ["curse"]})
    one, other = (after(game, "curse", f"player:{name}") for name in ("bob", "cy"))
    assert values(one.view("ann").player().table[0]) == {"victim": "bob"}
    assert (one.view("bob").to_dict(), story(one, "bob")) == (
        other.view("bob").to_dict(),
        story(other, "bob"),
    )
    guesses = [
        [remembered_in(each.sample("bob", seed), "victim", "curse") for seed in range(20)]
        for each in (one, other)
    ]
    assert guesses[0] == guesses[1] and len(set(guesses[0])) > 1


def test_a_remembered_card_is_named_only_to_those_who_know_it():
    mark = card(
        "mark",
        memory={"marked": {"of": "game", "holds": "card"}},
        effect="set marked to first(you.next.hand)",
    )
    game = after(table(mark, hands={"ann": ["mark"], "bob": ["milk"]}), "mark")
    assert [values(game.view(name))["marked"] for name in ("ann", "bob")] == [None, "milk"]
    assert "Milk" not in " ".join(story(game, "ann"))


def test_a_leaver_is_forgotten():
    memory = {"boss": {"of": "game", "holds": "player"}, "club": {"of": "game", "holds": "players"}}
    elect = card("elect", memory=memory, effect="set boss to you.previous\nadd players to club")
    game = after(table(elect, players=THREE), "elect")
    game.leave("cy")
    assert values(checked(game).view()) == {"boss": None, "club": ("ann", "bob")}


def test_a_pile_of_the_game_is_open_and_can_be_drawn_from():
    stock = card(
        "stock",
        memory={"market": {"of": "game", "holds": "pile"}},
        effect="move first(draw_pile, 3) to market\ndraw 1 from market",
    )
    game = after(table(stock), "stock")
    [pile] = game.view().piles
    assert [each.id for each in pile.cards] == ["time", "eye"]
    assert "ann draws The Moon from the market." in story(game)


def test_a_hidden_pile_is_picked_blind():
    dip = card(
        "dip",
        memory={"bag": {"of": "game", "holds": "pile", "seen_by": "nobody"}},
        effect="choose prize from bag\nmove prize to you.hand",
    )
    game = after(table(dip, memory={"bag": ["milk", "bread"]}), "dip")
    assert game.decision.options == ("hidden:bag:1", "hidden:bag:2")
    assert set(game.decision.options) <= set(game.deck.options(game.players))
    assert game.view("ann").piles[0][-2:] == ((), 2)


def test_a_cards_pile_goes_where_it_goes_and_is_discarded_after_it():
    box = card("box", "keeper", memory={"inside": {"holds": "pile", "seen_by": "owner"}})
    steal = card("steal", effect="move opponents.keepers to you.table\nadd -1 to turn.played")
    smash = card("smash", effect="discard keepers")
    given = {"tables": {"bob": ["box"]}, "memory": {"inside": {"box": ["milk"]}}}
    game = table(box, steal, smash, **given)
    assert [len(game.view(name).piles[0].cards) for name in ("ann", "bob")] == [0, 1]
    game = after(game, "steal")
    assert game.view("ann").piles[0].cards[0].id == "milk"
    assert has(after(game, "smash"), discard=["milk", "smash", "box", "steal"])


def test_a_private_goal_wins_for_its_owner_alone_and_shows_only_its_type():
    pile = {"of": "player", "holds": "pile", "seen_by": "owner", "in_play": True}
    rule = card(
        "plans", "meta", memory={"agenda": pile}, passive="add count(you.agenda) to draw_count"
    )
    given = {"tables": {"ann": ["milk"]}, "hands": {"ann": ["cookies"], "bob": ["bread"]}}
    mine, theirs = (
        table(rule, memory={"agenda": {name: ["milk_and_cookies"]}}, **given)
        for name in ("ann", "bob")
    )
    assert after(mine, "cookies").outcome == fluxx.Outcome("won", ("ann",), ("milk_and_cookies",))
    assert after(theirs, "cookies").outcome is None
    assert theirs.view("ann").piles[1].cards[0][:2] == (None, "goal")


def test_a_card_never_goes_into_its_own_pile():
    power = {"do": "move you.table to this.inside"}
    box = card("box", "keeper", memory={"inside": "pile"}, power=power)
    game = table(box, tables={"ann": ["box", "milk"]})
    assert has(after(game, "use:box"), tables={"ann": ["box"]})


def test_a_sample_deals_no_card_into_its_own_pile_and_keeps_its_open_values():
    script = """until reshuffled
  add 1 to hand_limit
move first(draw_pile, 3) to this.inside
set this.age to 2
move first(draw_pile) to you.table face down
move this to draw_pile
shuffle draw_pile"""
    memory = {"inside": {"holds": "pile", "seen_by": "nobody"}, "age": 0}
    box = card("box", "keeper", memory=memory, effect=script)
    game = after(table(box, hands={"ann": ["box"]}), "box")
    for seed in range(40):
        assert checked(game.sample("bob", seed)).view("bob") == game.view("bob")


@pytest.mark.parametrize(("seen_by", "powers"), [("owner", ["use:lamp"]), ("nobody", [])])
def test_a_power_in_a_pile_is_offered_only_to_who_sees_it(seen_by, powers):
    pile = {"of": "player", "holds": "pile", "seen_by": seen_by, "in_play": True}
    lamp = card("lamp", "keeper", memory={"vault": pile}, power={"do": "discard you.vault"})
    game = table(lamp, memory={"vault": {"ann": ["lamp"]}})
    assert has(game, options=["done", *powers] if powers else ["sun"])


@pytest.mark.parametrize(
    ("memory", "code", "marked"),
    [
        ({"coins": "numbr"}, "E103", '"numbr"'),
        ({"owner": "player"}, "E106", '"owner"'),
        ({"milk": {"of": "game"}}, "E106", '"milk"'),
        ({"hand": {"of": "game", "holds": "pile"}}, "E106", '"hand"'),
        ({"a": {"holds": "pile", "starts": 3}}, "E104", "3"),
        ({"a": {"starts": "many"}}, "E103", '"many"'),
        ({"a": {"of": "game", "seen_by": "owner"}}, "E103", '"owner"'),
        ({"a": {"holds": "pile", "in_play": True}}, "E104", "true"),
    ],
)
def test_a_wrong_declaration_is_one_error_at_its_place(memory, code, marked):
    assert refusal(card("trick", effect="draw 1", memory=memory)) == (code, marked)


def test_packs_that_are_mixed_must_agree(tmp_path):
    text = "id: {0}\ninclude: [standard]\nmemory: {{coins: {1}}}\nallow: [W405]"
    starts = {"a": 1, "b": 1, "c": 2}
    write(tmp_path, {f"{id}/pack.yaml": text.format(id, n) for id, n in starts.items()})
    assert fluxx.load_deck(tmp_path / "a", tmp_path / "b").warnings == []
    with pytest.raises(fluxx.PackError, match="E105"):
        fluxx.load_deck(tmp_path / "a", tmp_path / "c")
