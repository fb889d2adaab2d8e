"""`Game`, the public face of the engine, and its saves. Start at `game.py`."""

from fluxx_core.engine.model.records import Decision, Outcome
from fluxx_core.game.game import Game
from fluxx_core.views.records import Event, View
from fluxx_core.views.story import Sentence

__all__ = ["Decision", "Event", "Game", "Outcome", "Sentence", "View"]
