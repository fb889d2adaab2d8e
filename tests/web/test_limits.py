"""Limits that let go: on tables, games, connections and checks."""

import asyncio
import json
import socket
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

import fluxx_core as fluxx
from fluxx_core.cli import main
from fluxx_core.web import limits
from fluxx_core.web.inventory import list_tables
from fluxx_core.web.lobby import Lobby
from fluxx_core.web.requests import ApiError, JsonFields
from fluxx_core.web.rows import changes_between
from tests.support import deck, play_out
from tests.web.hosting import HOSTING, PATIENCE, Server, run, secret_of, store_tables, stored_table
from tests.web.test_storing import unpack_killed_database

pytestmark = pytest.mark.slow

PLAN = {"name": "Ann", "deck": "standard", "size": 4, "secret": "a" * 64}
ENDLESS = "- {id: endless, type: meta, name: Endless, passive: set can_win to false}\n"
CHATTER = """\
- id: chatter
  type: meta
  name: Chatter
  when:
    - event: turn_ends
      do: |
        repeat 400 times
          tell "Look: {discards}"
"""


def new_game(cards=ENDLESS):
    return fluxx.Game(deck("standard").with_cards(cards), ["ann", "bob"], seed=1, **HOSTING)


def finished_game():
    game = fluxx.Game(deck("standard"), ["ann", "bob"], seed=1)
    play_out(game, 1)
    return game


def statuses(folder):
    return {each.id: each.status for each in list_tables(folder / "data")}


def test_at_the_limit_the_least_needed_table_gives_way_and_the_owner_is_told(tmp_path):
    store_tables(tmp_path, {"running": new_game(), "idle": new_game()})
    store_tables(tmp_path, {"bots": new_game()}, bots=["ann", "bob"])
    store_tables(tmp_path, {"finished": finished_game(), "watched": finished_game()})
    with closing(sqlite3.connect(tmp_path / "data" / "tables.sqlite3")) as database, database:
        database.execute("UPDATE visits SET at = at - 31 * 86400 WHERE table_id = 'idle'")
        database.execute("UPDATE visits SET at = at - 29 * 86400 WHERE table_id = 'running'")
    with Server(tmp_path, decks=["standard"], TABLES=6) as server:
        server.visit("watched")
        unopened = server.request("/api/tables", PLAN)[1]["id"]
        for id in (unopened, "finished", "bots", "idle"):
            before = statuses(tmp_path)
            server.make().close()
            assert before.keys() - statuses(tmp_path).keys() == {id}
            assert json.loads(server.visit(id).traffic[0])["reason"] == "no_table"
        assert server.request("/api/tables", PLAN)[1]["reason"] == "too_many_tables"
    replaced, refused = server.log().strip().split("\n")
    assert "new ones replace" in replaced and "refused; see `fluxx serve --list-tables`" in refused


def test_a_tables_status_follows_its_game(tmp_path):
    with Server(tmp_path, pace=60, decks=["standard"]) as server:
        id = server.request("/api/tables", PLAN | {"bots": 2})[1]["id"]
        assert statuses(tmp_path) == {id: "unopened"}
        ann = server.visit(id, PLAN["secret"])
        assert statuses(tmp_path) == {id: "waiting"}
        for command, fields, status in [
            ("begin", {"games": 0}, "running"),
            ("stand_in", {"name": "Ann"}, "bots-only"),
            ("come_back", {}, "running"),
        ]:
            ann.send(command, **fields).catch_up()
            assert statuses(tmp_path) == {id: status}


def test_the_owner_lists_and_deletes_tables_also_those_of_release_2(tmp_path, capsys):
    def serve(*words):
        status = main(["serve", "--data", str(tmp_path / "data"), *words])
        return status, "".join(capsys.readouterr())

    assert "no tables are kept" in serve("--list-tables")[1]
    assert not (tmp_path / "data").exists()
    unpack_killed_database(tmp_path)
    _, *rows, total = serve("--list-tables")[1].splitlines()
    assert sorted(row.split()[1] for row in rows) == ["finished", *["running"] * 5, "waiting"]
    assert any(row.endswith("Žofie, Bob, Late") for row in rows) and total.startswith("7 tables")
    assert serve("--delete-tables", "finished", "/t/nothing")[0] == 2
    with Server(tmp_path, decks=["standard"]):
        assert "7 tables" in serve("--list-tables")[1]
        assert "stop that" in serve("--delete-tables", "finished")[1]
    names = ("finished", "unopened", "http://localhost:8000/t/star#seat=1", "expedition")
    assert serve("--delete-tables", *names) == (0, "Deleted 3 tables.\n")
    assert sorted(statuses(tmp_path).values()) == [*["running"] * 3, "waiting"]


def test_a_game_with_too_many_inputs_ends_stays_ended_and_can_be_followed_by_another(tmp_path):
    store_tables(tmp_path, {"t": new_game()}, bots=["bob"], bot="random")
    with Server(tmp_path, decks=["standard"], INPUTS=7) as server:
        ann = server.visit("t", secret_of("ann")).send("stand_in", name="ann")
        ann.until(lambda: ann.game["outcome"])
        assert (ann.game["outcome"], ann.question) == ({"kind": "too_long", "winners": []}, None)
        assert (ann.refusal("undo"), statuses(tmp_path)) == ("stale", {"t": "bots-only"})
        ann.send("come_back").catch_up()
    with Server(tmp_path, pace=60, decks=["standard"]) as server:
        ann = server.visit("t", secret_of("ann"))
        assert (ann.game["outcome"]["kind"], statuses(tmp_path)) == ("too_long", {"t": "finished"})
        ann.send("begin", games=1).until(lambda: not ann.game["outcome"])
    assert stored_table(tmp_path, "t").is_running


def test_a_game_that_was_stored_at_the_limit_opens_as_ended(tmp_path, monkeypatch):
    game = new_game()
    game.choose(game.decision.options[0])
    store_tables(tmp_path, {"t": game})
    monkeypatch.setattr(limits, "INPUTS", 1)
    assert stored_table(tmp_path, "t").stopped == "too_long"


def test_a_game_that_logs_too_much_ends_soon_after_the_limit(tmp_path, monkeypatch):
    game = new_game(ENDLESS + CHATTER)
    store_tables(tmp_path, {"t": game})
    limit = len(game.save()) - 1  # so that a deck alone is seen not to count
    monkeypatch.setattr(limits, "GAME_BYTES", limit)
    table = stored_table(tmp_path, "t")
    assert table.is_running
    while table.is_running:
        game = table.game.clone()
        game.choose(game.decision.options[0])
        table, _ = changes_between(table, replace(table, game=game))
    assert (table.stopped, table.events) == ("too_large", len(game.events()))
    assert game.turn.number < 8


def test_a_silent_connection_is_closed_and_a_page_is_not(tmp_path):
    request = b"GET /pages/nothing HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with Server(tmp_path, decks=["standard"], HANDSHAKE_SECONDS=1) as server:
        ann = server.make()
        for messages in ([], [request[:20]], [request, request[:20]]):
            with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
                for message in messages:
                    connection.sendall(message)
                    assert message != request or b"404" in connection.recv(9_999)
                assert connection.recv(9_999) == b""
        assert ann.refusal("nothing") == "malformed"


def test_typed_cards_are_measured_with_their_aliases_expanded(tmp_path):
    entry = json.dumps({"event": "turn_ends", "do": "draw 1\n" * 400})
    cards = f"{{id: x, type: rule, name: X, when: [&e {entry}, *e, *e, *e]}}"
    with Server(tmp_path, decks=["standard"]) as server:
        [verdict] = server.request("/api/check", PLAN | {"cards": [cards]})[1]["verdicts"]
    [found] = verdict["diagnostics"]
    assert "expanded, the text is longer than the limit of 10,000" in found["message"]


def test_no_check_of_typed_cards_waits_for_another():
    go_on = threading.Event()

    def compiled(key, cards):
        return cards == "quick" or go_on.wait(PATIENCE)

    async def check_beside_slow_ones():
        def check(cards, address):
            return lobby.deck_for(JsonFields(json.dumps({"deck": "", "cards": cards})), address)

        lobby = Lobby(SimpleNamespace(catalogue=SimpleNamespace(deck=compiled)), None)
        slow = [asyncio.create_task(check("slow", address)) for address in "aaaabbbbccc"]
        await asyncio.sleep(0)
        try:
            assert await check("quick", "c") and not any(each.done() for each in slow)
            with pytest.raises(ApiError, match="too_fast"):
                await check("quick", "a")
        finally:
            go_on.set()
        assert all(await asyncio.gather(*slow)) and await check("quick", "a")

    run(check_beside_slow_ones())
