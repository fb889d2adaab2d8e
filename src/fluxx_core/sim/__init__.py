"""Many bot games: a report on a deck's balance, and what differs between two versions of it."""

from fluxx_core.sim.comparison import Comparison
from fluxx_core.sim.report import Report
from fluxx_core.sim.simulation import simulate
from fluxx_core.sim.studies import compare, rank_cards

__all__ = ["Comparison", "Report", "compare", "rank_cards", "simulate"]
