"""Bots that fail. They are in a module of their own so that worker processes can import them."""

import os

from fluxx_core.bots import RandomBot


def clumsy(seed):
    if seed % 5 == 0:
        raise ValueError("dropped the cards")
    return RandomBot(seed)


def fatal(seed):
    if seed % 9 == 0:
        os._exit(1)
    return RandomBot(seed)


def stuck(seed):
    """Says who it is, then stays in native code, where no handler and no thread runs."""
    os.write(1, f"{os.getpid()}\n".encode())
    sum(range(10**15))


class Collector(RandomBot):
    """Plays a Keeper if it can: a little skill, which no change to the library's bots moves."""

    def choose(self, view, sample):
        keepers = [card.id for card in view.player().hand if card.type == "keeper"]
        offered = [option for option in view.decision.options if option in keepers]
        return offered[0] if offered else super().choose(view, sample)
