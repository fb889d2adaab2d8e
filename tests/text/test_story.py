"""Events and the story, in whole sentences."""

import json

import pytest

import fluxx_core as fluxx
from tests.support import BUNDLED, NAMES, deck, errors_of, play, play_out, start

PLAYERS = ["ann", "bob", "cy"]


def story(game, viewer=None, language="en"):
    """From the first play to the end of that turn."""
    sentences = game.story(viewer, language=language)
    kinds = [each.kind for each in sentences] + ["turn_started"]
    first = kinds.index("played")
    return [each.text for each in sentences[first : kinds.index("turn_started", first)]]


def played(card, *answers, cards="", hands=None, **given):
    hands = hands or {}
    hands = hands | {"ann": [card, *hands.get("ann", ())]}
    return play(start(cards, players=PLAYERS, hands=hands, **given), card, *answers)


def running(script, *answers, **given):
    card = json.dumps({"id": "test", "type": "action", "name": "Test", "effect": script})
    return played("test", *answers, cards=card, **given)


def test_a_play_its_landing_and_what_it_replaces_are_one_sentence():
    game = played("hand_limit_2", rules=["hand_limit_1"])
    sentence = next(each for each in game.story() if each.kind == "played")
    assert sentence.to_dict() == {
        "text": "ann plays Hand Limit 2, which replaces Hand Limit 1.",
        "kind": "played",
        "numbers": [sentence.numbers[0] + step for step in range(3)],
        "cards": ["hand_limit_2", "hand_limit_1"],
    }
    assert [game.events()[number].text for number in sentence.numbers[1:]] == [
        "Hand Limit 2 goes to the Rules.",
        "Hand Limit 1 goes to the discards.",
    ]
    czech = "ann hraje kartu Limit ruky 2 a nahrazuje jí kartu Limit ruky 1."
    assert story(game, language="cs") == [czech]


def test_a_name_keeps_its_own_mark_and_a_spent_action_goes_without_saying():
    game = played("jackpot", draw=["sun", "moon", "eye", "love"])
    assert story(game) == ["ann plays Jackpot!", "ann draws 3 cards."]


def test_a_pick_goes_without_saying_if_the_move_shows_it():
    game = played("steal_a_keeper", "love", tables={"bob": ["milk", "love"]})
    assert story(game)[1:] == ["ann takes Love from bob's table."]


def test_a_deal_is_one_sentence():
    game = played("share_the_wealth", tables={"cy": ["milk", "love"]})
    ann, bob = (game.deck.cards[each.table[0].id].name for each in game.view().players[:2])
    assert story(game)[1:] == [f"ann deals out the cards: ann gets {ann} and bob gets {bob}."]


def test_a_rotation_names_only_what_the_viewer_saw():
    game = played("rotate_hands", "left", hands={"ann": ["sun"], "bob": ["milk"], "cy": ["love"]})
    assert story(game, "bob")[-1] == (
        "The cards go round: ann passes The Sun to bob, bob passes Milk to cy"
        " and cy passes a card to ann."
    )


def test_a_long_list_is_a_count():
    game = played(
        "empty_the_trash", discard=["sun", "moon", "milk", "love", "eye"], draw=["toast", "time"]
    )
    assert story(game)[1] == "ann moves 5 cards from the discards to the draw pile."


def test_a_card_that_is_turned_face_down_is_told_so():
    script = "move you.table to you.table face down\nmove you.hand to you.table face down"
    game = running(script, tables={"ann": ["milk"]}, hands={"ann": ["love"]}, draw=["toast"])
    assert story(game, "bob")[1:] == [
        "ann turns Milk face down.",
        "ann lays a card face down on their own table.",
    ]


def test_a_picked_name_is_shown_as_a_name():
    game = played("roll_call", "hand_limit_2", base="curios")
    assert story(game)[1] == "ann names Hand Limit 2."


def test_a_card_that_takes_effect_and_does_nothing_is_left_out():
    game = played("milk", base="creepers", tables={"bob": ["death"]})
    assert "triggered" in [event.kind for event in game.events()]
    assert "triggered" not in [each.kind for each in game.story()]


def test_rock_paper_scissors_tells_each_throw_and_who_won():
    throws = ("rock", "rock", "rock", "paper", "paper", "scissors")
    game = played("rock_paper_scissors", "player:bob", *throws, hands={"ann": ["sun"]})
    assert story(game, "cy")[2:-1] == [
        "ann throws rock, and bob throws rock.",
        "The round is a tie.",
        "ann throws rock, and bob throws paper.",
        "bob wins the round.",
        "ann throws paper, and bob throws scissors.",
        "bob wins the round.",
        "bob wins the showdown, 2 to 0.",
    ]
    assert story(game, language="cs")[4] == "ann ukazuje kámen a bob papír."


def test_a_blank_shows_a_card_only_to_those_who_knew_it():
    game = running('tell "{you.next} holds {you.next.hand}."', hands={"bob": ["jackpot"]})
    for each in (game, fluxx.Game.load(game.save())):
        assert story(each, "bob")[1] == "bob holds Jackpot!"
        assert story(each, "ann")[1] == story(each)[1] == "bob holds a hidden card."
        assert "jackpot" not in json.dumps([event.to_dict() for event in each.events("ann")])


def test_taking_an_answer_back_shows_no_card_that_a_blank_hid():
    script = 'choose x from keepers\ntell "{x} and {you.next.hand}."\nchoose y from keepers\nplay y'
    tables = {"ann": ["sun", "moon"]}
    game = running(script, "sun", tables=tables, hands={"bob": ["milk"]}, undo=True)
    game.undo("ann")
    assert game.view("ann").player("bob").hand == ()


def test_a_secret_pick_that_is_told_is_kept_by_samples():
    script = 'secretly choose x from 1 to 9\ntell "{x}"\nyou.next chooses y from [1, 2]\ndraw x + y'
    game = running(script, "7")
    sizes = {play(game.sample("bob", n), "1").view().player("ann").hand_size for n in range(8)}
    assert len(sizes) == 1


@pytest.mark.parametrize("details", [[7, [1, -1]], ["{a}", [2, -1]], ["{a}", [1]], ["{a}", None]])
def test_a_save_with_a_misshapen_telling_is_refused(details):
    save = json.loads(running('tell "{you}"').save())
    next(each for each in save["events"] if each[0] == "told")[4:] = details
    with pytest.raises(fluxx.SaveError):
        fluxx.Game.load(json.dumps(save))


def test_tell_may_still_be_a_local_and_a_lasting_block_keeps_what_it_names():
    script = 'let tell be you.next\ntell draws 1\nwhen turn_ends\n  tell "Over to {tell}."'
    assert "Over to bob." in story(running(script))


def test_a_blank_only_looks():
    card = "{id: a, type: action, name: A, effect: 'tell \"{random(players)}\"'}"
    assert [error.code for error in errors_of(card)] == ["E306"]


@pytest.mark.parametrize("name", BUNDLED)
def test_the_story_stands_for_each_event_once_and_names_only_what_they_name(name):
    game = play_out(fluxx.Game(deck(name), NAMES[:3], seed=5), 5, 150)
    for viewer in (None, "p1"):
        events, sentences = game.events(viewer), game.story(viewer)
        numbers = [number for each in sentences for number in each.numbers]
        assert numbers == list(range(len(events) - (events[-1].kind == "triggered")))
        for each in sentences:
            seen = json.dumps([events[number].to_dict()["args"] for number in each.numbers])
            assert all(f'"{id}"' in seen for id in each.cards)
            assert each.text.endswith((".", "!", "?"))


def test_cards_have_todays_names_since_the_numerals_last_changed():
    hands = {"ann": ["five_keepers", "inflation", "ten_cards_in_hand", "draw_3"]}
    game = start(hands=hands, rules=["play_4", "draw_2"], draw=["sun", "moon", "eye", "milk"])
    play(game, "five_keepers", "inflation", "ten_cards_in_hand", "draw_3")
    assert [each.text for each in game.story() if each.kind == "played"] == [
        "ann plays 5 Keepers.",
        "ann plays Inflation.",
        "ann plays 11 Cards in Hand, which replaces 6 Keepers.",
        "ann plays Draw 4, which replaces Draw 3.",
    ]


@pytest.mark.parametrize(
    ("script", "told"),
    [
        ("set rainy_season to true", "Now in effect: rainy season."),
        ("set you.coins to 7", "That brings ann's coins to 7."),
    ],
)
def test_a_changed_value_is_told_in_words_that_suit_its_kind(script, told):
    card = json.dumps({"id": "test", "type": "action", "name": "Test", "effect": script})
    game = play(start(card, "expedition", hands={"ann": ["test"]}, draw=["canoe"]), "test")
    assert told in story(game)
