"""Nothing is lost: through `kill -9`, a failing disk, and later releases."""

import asyncio
import json
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import tarfile
import threading
from contextlib import closing
from pathlib import Path

import pytest

import fluxx_core as fluxx
from fluxx_core.web import database, rows
from fluxx_core.web.requests import ApiError
from fluxx_core.web.rooms import Room, Services
from fluxx_core.web.store import Store
from tests.support import decisions, deck, start, write
from tests.web.hosting import HOSTING, PATIENCE, Server, run, secret_of, store_tables, stored_table

pytestmark = pytest.mark.slow

DATABASES = Path(__file__).with_name("databases")  # never rewrite one
NAMES = ["ann", "bob", "cy"]


def new_game(name="star"):
    return fluxx.Game(deck(name), NAMES, seed=5, **HOSTING)


def pending_inputs(folder):
    with closing(sqlite3.connect(folder / "data" / database.FILE)) as connection:
        return connection.execute("SELECT count(*) FROM inputs").fetchone()[0]


def test_after_kill_9_everyone_is_back_and_no_confirmed_answer_is_lost(tmp_path):
    game, dice = new_game(), random.Random(1)
    store_tables(tmp_path, {"t": game})
    with Server(tmp_path, pace=60, decks=["standard"]) as server:
        lobby = server.make("Dee", cards="{id: cup, type: keeper, name: Cup}", bots=1)
        clients = {name: server.visit("t", secret_of(name)) for name in NAMES}
        while len(game.history) < 25 or len(game.decisions) != 1 or game.decision.kind != "react":
            decision = dice.choice(game.decisions)
            option = dice.choice(decision.options)
            clients[decision.player].catch_up().answer(option)
            game.choose(option, player=decision.player)
        before = {name: client.catch_up().game for name, client in clients.items()}
        server.kill()
        server.start()
        for name, client in clients.items():
            for key in ("viewer", "players", "question", "rules", "epoch"):
                assert client.again().game[key] == before[name][key]
        lobby = lobby.again().send("begin", games=0)
        assert lobby.until(lambda: lobby.game).game["viewer"] == "Dee"
        assert "cup" in server.request(f"/api/tables/{lobby.id}/cards")[1]["cards"]
    assert pending_inputs(tmp_path) == 0
    assert stored_table(tmp_path, "t").game.save() == game.save()


def test_what_is_stored_after_each_change_is_the_game_itself(tmp_path, monkeypatch):
    async def play():
        table, dice, undone = await kept.read("t"), random.Random(2), 0
        room = Room(table, Services(kept, None, None, 0, ""))
        for step in range(60):
            game = room.table.game
            it = dice.choice(game.decisions)
            option = dice.choice(it.options)
            await room.change(lambda t, it=it, o=option: t.answered(it.player, 1, it.number, o))
            if room.table.game.view(it.player).can_undo and dice.random() < 0.4:
                await room.change(lambda t, it=it: t.undone(it.player))
                undone += 1
            if step == 20:
                await room.change(lambda t: t.with_person("dee", "lock"))
            stored = await kept.read("t")
            assert (stored.seats, stored.game.save()) == (room.table.seats, room.table.game.save())
        assert undone

    monkeypatch.setattr(rows, "_INPUTS_BETWEEN_SAVES", 7)
    store_tables(tmp_path, {"t": new_game()})
    with closing(Store(tmp_path / "data")) as kept:
        run(play())


def test_an_answer_that_cannot_be_stored_has_not_happened(tmp_path):
    async def play():
        room = Room(await kept.read("t"), Services(kept, None, None, 0, ""))
        kept.database.execute("PRAGMA query_only = ON")
        with pytest.raises(ApiError, match="not_stored"):
            await room.change(lambda table: table.answered("ann", 1, 1, "milk"))
        assert room.table.game.history == []
        kept.database.execute("PRAGMA query_only = OFF")
        await room.change(lambda table: table.answered("ann", 1, 1, "milk"))

    store_tables(tmp_path, {"t": start(hands={"ann": ["milk"]}, draw=["sun", "moon"])})
    with closing(Store(tmp_path / "data")) as kept:
        run(play())
    assert stored_table(tmp_path, "t").game.history == ["milk"]


def test_answers_that_come_during_a_commit_share_the_next_and_wait_for_it(tmp_path):
    async def play():
        rooms = [Room(await kept.read(id), Services(kept, None, None, 0, "")) for id in ids]

        def note(statement):
            if statement == "COMMIT":
                shown.append(sum(len(room.table.game.history) for room in rooms))
                is_answered.wait(PATIENCE)

        def answer(room):
            return asyncio.create_task(room.change(lambda it: it.answered("ann", 1, 1, "milk")))

        kept.database.set_trace_callback(note)
        answers = [answer(room) for room in rooms[:2]]
        while not shown:
            await asyncio.sleep(0.001)
        for room in rooms[2:]:
            answers.append(answer(room))
            await asyncio.sleep(0.001)
        is_answered.set()
        await asyncio.gather(*answers)

    ids, shown, is_answered = "abcde", [], threading.Event()
    store_tables(tmp_path, {id: start(hands={"ann": ["milk"]}, draw=["sun", "moon"]) for id in ids})
    with closing(Store(tmp_path / "data")) as kept:
        run(play())
    assert shown == [0, 2]  # as each commit began
    assert [stored_table(tmp_path, id).game.history for id in ids] == [["milk"]] * 5


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("PRAGMA user_version = 99", "version 99, newer than"),
        ("CREATE TABLE other (x)", "another program's"),
        (None, "not a database"),
    ],
)
def test_a_database_that_is_not_ours_to_open_is_left_alone(script, message, tmp_path):
    path = tmp_path / "tables.sqlite3"
    if script:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(script)
    else:
        path.write_text("a shopping list " * 100)
    before = path.read_bytes()
    with pytest.raises(fluxx.FluxxError, match=message):
        Store(tmp_path)
    assert path.read_bytes() == before


def test_a_refusal_names_the_release_that_wrote_the_database(tmp_path, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, "CREATE TABLE later (x)"))
        later.setattr(database, "__version__", "99.1.0")
        Store(tmp_path).close()
    with pytest.raises(fluxx.FluxxError, match=rf"99\.1\.0 wrote it.* {fluxx.__version__} reads"):
        Store(tmp_path)


def test_a_commit_asks_for_the_drive_to_be_flushed(tmp_path):
    with closing(Store(tmp_path)) as kept:
        for pragma, value in {"synchronous": 2, "fullfsync": 1}.items():
            assert kept.database.execute(f"PRAGMA {pragma}").fetchone() == (value,)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize(
    ("files", "staged"),
    [
        ({}, []),
        ({"tables.sqlite3": ""}, []),
        ({"cards.yaml": ""}, [".gitignore", "cards.yaml"]),
        ({".gitignore": "*.tmp", "a.tmp": "", "cards.yaml": ""}, [".gitignore", "cards.yaml"]),
    ],
    ids=["new", "from an earlier release", "with other files", "with its own rules"],
)
def test_git_stages_the_owners_files_and_no_table(files, staged, tmp_path):
    def git(*words):
        return subprocess.check_output(["git", *words], cwd=tmp_path, text=True)

    folder = write(tmp_path / "data", files)
    git("init", "--quiet")
    Store(folder).close()
    rules = (folder / ".gitignore").read_bytes()
    with closing(Store(folder)):  # while it is open, there are more files
        write(folder, {"later.yaml": ""})
        git("add", "--all")
    assert git("ls-files").split() == [f"data/{name}" for name in (*staged, "later.yaml")]
    assert (folder / ".gitignore").read_bytes() == rules


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")
def test_a_closed_terminal_stops_the_server_cleanly_unless_it_ignores_that(tmp_path):
    def answer_once():
        ann = server.make(bots=1, start=True)
        ann.answer(ann.options[0])
        assert pending_inputs(tmp_path)

    earlier = signal.signal(signal.SIGHUP, signal.SIG_IGN)  # as `nohup` does
    try:
        server = Server(tmp_path, pace=60, decks=["standard"], seed=1)
        with server:
            server.process.send_signal(signal.SIGHUP)
            answer_once()
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        server.start()
    finally:
        signal.signal(signal.SIGHUP, earlier)
    with server:
        answer_once()
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(PATIENCE) == 128 + signal.SIGHUP
    assert (pending_inputs(tmp_path), server.log().strip()) == (0, "")


def test_a_later_version_is_reached_by_its_migration(tmp_path, monkeypatch):
    store_tables(tmp_path, {"t": new_game()})
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, "CREATE TABLE later (x)"))
    for _ in range(2):
        assert stored_table(tmp_path, "t").game.save() == new_game().save()


def test_a_database_that_release_2_closed_opens_whole(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(DATABASES / "version_1.sqlite3", tmp_path / "data" / "tables.sqlite3")
    expected = json.loads((DATABASES / "version_1.json").read_text("utf-8"))
    with Server(tmp_path, "--design", pace=60) as server:
        assert server.design_key == expected["design_key"]
        for seat in expected["seats"]:
            client = server.visit(seat["table"], seat["secret"])
            assert [each["name"] for each in client.table["seats"]] == seat["seats"]
            assert (client.table["you"], client.options) == (seat["name"], seat["options"])
            assert (client.game and client.cards("hand")) == seat["hand"]


def shown_to(client):
    """The facts of a page that no release may change."""
    shown = {"you": client.table["you"], "seats": [it["name"] for it in client.table["seats"]]}
    game = client.game
    if game is None:
        return shown | {"game": None}

    def ids(cards):
        return [card["id"] for card in cards]

    plain = ("turn", "active", "drawn", "playsLeft", "discards", "waitingFor", "outcome")
    facts = {key: game[key] for key in plain} | {
        "rules": ids(game["rules"]),
        "goals": ids(game["goals"]),
        "drawPile": game["drawPile"]["size"],
        "hand": client.cards("hand"),
        "tables": {player["name"]: ids(player["table"]) for player in game["players"]},
        "options": client.options,
    }
    return shown | {"game": facts}


def unpack_killed_database(folder, version=1):
    """What a server left, with its write-ahead log, when it got SIGKILL. Version 1 is release 2's.

    Most of its tables have inputs after their save: powers, Surprises, a join, the starts of turns
    and, from version 3, a hold, a time-out and a seat on two devices.
    Returns what that server showed at each seat, and each table's history.
    """
    (folder / "data").mkdir()
    with tarfile.open(DATABASES / f"version_{version}_killed.tar.xz") as archive:
        for member in archive:
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return json.loads((folder / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("version", range(1, len(database.MIGRATIONS) + 1))
def test_a_database_of_each_version_opens_whole_after_its_server_was_killed(version, tmp_path):
    expected = unpack_killed_database(tmp_path, version)
    with Server(tmp_path, "--design", pace=60) as server:
        assert pending_inputs(tmp_path) == 0  # before anybody has come
        for seat in expected["seats"]:
            assert shown_to(server.visit(seat["table"], seat["secret"])) == seat["shows"]
    for id, history in expected["histories"].items():
        assert stored_table(tmp_path, id).game.history == history


def test_a_recovered_game_goes_on_by_the_rules_that_it_began_with(tmp_path):
    unpack_killed_database(tmp_path)
    Store(tmp_path / "data").close()  # which saves it anew, in today's format
    game = stored_table(tmp_path, "standard").game
    assert any(option.startswith("use:") for option in game.decision.options)
    asked_in = {game.turn.phase for it in decisions(game, 1, 60) if it.kind == "turn"}
    assert asked_in and "start" not in asked_in


def test_a_rematch_at_an_old_table_has_todays_rules_and_cards(tmp_path):
    expected = unpack_killed_database(tmp_path)
    seat = next(it for it in expected["seats"] if (it["shows"]["game"] or {}).get("outcome"))
    assert stored_table(tmp_path, seat["table"]).game.deck != deck("standard")
    with Server(tmp_path, pace=60, decks=["standard"], seed=3) as server:
        client = server.visit(seat["table"], seat["secret"]).send("begin", games=1)
        client.until(lambda: not client.game["outcome"])
    todays = fluxx.Game(deck("standard"), ["Ann", "Bob"], first="Bob", seed=3, **HOSTING)
    assert stored_table(tmp_path, seat["table"]).game.save() == todays.save()


def test_a_table_whose_inputs_do_not_replay_is_left_as_it_is(tmp_path):
    store_tables(tmp_path, {"bad": new_game(), "good": new_game()})
    with closing(Store(tmp_path / "data")) as kept:
        kept.database.execute("INSERT INTO inputs VALUES ('bad', 0, 'no_such_card')")
    assert stored_table(tmp_path, "good").is_running
    with pytest.raises(ApiError, match="damaged"):
        stored_table(tmp_path, "bad")
    assert pending_inputs(tmp_path) == 1
