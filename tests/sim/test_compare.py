import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import fluxx_core as fluxx
from fluxx_core.bots import RandomBot
from fluxx_core.sim.experiments import card_ids_for
from tests.sim import bots
from tests.sim.calibration import every_change, false_alarms, pool_of
from tests.sim.planted import planted, tiny

OPTIONS = {"bots": "random", "games": 20, "workers": 1}


def compare(a, b, **options):
    return fluxx.compare(a, b, **OPTIONS | options)


def rank_cards(cards, names=None, **options):
    return fluxx.rank_cards(cards, names, **OPTIONS | options)


def clear(comparison):
    return {key: it.verdict for key, it in every_change(comparison).items() if it.is_clear}


def test_a_planted_head_start_is_found():
    found = compare(tiny(), tiny(planted("head_start", 2)), games=200)
    assert clear(found).items() >= {
        ("length", "less"),
        ("first_seat", "more"),
        ("head_start", "more"),
    }
    assert found.goals["head_start"].low < 1 / 2 < found.goals["head_start"].high
    assert not clear(found).keys() & {"loop", "stalemate", "capped", "lost", "no_goal"}


@pytest.mark.parametrize("ending", ["loop", "stalemate"])
def test_a_planted_ending_is_found(ending):
    found = compare(tiny(planted(ending, 2)), tiny(), games=30)
    assert clear(found).keys() - {"length"} == {ending}
    assert found.changes[ending].low < -1 / 2 < found.changes[ending].high < 0


def test_a_deck_that_leaves_nothing_to_skill_is_found():
    def careful(seed):
        bot = RandomBot(seed)
        bot.choose = lambda view, sample: max(view.decision.options, key="concede".__ne__)
        return bot

    choice = "- {id: concede, type: action, name: Concede, effect: you.next wins, copies: 8}"
    found = compare(tiny(choice), tiny(planted("head_start", 1)), bots=careful, games=100)
    assert found.b.games_against_random == 50 and found.changes["skill"].b == 0.5  # seats rotate
    assert clear(found)["skill"] == "less"


def test_a_deck_and_itself_play_other_games_and_cannot_be_told_apart():
    found = compare(tiny(), tiny())
    assert found.a.lengths != found.b.lengths and "skill" not in found.changes
    assert {it.verdict for it in every_change(found).values()} == {"unclear"}
    assert all(it.games_needed > 20 for it in every_change(found).values())


def test_false_alarms_are_rare_only_because_the_many_comparisons_are_allowed_for(monkeypatch):
    monkeypatch.setattr("fluxx_core.sim.intervals._times_needed", lambda *_: 1)  # only for speed
    pool = pool_of(tiny(planted("stalemate", 5)), 120)
    assert false_alarms(pool, 100, 1, 100) <= 0.05 * 100
    assert false_alarms(pool, 20, 20, 50) <= 0.05 * 20
    monkeypatch.setattr("fluxx_core.sim.differences._RISK", 0.01 * 20)
    assert false_alarms(pool, 20, 20, 50) > 0.05 * 20


def test_capped_games_count_as_such_and_not_as_long_ones():
    found = compare(tiny(), tiny(planted("head_start", 2)), games=40, max_turns=1)
    assert clear(found)["capped"] == "less" and found.b.lengths.mean > 0
    assert (found.changes["length"].a, found.changes["length"].b) == (None, 0)


def test_a_version_that_nobody_wins_has_no_shares():
    found = compare(tiny(), tiny(planted("stalemate", 1)), bots=bots.Collector)
    for change in (found.changes["first_seat"], found.changes["skill"], *found.goals.values()):
        assert (change.verdict, change.b, change.low) == ("unclear", None, None)
    json.dumps(found.to_dict(), allow_nan=False)


def test_the_workers_do_not_matter_but_the_seed_does():
    def ranking(**options):
        done = []
        options |= {"bots": bots.Collector, "games": 8, "progress": done.append}
        found = rank_cards(tiny(), ["milk", "play_2"], **options)
        assert done == sorted(done) and done[-1] == (11 + 6) + 2 * (8 + 4)
        return json.dumps({id: each.to_dict() for id, each in found.items()})

    with ThreadPoolExecutor(2) as threads:
        others = [ranking(workers=2), ranking(executor=threads)]
    with ProcessPoolExecutor(1) as pool:
        others += [ranking(executor=pool), ranking(seed=1)]
    one = ranking()
    assert [one == other for other in others] == [True, True, True, False]


def test_one_set_of_workers_serves_all_cards():
    before, seen = set(multiprocessing.active_children()), set()
    rank_cards(
        tiny(),
        games=2,
        workers=2,
        progress=lambda _: seen.update(multiprocessing.active_children()),
    )
    assert len(seen - before) == 2


def test_a_game_that_kills_its_worker_fails_in_its_own_version_only():
    here = compare(tiny(), tiny(), bots=[bots.clumsy, bots.fatal], workers=2)
    for version in (here.a, here.b):
        assert sum(version.outcomes.values()) == 20 and 0 < version.outcomes["failed"] < 20
    assert [it["game"] for it in here.a.failures] != [it["game"] for it in here.b.failures]
    assert here.changes["loop"].a == 0


def test_the_card_that_matters_is_ranked_first_and_alone():
    cards = tiny(planted("dud", 2), planted("stalemate", 2))
    found = rank_cards(cards, ["dud", "play_2", "meta"], games=40)
    assert next(iter(found)) == "stalemate"
    assert clear(found["stalemate"])["stalemate"] == "less"
    assert len(found) == 3 and not clear(found["dud"])


def test_ids_tags_and_types_name_cards():
    assert set(card_ids_for(tiny(), None)) == tiny().cards.keys() - {"basic_rules"}
    assert set(card_ids_for(tiny(), "food")) == {"bread", "chocolate", "cookies", "milk"}
    assert card_ids_for(tiny(), ["rule", "milk", "play_2"]) == ["play_2", "milk"]


def test_a_card_that_goals_and_scripts_name_can_be_left_out():
    cards = """
    - {id: thirst, type: goal, name: Thirst, copies: 3, condition: any(you.table where it is milk)}
    - {id: spill, type: action, name: Spill, effect: discard you.table where it is milk}
    """
    whole, less = (
        fluxx.simulate(it, max_turns=20, **OPTIONS)
        for it in (tiny(cards), tiny(cards).without("milk"))
    )
    with_milk = {"thirst", "chocolate_milk", "milk_and_cookies"}
    assert not with_milk.isdisjoint(whole.wins_by_goal) and not less.failures
    assert with_milk <= set(less.goals_that_never_won) and less.cards["spill"].plays
    assert whole.cards.keys() - less.cards.keys() == {"milk"}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"names": "mlik"}, "did you mean `milk`"),
        ({"names": []}, "no card to leave out"),
        ({"names": 3}, "ids, tags and types"),
        ({"games": 0}, "`games`"),
        ({"bots": {"": "random"}}, "label"),
    ],
)
def test_bad_arguments_are_refused(options, words):
    with pytest.raises(fluxx.FluxxError, match=words):
        rank_cards(tiny(), **options)
