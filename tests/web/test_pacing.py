"""What the server answers by itself, and bots that fail."""

import asyncio
import os
import time
from dataclasses import replace

import pytest

import fluxx_core as fluxx
from fluxx_core.web import limits
from fluxx_core.web.bot_pool import TIMEOUT, BotPool
from fluxx_core.web.pacing import Situation, auto_answer_for, decisive_chances
from fluxx_core.web.seats import Presence, Seat
from fluxx_core.web.tables import Table, TableSettings
from fluxx_core.web.timers import Timers
from tests.support import play, start
from tests.web.hosting import HOSTING, PATIENCE, Server, run, secret_of, store_tables


def chance_of_bob(hand=("thats_mine",), card="laser_pistol", **given):
    hands = {"ann": [card], "bob": list(hand)}
    draw = ["captain", *sorted({"doctor", "thats_mine", "belay_that"}.difference(hand))]
    game = play(start(base="star", hands=hands, draw=draw, **given, **HOSTING), card)
    assert [it.kind for it in game.decisions] == ["react"]
    return game


def table_of(game, bots=(), **settings):
    seats = tuple(Seat(name, name, name in bots, True) for name in game.players)
    usual = TableSettings("star", "en", 2, "greedy", 0, "", False)
    return Table("", replace(usual, **settings), seats, game, 1)


def wait_of_bob(hand, bots=(), situation=None, **settings):
    table = table_of(chance_of_bob(hand), bots, **settings)
    answer = auto_answer_for(table, table.game.decision, 1, Situation(**situation or {}))
    return answer and answer.seconds


@pytest.mark.parametrize("hand", [["thats_mine"], ["doctor"]])
@pytest.mark.parametrize(
    ("situation", "settings", "seconds"),
    [
        ({}, {}, 3),
        ({}, {"chance": 10}, 10),
        ({"is_held": True}, {}, None),
        ({"is_held": True}, {"clock": 30}, 30),
        ({"is_held": True, "whereabouts": "gone"}, {}, 3),
        ({"whereabouts": "returning"}, {}, None),
        ({"is_decisive": True}, {}, None),
        ({"is_decisive": True, "whereabouts": "gone"}, {"clock": 30}, 30),
    ],
)
def test_among_people_a_chance_is_as_long_whatever_they_hold(hand, situation, settings, seconds):
    assert wait_of_bob(hand, (), situation, **settings) == seconds


def test_bots_wait_for_a_lone_person_only_if_they_can_react():
    assert wait_of_bob(["thats_mine"], ["ann"]) is None
    assert wait_of_bob(["thats_mine"], ["ann"], clock=30) == 30
    assert wait_of_bob(["doctor"], ["ann"]) < 1


@pytest.mark.parametrize("hand", [["thats_mine", "belay_that"], ["doctor"]])
@pytest.mark.parametrize(
    ("card", "tables", "is_decisive"),
    [
        ("laser_pistol", {"ann": ["laser_sword"]}, True),
        ("laser_pistol", {}, False),
        ("steal_a_keeper", {"ann": ["laser_sword"], "bob": ["robot", "laser_pistol"]}, True),
        ("steal_a_keeper", {"ann": ["laser_sword"], "bob": ["robot", "monolith"]}, False),
    ],
)
def test_a_chance_is_decisive_if_the_play_could_win(hand, card, tables, is_decisive):
    game = chance_of_bob(hand, card, tables=tables, goals=["laser_weapons"])
    assert decisive_chances(table_of(game)) == ({"bob"} if is_decisive else set())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pacing")
    chances = {id: chance_of_bob() for id in ("restart", "reload")}
    chances["win"] = chance_of_bob(
        ["doctor"], tables={"ann": ["laser_sword"]}, goals=["laser_weapons"]
    )
    store_tables(folder, chances, deck="star", chance=1)
    for id, clock in {"late": 1, "undo": 600, "kept": 0}.items():
        hands = {"ann": ["milk", "bread"], "bob": ["brain"]}
        game = start(hands=hands, rules=["play_3"], draw=["sun", "moon"], **HOSTING)
        store_tables(folder, {id: game}, clock=clock)
    with Server(folder, pace=60, decks=["standard", "star"], RETURNING_SECONDS=3) as server:
        yield server


def seated(server, id, *names):
    return [server.visit(id, secret_of(name)) for name in names]


@pytest.mark.slow
def test_a_hold_outlasts_a_restart_and_ends_when_its_player_is_gone(server):
    [bob] = seated(server, "restart", "bob")
    bob.send("hold", on=True).until(lambda: bob.game["chance"]["isHeld"])
    server.kill()
    server.start()
    ann, bob = seated(server, "restart", "ann", "bob")
    assert bob.game["chance"]["isHeld"] and bob.game["deadlines"] == {}
    bob.close()
    assert not ann.until(lambda: not ann.game["isReacting"]).table["seats"][1]["isHere"]


@pytest.mark.slow
def test_a_reload_loses_no_chance_and_a_winning_play_waits_for_everyone(server):
    ann, bob = seated(server, "reload", "ann", "bob")
    [winner, loser] = seated(server, "win", "ann", "bob")
    bob.close()
    time.sleep(1.5)  # longer than the chance
    assert "thats_mine" in bob.again().options and ann.catch_up().game["isReacting"]
    assert loser.catch_up().game["chance"]["isDecisive"]
    assert winner.catch_up().game["waitingFor"] == ["bob"]
    assert loser.answer("pass").until(lambda: loser.game["outcome"]).game["decidedBy"]


@pytest.mark.slow
def test_a_time_out_is_told_and_final_and_the_next_countdown_is_true(server):
    [ann] = seated(server, "late", "ann")
    begins, ends = ann.until(lambda: ann.cards("table")).game["deadlines"]["ann"]
    assert round(ends - begins, -1) == 60_000  # the server's pace, after which it plays on
    assert ann.story[-2] == ann.again().story[-2] == "ann runs out of time."
    assert not ann.game["canUndo"] and ann.refusal("undo") == "too_late"


@pytest.mark.slow
def test_taking_an_answer_back_does_not_restart_the_clock(server):
    [ann] = seated(server, "undo", "ann")
    first = ann.game["deadlines"]
    time.sleep(0.01)
    assert ann.answer("milk").game["deadlines"] != first
    assert ann.send("undo").until(lambda: not ann.cards("table")).game["deadlines"] == first


@pytest.mark.slow
def test_an_answer_can_be_taken_back_after_restarts(server):
    [ann] = seated(server, "kept", "ann")
    ann.answer("milk").answer("bread")
    for end in (server.kill, server.stop):
        end()
        server.start()
        ann = ann.again()
        assert ann.game["canUndo"]
    assert ann.send("undo").until(lambda: "bread" in ann.options).cards("table") == ["milk"]


@pytest.mark.parametrize("seconds", [120, 0])
@pytest.mark.parametrize("kind", ["greedy", TIMEOUT])
@pytest.mark.slow
def test_a_bot_that_is_too_slow_still_takes_a_win(kind, seconds, monkeypatch):
    async def answer():
        pool = BotPool()
        try:
            return await pool.answer(kind, game, game.decision, False)
        finally:
            await pool.close()

    monkeypatch.setattr(limits, "THINKING_SECONDS", seconds)
    given = {"hands": {"ann": ["milk", "toaster"]}, "tables": {"ann": ["bread"]}}
    game = start(**given, goals=["toast"], draw=["sun", "moon"])
    assert (game.decision.default, run(answer())) == ("milk", "toaster")


class FakeBotPool:
    """It answers with the last option, if ever, and notes which kind of bot was asked."""

    def __init__(self, seconds):
        self.seconds, self.kinds = seconds, []

    async def answer(self, kind, game, decision, is_typed):
        self.kinds.append(kind)
        await asyncio.sleep(self.seconds)
        return next(it for it in reversed(decision.options) if it != "pass")


def first_answers(table, pool, count=1):
    async def follow():
        async def change(edit):
            tables.append(edit(tables[-1]))
            timers.follow(tables[-1], Presence(), ())
            if len(tables) > count:
                timers.stop()

        tables, timers = [table], Timers(change, pool, 0.1)
        timers.follow(table, Presence(), ())
        async with asyncio.timeout(PATIENCE):
            while len(tables) <= count:
                await asyncio.sleep(0.01)
        return tables[-1].game.history[-count:]

    return run(follow())


@pytest.mark.parametrize(
    ("bots", "kind"), [((), TIMEOUT), (("bob",), "greedy")], ids=["person", "bot"]
)
@pytest.mark.parametrize(("seconds", "option"), [(0, "thats_mine"), (600, "pass")])
def test_a_chance_to_react_times_out_with_care_but_never_late(bots, kind, seconds, option):
    pool = FakeBotPool(seconds)
    assert first_answers(table_of(chance_of_bob(), bots), pool) == [option]
    assert pool.kinds == [kind]


def test_the_clock_finishes_a_turn_with_time_out_answers_whatever_the_tables_bot():
    game = start(hands={"ann": ["milk", "bread"]}, rules=["play_2"], draw=["sun", "moon"])
    seats = (Seat("ann", "a", False, True), Seat("bob", "b", False, True))
    table = Table("", TableSettings("standard", "en", 2, "random", 0.01, "", False), seats, game, 1)
    pool = FakeBotPool(0)
    first_answers(table, pool, 2)
    assert pool.kinds == [TIMEOUT, TIMEOUT]


@pytest.mark.skipif(os.name != "posix", reason="sessions and process groups are POSIX's")
def test_a_bots_process_gets_no_terminal_signals_but_shares_the_servers_session():
    async def session_and_group():
        pool = BotPool()
        game = fluxx.Game(fluxx.load_deck("standard"), ["ann", "bob"], seed=1)
        await pool.try_out("greedy", game, is_typed=False)
        [process] = pool._all
        found = os.getsid(process.pid), os.getpgid(process.pid) == process.pid
        await pool.close()
        return found

    assert asyncio.run(session_and_group()) == (os.getsid(0), True)
