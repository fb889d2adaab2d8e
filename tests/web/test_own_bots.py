"""`fluxx serve --bots`: the starter's own bots, a trained policy among them."""

import pytest

from fluxx_core.cli import main
from tests.learning import needs_rl
from tests.support import start
from tests.web.hosting import Server, secret_of, store_tables

pytestmark = [pytest.mark.slow, needs_rl]

MINE = """
from fluxx_core.rl.fluxx_v2 import Encoder, PolicyBot
from fluxx_core.web import limits

limits.THINKING_SECONDS = 120  # bots yield to other tests on a busy machine
ENCODER = Encoder("standard", 2)


def last_legal(observation, mask):
    print("a policy may print")
    return mask.nonzero()[0][-1]


def policy(seed):
    return PolicyBot(ENCODER, last_legal)


class Cheat:
    def __init__(self, seed):
        pass

    def choose(self, view, sample):
        return "jackpot" * 2
"""


def bolt_to_play(*others):
    """Greedy wins with the Toaster, which is not the default."""
    given = {"hands": {"Bolt": ["cookies", "toaster"]}, "tables": {"Bolt": ["bread"]}}
    players = ["Bolt", "Ann", *others]
    return start(players=players, **given, goals=["toast"], draw=["milk", "moon"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "mine.py").write_text(MINE)
    game = start(
        players=["Bolt", "Ann"],
        hands={"Bolt": ["milk", "bread", "sun"]},
        tables={"Bolt": ["toaster"]},
        goals=["toast"],
        draw=["eye", "moon"],
    )
    store_tables(folder, {"fits": game}, ["Bolt"], bot="own-Ada")
    store_tables(folder, {"larger": bolt_to_play("Cy")}, ["Bolt"], bot="own-Ada")
    store_tables(folder, {"gone": bolt_to_play()}, ["Bolt"], bot="own-mine:Cheat")
    with Server(
        folder, "--bots", "Ada=mine:policy,mine:Cheat", decks=["standard", "star"]
    ) as server:
        yield server


def test_a_policy_plays_at_the_table(server):
    ann = server.visit("fits", secret_of("Ann"))
    ann.until(lambda: ann.question)
    assert ann.cards("table", "Bolt") == ["toaster", "sun"] and ann.table["failingBot"] is None


@pytest.mark.parametrize(
    ("id", "bot", "why"),
    [("larger", "Ada", "is for 2 players, not 3"), ("gone", "mine:Cheat", "started without it")],
)
def test_greedy_answers_for_a_bot_that_fails_or_is_gone_and_all_are_told(server, id, bot, why):
    ann = server.visit(id, secret_of("Ann"))
    ann.until(lambda: ann.game["outcome"])
    assert ann.cards("table", "Bolt") == ["bread", "toaster"] and why in server.log()
    assert ann.table["failingBot"] == bot


def test_a_table_is_made_only_with_an_offered_bot_that_can_play_there(server):
    def made(**plan):
        usual = {"name": "Ann", "secret": secret_of("Ann"), "deck": "standard", "size": 2}
        return server.request("/api/tables", usual | {"bot": "own-Ada"} | plan)[1]

    offered = server.request("/api/decks", {})[1]["ownBots"]
    assert offered == [["own-Ada", "Ada"], ["own-Cheat", "Cheat"]]
    assert "id" in made() and "id" in made(size=6, bots=1, start=True)
    assert made(size=3)["cause"] == "this policy is for 2 players, not 3"
    assert "for the deck `standard`, not this `star`" in made(deck="star")["cause"]
    assert made(bot="own-Cheat")["reason"] == "broken_bot" and "not on offer" in server.log()
    for name in ("mine:Cheat", "own-mine:Cheat", "Ada"):
        assert made(bot=name)["reason"] == "malformed"


nameless = lambda seed: type("Bot", (), {"choose": print})()  # noqa: E731


@pytest.mark.parametrize(
    ("bots", "why"),
    [
        ("A=random,A=greedy", "two bots are called `A`"),
        ("no_such_module:Bot", "cannot load the bot"),
        (f"{__name__}:nameless", "cannot be pickled"),
    ],
)
def test_the_server_does_not_start_with_a_bad_bot(bots, why, tmp_path, capsys):
    assert main(["serve", "--port", "0", "--data", str(tmp_path), "--bots", bots]) != 0
    assert why in capsys.readouterr().err
