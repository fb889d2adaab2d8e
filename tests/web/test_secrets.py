"""What goes over the wire tells a browser no more than its player may know."""

import json
import random
import re
import time

import pytest

import fluxx_core as fluxx
from fluxx_core.web import limits
from tests.support import deck, start
from tests.web.hosting import HOSTING, Server, secret_of, store_tables, stored_table, token_hash_of

pytestmark = pytest.mark.slow

NAMES = ["ann", "bob", "cy"]


def ids_in(data, cards):
    return set(re.findall(r"[a-z0-9_]+", json.dumps(data))) & cards


def test_in_a_whole_game_each_browser_gets_only_the_cards_that_it_has_seen(tmp_path):
    game = fluxx.Game(deck("star"), NAMES, seed=987654321987, **HOSTING)
    store_tables(tmp_path, {"t": game})
    dice, names = random.Random(3), {id: card.name for id, card in game.deck.cards.items()}
    seen = {viewer: set() for viewer in (None, *NAMES)}
    steps_with_secrets, everything = 0, ""
    with Server(tmp_path, pace=60, decks=["standard", "star"]) as server:
        clients = {name: server.visit("t", name and secret_of(name)) for name in seen}
        for _ in range(80):
            for viewer, client in clients.items():
                known = [game.view(viewer, full=True), *game.events(viewer)]
                seen[viewer] |= ids_in([each.to_dict() for each in known], names.keys())
                sent = [json.loads(text) for text in client.catch_up().traffic]
                assert ids_in(sent, names.keys()) <= seen[viewer]
                everything, client.traffic = everything + str(sent), []
            steps_with_secrets += bool(seen["bob"] - seen["ann"])
            if not (decision := game.decision):
                break
            option = dice.choice(decision.options)
            clients[decision.player].answer(option)
            game.choose(option)
            time.sleep(1 / limits.MESSAGES.each_second)
    assert stored_table(tmp_path, "t").game.save() == game.save()
    assert steps_with_secrets > 20
    keys = [secret_of(name) for name in NAMES]
    private = [f"{game.seed:x}", str(game.seed), *keys, *map(token_hash_of, keys)]
    assert [each for each in private if each in everything] == []


def test_two_games_that_differ_in_a_hidden_hand_send_the_others_the_same(tmp_path):
    def position(hand, draw):
        hands = {"ann": ["laser_pistol"], "bob": hand, "cy": ["doctor"]}
        return start(base="star", players=NAMES, hands=hands, draw=["captain", *draw], **HOSTING)

    games = {
        "armed": position(["thats_mine"], ["engineer", "scientist"]),
        "unarmed": position(["scientist"], ["thats_mine", "engineer"]),
    }
    store_tables(tmp_path, games, deck="star")
    recorded = {}
    with Server(tmp_path, pace=60, decks=["standard", "star"]) as server:
        for id in games:
            ann, bob, cy = (server.visit(id, secret_of(name)) for name in NAMES)
            others = [ann, cy, server.visit(id)]
            ann.answer("laser_pistol")
            assert len(bob.until(lambda bob=bob: bob.question).options) == 1 + (id == "armed")
            before = [len(each.catch_up().traffic) for each in others]
            bob.send("hold", on=True).until(lambda bob=bob: not bob.game["deadlines"]).answer(
                "pass"
            )
            after = [len(each.catch_up().traffic) for each in others]
            assert after[1:] == before[1:]  # Ann learns that it is too late to take her play back
            cy.answer("pass")
            texts = [text for each in others for text in each.catch_up().traffic]
            recorded[id] = [re.sub(r"\d{13}", "TIME", text) for text in texts]
    assert recorded["armed"] == recorded["unarmed"]
    assert any('"active":"bob"' in text for text in recorded["armed"])
