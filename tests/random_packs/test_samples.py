"""On any pack, a sample looks the same to the asker, and each of its options can be taken."""

import pytest

import fluxx_core as fluxx
from fluxx_core.game.positions import broken_invariants, truth_of
from tests.random_packs.inputs import PACKS, blame, give, new_game, random_inputs
from tests.random_packs.packs import random_deck
from tests.support import decisions, deck, start


def check_a_sample(game, seed):
    decision = game.decision
    sample = game.sample(decision.player, seed)
    assert sample.view(decision.player) == game.view(decision.player)
    assert broken_invariants(sample) == []
    assert fluxx.Game.load(sample.save()).decision == sample.decision == decision
    for option in decision.options[:: 1 + len(decision.options) // 12]:
        twin = sample.clone()
        twin.choose(option)
        assert broken_invariants(twin) == []
    return sample


@pytest.mark.parametrize("pack", range(PACKS))
def test_a_sample_of_a_random_pack_is_a_possible_game(pack):
    cards = random_deck(pack)
    for seed in (2 * pack, 2 * pack + 1):
        given = []
        with blame(pack, seed, given):
            game = new_game(cards, seed)
            for input in random_inputs(game, seed, 30):
                check_a_sample(game, game.decision.number)
                given.append(input)
                give(game, input)


def test_a_power_that_reads_a_hidden_hand_can_be_used_in_every_sample():
    dog = "{id: dog, type: keeper, name: Dog, power: {if: any(you.next.hand where it is food), do: draw 1}}"  # noqa: E501
    given = {"tables": {"ann": ["dog"]}, "hands": {"ann": ["love"], "bob": ["milk"]}}
    game = start(dog, draw=["eye", "sun", "moon", "time", "bread", "music"], **given)
    hands = {tuple(truth_of(check_a_sample(game, seed))["hands"]["bob"]) for seed in range(20)}
    assert hands == {("milk",), ("bread",)}


def test_a_hand_that_hardly_any_deal_fits_is_still_mixed():
    feast = "{id: feast, type: meta, name: F, passive: add count(you.hand where it is keeper) to hand_limit}"  # noqa: E501
    ids = {type: [id for id, card in deck("standard").cards.items() if card.type == type]
           for type in ("keeper", "goal", "action")}  # fmt: skip
    held, pile = ids["keeper"][:10], ids["goal"] + ids["action"] + ids["keeper"][10:]
    game = start(feast.replace("hand_limit", "play_count"), hands={"bob": held}, draw=pile)
    truths = [truth_of(check_a_sample(game, seed)) for seed in range(6)]
    assert len({id for truth in truths for id in truth["hands"]["bob"]}) >= 17
    assert all(truth["draw"][:5] != pile[1:6] for truth in truths)


def test_a_sample_at_a_reaction_asks_the_same_player_once_loaded():
    checked = 0
    for seed in range(25):
        game = fluxx.Game(deck("star"), ["ann", "bob", "cat", "dan"], seed=seed)
        for decision in decisions(game, seed, 80):
            if decision.kind == "react":
                check_a_sample(game, 1)
                checked += 1
    assert checked > 40
