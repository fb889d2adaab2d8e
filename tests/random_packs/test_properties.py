"""However a game of a random pack is run, it goes the same way, and no card is lost.

FLUXX_RANDOM_PACKS raises the number of packs.
"""

import json
from functools import lru_cache
from itertools import chain, product

import pytest

import fluxx_core as fluxx
from fluxx_core.game.saves.notation import Writer
from fluxx_core.scenarios.playtests import broken_invariants
from fluxx_core.scenarios.truth import truth_of
from tests.random_packs.inputs import PACKS, blame, departures, give, new_game, random_inputs
from tests.random_packs.packs import random_deck
from tests.support import without_shortcuts

GAMES = 3
MOST_INPUTS = 60
MOST_EVENTS = 1000  # a loop makes very many


class Watcher:
    """Notes all that can be seen of a game: each time, the events that are new."""

    def __init__(self):
        self.viewers, self.read = {None: None}, 0

    def look(self, game):
        self.viewers |= dict.fromkeys(game.players)  # those who have left can still look
        sight = {"decision": game.decision, "outcome": game.outcome, "truth": truth_of(game)}
        sight["memory"] = memory_of(game)
        for viewer in self.viewers:
            events = game.events(viewer, self.read)  # what is told names locals, as below
            sight[f"events of {viewer}"] = [it.text if it.kind == "told" else it for it in events]
            sight[f"view of {viewer}"] = in_words(game.view(viewer))
        self.read += len(sight["events of None"])
        return sight


def in_words(view):
    """A card's own question names its locals, until its blanks are filled."""
    decision = view.decision
    if decision and "question" in decision.prompt.args:
        return view._replace(decision=decision._replace(prompt=decision.prompt.text))
    return view


def memory_of(game):
    """Every value and pile, the secret ones too."""
    state = game._state
    piles = [(zone, state.piles[zone.index]) for zone in state.zones() if zone.kind.is_declared]
    return Writer(state).write([*state.remembered.items(), *(each for each in piles if each[1])])


@lru_cache(maxsize=1)
def deck_of(pack):
    return random_deck(pack)


@lru_cache(maxsize=GAMES)
def live(pack, seed):
    """The inputs of a random game, and what was seen before the first and after each."""
    deck, watcher, inputs = deck_of(pack), Watcher(), []
    with blame(pack, seed, inputs):
        game = new_game(deck, seed)
        sights = [watcher.look(game)]
        for input in chain(random_inputs(game, seed, MOST_INPUTS), departures(game)):
            inputs.append(input)
            give(game, input)
            sights.append({"fuel": game._state.fuel.left} | watcher.look(game))
    return inputs, sights


# Each way to run a game takes it and the next input, and gives the game after that input.


def checked(game, input):
    assert broken_invariants(game) == []
    give(game, input)
    assert broken_invariants(game) == []
    return game


def pestered(game, input):
    """What is refused changes nothing."""
    decision = game.decision
    for wrong in (
        lambda: game.choose("no such option"),
        lambda: game.choose(decision.default, number=decision.number + 1),
        lambda: game.join(""),
        lambda: game.leave("nobody"),
        lambda: game.announce("turn_ends"),
        lambda: game.announce(game.deck.events[0], "nobody"),
    ):
        with pytest.raises(fluxx.FluxxError):
            wrong()
    return checked(game, input)


def cloned(game, input):
    twin = game.clone()
    game.choose(game.decision.options[-1])  # which spoils the twin, if they share anything
    return checked(twin, input)


def saved(game, input):
    give(game, input)
    text = game.save()
    loaded = fluxx.Game.load(text)
    is_same = loaded.save() == text  # pytest would take minutes to show the difference
    assert is_same, "loading changed the save"
    return loaded


WAYS = {
    "live": pestered,
    "without_shortcuts": checked,
    "cloned": cloned,
    "saved": saved,
    "unwatched": checked,
    "locals_renamed": checked,
}
OTHER_DECKS = {
    "without_shortcuts": lambda pack: without_shortcuts(deck_of(pack)),
    "locals_renamed": lambda pack: random_deck(pack, suffix="_local"),
}


@pytest.mark.parametrize(("pack", "way"), [(pack, way) for pack in range(PACKS) for way in WAYS])
def test_the_game_goes_the_same_way(pack, way):
    with blame(pack, None, []):
        deck = OTHER_DECKS.get(way, deck_of)(pack)
    for seed in range(GAMES * pack, GAMES * (pack + 1)):
        inputs, sights = live(pack, seed)
        watcher, given = Watcher(), []
        with blame(pack, seed, given):
            game = new_game(deck, seed)
            for input, sight in zip([None, *inputs], sights, strict=True):
                if input:
                    given.append(input)
                    game = WAYS[way](game, input)
                    assert way == "saved" or game._state.fuel.left == sight["fuel"]
                assert (game.decision, game.outcome) == (sight["decision"], sight["outcome"])
                # A view fills caches, so one way goes without.
                if way != "unwatched":
                    for part, seen in watcher.look(game).items():
                        assert seen == sight[part], part
                assert truth_of(game) == sight["truth"]
            assert broken_invariants(game) == []


@pytest.mark.parametrize("pack", range(PACKS))
def test_the_game_replays_offers_known_options_and_can_be_told(pack):
    for seed in range(GAMES * pack, GAMES * (pack + 1)):
        inputs, given = live(pack, seed)[0], []
        with blame(pack, seed, given):
            game, fresh = (new_game(deck_of(pack), seed) for _ in range(2))
            names = [*game.players, *(input[1] for input in inputs if input[0] == "join")]
            known = set(game.deck.options(names))
            for number, input in enumerate(inputs):
                assert set(game.decision.options) <= known
                given.append(input)
                give(game, input)
                asked = game.decision and game.decision.player
                for viewer in (asked, [None, *game.players][number % (1 + len(game.players))]):
                    view = game.view(viewer, language=("en", "cs")[(number + seed) % 2])
                    assert json.dumps(view.to_dict())
            for viewer, language in product((None, *game.players), ("en", "cs")):
                events = game.events(viewer, language=language)[-MOST_EVENTS:]
                assert json.dumps([event.to_dict() for event in events])
            fresh.replay(game.history)
            is_same = fresh.save() == game.save()
            assert is_same, "the saves differ"


def test_numpy_values_serve_as_inputs():
    numpy = pytest.importorskip("numpy")
    pack, seed, given = 0, 0, []
    inputs, sights = live(pack, seed)
    with blame(pack, seed, given):
        plain, game = (new_game(deck_of(pack), each) for each in (seed, numpy.int64(seed)))
        for method, *arguments in inputs:
            given.append((method, *arguments))
            give(plain, (method, *arguments))
            give(game, (method, *map(numpy.str_, arguments)))
        assert game.view() == sights[-1]["view of None"]
        is_same = game.save() == plain.save()
        assert is_same, "the saves differ"
        assert game.events(None, numpy.int64(1)) == plain.events(None, 1)
