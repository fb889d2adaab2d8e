"""An unofficial rules engine for the card game Fluxx, with cards written in YAML.

The names in `__all__`, and those of `fluxx_core.bots`, `fluxx_core.design`, `fluxx_core.printing`,
`fluxx_core.testing`, `fluxx_core.types` and `fluxx_core.rl.fluxx_v2`, are public and stable. Every
other module is private.
"""

from fluxx_core._resources import __version__

# Type checkers take this for true. Importing it from `typing` would double the time of the import.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from fluxx_core import bots as bots
    from fluxx_core import design as design
    from fluxx_core import printing as printing
    from fluxx_core import rl as rl
    from fluxx_core import testing as testing
    from fluxx_core import types as types
    from fluxx_core.errors import (
        Diagnostic,
        FluxxError,
        IllegalChoice,
        MissingExtra,
        NotFound,
        PackError,
        SaveError,
    )
    from fluxx_core.game import Decision, Game, Outcome, Sentence, View
    from fluxx_core.packs import Card, Deck, bundled_packs, installed_packs, load_deck
    from fluxx_core.scenarios.loading import validate
    from fluxx_core.sim import Comparison, Report, compare, rank_cards, simulate
    from fluxx_core.sim.jobs import WorkerError
    from fluxx_core.text import Language
    from fluxx_core.views.event_types import TypedEvent as Event

    compiled: bool  # whether the engine runs as machine code, not as plain Python

__all__ = [
    "Card",
    "Comparison",
    "Decision",
    "Deck",
    "Diagnostic",
    "Event",
    "FluxxError",
    "Game",
    "IllegalChoice",
    "Language",
    "MissingExtra",
    "NotFound",
    "Outcome",
    "PackError",
    "Report",
    "SaveError",
    "Sentence",
    "View",
    "WorkerError",
    "__version__",
    "bundled_packs",
    "compare",
    "compiled",
    "installed_packs",
    "load_deck",
    "rank_cards",
    "simulate",
    "validate",
]

# Each name is imported when it is first used, from the module that the imports above give.
_NAMES_BY_MODULE = {
    "errors": (
        "Diagnostic",
        "FluxxError",
        "IllegalChoice",
        "MissingExtra",
        "NotFound",
        "PackError",
        "SaveError",
    ),
    "game": ("Decision", "Event", "Game", "Outcome", "Sentence", "View"),
    "packs": ("Card", "Deck", "bundled_packs", "installed_packs", "load_deck"),
    "scenarios.loading": ("validate",),
    "sim": ("Comparison", "Report", "compare", "rank_cards", "simulate"),
    "sim.jobs": ("WorkerError",),
    "text": ("Language",),
}
_SUBMODULES = ("bots", "design", "printing", "rl", "testing", "types")

if not TYPE_CHECKING:  # a checker that saw `__getattr__` would accept any name

    def __getattr__(name):
        from importlib import import_module

        if name in _SUBMODULES:
            return import_module(f"{__name__}.{name}")
        if name == "compiled":
            return import_module(f"{__name__}.engine.runtime.recursion").COMPILED
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*__all__, *_SUBMODULES})
