"""The designer's tools, over a socket."""

import os
import shutil

import pytest
import yaml

from fluxx_core.cli import main
from fluxx_core.design import scenarios_in
from fluxx_core.testing import run_scenarios
from tests.support import write
from tests.web.hosting import Server

pytestmark = pytest.mark.slow

CARDS = "- id: grab\n  type: action\n  name: Grab\n  text: Draw.\n  effect: %s\n"
SCENARIO = """\
scenarios:
  - name: Bob nearly wins
    given:
      hands: {ann: [grab, milk], bob: [bread]}
      tables: {bob: [toaster]}
      goals: [toast]
      draw: [sun, moon, time, eye]
    steps: [expect: {turn: ann}]
"""


@pytest.fixture
def server(tmp_path):
    pack = {"pack.yaml": "id: mine\ninclude: [standard]\n", "scenarios/near.yaml": SCENARIO}
    write(tmp_path / "mine", pack | {"cards.yaml": CARDS % "discard rules"})
    with Server(tmp_path, "--deck", "mine", "--design", decks=["standard"]) as server:
        yield server


def in_the_scenario(server):
    ann = server.make("Designer", server.design_key, deck="own-mine")
    assert ann.send("list_scenarios").next_of("scenarios")["names"] == ["Bob nearly wins"]
    return ann.send("start_scenario", number=0, name="Bob nearly wins").until(lambda: ann.question)


def test_the_tools_in_turn(server, tmp_path, monkeypatch):
    ann = in_the_scenario(server)
    guest = server.visit(ann.id)
    hands = ann.send("see_all", on=True).next_of("game")["hands"]
    assert hands["bob"] == [{"id": "bread"}] and "hands" not in guest.catch_up().game

    assert ann.answer("grab").game["viewer"] == "bob"  # the designer answers for the bot
    reasons = [each["text"] for each in ann.send("explain").next_of("reasons")["reasons"]]
    assert any("cards.yaml:5: Grab: `discard rules` did nothing" in each for each in reasons)

    text = ann.send("download").next_of("download")["text"]
    monkeypatch.chdir(write(tmp_path, {"mine/scenarios/new.yaml": text}))
    assert "- ann: grab" in text and main(["test", "mine", "--games", "0"]) == 0

    ann.send("step_back").until(lambda: "grab" in ann.options)
    ann.send("give", card="steal_a_keeper", player="ann").answer("steal_a_keeper")
    assert ann.until(lambda: ann.cards("table", "ann")).cards("table", "ann") == ["toaster"]
    refusal = ann.send("give", card="basic_rules", player="ann").next_of("refused")
    assert "cannot go there" in refusal["cause"]


def test_a_saved_file_shows_its_errors_or_offers_to_go_on(server):
    ann = in_the_scenario(server)
    guest = server.visit(ann.id)
    write(server.folder, {"mine/cards.yaml": CARDS % "drwa 2"})
    [error] = ann.until(lambda: ann.table["design"]["diagnostics"]).table["design"]["diagnostics"]
    assert (error["line"], ann.table["design"]["hasChanges"]) == (5, False)
    assert "drwa" not in str(guest.catch_up().traffic)

    write(server.folder, {"mine/cards.yaml": CARDS % "draw 2"})
    ann.until(lambda: ann.table["design"]["hasChanges"])
    server.kill()
    server.start()
    ann = ann.again()
    assert ann.table["design"]["hasChanges"]
    ann.send("take_changes").until(lambda: not ann.table["design"]["hasChanges"])
    assert ann.catch_up().cards("hand") == ["grab", "milk", "sun"]
    ann.answer("grab")
    assert "ann draws 2 cards." in ann.story


def test_without_the_flag_a_design_tables_bots_play_again_and_no_key_works(server):
    ann = in_the_scenario(server).answer("milk")
    server.stop()
    with Server(server.folder, decks=["standard"]) as plain:
        ann = plain.visit(ann.id, ann.secret, ann.key)
        assert ann.until(lambda: ann.game["outcome"]).refusal("step_back") == "not_designer"


ASKS = '"choose gift from you.hand\\n%s gift"'
STEPS = """\
scenarios:
  - name: Two plays
    given: {hands: {ann: [milk, eye], bob: [bread, time]}, draw: [sun, moon, love, dreams]}
    steps: [ann: milk, bob: bread]
  - name: A wrong step
    given: {hands: {ann: [milk], bob: [bread]}, draw: [sun, moon]}
    steps:
      - ann: milk
      - bob: toaster
"""
OWN_DECK = """\
cards: [{id: cup, type: keeper, name: Cup%s}]
scenarios:
  - name: A cup wins
    given: {hands: {ann: [bread, cup]}, tables: {ann: [toaster]}, goals: [toast], draw: [sun]}
    steps: [expect: {turn: ann}]
"""


def start_from(client, name):
    number = client.send("list_scenarios").next_of("scenarios")["names"].index(name)
    return client.send("start_scenario", number=number, name=name)


def started_from(client, name):
    games = client.table["games"]
    start_from(client, name).until(lambda: client.table["games"] > games)
    return client.catch_up()


def go_on_with(client, files):
    write(client.server.folder, files)
    client.until(lambda: client.table["design"]["hasChanges"]).send("take_changes")
    return client.until(lambda: not client.table["design"]["hasChanges"]).catch_up()


def errors_at(client):
    return [it for it in client.table["design"]["diagnostics"] if it["severity"] == "error"]


def names_at(client):
    return [seat["name"] for seat in client.table["seats"]]


def test_a_new_card_that_is_given_and_played_is_explained_and_becomes_a_test(server):
    ann = in_the_scenario(server)
    cards = {"mine/more.yaml": CARDS.replace("grab", "snatch") % "discard you.keepers"}
    go_on_with(ann, cards).send("give", card="snatch", player="ann").answer("snatch")
    ann.send("give", card="grab", player="bob").until(lambda: "grab" in ann.options)
    for card in ("", "snatch"):
        reasons = ann.send("explain", card=card).next_of("reasons")["reasons"]
        assert any("`discard you.keepers` did nothing" in each["text"] for each in reasons)

    text = ann.send("download").next_of("download")["text"]
    [scenario] = yaml.safe_load(text)["scenarios"]
    assert scenario["steps"][:-1] == [
        {"ann": "give:snatch"},
        {"ann": "snatch"},
        {"bob": "give:grab"},
    ]
    write(server.folder, {"mine/scenarios/new.yaml": text})
    assert [each.passed for each in run_scenarios(server.folder / "mine")] == [True, True]


def test_a_step_back_goes_to_before_a_card_that_has_changed_since_its_question(server):
    ann = go_on_with(in_the_scenario(server), {"mine/cards.yaml": CARDS % ASKS % "discard"})
    ann.answer("grab").answer("milk")
    go_on_with(ann, {"mine/cards.yaml": CARDS % ASKS % "play"})
    ann.send("step_back").until(lambda: "grab" in ann.options)
    assert ann.cards("hand") == ["grab", "milk", "sun"]
    assert ann.answer("grab").answer("milk").cards("table", "ann") == ["milk"]
    ann.send("step_back").send("step_back").until(lambda: not ann.table["design"]["canStepBack"])
    assert ann.refusal("step_back") == "no_earlier_step"


def test_a_scenario_starts_where_it_ends_and_shows_its_mistakes(server):
    broken = SCENARIO.replace("Bob nearly wins", "Misspelt").replace("milk", "mlik")
    write(server.folder, {"mine/scenarios/steps.yaml": STEPS, "mine/scenarios/typo.yaml": broken})
    ann = started_from(server.make("Designer", server.design_key, deck="own-mine"), "Two plays")
    assert (ann.cards("table", "ann"), ann.cards("table", "bob")) == (["milk"], ["bread"])

    report = start_from(ann, "Misspelt").next_of("report")["text"]
    assert "typo.yaml:4:" in report and "`mlik`" in report and ann.table["games"] == 1
    report = start_from(ann, "A wrong step").next_of("report")["text"]
    assert "steps.yaml:9:" in report and "bob can pick toaster" in report
    assert (ann.cards("table", "ann"), ann.cards("table", "bob")) == (["milk"], [])


def test_a_table_of_another_deck_starts_that_decks_scenarios(server):
    ann = server.make("Designer", server.design_key, deck="standard")
    names = ann.send("list_scenarios").next_of("scenarios")["names"]
    assert names == [name for name, _, _ in scenarios_in("standard")]
    assert not started_from(ann, names[0]).table["design"]["hasChanges"]


def test_a_scenarios_names_and_deck_last_for_its_game_alone(server):
    write(server.folder, {"mine/scenarios/own.yaml": OWN_DECK % ""})
    ann = server.make("Designer", server.design_key, deck="own-mine", bots=1)
    ann.friend("Eva"), ann.friend("ann")
    started_from(started_from(ann.catch_up(), "Bob nearly wins"), "A cup wins")
    assert names_at(ann) == ["ann", "bob", "ann'", "Bolt"]
    assert not ann.table["design"]["hasChanges"]
    server.kill()
    server.start()
    ann = go_on_with(ann.again(), {"mine/scenarios/own.yaml": OWN_DECK % "s"})
    assert ann.cards("hand") == ["bread", "cup", "sun"]

    ann.answer("bread").send("begin", games=2).until(lambda: ann.table["games"] == 3).catch_up()
    assert names_at(ann) == ["Designer", "Eva", "ann", "Bolt"]
    assert "cup" not in server.request(f"/api/tables/{ann.id}/cards")[1]["cards"]
    assert not ann.table["design"]["hasChanges"]


def test_the_table_follows_a_new_include_and_a_folder_that_comes_back(server):
    ann, folder = in_the_scenario(server), server.folder
    write(folder, {"mine/pack.yaml": "id: mine\ninclude: [standard, ./sea]\n"})
    ann.until(lambda: errors_at(ann))
    crab = "- {id: crab, type: keeper, name: %s}\n"
    go_on_with(ann, {"mine/sea/pack.yaml": "id: sea\n", "mine/sea/cards.yaml": crab % "Crab"})

    (folder / "mine").rename(folder / "away")
    assert "does not exist" in errors_at(ann.until(lambda: errors_at(ann)))[0]["message"]
    shutil.copytree(folder / "away", folder / "mine")
    ann.until(lambda: not errors_at(ann))
    go_on_with(ann, {"mine/sea/cards.yaml": crab % "Big Crab"})
    assert server.request(f"/api/tables/{ann.id}/cards")[1]["cards"]["crab"]["name"] == "Big Crab"


def test_the_table_follows_a_folder_that_is_replaced_while_the_server_runs_in_it(tmp_path):
    files = {"pack.yaml": "id: mine\ninclude: [standard]\n", "cards.yaml": CARDS % "draw 1"}
    folder, flags = write(tmp_path / "mine", files), ("--design", "--data", str(tmp_path / "data"))
    with Server(folder, "--deck", ".", *flags, decks=["standard"]) as server:
        ann = server.make("Designer", server.design_key, deck="own-mine")
        shutil.rmtree(folder)
        ann.until(lambda: any("does not exist" in each["message"] for each in errors_at(ann)))
        go_on_with(ann, files | {"cards.yaml": CARDS % "draw 2", "log": ""})
        assert not errors_at(ann)


def test_a_renamed_pack_is_followed_until_a_restart_and_then_the_table_says_so(server):
    ann = go_on_with(in_the_scenario(server), {"mine/pack.yaml": "id: ours\ninclude: [standard]\n"})
    assert (ann.cards("hand"), ann.table["design"]["lost"]) == (["grab", "milk", "sun"], None)
    server.kill()
    server.start()
    assert ann.again().table["design"]["lost"] == "mine"


def test_a_typed_card_that_is_copied_into_the_pack_is_followed_there(server):
    cup, jug = (f"- {{id: {id}, type: keeper, name: Typed}}\n" for id in ("cup", "jug"))
    ann = server.make("Designer", server.design_key, deck="own-mine", cards=cup + jug)
    go_on_with(ann, {"mine/more.yaml": cup.replace("Typed", "Filed")})
    cards = server.request(f"/api/tables/{ann.id}/cards")[1]["cards"]
    assert (cards["cup"]["name"], cards["jug"]["name"]) == ("Filed", "Typed")


def test_typed_cards_that_no_longer_fit_the_pack_say_why(server):
    typed = "- {id: aim, type: goal, name: Aim, needs: [cup]}\n"
    ann = server.make("Designer", server.design_key, deck="own-mine")
    go_on_with(ann, {"mine/more.yaml": "- {id: cup, type: keeper, name: Cup}\n"})
    ann = server.make("Designer", server.design_key, deck="own-mine", cards=typed)
    (server.folder / "mine/more.yaml").unlink()
    assert "`cup`" in errors_at(ann.until(lambda: errors_at(ann)))[0]["message"]


def test_a_zip_and_an_include_outside_the_pack_are_followed(tmp_path):
    def pack_up(effect):
        write(tmp_path / "source/mine", {"pack.yaml": manifest, "cards.yaml": CARDS % effect})
        shutil.make_archive(tmp_path / "mine", "zip", tmp_path / "source")

    manifest = "id: mine\ninclude: [standard]\n"
    pack_up("draw 1")
    write(tmp_path / "sea", {"pack.yaml": "id: sea\n", "a.yaml": "{id: a, type: keeper, name: A}"})
    flags = "--deck", "mine.zip", "--allow", ".", "--design"
    with Server(tmp_path, *flags, decks=["standard"]) as server:
        ann = server.make("Designer", server.design_key, deck="own-mine")
        manifest = "id: mine\ninclude: [standard, ../../sea]\n"
        pack_up("draw 2")
        go_on_with(go_on_with(ann, {}), {"sea/b.yaml": "{id: b, type: keeper, name: B}"})
        assert {"a", "b"} <= server.request(f"/api/tables/{ann.id}/cards")[1]["cards"].keys()


def test_a_folder_that_cannot_be_read_is_named_and_stops_nothing(server):
    ann, locked = in_the_scenario(server), server.folder / "mine/locked"
    locked.mkdir(mode=0)
    if os.access(locked, os.R_OK):
        pytest.skip("this user can read every folder")
    assert "cannot read" in errors_at(ann.until(lambda: errors_at(ann)))[0]["message"]
    locked.rename(locked.with_name(".locked"))
    go_on_with(ann, {"mine/cards.yaml": CARDS % "draw 2"}).answer("grab")
    assert "ann draws 2 cards." in ann.story
