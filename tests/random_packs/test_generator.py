"""The random packs use all that docs/language.md lists, and make games worth playing."""

import os
import re
import statistics
import subprocess
import sys
from collections import Counter, defaultdict
from functools import cache

import pytest

from fluxx_core.engine.model.topics import VALUES
from fluxx_core.engine.rules.settings import NUMERALS, SETTINGS
from fluxx_core.views.cache import view_cache_of
from fluxx_core.views.events import ENTRY_FIELDS
from fluxx_core.views.prompts import decision_view
from tests.random_packs.forms import HOLDERS
from tests.random_packs.inputs import give, joint_pick_of, new_game, random_inputs
from tests.random_packs.packs import random_data, random_deck, random_memory
from tests.support import ROOT
from tests.sweeps import IS_THOROUGH

LANGUAGE = (ROOT / "docs" / "language.md").read_text("utf-8")
SCRIPT_KEYS = ("condition", "effect", "when_drawn", "passive", "attaches_to", "if", "target", "do")
# What the page tells outside the first column of its tables.
FORMS = (
    *(r"^ *secretly choose ", r" secretly chooses ", r"chooses? up to ", r"choose \d \w+ from "),
    *(r" face down$", r" under ", r"^ *draw .* aside$", r"^ *reveal .* to ", r" to it\.owner\."),
    *(r" draws ", r" plays ", r" wins$", r"^ *else if ", r"^ *else$", r"^ *repeat until "),
    *(r" times$", r"^ *cancel$", r"^ *cancel \w", r"run \w+$", r"run \w+\(", r" be \[\]$"),
    *(f" {sign} " for sign in ("where", "or", "and", "not", "are", "<", "<=", ">", ">=")),
    *(f" {sign} " for sign in ("is", "is not", "is in", "is not in", r"\+", "-", r"\*", "/")),
    *(rf"event\.{part}\b" for part in ("player", "card", "origin", "destination", "cards", "how")),
    *(rf"set event\.{part} to " for part in ("player", "card", "destination")),
    *(r"\(-\w", r"\.fuse [-+<>]", r"set \S+\.fuse to ", r"add .* to \S+\.fuse$"),
    *(f"let {name} be " for name in ("blocks", "works", "hand", "random", "milk", "target")),
    *(rf"event\.{part}\b" for part in ("zone", "winners", "number")),
    *(r"set event\.number to ", r"add .* to event\.number$", r"^ *end turn$", r"^ *end game$"),
    *(r"^ *players choose ", r"^ *players secretly choose ", r"\.bid\d", r" asking \".*\{"),
    *(r" from 0 to ", r" in \d to ", r" rolls ", r"^ *roll \w+$", r"^ *players (draw|win)\b"),
    *(r"^ *draw .* from ", r"^ *move .* at ", r" as \w+ where ", r" is nothing", r" be nothing$"),
    *(
        r"set draw_count to max\(1, \S*draw_count - 1",
        r"min\(players, ",
        r"card_names where it is ",
    ),
    *(r"copy effect of ", r"copy power of ", r"swap .*\.seat with ", r"swap .*_number with "),
    *(r"add .* to eliminated$", r"set eliminated to ", r"supposing\(.*, count\("),
    *(r"^ *until \w+ for ", r"^ *until \w+ if ", r"^ *until time_up", r"^ *until .*\n +before "),
    *(r"^ *you may ", r" may$", r"^ *pay \d cards", r" pays .* to ", r" one of ", r" some of "),
    *(r" has ", r" have no ", r"anyone has ", r" is tidy", r"event\.cause", r"event\.by"),
    *(r"^ *win by ", r"\.text\}", r"counts_as", r"numeral_bonus"),
    *(r"^ *until .*\n +when ", r"^ *when .*\n +until ", r"^ *until .*\n +(set|add) .*_number\b"),
)


def rows():
    """Each row of each table, as its cells by heading."""
    for table in re.findall(r"(?:^\|.*\n)+", LANGUAGE, re.MULTILINE):
        head, _, *body = (line.strip("| ").split(" | ") for line in table.splitlines())
        for cells in body if head[0] not in ("Form", "Pick", "Test", "Word") else ():  # see FORMS
            yield head[0], cells[0].strip("`"), dict(zip(head, cells, strict=True))


@cache
def usage():
    """Every key in many packs, with all its values; and each entry's key and event."""
    values, heard = defaultdict(list), set()

    def visit(part, key):
        values[key].append(part)
        if isinstance(part, dict):
            heard.add((key, part.get("event")))
            for name, inner in part.items():
                visit(inner, name)
        elif isinstance(part, list):
            for inner in part:
                visit(inner, key)

    for seed in range(150):
        files = random_data(seed)
        visit([*files["cards.yaml"], *files["pack.yaml"]["routines"].values()], "")
        visit(files["pack.yaml"].get("memory", {}), "memory of a pack")
    return dict(values), heard


@cache
def scripts():
    return "\n".join(text for key in SCRIPT_KEYS for text in usage()[0][key])


def patterns_of(table, name, cells):
    read = rf"^(?! *(set|add) ).*\.{name}\b"
    if name in ("may", "text"):  # neither starts a line or a value
        return [rf"[ .]{name}\b"]
    if table.startswith("Of "):
        member = rf"\bturn\.{name}" if "turn" in table else rf"\S+\.{name}"
        return [read, member + r"\b", *[f"^ *set {member} to "] * ("†" in cells["Meaning"])]
    if table == "Setting":
        paths = {"game": [name], "player": [name, rf"\S+\.{name}"], "card": [rf"\S+\.{name}"]}
        can_add = not cells["Default"].startswith(("true", "false"))
        forms = ["^ *set {} to ", r"^ *(if|reveal) (.*[ (])?{}\b", *["^ *add .* to {}$"] * can_add]
        return [form.format(path) for path in paths[cells["Of"]] for form in forms]
    if table == "In a passive":
        start = r"set numeral\(\d, " if "rules" in name else r"set numeral\(\d\) to "
        return [r"^ *add .*\.numerals$" if name.startswith("add") else f"^ *{start}"]
    return {
        "Statement": [rf"^ *{name}\b"],
        "Name": [rf"[ (]{name}\b"],
        "Function": [rf"\b{name}\("],
    }[table]


def is_used(pattern):
    return bool(re.search(pattern.removeprefix(r"\S+"), scripts(), re.MULTILINE))


@pytest.mark.parametrize("row", list(rows()), ids=lambda row: f"{row[0]} {row[1]}")
def test_each_row_of_the_language_is_used(row):
    (table, name, cells), (values, heard) = row, usage()
    if table == "Key":
        assert name in values
        if name == "type":
            assert set(values[name]) == {*re.findall(r"`(\w+)`", cells["Holds"]), "hazard"}
    elif table == "Key of `memory`":
        entries = [entry for seed in range(80) for entry in random_memory(seed).values()]
        usual = {"seen_by": "everyone"}
        written = {(usual | entry).get(name) for entry in entries} - {None}
        assert name in values and written
        if name in ("of", "holds", "seen_by"):
            assert written == set(re.findall(r"`(\w+)`", cells["Holds"]))
    elif table == "Event":
        keys = {key for key, event in heard if event == name} - {"power"}
        assert keys == set(re.findall(r"`(\w+)`", cells["Heard by"]))
    else:
        assert [pattern for pattern in patterns_of(*row) if not is_used(pattern)] == []


def test_each_form_is_used():
    assert [pattern for pattern in FORMS if not is_used(pattern)] == []
    assert {("when", None), ("when", "time_up")} <= usage()[1]
    assert any(usage()[0]["memory of a pack"])


def test_the_hash_seed_changes_no_pack():
    code = "from tests.random_packs.packs import *; print(ascii([*map(random_data, range(5))]))"
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", code], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(printed) == 1


def things_at(game):
    """What a game has reached, of all that only lasts a while."""
    state = game._state
    found = {type(frame).__name__ for frame in state.stack}
    found |= {name for name in ("lasting", "eliminated", "triggers") if getattr(state, name)}
    found |= {name for name, setting in SETTINGS.items() if state.in_force[setting.hook]}
    found |= {
        "passive on numerals" if each.ability.about == NUMERALS else "passive on a value"
        for each in state.in_force[VALUES]
    }
    found |= {"kept secret" for kept in state.lasting.values() if kept.secrets}
    found |= {"secret value" for _, name in state.remembered if state.deck.memories[name].is_secret}
    for zone in state.zones():
        if zone.kind.is_declared and state.piles[zone.index]:
            found |= {f"pile of a {zone.kind.of}", *["pile in play"] * zone.is_in_play}
    found |= {"joint pick"} if joint_pick_of(game)[1] else set()
    if game.decision:
        found.add(decision_view(state, state.asked, view_cache_of(game.deck, "en")).prompt.key)
    return found


@cache
def some_games():
    """Each as it ended, and all that they have reached."""
    games, reached = [], Counter()
    for pack in range(1000, 1032):  # not those that the other tests play
        deck = random_deck(pack)
        assert 25 <= len(deck.cards) <= 50
        for seed in (3 * pack, 3 * pack + 2):  # nobody leaves these
            game = new_game(deck, seed)
            for input in random_inputs(game, seed, 100):
                give(game, input)
                reached.update(things_at(game))
            games.append(game)
            reached.update(entry.kind for entry in game._state.log.latest(game._state.log.length))
    return games, reached


@pytest.mark.skipif(not IS_THOROUGH, reason="no sample can show it")
def test_the_features_are_reached_in_play():
    wanted = {*ENTRY_FIELDS, *SETTINGS, "Roll", "Reshuffle", "GameEnd", "Draw", "Move", "Power"}
    wanted.remove("undone")  # no card does that; test_hosting.py reaches it
    wanted |= {"lasting", "eliminated", "triggers", "kept secret", "secret value", "joint pick"}
    wanted |= {"passive on numerals", "passive on a value", "pile in play"}
    wanted |= {f"pile of a {holder}" for holder in HOLDERS}
    wanted |= {f"prompt.{key}" for key in ("asking", "asking_up_to", "early_power")}
    assert wanted - some_games()[1].keys() <= {"joined", "left", "detached", "taken_over"}


@pytest.mark.skipif(not IS_THOROUGH, reason="no sample can show it")
def test_most_games_are_lively():
    games = some_games()[0]
    lengths = [len(game.history) for game in games]
    ends = Counter(game.outcome and game.outcome.kind for game in games)
    assert statistics.quantiles(lengths, n=4)[0] >= 20
    assert ends["loop"] + ends["stalemate"] < len(lengths) / 3
    assert ends["won"] > 0
