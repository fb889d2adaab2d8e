"""What is timed of this engine, all through the public interface."""

import itertools
import os
import random
import resource
import subprocess
import sys
import time

import yaml

import fluxx_core as fluxx
from fluxx_core.bots import decide, make_bot
from fluxx_core.engine.model.chance import key_from
from fluxx_core.language.syntax.parser import _parse_and_keep
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.loader import BUNDLED_CACHE
from fluxx_core.sampling.playouts import played_out
from tests.support import NAMES, ROOT, deck, play_out

DICE = random.Random(1)
MEMORY = """
import resource, sys, fluxx_core
from tests.support import play_out
deck = fluxx_core.load_deck("standard")
games = (play_out(fluxx_core.Game(deck, ["ann", "bob"]), n, 50) for n in range(10**6))
live = [game for _, game in zip(range(10_000), filter(lambda game: game.decision, games))]
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""
PLAIN_RATE = """
import fluxx_core
from benchmarks.measures import deck, player_of, rate
assert not fluxx_core.compiled
print(rate(player_of(deck("standard"), 2), %s))
"""
# Apart, or the garbage collector would charge the larger move for all that the other rows keep.
PASSING_RATE = """
import pathlib, tempfile
from benchmarks.measures import rate, rotation_of_seen_hands
with tempfile.TemporaryDirectory() as folder:
    print(rate(rotation_of_seen_hands(pathlib.Path(folder), %s), %s))
"""
# Only the tests need it, but where it is installed Lark checks its own grammar at every start.
AS_INSTALLED = "import sys; sys.modules['interegular'] = None; "


def player_of(cards, players):
    """A function that plays one random game, set-up included, and counts its decisions."""

    def one_game():
        game, made = fluxx.Game(cards, NAMES[:players], hide_hands=False), 0
        while decision := game.decision:
            game.choose(DICE.choice(decision.options))
            made += 1
            if made == 2_000:
                break
        return made

    return one_game


def viewer_of(cards, players):
    """The same as a host plays it: each option comes from the view of the player who is asked."""

    def one_game():
        game, made = fluxx.Game(cards, NAMES[:players], hide_hands=False), 0
        while decision := game.decision:
            game.choose(DICE.choice(game.view(decision.player).decision.options))
            made += 1
            if made == 2_000:
                break
        return made

    return one_game


def greedy_games_of(cards, games=100):
    """A function that plays games between two greedy bots, set-up included."""

    def run():
        for seed in range(games):
            game = fluxx.Game(cards, NAMES[:2], seed=seed, hide_hands=False)
            bots = {name: make_bot("greedy", f"{seed} {name}") for name in game.players}
            while decision := game.decision:
                game.choose(decide(bots[decision.player], game))
        return games

    return run


def validate_afresh(folder):
    """As a command does. What a process keeps would hold all of a small pack, but no large one."""
    BUNDLED_CACHE.clear()
    _parse_and_keep.cache_clear()
    fluxx.validate(folder)


def playouts_of(cards, games=200):
    """A function that sets games up and plays them out. Their decisions are counted beforehand."""

    def new_game(seed):
        return fluxx.Game(cards, NAMES[:2], seed=seed, hide_hands=False)

    ends = (played_out(new_game(seed)._state, b"p" + key_from(seed)) for seed in range(games))
    made = sum(end.decisions for end in ends)

    def run():
        for seed in range(games):
            new_game(seed).playout(seed)
        return made

    return run


def mid_games(count=50, decisions=40):
    games = (
        play_out(
            fluxx.Game(deck("standard"), NAMES[:2], seed=seed, hide_hands=False), seed, decisions
        )
        for seed in itertools.count()
    )
    return list(itertools.islice((game for game in games if game.decision), count))


def on_each(games, act):
    def run():
        for game in games:
            act(game)
        return len(games)

    return run


def copier_of(games, copy, kept=100):
    """A function that copies each game that many times, and keeps the copies as a search does."""

    def run():
        return sum(len([copy(game) for _ in range(kept)]) for game in games)

    return run


def long_game(turns):
    """A game of that many turns, in a deck with no goal."""
    game = fluxx.Game(
        fluxx.load_deck(ROOT / "benchmarks" / "endless"), NAMES[:2], seed=1, hide_hands=False
    )
    while game.turn.number < turns:
        game.choose(DICE.choice(game.decision.options))
    return game


def tenfold_cards():
    """YAML for nine more of each standard card, each with an id of its own."""

    cards = [
        card
        for card in contents_of(deck("standard")).definition["cards"]
        if card["type"] != "basic"
    ]
    extra = []
    for number, card in itertools.product(range(1, 10), cards):
        twin = {key: value for key, value in card.items() if key != "namespace"}
        twin["id"] += f"_x{number}"
        if "needs" in card:
            twin["needs"] = [f"{need}_x{number}" for need in card["needs"]]
        extra.append(twin)
    return yaml.safe_dump(extra + [extra[0] | {"id": f"spare_{n}"} for n in range(9)])


def generated_pack(folder, size):
    """A pack of that many cards: Keepers, goals, rules and actions in equal parts."""
    (folder / "pack.yaml").write_text("id: big\ninclude: [{pack: standard, only: [basic_rules]}]\n")
    cards = [
        f"- {{id: k{n}, type: keeper, name: K{n}}}\n"
        f"- {{id: g{n}, type: goal, name: G{n}, needs: [k{n}]}}\n"
        f"- {{id: r{n}, type: rule, name: R{n}, passive: add {n} to hand_limit}}\n"
        f"- id: a{n}\n  type: action\n  name: A{n}\n  effect: |\n"
        f"    choose loot from opponents.keepers where it is not k{n}\n    move loot to you.table\n"
        for n in range(size // 4)
    ]
    (folder / "cards.yaml").write_text("".join(cards))
    return folder


def rotation_of_seen_hands(folder, size):
    """A function that passes on two hands of that size, which everyone has seen."""
    (folder / "pack.yaml").write_text("id: hands\n")
    cards = [
        {"id": f"k{n}", "type": "keeper", "name": "K", "copies": 100} for n in range(size // 50)
    ]
    deal = {"event": "game_starts", "do": "deal draw_pile to players.hand\nreveal players.hand"}
    rule = {"id": "base", "type": "basic", "name": "B", "passive": "set play_count to 1"}
    rule |= {"when": [deal], "power": {"do": "move players.hand to it.owner.left.hand"}}
    (folder / "cards.yaml").write_text(yaml.safe_dump([*cards, rule]))
    game = fluxx.Game(fluxx.load_deck(folder), NAMES[:2], seed=1, hide_hands=False)

    def run():
        twin = game.clone()
        twin.choose("use:base")
        assert twin.decision

    return run


def python(code, executable=sys.executable):
    """In a fresh process, which keeps its bytecode as an installed package does."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    command = [executable, "-c", code]
    return subprocess.run(
        command, cwd=ROOT, env=environment, check=True, capture_output=True
    ).stdout


def cpu_seconds():
    """Of this process and of those that it has run. Other work on the machine adds little to it."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def rate(run, seconds):
    """How many things `run` does in a CPU second. It returns how many, or anything for one."""
    start, until, done = cpu_seconds(), time.perf_counter() + seconds, 0
    while not done or time.perf_counter() < until:
        count = run()
        done += count if isinstance(count, int) else 1
    return done / (cpu_seconds() - start)
