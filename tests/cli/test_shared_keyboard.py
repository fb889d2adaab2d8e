"""People at one keyboard learn nothing of each other's hands."""

import pytest

from fluxx_core import Game
from tests.support import start

OPTIONS = {"at_once": True, "hide_hands": True, "undo": "own_cards"}


@pytest.fixture
def play(fluxx, tmp_path):
    """Plays on from a position, and gives the output and the game as it was left."""

    def run(typed, **given):
        path = tmp_path / "g.json"
        path.write_text(start(**given, **OPTIONS).save())
        return fluxx("play --resume g.json", typed)[1], Game.load(path.read_text())

    return run


@pytest.mark.parametrize(
    "command", ["why", "why rotate", "why toaster", "why sun", "log", "?", "?rotate", "scenario"]
)
def test_a_command_says_the_same_whatever_the_other_holds(play, tmp_path, command):
    outputs = [
        play(f"\n{command}\n\n", hands={"ann": ["milk"], "bob": [held]}, draw=["eye", *hidden])[0]
        for held, *hidden in (
            ("rotate_hands", "toaster", "sun"),
            ("toaster", "sun", "rotate_hands"),
        )
    ]
    assert outputs[0] == outputs[1] and "Milk" in outputs[0]
    assert [path.name for path in tmp_path.iterdir()] == ["g.json"]


def test_why_tells_all_once_the_game_is_over(play):
    given = {"hands": {"ann": ["milk"], "bob": ["rotate_hands"]}, "tables": {"ann": ["cookies"]}}
    given |= {"goals": ["milk_and_cookies"]}
    during, after = play("\nwhy rotate\n\nmilk\nwhy rotate\n", **given)[0].split("ann wins")
    assert "bob's hand" not in during and "it lies in bob's hand" in after


def test_undo_goes_back_past_no_secret_and_nobody_elses_answer(play):
    given = {"hands": {"ann": ["jackpot", "milk"], "bob": ["bread"]}, "rules": ["play_2"]}
    typed = "\njackpot\nundo\nmilk\n\nundo\n"
    output, game = play(typed, **given, draw=["sun", "moon", "eye", "love", "time"])
    assert (game.history, output.count("There is nothing to undo")) == (["jackpot", "milk"], 2)


def star(bobs):
    draw = ["stars", "monolith", *({"thats_mine", "engineer"} - {bobs})]
    hands = {"ann": ["laser_sword", "captain"], "bob": [bobs], "cy": ["doctor"]}
    return {"base": "star", "hands": hands, "rules": ["play_2"], "draw": draw}


def test_one_question_for_everybody_hides_who_holds_a_surprise(play):
    runs = [play("\ncaptain\n\n", **star(held)) for held in ("thats_mine", "engineer")]
    assert runs[0][0] == runs[1][0] and runs[0][0].count("React?") == 1
    assert "Pass the keyboard to bob" not in runs[0][0]
    assert [card.id for card in runs[0][1].view().players[0].table] == ["captain"]


def test_whoever_speaks_up_gets_the_keyboard_and_can_react(play):
    output, game = play("\ncaptain\nbob\n\nmine\n\n\n", **star("thats_mine"))
    assert "Mine" not in output.partition("Pass the keyboard to bob")[0]
    assert [card.id for card in game.view().players[1].table] == ["captain"]


SHIELD = """
- id: shield
  type: surprise
  name: Shield
  reactions: {event: card_moved, if: event.origin is you.hand, do: cancel}
- {id: grab, type: action, name: Grab, effect: move opponents.hand where it is milk to you.hand}
"""


def test_the_question_for_everybody_names_no_card_of_a_hand(play):
    hands = {"ann": ["grab"], "bob": ["milk", "shield"]}
    output = play("\ngrab\n", cards=SHIELD, hands=hands, draw=["sun", "eye"])[0]
    assert "about to move a card" in output
    assert "Milk" not in output.partition("about to move")[2].partition("Enter Pass")[0]


def test_someone_alone_with_bots_is_asked_no_formality(fluxx):
    output = fluxx("play --deck star --seed 2", "1\n" * 40)[1]
    questions = [screen.rpartition("\n── ")[2] for screen in output.split("\n> ")[:-1]]
    only_pass = [each for each in questions if "React?" in each and "  2 " not in each]
    assert len(questions) > 9 and only_pass == []


@pytest.mark.parametrize(("flag", "hides"), [("", True), ("--no-hide-hands", False)])
def test_hands_are_hidden_unless_asked_otherwise(fluxx, tmp_path, flag, hides):
    fluxx(f"play --players 2 --save g.json {flag}")
    assert Game.load((tmp_path / "g.json").read_text()).setup["hide_hands"] is hides


def test_what_must_wait_for_the_end_is_said_in_the_games_language(fluxx, tmp_path):
    given = {"hands": {"ann": ["milk"], "bob": []}, "tables": {"ann": ["cookies"]}}
    (tmp_path / "g.json").write_text(start(**given, goals=["milk_and_cookies"], **OPTIONS).save())
    output = fluxx("play --resume g.json --lang cs", "\nwhy\n\nscenario\n1\nscenario g.json\n")[1]
    for words in ("prozradit cizí karty", "Scénář ukazuje karty", "why KARTA", "už existuje"):
        assert words in output
