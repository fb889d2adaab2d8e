"""What a viewer gets does not depend on what the pack's declarations keep from them."""

import random

import pytest

from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.topics import VALUES
from fluxx_core.engine.model.zones import DRAW_PILE, SPECTATOR
from fluxx_core.engine.rules.settings import SETTINGS
from tests.random_packs.inputs import PACKS, blame, give, joint_pick_of, new_game, random_inputs
from tests.random_packs.packs import random_deck, random_memory

OTHER_VALUES = {"number": 77, "word": "other", "kind": "tag:other"}


def may_see(state, viewer, entry, holder):
    """By the declaration alone."""
    seen_by = entry.get("seen_by", "everyone")
    owner = state.place[holder.index].owner if isinstance(holder, CardInstance) else holder
    return seen_by == "everyone" or (seen_by == "owner" and viewer is not None and owner is viewer)


def without_passives(game):
    """A pack may show a secret on purpose, by working a setting or an open value out from it."""
    twin = game.clone()
    for hook in (VALUES, *(setting.hook for setting in SETTINGS.values())):
        twin._state.set_in_force(hook, [])
    twin._state.rearranged(topics.EVERYTHING)
    return twin


def view_of(game, viewer):
    """Likewise by the question that it asks, so that part is left to the tests of samples."""
    if viewer is game._state.asked:
        game = game.clone()
        game._state.decision, game._state.is_asking = None, False
    return game.view(viewer and viewer.name, full=True)


def change_the_secret_values(state, viewer, memory):
    holders = {"game": [None], "player": state.players, "card": state.deck.instances}
    for name, entry in memory.items():
        for holder in holders[entry["of"]] if entry["holds"] != "pile" else ():
            if not may_see(state, viewer, entry, holder):
                type = state.deck.memories[name].type
                old = state.remembered.get((holder, name), state.deck.memories[name].first)
                items = {"truth": [not old], "player": state.players, "card": state.deck.loose}
                pool = items.get(type.base) or [OTHER_VALUES[type.base]]
                new = next(item for item in pool if item != old)
                state.remembered[holder, name] = [*old, new] if type.many else new


def change_the_hidden_piles(state, viewer, memory, dice):
    """Each card that they have not seen go there changes places with one of the draw pile."""
    eyes, undrawn = viewer.bit if viewer else SPECTATOR, state.pile_to_edit(DRAW_PILE)
    named = {each.card for each in state.lasting}  # the view tells these, but not where they lie
    for zone in state.zones():
        entry, pile = memory.get(zone.name), state.pile_to_edit(zone)
        if entry and not may_see(state, viewer, entry, zone.holder or zone.owner):
            for place, card in enumerate(pile):
                others = [each for each in undrawn if each.type == card.type or not zone.is_in_play]
                other = dice.choice(others or [card])
                is_known = any(state.seen.get(it, 0) & eyes or it in named for it in (card, other))
                if other is not card and not is_known:
                    pile[place], undrawn[undrawn.index(other)] = other, card
                    state.set_place([card], DRAW_PILE)
                    state.set_place([other], zone)


def check_the_views(game, memory, dice):
    plain = without_passives(game)
    for viewer in (None, dice.choice(game._state.players)):
        twin = plain.clone()
        change_the_secret_values(twin._state, viewer, memory)
        change_the_hidden_piles(twin._state, viewer, memory, dice)
        assert view_of(twin, viewer) == view_of(plain, viewer)


def check_a_joint_pick(game):
    """Until the last has picked, the others get the same whatever this player picks."""
    (where, before), decision, found = joint_pick_of(game), game.decision, []
    others = [None, *(name for name in game.players if name != decision.player)]
    read = game._state.log.length
    for option in [each for each in decision.options if each != "done"][:3] if where else ():
        twin = game.clone()
        twin.choose(option)
        now, pickers = joint_pick_of(twin)
        if now == where and len(pickers) > len(before) and twin.decision.player != decision.player:
            found.append([(twin.view(name), twin.events(name, read)) for name in others])
    assert all(each == found[0] for each in found)


def check_the_events(game, memory):
    """A secret value is told to its owner at most."""
    for viewer in (None, *game.players):
        for event in game.events(viewer):
            if event.kind == "value_changed":
                seen_by, owner = memory[event.args["name"]].get("seen_by"), event.args["owner"]
                is_theirs = viewer is not None and owner in (viewer, None)
                if seen_by == "nobody" or (seen_by == "owner" and not is_theirs):
                    told = ("is_seen", "count", "cards", "players", "words")
                    assert not any(event.args[part] for part in told)


@pytest.mark.parametrize("pack", range(PACKS))
def test_no_secret_shows(pack):
    cards, memory, dice = random_deck(pack), random_memory(pack), random.Random(pack)
    for seed in (3 * pack, 3 * pack + 1):
        given = []
        with blame(pack, seed, given):
            game = new_game(cards, seed)
            for input in random_inputs(game, seed, 60):
                check_the_views(game, memory, dice)
                check_a_joint_pick(game)
                given.append(input)
                give(game, input)
            check_the_events(game, memory)
