"""What a report says of cards that are not played, and the record of each game."""

from functools import partial

import fluxx_core as fluxx
from fluxx_core.bots import make_bot
from tests.sim import bots
from tests.sim.planted import planted, tiny

MUD = """
- id: mud
  type: creeper
  name: Mud
  when:
    - event: turn_ends
      if: event.player is you
      do: let idle be 0
- {id: moss, type: creeper, name: Moss, passive: set this.blocks to false}
"""
TRAP = """
- {id: trap, type: action, name: Trap, copies: 3, effect: add you to eliminated}
- {id: for_good, type: meta, name: For Good, passive: set can_return to false}
"""


def simulate(cards, **options):
    return fluxx.simulate(cards, **{"bots": "random", "games": 30, "workers": 1} | options)


def test_a_creeper_is_held_acts_and_blocks():
    report = simulate(tiny(MUD), max_turns=30)
    mud, moss = report.cards["mud"], report.cards["moss"]
    assert (mud.plays, mud.when_held.wins, moss.plays) == (0, 0, 0)
    assert moss.when_held.wins > 0 and report.uses_by_card.keys() == {"mud"}
    assert report.blocks_by_card.keys() == {"mud"}
    assert 0 < report.blocks_by_card["mud"] <= mud.when_held.games <= 30
    assert all(it.when_played.games <= it.when_held.games for it in report.cards.values())


def test_a_card_that_is_always_in_force_acts():
    assert simulate(tiny(planted("dud", 2))).uses_by_card == {"dud": 30}


def test_wins_by_elimination_are_counted():
    report = simulate(tiny(TRAP))
    assert report.wins_without_goal == report.cards["trap"].plays > 0
    assert report.wins_without_goal + sum(report.wins_by_goal.values()) == report.outcomes["won"]


def test_labels_name_the_rows():
    def rows(given):
        return {name: it.games for name, it in simulate(tiny(), bots=given, games=1).bots.items()}

    assert rows({"old": "random", "new": bots.Collector}) == {"old": 1, "new": 1}
    assert rows([("a", "random"), ("b", "random"), ("a", "random")]) == {"a": 2, "b": 1}
    assert rows([("a", "random"), ("a", bots.Collector)]) == {"a": 1, "a #2": 1}
    assert rows([("random", partial(make_bot, "random")), "random"]) == {"random": 2}


def test_records_come_in_order_and_replay_their_games():
    here, there = [], []
    options = {"bots": [bots.clumsy, "random"]}
    report = simulate(tiny(MUD), max_turns=30, on_game=here.append, **options)
    simulate(tiny(MUD), max_turns=30, on_game=there.append, workers=2, **options)
    assert here == there and [record["game"] for record in here] == list(range(30))
    failed = [record["game"] for record in here if "dropped" in (record["error"] or "")]
    assert failed == [failure["game"] for failure in report.failures] != []
    seats = [seat for record in here for seat in record["seats"]]
    assert sum(it["won"] for it in seats if it["bot"] == "clumsy") == report.bots["clumsy"].wins
    assert sum(it["played"].count("milk") for it in seats) == report.cards["milk"].plays
    for record in (it for it in here if it["outcome"] == "won"):
        game = fluxx.Game(tiny(MUD), ["seat1", "seat2"], seed=record["seed"])
        game.replay(record["history"])  # so watching for Creepers has changed nothing
        assert (game.turn.number, list(game.outcome.cards)) == (record["turns"], record["ended_by"])
