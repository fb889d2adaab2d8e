"""Games to and from scenarios."""

import pytest

import fluxx_core as fluxx
from fluxx_core import design
from fluxx_core.cli import main
from fluxx_core.design import as_scenario, from_scenario
from fluxx_core.engine.model.values import UNLIMITED
from fluxx_core.game.game import state_of
from fluxx_core.packs import limits
from fluxx_core.scenarios.loading import load_suite
from fluxx_core.scenarios.positions import Given, arrange
from fluxx_core.scenarios.running import run_scenario
from fluxx_core.scenarios.truth import memory_of, truth_of
from tests.random_packs.inputs import NAMES, give, random_inputs
from tests.support import DECKS, deck, play_out, write
from tests.sweeps import some

TWO = """\
scenarios:
  - name: One
    given: {hands: {ann: [milk, bread]}, rules: [play_3], draw: [sun, moon, time], first: bob}
    steps:
      - bob: sun
      - ann: milk
      - expect: {tables: {ann: [milk]}}
  - name: Two
    given: {hands: {ann: [eye]}, draw: [sun, moon, time]}
    steps:
      - cy: seat:join
      - bob: seat:leave
      - expect: {seats: [ann, cy]}
"""


def passes(text, folder):
    suite = load_suite([write(folder, {"game.yaml": text}) / "game.yaml"])
    assert suite.diagnostics == []
    assert [str(failure) for each in suite.scenarios if (failure := run_scenario(each)[1])] == []
    return from_scenario(folder / "game.yaml", 1000)


@pytest.mark.parametrize(("seed", "name"), some(enumerate(DECKS), 2, 1))
def test_a_game_is_written_as_a_scenario_that_passes_and_leads_back_to_it(seed, name, tmp_path):
    game = fluxx.Game(deck(name), NAMES[:3], seed=seed, hide_hands=seed % 4 == 3, undo=True)
    for input in random_inputs(game, seed, 40):
        give(game, input)
    again = passes(as_scenario(game), tmp_path)
    for key in ("hands", "tables", "draw", "discard", "asked", "options"):
        assert truth_of(again)[key] == truth_of(game)[key]


def test_odd_names_stay_text(tmp_path):
    names = ["no", "a: b # c", "Žofie 🎲", "1"]
    game = play_out(fluxx.Game(deck("standard"), names, seed=1), 1, 12)
    assert passes(as_scenario(game, "x\n- y: ["), tmp_path).players == tuple(names)


def test_a_scenario_names_who_starts_and_who_comes_and_goes(tmp_path):
    assert passes(TWO, tmp_path).players == ("ann", "cy")


def test_a_line_picks_the_scenario_and_the_answers_above_it(tmp_path):
    file = write(tmp_path, {"two.yaml": TWO}) / "two.yaml"
    assert [from_scenario(file, line).history for line in (2, 6, 7)] == [
        [],
        ["sun"],
        ["sun", "milk"],
    ]
    with pytest.raises(fluxx.FluxxError, match=r"(?s)two.yaml:2  One.*two.yaml:8  Two"):
        from_scenario(file)


def test_mistakes_in_the_file_and_a_reserved_name_are_errors(tmp_path):
    file = write(tmp_path, {"two.yaml": TWO.replace("bread", "braed")}) / "two.yaml"
    with pytest.raises(fluxx.PackError, match="braed"):
        from_scenario(file, 2)
    with pytest.raises(fluxx.FluxxError, match="no player called `expect`"):
        as_scenario(fluxx.Game(deck("standard"), ["ann", "expect"]))


def test_a_game_from_a_scenario_hides_hands_from_then_on(tmp_path):
    text = """\
deck: star
scenarios:
  - name: One
    given: {hands: {ann: [doctor], bob: [robot]}, draw: [stars, monolith, thats_mine]}
    steps: [{ann: stars}]
"""
    game = passes(text, tmp_path)
    assert (game.setup["hide_hands"], game.decision.player) == (True, "bob")
    game.choose("robot")
    assert (game.decision.player, game.decision.options) == ("ann", ("pass",))


BANK = """\
- id: bank
  type: meta
  name: "No: #1"
  memory: {coins: {of: player, starts: 2}, vault: {holds: pile, of: game}}
  when:
    event: turn_ends
    do: |
      add 1 to you.coins
      reveal count(vault)
"""
CAT = "{id: cat, type: keeper, name: '42', numbers: {legs: 4}, copies: 2, tags: pet}"
PETS = "{id: pets, type: goal, name: Pets, needs: [pet, cat]}"


@pytest.mark.parametrize("way", ["as it is", "with a folder", "from a save"])
def test_a_scenario_holds_the_cards_that_were_added_to_its_deck(way, tmp_path):
    cards = deck("standard").with_cards(BANK).with_cards(CAT).with_cards(PETS)
    game = play_out(fluxx.Game(cards, ["ann", "bob"], seed=1), 1, 12)
    if way == "from a save":
        game = fluxx.Game.load(game.save())
    text = as_scenario(game, folder=tmp_path if way == "with a folder" else None)
    again = passes(text, tmp_path)
    assert again.deck.cards == cards.cards
    assert memory_of(state_of(again))["coins"] == memory_of(state_of(game))["coins"]
    assert main(["test", str(tmp_path), "--coverage", "--trace"]) == 0


def test_files_are_named_if_they_can_be_and_written_out_if_not(tmp_path):
    file = write(tmp_path / "cards", {"cat.yaml": CAT}) / "cat.yaml"
    game = fluxx.Game(fluxx.load_deck("standard", file).with_cards(PETS), ["ann", "bob"], seed=1)
    named = as_scenario(game, folder=tmp_path)
    assert "./cards/cat.yaml" in named and "id: cat" not in named and "id: pets" in named
    write(tmp_path, {"named.yaml": named})
    assert from_scenario(tmp_path / "named.yaml", allow=[file]).deck.cards == game.deck.cards
    assert passes(as_scenario(game), tmp_path).deck.cards == game.deck.cards


def test_a_mistake_in_a_scenarios_own_cards_is_reported_at_its_place(tmp_path):
    file = write(tmp_path, {"a.yaml": f"cards:\n  - {PETS}\n{TWO}"}) / "a.yaml"
    assert {(each.line, each.severity) for each in fluxx.validate(file)} == {(2, "error")}


@pytest.mark.parametrize(("limit", "value"), [("ITEMS", 110), ("FILE_BYTES", 4_000)])
def test_a_game_too_long_for_one_file_starts_at_a_later_turn(limit, value, tmp_path, monkeypatch):
    endless = deck("standard").with_cards(
        "{id: on_and_on, type: meta, name: On, passive: set can_win to false}"
    )
    game = play_out(fluxx.Game(endless, ["ann", "bob"], seed=1), 1, 300)
    whole = as_scenario(game)
    monkeypatch.setattr(limits, limit, value)
    assert fluxx.validate(write(tmp_path, {"game.yaml": whole}))[0].code == "E006"
    assert truth_of(passes(as_scenario(game), tmp_path))["hands"] == truth_of(game)["hands"]


@pytest.mark.parametrize("name", ["", "x" * 301])
def test_any_name_gives_a_file_that_loads(name, tmp_path):
    game = fluxx.Game(deck("standard"), ["ann", "bob"], seed=1)
    assert passes(as_scenario(game, name), tmp_path).decision.player == game.decision.player


@pytest.mark.parametrize("kind", ["ungoal", "jackpot"])
def test_a_remembered_kind_need_have_no_card_in_the_deck(kind, tmp_path):
    manifest = "id: mine\ninclude: [{pack: standard, except: [jackpot]}]\nallow: [W405]\n"
    manifest += "memory: {wanted: kind}"
    when = f"{{event: turn_ends, do: set wanted to {kind}}}"
    cards = f"{{id: wish, type: meta, name: Wish, when: {when}}}"
    mine = write(tmp_path, {"pack.yaml": manifest, "cards.yaml": cards})
    game = play_out(fluxx.Game(fluxx.load_deck(mine), ["ann", "bob"], seed=1), 1, 6)
    text = as_scenario(game)
    assert f"wanted: {kind}" in text
    [scenario] = load_suite([write(mine, {"scenarios/a.yaml": text})]).scenarios
    assert run_scenario(scenario)[1] is None
    started = arrange(game.deck, Given(memory={"wanted": kind}, draw=["sun", "moon"]))
    assert set(state_of(started).remembered.values()) == set(state_of(game).remembered.values())


def test_a_remembered_number_can_be_unlimited(tmp_path):
    when = "{event: turn_ends, do: set most to unlimited}"
    cards = f"{{id: all_in, type: meta, name: All, memory: {{most: {{of: game}}}}, when: {when}}}"
    game = play_out(fluxx.Game(deck("standard").with_cards(cards), ["ann", "bob"], seed=1), 1, 6)
    text = as_scenario(game)
    assert f"most: {UNLIMITED}" in text
    for each in (text, text.replace(str(UNLIMITED), "unlimited")):
        assert memory_of(state_of(passes(each, tmp_path))) == {"most": UNLIMITED}


@pytest.mark.parametrize("seed", range(4))
def test_copies_of_a_card_may_remember_different_values(seed, tmp_path):
    keys = "copies: 200, numbers: {worth: 1}, power: {do: add 1 to this.worth}"
    lamp = f"{{id: lamp, type: keeper, name: Lamp, {keys}}}"
    game = fluxx.Game(deck("standard").with_cards(lamp), ["ann", "bob"], seed=seed)
    again = passes(as_scenario(play_out(game, seed, 15)), tmp_path)
    assert truth_of(again)["tables"] == truth_of(game)["tables"]


@pytest.mark.parametrize("name", ["scenarios_in", "from_scenario"])
def test_what_is_no_path_is_refused_in_words(name):
    with pytest.raises(fluxx.FluxxError, match=name):
        getattr(design, name)(3)


def test_copies_of_a_creeper_keep_their_own_hosts(tmp_path):
    text = """\
cards: [{id: rust, type: creeper, name: Rust, copies: 2, attaches_to: you.keepers}]
scenarios:
  - name: Two copies
    given: {tables: {ann: [milk, bread, sun, rust, rust]}, attached: {rust: [sun, milk]}}
    steps: [expect: {attached: {rust: HOSTS}}]
"""
    for right in ("milk", "sun", "[milk, sun]"):  # 1.0.0 wrote one id for all copies
        passes(text.replace("HOSTS", right), tmp_path)
    assert "attached: {rust: [sun, milk]}" in as_scenario(
        from_scenario(tmp_path / "game.yaml"), "A"
    )
    for wrong in ("bread", "[milk]", "[milk, milk]"):
        write(tmp_path, {"game.yaml": text.replace("HOSTS", wrong)})
        [scenario] = load_suite([tmp_path / "game.yaml"]).scenarios
        assert "rust: [sun, milk]" in str(run_scenario(scenario)[1])
    write(
        tmp_path, {"game.yaml": text.replace("HOSTS", "sun").replace("milk]}}", "milk, bread]}}")}
    )
    [found] = load_suite([tmp_path / "game.yaml"]).diagnostics
    assert found.message == "no copy of `rust` is left for `bread`"
