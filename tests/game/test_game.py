import pickle

import pytest

import fluxx_core as fluxx
from fluxx_core.scenarios.truth import truth_of
from fluxx_core.views.records import CardView
from tests.support import NAMES, deck, play, play_out, start


def new(**options):
    return fluxx.Game(deck("standard"), ["ann", "bob"], **{"seed": 7} | options)


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda: fluxx.Game(deck("standard"), ["ann"]), "2 to 12 players, not 1"),
        (lambda: fluxx.Game(deck("standard"), [*NAMES, "x"]), "2 to 12 players, not 13"),
        (lambda: fluxx.Game(deck("standard"), ["ann", "ann"]), "`ann` is repeated"),
        (lambda: fluxx.Game(deck("standard"), "ab"), "a list of names"),
        (lambda: fluxx.Game(deck("standard"), ["ann", 2]), "is a text"),
        (lambda: fluxx.Game("standard", ["ann", "bob"]), "load_deck"),
        (lambda: new(first="cy"), "the players are `ann` and `bob`"),
        (lambda: new(seed=1.5), "a whole number or a text"),
        (lambda: fluxx.load_deck("standart"), "`curios`, `expedition`, .*`standard` and `star`"),
        (lambda: fluxx.load_deck(), "needs a path"),
        (lambda: fluxx.load_deck(["standard"]), "takes names and paths"),
    ],
)
def test_bad_set_up_says_what_is_allowed(misuse, words):
    with pytest.raises(fluxx.FluxxError, match=words):
        misuse()


@pytest.mark.parametrize(
    ("misuse", "error", "words"),
    [
        (lambda game: game.choose("nonsense"), fluxx.IllegalChoice, "not on offer"),
        (lambda game: game.choose(["x"]), fluxx.IllegalChoice, "not on offer"),
        (
            lambda game: game.choose("x", player="bob"),
            fluxx.IllegalChoice,
            "^the game is waiting for `ann`, not `bob`$",
        ),
        (lambda game: game.choose(game.decision.default, number=9), fluxx.IllegalChoice, "is at 1"),
        (
            lambda game: game.replay([game.decision.default, "nonsense"]),
            fluxx.IllegalChoice,
            "not on offer",
        ),
        (lambda game: game.view("cy"), fluxx.FluxxError, "not in this game"),
        (lambda game: game.view(language="xx"), fluxx.FluxxError, "`cs` and `en`"),
        (lambda game: game.events("ann", -1), fluxx.FluxxError, "0 or more"),
        (lambda game: game.sample("bob"), fluxx.FluxxError, "being asked"),
        (lambda game: game.join("bob"), fluxx.FluxxError, "repeated"),
        (lambda game: game.leave("\x1b[2J"), fluxx.FluxxError, r"\\x1b\[2J` is not in this game"),
    ],
)
def test_bad_input_changes_nothing(misuse, error, words):
    game = new()
    with pytest.raises(error, match=words):
        misuse(game)
    assert game.save() == new().save()


@pytest.mark.parametrize(
    ("answer", "arguments", "reason"),
    [
        ("milk", {"player": "bob"}, "wrong_player"),
        ("milk", {"number": 9}, "stale_number"),
        ("toaster", {}, "bad_option"),
        (["milk", "sun"], {}, "bad_option"),
    ],
)
def test_a_refusal_gives_its_reason_and_names_no_card(answer, arguments, reason):
    game = start(hands={"ann": ["milk", "bread"]}, draw=["sun"])
    with pytest.raises(fluxx.IllegalChoice) as refusal:
        game.choose(answer, **arguments)
    error = pickle.loads(pickle.dumps(refusal.value))
    assert error.reason == reason
    assert not [id for id in game.deck.cards if id in str(error).replace("`", " ").split()]


def test_a_refused_list_tells_neither_a_card_nor_how_many_there_are_to_pick():
    def refusals(hand):
        game = start(rules=["goal_mill"], hands={"ann": hand}, draw=["sun"], hide_hands=True)
        game.choose("use:goal_mill")
        for answer in (["toast"] * 2, ["toast"] * 5):
            with pytest.raises(fluxx.IllegalChoice) as refusal:
                game.choose(answer)
            yield str(refusal.value)

    assert list(refusals(["toast", "milk"])) == list(refusals(["toast", "lullaby"]))


@pytest.mark.parametrize(
    "options", [{}, {"first": "bob", "hide_hands": False, "at_once": True, "undo": "own_cards"}]
)
def test_a_game_tells_its_options_and_they_replay_it(options):
    game = play_out(fluxx.Game(deck("star"), ["ann", "bob"], seed=1, **options), 1, 30)
    usual = {"first": None, "at_once": False, "hide_hands": True, "undo": False}
    game = fluxx.Game.load(game.save())
    assert game.setup == usual | options
    twin = fluxx.Game(game.deck, ["ann", "bob"], seed=game.seed, **game.setup)
    twin.replay(game.history)
    assert twin.save() == game.save()


def test_a_finished_game_takes_no_input():
    game = play_out(new(), 1, 5_000)
    with pytest.raises(fluxx.IllegalChoice, match="the game is over"):
        game.choose("done")
    with pytest.raises(fluxx.FluxxError, match="the game is over"):
        game.join("cy")


def test_the_set_up():
    game = new(first="bob")
    assert (game.turn.number, game.turn.player, game.players) == (1, "bob", ("ann", "bob"))
    assert truth_of(game)["hand_sizes"] == {"ann": 3, "bob": 4}
    assert repr(game) == "<Game of standard for ann, bob: turn 1, waiting for bob (turn)>"


def test_a_seed_gives_the_same_deal_everywhere():
    assert truth_of(new())["hands"]["bob"] == ["love", "discard_and_draw", "draw_5"]


def test_a_game_with_no_seed_has_a_long_one_that_repeats_it():
    game = new(seed=None)
    assert game.seed.bit_length() > 200
    assert new(seed=game.seed).save() == game.save()


def test_since_skips_the_events_already_read():
    game = play_out(new(), 1, 30)
    assert game.events("bob", 12) == game.events("bob")[12:]
    assert game.events("bob", 10**6) == []


def test_a_secret_pick_stays_secret_and_is_made_anew_in_a_sample():
    def at_bobs_pick(sign):
        return play(start(draw=["rock_paper_scissors"]), "rock_paper_scissors", sign)

    rock, paper = at_bobs_pick("rock"), at_bobs_pick("paper")
    assert (rock.view("bob"), rock.events("bob")) == (paper.view("bob"), paper.events("bob"))
    assert rock.sample("bob", 1).save() == paper.sample("bob", 1).save()
    reveals = {
        play(rock.sample("bob", seed), "rock").events()[1].args["words"][0] for seed in range(30)
    }
    assert reveals == {"rock", "paper", "scissors"}


def test_a_secret_stays_one_in_the_list_that_it_is_added_to():
    vote = (
        "id: vote\ntype: action\nname: Vote\neffect: |\n  let votes be []\n  for voter in players\n"
    )
    vote += '    voter secretly chooses side from ["red", "blue"]\n'
    vote += "    add side to votes\n  reveal votes\n"
    game = play(start(vote, draw=["vote"]), "vote", "red")
    assert {play(game.sample("bob", n), "red").events()[1].args["words"][0] for n in range(20)} == {
        "red",
        "blue",
    }


def test_a_hand_that_was_given_away_is_known_until_a_card_leaves_it_unseen():
    hands = {"ann": ["rotate_hands", "sun"], "bob": ["moon"], "cy": ["time"]}
    game = start(
        players=["ann", "bob", "cy"],
        rules=["play_2"],
        hands=hands,
        draw=["eye", "love", "music", "random_tax"],
    )
    play(game, "rotate_hands", "left")
    assert [card.id for card in game.view("ann").player("bob").hand] == ["eye", "sun"]
    assert {tuple(truth_of(game.sample("ann", n))["hands"]["bob"]) for n in range(9)} == {
        ("sun", "eye")
    }
    game = start(
        players=["ann", "bob", "cy"],
        hands={"ann": ["trade_hands", "sun", "moon"]},
        draw=["eye", "love", "random_tax", "music"],
    )
    play(game, "trade_hands", "player:bob", "love")
    assert len(game.view("ann").player("bob").hand) == 3
    assert play(game, "random_tax").view("ann").player("bob").hand == ()


def test_a_face_down_card_shows_only_its_type():
    game = play(start(base="curios", rules=["poker_face"], draw=["anvil", "eye"]), "use:poker_face")
    assert game.view("bob").player("ann").table[0] == CardView(None, "keeper", False, False)
    assert game.view("ann").player().table[0].id == "anvil"
    assert "anvil" not in str([event.to_dict() for event in game.events("bob")]).lower()
