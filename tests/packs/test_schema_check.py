"""The quick test of a schema agrees with jsonschema."""

import copy
import json
import random
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

import fluxx_core as fluxx
from fluxx_core._resources import SCHEMAS
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.schema_check import checker_of
from fluxx_core.packs.schemas import schema_at
from tests.game.damage import damaged, spots
from tests.support import deck, play_out

CARD = "card.json#/$defs/card"
ODD_VALUES = (
    None,
    True,
    0,
    1,
    -(10**7),
    1001,
    "",
    "a\n",
    "A",
    "x" * 65,
    "goal",
    [],
    ["a"] * 21,
    {},
)


def verdicts(reference, documents):
    fits, validator = checker_of(schema_at(reference)), Draft202012Validator(schema_at(reference))
    found = [(fits(each), validator.is_valid(each)) for each in documents]
    assert [each for each, (a, b) in zip(documents, found, strict=True) if a != b] == []
    return {quick for quick, _ in found}


@pytest.mark.parametrize("name", sorted(path.name for path in SCHEMAS.glob("*.json")))
def test_it_knows_every_keyword_of_the_schemas(name):
    assert not checker_of(schema_at(CARD if name == "card.json" else f"{name}#"))("text")


def test_a_keyword_that_it_does_not_know_is_refused():
    with pytest.raises(KeyError, match="multipleOf"):
        checker_of({"properties": {"copies": {"multipleOf": 2}}})


def test_it_agrees_on_changed_cards():
    dice, changed = random.Random(1), []
    cards = [
        {key: value for key, value in card.items() if key != "namespace"}
        for name in ("star", "expedition")
        for card in contents_of(deck(name)).definition["cards"]
    ]
    for card in copy.deepcopy(cards) + copy.deepcopy(cards) + copy.deepcopy(cards):
        holder, key = dice.choice(list(spots(card)))
        match dice.randrange(3):
            case 0:
                del holder[key]
            case 1:
                holder[key] = dice.choice(ODD_VALUES)
            case 2:
                card.update([dice.choice(list(dice.choice(cards).items()))])
        changed.append(card)
    assert verdicts(CARD, cards) == {True}
    assert verdicts(CARD, changed) == {True, False}


def test_it_agrees_on_damaged_saves():
    dice = random.Random(1)
    saves = [play_out(fluxx.Game(deck("star"), ["a", "b"], seed=n), n, 9).save() for n in range(8)]
    changed = [damaged(dice.choice(saves), dice)[0] for _ in range(150)]
    documents = [json.loads(each, parse_float=str) | {"events": []} for each in changed]
    assert verdicts("save.json#", documents) == {True, False}


@pytest.mark.slow
def test_a_sound_pack_is_loaded_without_jsonschema():
    code = "import sys, fluxx_core as f; f.load_deck('star'); print('jsonschema' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
