"""With all of a host's options, games of random packs still load, replay and sample alike."""

import random
from collections import Counter

import fluxx_core as fluxx
from fluxx_core.scenarios.playtests import broken_invariants
from fluxx_core.views.handles import handles_for
from tests.random_packs.inputs import NAMES, PACKS, blame, give, random_inputs
from tests.random_packs.packs import random_deck
from tests.random_packs.test_properties import MOST_EVENTS


def check_a_game(pack, seed, reached):
    options = {"seed": seed, "at_once": True, "hide_hands": seed % 2, "undo": "own_cards"}
    game, twin = (fluxx.Game(random_deck(pack), NAMES[:4], **options) for _ in range(2))
    dice, numbers, inputs = random.Random(seed), {}, []
    with blame(pack, seed, inputs):
        for input in random_inputs(game, seed, 60):
            for each in game.decisions:  # a number never stands for two questions
                assert numbers.setdefault(each.number, each) == each
            mine = dice.choice(game.decisions)
            if len(game.decisions) > 1:
                reached["round"] += 1
                assert fluxx.Game.load(game.save()).decisions == game.decisions
                assert game.sample(mine.player, seed).decisions == (mine,)
            if input[0] == "choose":
                input = ("choose", dice.choice(mine.options))
                game.choose(input[1], player=mine.player)
            else:
                give(game, input)
            inputs.append(input)
            if game.view(mine.player, full=True).can_undo and dice.random() < 0.3:
                reached["undo"] += 1
                game.undo(mine.player)
            viewer, afresh = dice.choice(game._state.players).bit, game._state.clone()
            afresh.log.handle_cache = {}
            zones = afresh.zones()
            assert handles_for(game._state, zones, viewer) == handles_for(afresh, zones, viewer)
            assert broken_invariants(game) == []
            if game._state.log.length > MOST_EVENTS:
                break
        assert game.story(language="cs")
        twin.replay(game.history)
        assert twin.save() == game.save() == fluxx.Game.load(game.save()).save()


def test_rounds_hidden_hands_and_undo():
    reached = Counter()
    for pack in range(PACKS):
        for seed in range(2):
            check_a_game(pack, seed, reached)
    assert reached["round"] and reached["undo"]
