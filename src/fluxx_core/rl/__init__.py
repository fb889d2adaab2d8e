"""Reinforcement learning, with the extra `rl`. See `fluxx_v2` and `openspiel`."""
