"""Train a policy for two-player `standard` with sb3-contrib's MaskablePPO, and use it as a bot.

pip install ".[rl]" sb3-contrib
python examples/train.py
fluxx simulate --bots examples.train:trained,random
"""

from functools import cache

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from fluxx_core.rl import fluxx_v2

DECK, PLAYERS, STEPS, FILE = "standard", 2, 400_000, "policy.zip"

torch.set_num_threads(1)  # the network is too small to gain from more


def train() -> None:
    envs = make_vec_env(lambda: fluxx_v2.gym_env(DECK, PLAYERS, opponents="random"), n_envs=32)
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=3, learning_rate=1e-3,
        gamma=0.97, gae_lambda=0.9, seed=1, device="cpu", verbose=1,
    )  # fmt: skip
    model.learn(STEPS, log_interval=10).save(FILE)


@cache
def load() -> tuple[fluxx_v2.Encoder, MaskablePPO]:
    return fluxx_v2.Encoder(DECK, PLAYERS), MaskablePPO.load(FILE, device="cpu")


def trained(seed: int) -> fluxx_v2.PolicyBot:
    encoder, model = load()
    return fluxx_v2.PolicyBot(
        encoder, lambda seen, mask: model.predict(seen, action_masks=mask, deterministic=True)[0]
    )


if __name__ == "__main__":
    train()
