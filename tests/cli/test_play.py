import io
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
from rich.console import Console

from fluxx_core import Game, Language
from fluxx_core.cli.arguments import shell_word
from fluxx_core.cli.play.keyboard import clear_screen
from fluxx_core.cli.play.screen import Screen
from fluxx_core.cli.terminal import story_lines
from tests.support import NAMES, decisions, deck, start


def saved(path):
    return Game.load(path.read_text("utf-8"))


@pytest.fixture
def position(tmp_path):
    hands = {"ann": ["milk", "milk_and_cookies", "moon"], "bob": ["toaster"]}
    (tmp_path / "g.json").write_text(start(hands=hands, draw=["sun", "eye", "love"]).save())
    return tmp_path / "g.json"


def test_with_no_arguments_one_person_meets_two_bots_and_loses_no_game(fluxx, tmp_path):
    (tmp_path / "fluxx-save.json").write_text("an older game")
    status, output = fluxx("play")
    assert (status, "fluxx play --resume fluxx-save-2.json" in output) == (0, True)
    assert saved(tmp_path / "fluxx-save-2.json").players == ("Player 1", "greedy-1", "greedy-2")


def test_a_whole_game_is_played_and_narrated(fluxx):
    assert " wins" in fluxx("play --seed 3 --bots random", "1\n" * 900)[1].splitlines()[-1]
    assert " vyhrává" in fluxx("play --players 0 --bots 2 --seed 7 --lang cs")[1].splitlines()[-1]


@pytest.mark.parametrize(
    "typed", ["3", "moon", "The MOON", "moo", "mon\n9\nmil\n?moon\n\nlog\n\n\nmoon"]
)
def test_an_option_is_picked_by_number_or_name_and_a_typo_asks_again(fluxx, position, typed):
    fluxx("play --resume g.json", f"\n{typed}\n")
    assert saved(position).history == ["moon"]


def test_someone_who_plays_alone_can_undo_past_a_secret_and_formalities(fluxx, tmp_path):
    for name, typed in (("a", "1\n"), ("b", "1\n1\n1\nundo\nundo\n")):
        output = fluxx(f"play --deck star --seed 4 --save {name}.json", typed)[1]
    assert "a secret may have been seen" in output
    views = [saved(tmp_path / f"{name}.json").view("Player 1") for name in "ab"]
    assert views[0].players == views[1].players and views[0].turn == views[1].turn


def test_several_cards_are_picked_at_once_and_a_fair_undo_is_told(fluxx, tmp_path):
    hands = {"ann": ["hand_limit_1", "sun"], "bob": ["milk", "bread", "brain"]}
    game = start(hands=hands, rules=["play_2"], draw=["eye", "love"], undo="own_cards")
    (tmp_path / "g.json").write_text(game.save())
    output = fluxx("play --resume g.json", "\nsun\nundo\nhand\n\n1 1\nmilk, bread\n")[1]
    assert "ann takes that back." in output and "Pick 2 different ones" in output
    assert [card.id for card in saved(tmp_path / "g.json").view("bob").player().hand] == ["brain"]


def test_hot_seat_shows_a_hand_only_after_the_keyboard_is_passed(fluxx, position):
    before, after = fluxx("play --resume g.json", "\nmoon\n\n")[1].split("Pass the keyboard to bob")
    assert ("Toaster" in before, "Toaster" in after, "Cookies" in after) == (False, True, False)


def test_ctrl_c_keeps_the_game(fluxx, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("fluxx_core.cli.play.session.decide", interrupt)
    assert fluxx("play --seed 1 --save g.json", "1\n" * 9)[0] == 0
    assert saved(tmp_path / "g.json").decision.player == "greedy-1"


on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals, links or a terminal")
PLAY = """
import fcntl, os, signal, sys, termios
from fluxx_core.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)  # the test's runner may ignore these
signal.signal(signal.SIGHUP, signal.SIG_DFL)
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
sys.exit(main())
"""


@on_posix
@pytest.mark.parametrize(
    ("names", "statuses"),
    [
        ("SIGTERM", [143]),
        ("SIGHUP", [129]),
        ("SIGKILL", [-9]),
        ("SIGINT SIGINT SIGINT", [0, 130]),
        ("", None),
    ],
)
@pytest.mark.slow
def test_a_signal_or_a_closed_terminal_keeps_the_game(tmp_path, names, statuses):
    near, far = os.openpty()
    words = [sys.executable, "-c", PLAY, "play", "--deck", "classic", "--seed", "1"]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), far)
    process = subprocess.Popen(words, cwd=tmp_path, start_new_session=True, **streams)
    os.close(far)
    try:
        with open(near, "rb", buffering=0) as terminal:
            shown = b""
            while not shown.endswith(b"> "):
                shown += terminal.read(4096)
            # Python puts off a signal that comes between its prompt and the start of its read.
            while psutil.Process(process.pid).status() == psutil.STATUS_RUNNING:
                time.sleep(0.01)
            for name in names.split():
                process.send_signal(getattr(signal, name))
            assert not names or process.wait(60) in statuses
        process.wait(60)
    finally:
        process.kill()
    assert saved(tmp_path / "fluxx-save.json").decision.player == "Player 1"


@on_posix
def test_a_save_goes_through_a_link_and_keeps_its_permissions(fluxx, position, tmp_path):
    (tmp_path / "link.json").symlink_to("g.json")
    position.chmod(0o640)
    fluxx("play --resume link.json", "\nmoon\n")
    assert (tmp_path / "link.json").is_symlink() and saved(position).history == ["moon"]
    assert position.stat().st_mode & 0o777 == 0o640


def test_an_old_windows_console_is_cleared_without_escape_codes(monkeypatch):
    commands, file = [], io.StringIO()
    monkeypatch.setattr("os.system", commands.append)
    clear_screen(Console(file=file, force_terminal=True, legacy_windows=True))
    assert (commands, file.getvalue()) == (["cls"], "")


@pytest.mark.parametrize(
    ("platform", "path", "word"),
    [
        ("win32", r".\pack", r".\pack"),
        ("win32", r"C:\Ann's games\a&b.json", '"C:\\Ann\'s games\\a&b.json"'),
        ("linux", "my game.json", "'my game.json'"),
    ],
)
def test_a_suggested_path_is_quoted_for_the_shell(monkeypatch, platform, path, word):
    monkeypatch.setattr("sys.platform", platform)
    assert shell_word(path) == word


def test_a_new_game_does_not_replace_a_saved_one(fluxx, position):
    before = position.read_text()
    assert (fluxx("play --save g.json")[0], position.read_text()) == (2, before)


@pytest.mark.parametrize(("name", "players"), [("standard", 3), ("star", 6), ("curios", 12)])
def test_every_screen_fits_80_by_24(name, players):
    console = Console(width=80, height=24, file=io.StringIO())
    game = Game(deck(name), [f"\x1b[31m{each}" for each in NAMES[:players]], seed=2)
    language = Language(game.deck, "cs")
    for decision in decisions(game, 2, 90):
        view = game.view(decision.player, language="cs")
        told = story_lines(game.story(decision.player)[-12:], game.deck, language)
        lines = Screen(view, game.deck, language, console).lines(told)
        assert len(lines) < 24 and all(
            line.cell_len <= 80 and "\x1b" not in line.plain for line in lines
        )


def test_typing_a_power_that_is_not_on_offer_says_why(fluxx, tmp_path):
    game = start(hands={"ann": ["milk", "moon"], "bob": []}, rules=["recycling"])
    (tmp_path / "g.json").write_text(game.save())
    assert "Use Recycling: " in fluxx("play --resume g.json", "\nrecyc\n")[1]


def test_only_an_unfinished_game_leaves_a_file(fluxx, tmp_path):
    assert fluxx("play --seed 3 --bots random", "1\n" * 900)[0] == 0
    assert list(tmp_path.iterdir()) == []


def test_an_answer_is_saved_before_the_bots_think(fluxx, tmp_path, monkeypatch):
    kept = []

    def think(_, game):
        kept.append(saved(tmp_path / "fluxx-save.json").history == game.history)
        raise KeyboardInterrupt

    monkeypatch.setattr("fluxx_core.cli.play.session.decide", think)
    fluxx("play --seed 1", "1\n" * 9)
    assert kept == [True]


def test_a_save_that_another_game_has_taken_is_left_to_it(fluxx, position, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "fluxx_core.cli.play.session.clear_screen", lambda _: position.write_text("another")
    )
    status, output = fluxx("play --resume g.json", "\nmoon\n")
    assert (status, position.read_text()) == (1, "another")
    assert "--resume fluxx-save.json" in output
    assert saved(tmp_path / "fluxx-save.json").history == ["moon"]


@pytest.mark.parametrize(
    "flags",
    [
        "--resume other.json --save g.json",
        "--write-scenario g.json",
        "--save -",
        "--save x --write-scenario x",
        "--resume g.json --write-scenario g.json --force",
        "--resume g.json --no-hide-hands",
    ],
)
def test_a_clash_of_files_or_flags_is_refused_before_the_game(fluxx, position, tmp_path, flags):
    (tmp_path / "other.json").write_text(start(hands={"ann": ["sun"], "bob": []}).save())
    before = position.read_text()
    assert (fluxx(f"play {flags}")[0], position.read_text()) == (2, before)


def test_force_lets_a_new_game_replace_a_saved_one(fluxx, position):
    assert fluxx("play --save g.json --force")[0] == 0
    assert saved(position).players[0] == "Player 1"


@on_posix
def test_an_endless_file_is_refused_by_its_size(fluxx):
    status, output = fluxx("play --resume /dev/zero")
    assert (status, "limit of 128,000,000 bytes" in output) == (1, True)


def test_a_moved_save_is_told_of_in_the_games_language(fluxx, position, monkeypatch):
    monkeypatch.setattr(
        "fluxx_core.cli.play.session.clear_screen", lambda _: position.write_text("another")
    )
    output = fluxx("play --resume g.json --lang cs", "\nmoon\n\n")[1]
    assert "Hra se teď ukládá do fluxx-save.json: soubor `g.json` změnil" in output
    assert "změnil jiný program, takže hra je v fluxx-save.json" in output


def test_a_failed_save_is_told_of_in_the_games_language(fluxx, position, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "full")

    monkeypatch.setattr("fluxx_core.cli.play.saving.write_files", full)
    output = fluxx("play --resume g.json --lang cs", "\nmoon\n\n")[1]
    assert "Hra není uložena: do `g.json` nelze zapisovat: full" in output
    assert "full, takže hra není uložena" in output
