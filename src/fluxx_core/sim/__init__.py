"""Many bot games: a report on a deck's balance, and what differs between two versions of it.

Start at simulation.py, which has `simulate`. A `Plan` of games is played in batches (playing.py),
here, on a process pool or on a caller's executor. Each batch gives a `Tally` of counts, which
figures.py and differences.py turn into statistics, and reports/ into words, tables and a page.
experiments.py has `compare` and `rank_cards`, whose games designs.py and screening.py lay out.
"""

from fluxx_core.sim.experiments import Comparison, compare, rank_cards
from fluxx_core.sim.simulation import Report, simulate

__all__ = ["Comparison", "Report", "compare", "rank_cards", "simulate"]
