import json
import os
import random
import shutil
from itertools import takewhile
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import fluxx_core as fluxx
from fluxx_core.scenarios.playtests import broken_invariants
from tests.game.damage import damaged, use
from tests.support import RELEASED, ROOT, play, play_out, start, write
from tests.sweeps import some

# Saves of released formats. Never rewrite one: every later release must open and finish them all.
FIXTURES = sorted((Path(__file__).parent / "saves").rglob("*.json"))


def paused():
    return play(start(draw=["draw_3_play_2", "sun", "moon", "eye", "love"]), "draw_3_play_2")


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_released_save_opens_whole_and_can_be_finished(path):
    data = json.loads(path.read_text("utf-8"))
    game = fluxx.Game.load(path.read_text("utf-8"))
    assert (game.history, len(game.events())) == (data["history"], len(data["events"]))
    if outcome := data["outcome"]:
        assert game.decision is None
        assert (game.outcome.kind, game.winner) == (outcome["kind"], outcome["winner"])
        assert game.outcome.cards == tuple(outcome["cards"])
        assert len(game.outcome.winners) == max(len(data.get("team", ())), bool(game.winner))
    else:
        answered = len(list(takewhile(bool, data.get("sealed", ()))))
        assert game.decision.number == data["decisions"] + 1 + answered
    assert play_out(game, 1, 20_000).outcome.kind in ("won", "lost")
    assert broken_invariants(game) == []


def test_the_fixtures_cover_every_released_deck_and_every_frame():
    saves = [json.loads(path.read_text("utf-8")) for path in FIXTURES]
    schema = json.loads((ROOT / "schema" / "save.json").read_text("utf-8"))
    frames = set(schema["$defs"]["frame"]["properties"]["frame"]["enum"])
    assert {save["deck"]["id"] for save in saves if save["stack"]} >= set(RELEASED)
    assert {frame["frame"] for save in saves for frame in save["stack"]} == frames
    Draft202012Validator(schema).validate(json.loads(paused().save()))


def test_a_save_opens_after_its_pack_is_gone(tmp_path):
    pack = write(
        tmp_path / "mine",
        {
            "pack.yaml": "id: mine\ninclude: [standard]",
            "a.yaml": "{id: cup, type: keeper, name: Cup}",
        },
    )
    text = fluxx.Game(fluxx.load_deck(pack), ["ann", "bob"]).save()
    shutil.rmtree(pack)
    assert str(tmp_path) not in text
    assert fluxx.Game.load(text).deck.cards["cup"].name == "Cup"
    assert fluxx.Game.load(text).deck is fluxx.Game.load(text.encode()).deck


def test_a_paused_script_is_named_by_its_source():
    script = json.loads(paused().save())["stack"][1]
    assert (script["this"], script["key"], script["line"]) == (
        "card:draw_3_play_2:1",
        "effect",
        "1 draw_and_play 5A",
    )
    assert script["locals"]["1 draw_and_play drawn"] == 3


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda save: save.update(format=4), "format 4, newer"),
        (lambda save: save.pop("turn"), "'turn' is a required"),
        (lambda save: save["turn"].update(played="x"), r"schema at \$.turn.played"),
        (lambda save: save["zones"]["zone:draw_pile"].pop(), "`love` is in 0 places"),
        (lambda save: save["zones"]["zone:rules"].append("card:love:1"), "`love` is in 2 places"),
        (
            lambda save: save["zones"]["zone:rules"].append(save["zones"]["zone:draw_pile"].pop()),
            "cannot lie in `rules`",
        ),
        (lambda save: save["zones"]["zone:rules"].append("card:nope:1"), "does not have"),
        (lambda save: save["stack"].pop(), "no decision"),
        (lambda save: save["stack"][1].update(line="99"), "no statement"),
        (
            lambda save: save["stack"][1]["locals"].update({"1 draw_and_play drawn": "player:0"}),
            "needs a number",
        ),
        (lambda save: save["events"][0].__setitem__(4, "text:x"), r"events\[0\]"),
        (
            lambda save: save["deck"]["cards"][0]["card"].update(effect="import os"),
            "does not compile",
        ),
    ],
)
def test_a_damaged_save_says_why(damage, words):
    save = json.loads(paused().save())
    damage(save)
    with pytest.raises(fluxx.SaveError, match=words):
        fluxx.Game.load(json.dumps(save))


@pytest.mark.parametrize("text", ["", "[]", "{}", "[" * 100_000, b"\xff\xfe\x00", None])
def test_what_is_no_save_is_refused(text):
    with pytest.raises(fluxx.SaveError, match=r"JSON|no saved game"):
        fluxx.Game.load(text)


def test_a_save_that_is_cut_off_is_refused():
    with pytest.raises(fluxx.SaveError, match="cut off"):
        fluxx.Game.load(paused().save()[:-9])


@pytest.mark.parametrize("path", some(FIXTURES, 6), ids=lambda path: path.stem)
def test_a_damaged_save_is_refused_or_works(path):
    """FLUXX_DAMAGED_SAVES raises the number of tries."""
    dice, text, opened = random.Random(path.stem), path.read_text("utf-8"), 0
    tries = int(os.environ.get("FLUXX_DAMAGED_SAVES", "50"))
    for number in range(tries):
        save, what = damaged(text, dice)
        try:
            game = fluxx.Game.load(save)
        except fluxx.SaveError:
            continue
        opened += 1
        try:
            use(game, number)
        except BaseException as error:
            error.add_note(f"the damage: {what}")
            raise
    assert 0 < opened < tries


@pytest.mark.parametrize(
    "damage",
    [
        lambda save: save["stack"][-1].update(is_optional=True),
        lambda save: save.update(seen={"card:sun:1": 2.0}),
        lambda save: save["turn"].update(number=1.0),
        lambda save: save["turn"].update(number=0),
        lambda save: save.update(seat_changes=["text:ann"]),
        lambda save: save["stack"].insert(1, {"frame": "sweep", "events": [], "stage": "spent"}),
        lambda save: save["stack"].insert(
            1, {"frame": "leave", "player": "player:1", "stage": "spend"}
        ),
    ],
)
def test_what_would_fail_later_is_refused_at_once(damage):
    save = json.loads(paused().save())
    damage(save)
    with pytest.raises(fluxx.SaveError, match="damaged"):
        fluxx.Game.load(json.dumps(save))


def test_a_deck_in_a_newer_language_is_refused():
    save = json.loads(paused().save())
    assert save["deck"]["language"] == 3
    save["deck"]["language"] = 99
    with pytest.raises(fluxx.SaveError, match="version 99 of the card language"):
        fluxx.Game.load(json.dumps(save))
