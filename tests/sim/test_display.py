"""Reports as `print` and a notebook show them."""

import fluxx_core as fluxx
from tests.support import deck

FEW = {"bots": "random", "games": 2, "workers": 1}


def test_reports_print_their_summary_and_draw_their_page():
    report = fluxx.simulate("standard", **FEW)
    assert "2 games of 2 players (random), seed 0." in str(report)
    comparison = fluxx.compare("standard", deck("standard").without("jackpot"), **FEW)
    assert "standard~" in str(comparison)
    ranking = fluxx.rank_cards("standard", ["milk"], **FEW)
    assert "Milk" in str(ranking)
    for each in (report, comparison, ranking):
        assert "Rate(" not in str(each) and "MeasuredChange(" not in str(each)
        assert each._repr_html_().startswith("<iframe sandbox ")
        assert "&lt;h1&gt;" in each._repr_html_()
