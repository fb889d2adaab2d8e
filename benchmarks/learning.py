"""What is timed of the learning environment."""

import gymnasium
import numpy as np

from benchmarks.measures import DICE
from fluxx_core.rl import fluxx_v2


def stepper_of(cards, players):
    """A function that plays one random episode, reset included, and counts its decisions."""
    env = fluxx_v2.env(cards, players, hide_hands=False)

    def one_episode():
        env.reset()
        made = 0
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(DICE.choice(seen["action_mask"].nonzero()[0]))
                made += 1
        return made

    return one_episode


def vector_stepper_of(cards, count=32):
    """A function that steps that many environments at random, and counts the agent's steps.

    Each includes the answers of a random opponent. A step that only resets does not count.
    """
    envs = gymnasium.make_vec("Fluxx-v2", count, deck=cards, hide_hands=False)
    envs.reset(seed=1)
    dice = np.random.default_rng(1)
    width = envs.single_action_space.n
    row_edges = np.arange(count + 1) * width

    def run():
        masks, made = envs.action_masks(), 0
        for shares in dice.random((100, count)):
            # All the legal actions in one list, and one of each row's at random.
            legal = masks.ravel().nonzero()[0]
            edges = legal.searchsorted(row_edges)
            counts = edges[1:] - edges[:-1]
            picks = legal.take(edges[:-1] + (shares * counts).astype(int), mode="clip")
            made += count - counts.tolist().count(0)
            masks = envs.step(picks % width)[-1]["action_mask"].view(bool)
        return made

    return run
