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

    def run():
        masks, made = envs.action_masks(), 0
        for _ in range(100):
            # All the legal actions in one list, and one of each row's at random.
            rows, legal = np.divmod(np.flatnonzero(masks), masks.shape[1])
            counts = np.bincount(rows, minlength=count)
            picks = counts.cumsum() - counts + (dice.random(count) * counts).astype(int)
            made += int(np.count_nonzero(counts))
            masks = envs.step(legal.take(picks, mode="clip"))[-1]["action_mask"].view(bool)
        return made

    return run
