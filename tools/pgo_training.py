"""What a profile-guided build plays, so that the C compiler learns which paths are common."""

import random

import fluxx_core as fluxx
from fluxx_core.bots import decide, make_bot

GAMES = 40  # of each bundled deck
MOST_DECISIONS = 300
NAMES = ["ann", "bob", "cat", "dan"]


def play(deck, seed):
    game = fluxx.Game(deck, NAMES[: 2 + seed % 3], seed=seed, hide_hands=seed % 4 == 0)
    bot = make_bot({0: "greedy", 1: "greedy", 2: "mcts:8"}.get(seed % 10, "random"), seed)
    dice = random.Random(seed)
    game.playout(seed)
    while (decision := game.decision) and decision.number < MOST_DECISIONS:
        game.view(decision.player, full=dice.random() < 0.05)
        game.choose(decide(bot, game))
    fluxx.Game.load(game.save())


for name in fluxx.bundled_packs():
    deck = fluxx.load_deck(name)
    for seed in range(GAMES * (5 if name == "standard" else 1)):
        play(deck, seed)
