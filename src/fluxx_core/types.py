"""The types of the parts of views, reports and diagnostics, for a program's annotations.

A program gets these from the library, and has no need to make one.
"""

from fluxx_core.engine.model.records import DecisionKind, OutcomeKind
from fluxx_core.engine.model.turn import Phase
from fluxx_core.errors import Fix
from fluxx_core.explain.reasons import ReasonKind
from fluxx_core.game.game import GameSetup
from fluxx_core.sim.differences import VersionFigures
from fluxx_core.sim.experiments import Ranking
from fluxx_core.sim.figures import CardFigures, Lengths, Rate
from fluxx_core.sim.intervals import MeasuredChange
from fluxx_core.text import Message
from fluxx_core.views.records import (
    AsideView,
    BarReason,
    BarView,
    CardView,
    ClauseView,
    DecisionView,
    EventKind,
    LastingView,
    NeedView,
    OptionView,
    PileView,
    PlayerView,
    ProgressView,
    RefusalReason,
    RefusalView,
    TextView,
    Turn,
    ValueView,
)

__all__ = [
    "AsideView",
    "BarReason",
    "BarView",
    "CardFigures",
    "CardView",
    "ClauseView",
    "DecisionKind",
    "DecisionView",
    "EventKind",
    "Fix",
    "GameSetup",
    "LastingView",
    "Lengths",
    "MeasuredChange",
    "Message",
    "NeedView",
    "OptionView",
    "OutcomeKind",
    "Phase",
    "PileView",
    "PlayerView",
    "ProgressView",
    "Ranking",
    "Rate",
    "ReasonKind",
    "RefusalReason",
    "RefusalView",
    "TextView",
    "Turn",
    "ValueView",
    "VersionFigures",
]
