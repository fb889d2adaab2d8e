"""The types of the parts of views, events, reports and diagnostics, for a program's annotations.

A program gets these from the library, and has no need to make one.
"""

from fluxx_core.engine.model.events import How
from fluxx_core.engine.model.records import DecisionKind, OutcomeKind
from fluxx_core.engine.model.turn import Phase
from fluxx_core.errors import ChoiceFault, Fix
from fluxx_core.explain.reasons import ReasonKind
from fluxx_core.game.game import Undo
from fluxx_core.sim.differences import VersionFigures
from fluxx_core.sim.experiments import Ranking
from fluxx_core.sim.figures import CardFigures, Lengths, Rate
from fluxx_core.sim.intervals import MeasuredChange, Verdict
from fluxx_core.text import Message
from fluxx_core.views.event_types import (
    AttachArgs,
    CancelArgs,
    CardArgs,
    ChoiceArgs,
    DrawArgs,
    EndArgs,
    MoveArgs,
    NumberArgs,
    PlayArgs,
    PlayerArgs,
    RevealArgs,
    ShuffleArgs,
    StopArgs,
    TellArgs,
    Things,
    TurnArgs,
    UndoArgs,
    ValueArgs,
)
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
    "AttachArgs",
    "BarReason",
    "BarView",
    "CancelArgs",
    "CardArgs",
    "CardFigures",
    "CardView",
    "ChoiceArgs",
    "ChoiceFault",
    "ClauseView",
    "DecisionKind",
    "DecisionView",
    "DrawArgs",
    "EndArgs",
    "EventKind",
    "Fix",
    "How",
    "LastingView",
    "Lengths",
    "MeasuredChange",
    "Message",
    "MoveArgs",
    "NeedView",
    "NumberArgs",
    "OptionView",
    "OutcomeKind",
    "Phase",
    "PileView",
    "PlayArgs",
    "PlayerArgs",
    "PlayerView",
    "ProgressView",
    "Ranking",
    "Rate",
    "ReasonKind",
    "RefusalReason",
    "RefusalView",
    "RevealArgs",
    "ShuffleArgs",
    "StopArgs",
    "TellArgs",
    "TextView",
    "Things",
    "Turn",
    "TurnArgs",
    "Undo",
    "UndoArgs",
    "ValueArgs",
    "ValueView",
    "Verdict",
    "VersionFigures",
]
