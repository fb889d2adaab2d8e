"""What the tests share."""

import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import fluxx_core as fluxx
from fluxx_core.arguments import checked_config
from fluxx_core.language.compiler import compile_deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.scenarios.positions import Given, arrange

ROOT = Path(__file__).parents[1]
RELEASED = ("standard", "classic", "creepers", "star", "curios")  # those of the first release
ADD_ONS = ("expedition_campfire", "expedition_league", "expedition_survival", "expedition_teams")
BUNDLED = (*RELEASED, "fluxx4", "expedition", *ADD_ONS)
# An add-on is a few cards on top of `expedition`, so the long tests play them all in one deck.
DECKS = (*(name for name in BUNDLED if name not in ADD_ONS), "standard+star", "+".join(ADD_ONS))
NAMES = tuple(f"p{number}" for number in range(12))
LEFT_OUT = "they need "  # a skip whose reason starts so is told at the end of a run


@cache
def deck(name):
    return fluxx.load_deck(*name.split("+"))


def without_shortcuts(cards):
    """The same deck with no cache and no quick path."""
    book = compile_deck(contents_of(cards).definition, takes_shortcuts=False).compiled
    return fluxx.Deck(replace(contents_of(cards), compiled=book))


def start(
    cards="",
    base="standard",
    always_ask=False,
    at_once=False,
    hide_hands=False,
    undo=False,
    **given,
):
    """A game from a position, in a bundled deck with these cards added."""
    return arrange(
        deck(base).with_cards(cards) if cards else deck(base),
        Given(**given),
        checked_config(hide_hands, at_once, undo, given.get("first"), always_ask),
    )


def play(game, *options):
    for option in options:
        game.choose(option)
    return game


def decisions(game, seed, most=300):
    """Play at random, and stop at each decision before answering it."""
    dice = random.Random(seed)
    for _ in range(most):
        if not game.decision:
            return
        yield game.decision
        if game.decision:
            game.choose(dice.choice(game.decision.options))


def play_out(game, seed, most=300):
    for _ in decisions(game, seed, most):
        pass
    return game


def errors_of(cards, base="standard"):
    try:
        deck(base).with_cards(cards)
    except fluxx.PackError as error:
        return error.diagnostics
    return []


def write(folder, files):
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder
