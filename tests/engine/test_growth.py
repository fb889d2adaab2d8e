"""The language and the engine can grow without breaking what was written for them."""

from pathlib import Path

import fluxx_core as fluxx
from fluxx_core.engine.effects.members import Derived
from fluxx_core.engine.effects.vocabulary import MEMBERS, NAMES
from fluxx_core.engine.model.values import PLAYER
from fluxx_core.packs.deck import deck_from_json
from tests.support import BUNDLED, deck, play_out
from tests.sweeps import some

SAVES = sorted((Path(__file__).parents[1] / "game" / "saves").rglob("*.json"))


def test_a_packs_own_names_outrank_new_words(monkeypatch, request):
    def stories(load):
        games = [fluxx.Game(load(name), ["ann", "bob"], seed=1) for name in some(BUNDLED, 2)]
        games += [fluxx.Game.load(path.read_text("utf-8")) for path in some(SAVES, 4)]
        return [play_out(game, 1, 30).events() for game in games]

    before = stories(deck)
    newcomer = Derived(PLAYER, lambda state, scope, subject: scope.you)
    for word in ("rounds", "rival", "size", "milk", "food", "weight", "level"):
        for table in (NAMES, *MEMBERS.values()):
            monkeypatch.setitem(table, word, newcomer)
    request.addfinalizer(deck_from_json.cache_clear)
    deck_from_json.cache_clear()
    assert stories(fluxx.load_deck) == before
    fluxx.load_deck("standard").with_cards("{id: a, type: action, name: A, effect: rival draws 1}")
