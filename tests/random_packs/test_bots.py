"""On any pack, the bots answer, change nothing, and would answer alike in a sample."""

import pytest

from fluxx_core.bots import decide, make_bot
from tests.random_packs.inputs import PACKS, blame, give, new_game, random_inputs
from tests.random_packs.packs import random_deck


@pytest.mark.parametrize("pack", range(PACKS))
def test_a_bots_answer_comes_from_what_its_player_knows(pack):
    given = []
    with blame(pack, pack, given):
        game = new_game(random_deck(pack), pack)
        for input in random_inputs(game, pack, 30):
            if len(given) % 5 == 0:
                save, sample = game.save(), game.sample(game.decision.player, 5)
                for kind in ("greedy", "mcts:12"):
                    answer = decide(make_bot(kind, 1), game)
                    assert answer in game.decision.options
                    assert answer == decide(make_bot(kind, 1), sample)
                assert game.save() == save
            given.append(input)
            give(game, input)
