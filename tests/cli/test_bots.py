import sys

import pytest

from fluxx_core import FluxxError
from fluxx_core.bots import GreedyBot, MctsBot, make_bot
from fluxx_core.cli.bots import bot_from
from tests.support import write

MINE = """
class First:
    def __init__(self, seed):
        pass

    def choose(self, view, sample):
        return view.decision.options[0]

class Seedless:
    pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    files = {"my_bots.py": MINE, "needy.py": "import not_installed", "torn.py": "def ("}
    monkeypatch.chdir(write(tmp_path, files))
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("my_bots", None)


@pytest.mark.parametrize(
    ("item", "label", "kind"),
    [
        ("greedy", "greedy", GreedyBot.__name__),
        (" deep one = mcts:400", "deep one", MctsBot.__name__),
        ("my_bots:First", "First", "First"),
        ("mine=my_bots:First", "mine", "First"),
    ],
)
def test_an_item_gives_a_label_and_a_maker(item, label, kind):
    bot = bot_from(item)
    assert (bot.label, type(bot.maker(1)).__name__) == (label, kind)


@pytest.mark.parametrize(
    ("item", "words"),
    [
        ("clever", "no bot `clever`.*`module:Class`"),
        ("mcts:0", r"at least 1, not 0 \(a bot of your own"),
        ("=greedy", "needs a label"),
        ("nowhere.deep:Bot", "no module `nowhere.deep`"),
        ("needy:Bot", "No module named 'not_installed'"),
        ("torn:Bot", "SyntaxError.*torn.py, line 1"),
        ("my_bots.py:First", "names a file"),
        ("my_bots:Last", "no attribute 'Last'"),
        ("my_bots:Seedless", "called with a seed.*TypeError"),
        ("builtins:str", "has no `choose"),
    ],
)
def test_a_wrong_item_says_what_is_wrong(item, words):
    with pytest.raises(FluxxError, match=words):
        bot_from(item)


def test_make_bot_imports_nothing(tmp_path):
    sys.path.insert(0, str(tmp_path))
    with pytest.raises(FluxxError):
        make_bot("my_bots:First")
    assert "my_bots" not in sys.modules
