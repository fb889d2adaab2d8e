"""Sitting down, playing, coming and going, over a socket."""

import pytest

from fluxx_core.web import limits
from fluxx_core.web.requests import ApiError
from fluxx_core.web.tables import Table, TableSettings
from tests.language.table import FILLER
from tests.support import start
from tests.web.hosting import HOSTING, Server, secret_of, store_tables

pytestmark = pytest.mark.slow


def position(base="standard", **given):
    usual = {"hands": {"ann": ["milk", "bread"], "bob": ["brain"]}, "draw": FILLER}
    return start(base=base, **usual | given, **HOSTING)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("playing")
    hands = {"ann": ["hand_limit_1"], "bob": ["milk", "bread"], "cy": ["brain", "toaster"]}
    store_tables(
        folder,
        {
            "twice": position(rules=["play_2"]),
            "undo": position(rules=["play_2"]),
            "limits": position(players=["ann", "bob", "cy"], hands=hands),
            "pick": position(hands={"ann": ["hand_limit_1"], "bob": ["milk", "bread", "brain"]}),
            "absent": position(players=["ann", "bob", "cy"]),
            "last": position(
                hands={"ann": ["steal_a_keeper"]},
                tables={"ann": ["toaster"], "bob": ["bread", "milk"]},
                goals=["toast"],
            ),
            "won": position(goals=["toast"], tables={"ann": ["toaster"]}),
            "events": position("expedition_campfire", hands={"ann": ["canoe"]}, draw=["botanist"]),
        },
    )
    store_tables(folder, {"slow": position()}, clock=600)
    store_tables(folder, {"clock": position(rules=["play_2"])}, clock=1)
    with Server(folder, decks=["standard", "star"]) as server:
        yield server


def seated(server, id, *names):
    return [server.visit(id, secret_of(name)) for name in names]


def test_a_table_is_made_filled_and_begun_by_its_host(server):
    ann = server.make(size=3, bots=1, deck="star", language="cs")
    bob, watcher = ann.friend("Bob"), server.visit(ann.id)
    assert watcher.refusal("sit", name="Cy") == "full"
    assert bob.refusal("begin", games=0) == bob.refusal("add_bot") == "not_host"
    ann.send("begin", games=0)
    for each in (ann, bob, watcher):
        each.until(lambda each=each: each.game)
        assert [it["name"] for it in each.game["players"]] == ["Ann", "Bolt", "Bob"]
    assert ann.question["prompt"] == "Zahraj kartu." and len(ann.cards("hand")) == 4
    assert (watcher.game["viewer"], watcher.cards("hand", "Ann")) == (None, [])
    assert ann.refusal("begin", games=0) == "stale"


def test_a_name_is_new_and_visible(server):
    ann = server.make()
    other = server.visit(ann.id)
    assert other.refusal("sit", name=" aNN ") == "name_taken"
    for name in ("", " ", "x" * 25, "a\x00", "\u202eAnn", "\u200d"):
        assert other.refusal("sit", name=name) == "bad_name"
    assert ann.refusal("begin", games=0) == "too_few"


def test_bots_play_a_whole_game_for_someone_who_watches(server):
    ann = server.make(bots=2, bot="random", start=True).send("stand_in", name="Ann")
    last_line, outcome = ann.until(lambda: ann.game["outcome"]).story[-1], ann.game["outcome"]
    if outcome["kind"] == "stalemate":  # random bots end one game in a hundred so
        assert last_line.endswith("ends with no winner.")
    else:
        assert outcome["kind"] == "won" and f"{outcome['winners'][0]} wins " in last_line
    assert not ann.send("come_back").next_of("table")["seats"][0]["isBot"]


def test_a_double_click_or_a_second_tab_plays_once(server):
    ann, tab = seated(server, "twice", "ann", "ann")
    fields = {"epoch": 1, "number": ann.question["number"]}
    ann.answer("milk")
    assert ann.refusal("answer", **fields, option="milk") == "stale"
    assert tab.refusal("answer", **fields, option="bread") == "stale"
    assert tab.cards("table") == ann.cards("table") == ["milk"]


def test_nobody_answers_for_another_or_with_what_is_not_on_offer(server):
    ann, bob = seated(server, "undo", "ann", "bob")
    fields = {"epoch": 1, "number": ann.question["number"]}
    assert bob.refusal("answer", **fields, option="milk") == "stale"
    assert server.visit("undo").refusal("answer", **fields, option="milk") == "not_seated"
    assert ann.refusal("answer", **fields, option="brain") == "no_option"
    assert ann.answer("milk").game["canUndo"] and bob.refusal("undo") == "stale"
    assert "milk" in ann.send("undo").until(lambda: not ann.cards("table")).options


def test_limits_are_met_at_the_same_time(server):
    ann, bob, cy = seated(server, "limits", "ann", "bob", "cy")
    assert ann.answer("hand_limit_1").game["waitingFor"] == ["bob", "cy"]
    cy.answer("brain")
    assert ann.until(lambda: ann.game["waitingFor"] == ["bob"]).game["discards"] == []
    bob.answer("milk")
    assert set(bob.game["discards"]) == {"milk", "brain"}


def test_a_whole_pick_is_one_answer(server):
    ann, bob = seated(server, "pick", "ann", "bob")
    asked = ann.answer("hand_limit_1") and bob.until(lambda: bob.question).question
    fields = {"epoch": 1, "number": asked["number"]}
    assert asked["picks"] == [2, 2]
    assert bob.refusal("answer", **fields, options=["milk"]) == "no_option"
    assert bob.refusal("answer", **fields, options=["milk", 1]) == "malformed"
    bob.send("answer", **fields, options=["milk", "brain"]).until(lambda: bob.game["discards"])
    assert set(bob.game["discards"]) == {"milk", "brain"}


def test_people_join_late_and_leave(server):
    ann = server.make(bots=1, start=True)
    bob = ann.friend("Bob")
    assert len(bob.until(lambda: bob.game["viewer"]).cards("hand")) == 3
    assert bob.refusal("remove", name="Ann") == "not_host"
    ann.send("leave").until(lambda: ann.game["viewer"] is None)
    assert [it["name"] for it in ann.game["players"]] == ["Bolt", "Bob"]
    bob.until(lambda: bob.table["host"] == "Bob").send("remove", name="Bolt")
    assert bob.until(lambda: bob.game["outcome"]).table["seats"][0]["name"] == "Bob"


def test_a_bot_stands_in_for_someone_who_is_away(server):
    ann, bob, cy = seated(server, "absent", "ann", "bob", "cy")
    assert cy.refusal("stand_in", name="ann") == "not_host"
    ann.close()
    bob.until(lambda: not bob.table["seats"][0]["isHere"]).send("stand_in", name="ann")
    bob.until(lambda: bob.question)
    back = ann.again().send("come_back")
    assert back.until(lambda: not back.table["seats"][0]["isBot"]).game["viewer"] == "ann"


def test_the_clock_hands_the_rest_of_a_turn_to_a_bot(server):
    [bob] = seated(server, "clock", "bob")
    begins, ends = bob.game["deadlines"]["ann"]
    assert round(ends - begins, -1) == 1_000
    assert len(bob.until(lambda: bob.game["active"] == "bob").cards("table", "ann")) == 2


def test_after_a_win_the_next_seat_starts_again_with_whoever_has_come(server):
    ann, bob = seated(server, "won", "ann", "bob")
    assert ann.answer("bread").game["outcome"] == {"kind": "won", "winners": ["ann"]}
    cy = ann.friend("Cy")
    assert cy.game["viewer"] is None
    bob.send("begin", games=1)
    assert cy.until(lambda: cy.game["viewer"]).game["active"] == "bob"


def test_a_player_announces_an_event_of_the_pack(server):
    [ann] = seated(server, "events", "ann")
    assert server.visit("events").refusal("announce", event="slip", player="bob") == "not_seated"
    told = len(ann.story)
    ann.send("announce", event="slip", player="bob").until(lambda: len(ann.story) > told)
    assert "slip" in ann.story[told]


def test_a_runaway_card_ends_only_its_own_game(server):
    spin = '- {id: spin, type: meta, name: Spin, when: [{event: turn_ends, do: "%s"}]}'
    other = server.make(bots=1, start=True)
    ann = server.make(bots=1, start=True, cards=spin % "repeat until false\\n  shuffle discards")
    ann.send("stand_in", name="Ann").until(lambda: ann.game["outcome"])
    assert ann.game["outcome"]["kind"] == "loop"
    assert other.answer(other.options[0]).game["outcome"] is None


def test_a_game_can_end_while_someone_waits_to_join(server):
    [ann] = seated(server, "last", "ann")
    cy = ann.answer("steal_a_keeper").friend("Cy")
    assert cy.catch_up().game["joining"] == ["Cy"]
    assert ann.answer("bread").game["outcome"] and cy.again().game["outcome"]


def test_while_the_host_is_away_any_player_can_begin(server):
    ann = server.make()
    bob = ann.friend("Bob")
    ann.close()
    bob.until(lambda: not bob.table["seats"][0]["isHere"]).send("begin", games=0)
    assert bob.until(lambda: bob.game).game["viewer"] == "Bob"


def test_only_a_reaction_can_be_held(server):
    [ann] = seated(server, "slow", "ann")
    deadlines = ann.game["deadlines"]
    assert ann.send("hold", on=True).catch_up().game["deadlines"] == deadlines != {}


def test_one_game_takes_only_so_many_joins(monkeypatch):
    plan, game = TableSettings("standard", "en", 6, "greedy", 0, "", False), position()
    monkeypatch.setattr(limits, "JOINS", 1)
    table = Table("", plan, (), game, 1).with_person("cy", "lock")
    with pytest.raises(ApiError, match="worn_out"):
        table.with_person("dee", "other")
