"""A card's read-back says what its scripts do, and shows no code."""

import json
import re
from dataclasses import replace

import pytest

import fluxx_core as fluxx
from fluxx_core.cli import main
from fluxx_core.describing.cards import describe
from fluxx_core.describing.phrases import plural
from fluxx_core.engine.effects.vocabulary import MEMBERS, NAMES
from fluxx_core.language import tree, words
from fluxx_core.language.words import Function
from fluxx_core.packs.deck import contents_of
from fluxx_core.printing.faces import face_of
from tests.language.table import card
from tests.random_packs.packs import random_deck
from tests.support import deck
from tests.sweeps import how_many

CODE = re.compile(r"\w_\w|[a-z]\.[a-z]|[][{}<>=\x00-\x1f]|\w\(|\bwhere (?!all|that)|None")


def with_card(type="action", **keys):
    return fluxx.load_deck("quayside", "standard").with_cards(
        json.dumps(card("trick", type, **keys))
    )


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (
            {"effect": "choose loot from opponents.keepers\nmove loot to you.table"},
            "Take a Keeper of your choice from another player's table.",
        ),
        (
            {"effect": "take one of opponents.keepers"},
            "Take a Keeper of your choice from another player's table.",
        ),
        (
            {"type": "goal", "condition": "any(keepers where it is milk)"},
            "Every player meets this goal while Milk is on any table.",
        ),
        (
            {"type": "goal", "condition": "all(you.keepers where it is food)"},
            "Win if all your Keepers are food, or you have none.",
        ),
        (
            {"type": "rule", "passive": "set draw_count to numeral(2)"},
            "Everyone draws 2 cards a turn.",
        ),
        ({"effect": "draw 2"}, "Draw two cards."),
        ({"effect": "you may draw numeral(2)"}, "You may draw 2 cards."),
        (
            {"type": "goal", "needs": ["2 food", "sun or moon"]},
            "Win with two food cards and either The Sun or The Moon.",
        ),
        (
            {"effect": "pay 2 coins\ndraw 1"},
            "Pay two coins (if that cannot be done, stop here). Draw a card.",
        ),
        (
            {"effect": "let gone be some of you.hand\ndiscard gone\ndraw count(gone)"},
            "Pick any number of cards of your choice from your hand. Discard those cards. "
            "Draw one card for each of those cards.",
        ),
        (
            {"type": "keeper", "power": {"do": "opponents draw 1\ndraw 2"}},
            "On your turn, you may have this happen: each other player draws a card, "
            "then you draw two cards.",
        ),
        (
            {"type": "creeper", "power": {"do": "discard this"}},
            "Keeps you from winning, unless the Goal needs it. "
            "On your turn, you may discard this card.",
        ),
        (
            {"effect": "let top be most(players, it.seat)\ntop draws 1\ntop draws 2"},
            "Note the one player whose seat is highest (none in a tie). "
            "That player draws a card. That player draws two cards.",
        ),
        (
            {
                "effect": "choose a from players\na draws a.seat\n"
                "choose b from players\nb draws b.seat"
            },
            "Pick a player. That player draws as many cards as that player's seat. "
            "Pick a player. That player draws as many cards as that player's seat.",
        ),
        (
            {
                "effect": "choose a from players\nchoose b from players\n"
                "b draws a.seat\na draws b.seat"
            },
            "Pick a player (player A). Pick a player (player B). Player B draws as many cards as "
            "player A's seat. Player A draws as many cards as player B's seat.",
        ),
        (
            {"effect": "you.next takes one of opponents.keepers"},
            "The player after you takes a Keeper of their choice from the table of any of your "
            "opponents.",
        ),
        (
            {"effect": "you.next may\n  you discard rules"},
            "The player after you may have this happen: discard the Rules in play.",
        ),
        ({"type": "keeper"}, "Does nothing by itself."),
    ],
)
def test_the_wording(keys, words):
    assert with_card(text="Win the game.", **keys).describe("trick") == words


@pytest.mark.parametrize("name", fluxx.bundled_packs())
def test_no_bundled_card_shows_code(name):
    texts = {id: deck(name).describe(id) for id in deck(name).cards}
    assert {id: text for id, text in texts.items() if CODE.search(text)} == {}


@pytest.mark.parametrize("seed", range(how_many("FLUXX_RANDOM_PACKS", quick=4, thorough=20)))
def test_no_random_card_shows_code(seed):
    cards = random_deck(seed)
    texts = [cards.describe(id) for id in cards.cards]
    assert [text for text in texts if CODE.search(text)] == []


TWINS = [
    (Function.FIRST, Function.LAST),
    (Function.MOST, Function.FEWEST),
    (Function.MIN, Function.MAX),
    (Function.RANDOM, Function.FIRST),
    (words.MOVE_UNDER, words.DEAL),
    (words.END_TURN, words.END_GAME),
    (words.DISCARD, words.CANCEL),
    ("and", "or"),
    ("+", "-"),
    ("*", "/"),
    (">", ">="),
    ("<", "<="),
    ("turn_starts", "turn_ends"),
    ("card_played", "power_used"),
    ("when", "before"),
]
TWIN_OF = dict(TWINS) | {second: first for first, second in TWINS if first is not Function.RANDOM}
OTHER_WORDS = dict.fromkeys(("start", "end"), "main") | {"main": "end", "move": "swap"}
OTHER_WORDS |= dict.fromkeys(("swap", "deal", "draw", "limit", "play"), "move")
OTHER_NAMES = {"hand": "table", "keepers": "creepers", "left": "right", "next": "previous"}
OTHER_NAMES |= {"players": "opponents", "rules": "goals", "draw_pile": "discards"}
OTHER_NAMES |= {"draw_count": "play_count", "hand_limit": "keeper_limit", "queue": "skips"}
OTHER_NAMES |= {second: first for first, second in OTHER_NAMES.items()}


def mutants(node):
    """Nodes of the same type that mean something else."""
    for key in ("function", "verb", "operator", "event"):
        if twin := TWIN_OF.get(getattr(node, key, None)):
            yield replace(node, **{key: twin})
    flags = [key for key in ("is_negated", "is_secret") if hasattr(node, key)]
    flags += ["adds"] if hasattr(node, "adds") and node.value.type.base == "number" else []
    flags += ["is_optional"] if hasattr(node, "is_optional") and node.takes_a_list else []
    for key in flags:
        yield replace(node, **{key: not getattr(node, key)})
    if isinstance(node, tree.Constant) and node.value is not None:
        others = {bool: not node.value, int: 7 if node.value != 7 else 8}
        word = OTHER_WORDS.get(node.value, f"{node.value}x")
        yield replace(node, value=others.get(type(node.value), word))
    if isinstance(node, tree.Not):
        yield node.operand
    if isinstance(node, tree.Where):
        yield node.items
    if isinstance(node, tree.Logic):
        yield from (node.left, node.right)
    if isinstance(node, tree.MemberRef | tree.Change) and node.name in OTHER_NAMES:
        other = OTHER_NAMES[node.name]
        for members in (NAMES, *MEMBERS.values()):
            if members.get(node.name) is node.member and other in members:
                yield replace(node, name=other, member=members[other])
                break
    for key in ("body", "otherwise"):
        lines = getattr(node, key, ())
        for place, line in enumerate(lines):
            if isinstance(line, tree.Action | tree.Change) and line.span != node.span:
                yield replace(node, **{key: lines[:place] + lines[place + 1 :]})
    if isinstance(node, tree.Power | tree.Trigger):
        yield replace(node, limits=node.limits._replace(per_turn=node.limits.per_turn + 1))


def added_by_the_checker(nodes):
    """A guard is not worded, since it only repeats what its line says."""
    tests = [node.test for node in nodes if isinstance(node, tree.If) and node.guards]
    asked = [it for it in nodes if isinstance(it, tree.Choose) and it.target.local.is_unnamed]
    asked += [it.items for it in asked if it.target.local.declared_by == "may"]
    gates = [it.test for it in nodes if isinstance(it, tree.Power) and it.test in set(nodes)]
    gates = [it for it in gates if it.is_implicit]
    values = [it for it in asked if not isinstance(it, tree.Choose)]
    values += [it.count for it in nodes if isinstance(it, tree.Choose) and not it.takes_a_list]
    values += [it.players for it in asked if isinstance(it, tree.Choose) and it.players.type.many]
    costs = [it for it in nodes if isinstance(it, tree.If) and it.guards == "pay"]
    paid = [it for cost in costs for it in cost.body if it.span == cost.span]
    paid = [it for it in paid if isinstance(it, tree.Change)]
    return {*tree.walk([*tests, *values]), *asked, *gates, *paid}


@pytest.mark.parametrize("name", fluxx.bundled_packs())
def test_changing_one_node_changes_the_wording(name):
    contents, same, tried = contents_of(deck(name)), [], 0
    for id, whole in contents._trees.items():
        if whole.definition["namespace"] != name:
            continue
        before, skipped = contents.describe(id), added_by_the_checker(whole.nodes)
        for node in whole.nodes:
            if node in skipped or getattr(node, "is_implicit", False):
                continue
            for mutant in mutants(node):
                tried += 1
                if describe(tree.with_node(whole, node, mutant), contents.words) == before:
                    same.append(node.span.text)
    # The deck has one of each, so the first is the last.
    alike = ("first(you.keepers where it is money)", "first(keepers where it is teleporter and")
    assert tried > 5 and [text for text in same if not text.startswith(alike)] == []


def test_a_card_says_its_numbers():
    assert with_card("keeper", numbers={"fuse": 3}).describe("trick") == "Its fuse starts at three."


def test_a_keeper_that_may_have_left_its_table_says_where_it_goes():
    later = "when turn_starts for you\n  take this"
    assert "otherwise to a hand" in with_card("keeper", effect=later).describe("trick")


def test_a_card_with_no_text_shows_its_read_back():
    cards = with_card(effect="draw 2")
    assert face_of(cards, "trick", fluxx.Language(cards, "cs")).text == "Draw two cards."
    assert fluxx.Language(cards).text("trick") == "Draw two cards."
    assert fluxx.Language(with_card("goal", needs=["milk"])).text("trick") == ""


def test_an_unknown_id_is_refused():
    with pytest.raises(fluxx.FluxxError, match="did you mean `jackpot`"):
        deck("standard").describe("jakpot")


def test_the_command_shows_both_and_keeps_users_text_as_text(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cards = [card("trick", name="Red\x1b[31m", text="Draw three.", effect="draw 2")]
    (tmp_path / "cards.yaml").write_text(json.dumps(cards))
    assert main(["describe", "cards.yaml", "trick"]) == 0
    output = capsys.readouterr().out
    assert "\x1b" not in output
    assert output.splitlines()[1:] == ["  says: Draw three.", "  does: Draw two cards."]


def test_a_noun_gets_its_usual_plural():
    assert plural("Mystery or Box or Key") == "Mysteries or Boxes or Keys"
