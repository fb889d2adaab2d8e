"""The same measures on RLCard's UNO and OpenSpiel's crazy_eights."""

import copy
import random

import pyspiel
from open_spiel.python import rl_environment
from rlcard.games.uno.game import UnoGame

from benchmarks.measures import copier_of

DICE = random.Random(1)
CRAZY_EIGHTS = pyspiel.load_game("crazy_eights", {"players": 2})
LEARNING = rl_environment.Environment(CRAZY_EIGHTS)
UNO = UnoGame()  # dealt again for each game, as RLCard's own environment does


def uno_game():
    """Play one game, set-up included, and count its decisions."""
    (state, _), made = UNO.init_game(), 0
    while not UNO.is_over():
        state, _ = UNO.step(DICE.choice(state["legal_actions"]))
        made += 1
    return made


def crazy_eights_game():
    """Chance is played from Python too, but is not counted as decisions."""
    state, made = CRAZY_EIGHTS.new_initial_state(), 0
    while not state.is_terminal():
        made += not state.is_chance_node()
        state.apply_action(DICE.choice(state.legal_actions()))
    return made


def crazy_eights_episode(players=(0, 1)):
    """Play one episode of OpenSpiel's learning environment, and count those players' steps."""
    step, made = LEARNING.reset(), 0
    while not step.last():
        seen = step.observations
        step = LEARNING.step([DICE.choice(seen["legal_actions"][seen["current_player"]])])
        made += seen["current_player"] in players
    return made


def uno_copier():
    game = UnoGame()
    state, _ = game.init_game()
    for _ in range(10):
        state, _ = game.step(DICE.choice(state["legal_actions"]))
    return copier_of([game], copy.deepcopy)


def crazy_eights_copier():
    state = CRAZY_EIGHTS.new_initial_state()
    for _ in range(30):
        state.apply_action(DICE.choice(state.legal_actions()))
    return copier_of([state], type(state).clone)
