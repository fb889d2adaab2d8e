"""Renaming an id changes its uses and nothing else, or is refused."""

import re
import shutil

import pytest

import fluxx_core as fluxx
from fluxx_core.editing.fixing import with_fixes
from fluxx_core.editing.renaming import renaming_edits
from fluxx_core.testing import run_scenarios
from tests.support import ROOT, write

# `«move»` is the id. Each other `move` is a keyword, a local, a player or prose.
PACK = {
    "pack.yaml": """\
id: mine
include: [standard]
tests: {moving: it has «move»}
routines:
  fetch: {do: "take «move»"}
""",
    "cards.yaml": """\
- {id: "«move»", type: keeper, name: Move, text: We move., copies: 2, numbers: {legs: 2}}
- {id: aim, type: goal, name: Aim, needs: [milk or «move», «move»], condition: you are moving}
- id: shove
  type: action
  name: Shove
  effect: |
    run fetch
    move «move» to you.next.table  # move it
    tell "{count(keepers where it is «move»)} move."
    let move be 2
    draw move
""",
    "locales/cs.yaml": """\
cards:
  «move»: {name: Tah}
questions:
  "{count(keepers where it is «move»)} move.": "{count(keepers where it is «move»)} move!"
""",
    "scenarios/a.yaml": """\
cards: [{id: nudge, type: action, name: Nudge, effect: discard «move»}]
scenarios:
  - name: move
    given: {hands: {ann: [«move», nudge]}, tables: {bob: «move»}, memory: {legs: {«move»: 3}}}
    steps: [ann: «move», expect: {tables: {ann: [«move»]}}]
""",
}


def with_id(id):
    return {name: re.sub("«move»", id, text) for name, text in PACK.items()}


def rename(path, line, column, new):
    for file, fixes in renaming_edits((path, line, column), new, {}, []).items():
        file.write_bytes(with_fixes(file.read_bytes(), fixes)[0])


def test_each_use_is_renamed(tmp_path):
    write(tmp_path, with_id("move"))
    rename(tmp_path / "scenarios/a.yaml", 5, 19, "gull")
    assert {name: (tmp_path / name).read_text("utf-8") for name in PACK} == with_id("gull")


@pytest.mark.parametrize(
    ("place", "new", "reason"),
    [
        ((1, 10), "Gull", "small letters"),
        ((1, 10), "bread", "is taken"),
        ((1, 10), "food", "is taken"),
        ((1, 10), "moving", "is taken"),
        ((1, 10), "players", "E106"),
        ((2, 45), "gull", "another pack"),
        ((1, 4), "gull", "only a card's id"),
    ],
)
def test_a_refusal_says_why(place, new, reason, tmp_path):
    write(tmp_path, with_id("move"))
    with pytest.raises(fluxx.FluxxError, match=reason):
        rename(tmp_path / "cards.yaml", *place, new)


def test_a_card_that_replaces_an_included_one_stays_left_out(tmp_path):
    manifest = "id: mine\ninclude: [{pack: standard, except: [jackpot]}]"
    card = "{id: jackpot, type: action, name: Jackpot, effect: draw 9}"
    write(tmp_path, {"pack.yaml": manifest, "a.yaml": card})
    assert list(renaming_edits((tmp_path / "a.yaml", 1, 6), "prize", {}, [])) == [
        tmp_path / "a.yaml"
    ]


@pytest.mark.slow
def test_a_bundled_pack_passes_its_scenarios_with_keepers_renamed(tmp_path):
    pack = shutil.copytree(ROOT / "carddefs" / "quayside", tmp_path / "quayside")
    before = fluxx.load_deck(pack)
    ids = [card.id for card in before.cards.values() if card.type == "keeper"][-3:]
    for id in ids:
        for file in pack.glob("*.yaml"):
            for number, line in enumerate(file.read_text("utf-8").split("\n"), 1):
                if found := re.search(rf"\bid: {id}\b", line):
                    rename(file, number, found.end(), f"the_{id}")
    after = fluxx.load_deck(pack)
    assert ids and not after.cards.keys() & ids
    assert list(map(after.describe, after.cards)) == list(map(before.describe, before.cards))
    assert all(result.passed for result in run_scenarios(pack))
