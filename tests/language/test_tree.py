"""The typed tree, and what is read from it."""

import json

import pytest

from fluxx_core.engine.model.values import CARD, PLAYER
from fluxx_core.engine.runtime.scope import NO_ONE
from fluxx_core.language import tree
from fluxx_core.language.compiler import compile_deck, program_node, statement_node
from fluxx_core.language.syntax.parser import Parser
from fluxx_core.packs.deck import contents_of
from tests.support import deck, errors_of, play, start


def compiled(script):
    definition = contents_of(deck("standard")).definition
    card = {"namespace": "standard", "id": "x", "type": "action", "name": "X", "effect": script}
    return compile_deck({"namespaces": definition["namespaces"], "cards": [card]})


def program_of(script):
    return compiled(script).compiled.copies["x"][0].effect.program


def card_text(**keys):
    return json.dumps({"id": "x", "name": "X"} | keys)


def test_blocks_have_bodies_and_coercions_are_nodes():
    [card] = compiled("for rival in opponents\n  discard rival.hand").cards
    [loop] = card.abilities[0].body
    cards = loop.body[0].value("cards")
    assert (type(cards), cards.type, cards.is_implicit) == (tree.CardsIn, CARD.listed, True)
    assert cards.operand.subject.local.declared_at == loop.target.span
    with pytest.raises(AttributeError):
        loop.body = ()


def test_a_half_written_script_still_says_what_lies_at_a_position():
    script = "choose rival from opponents\nif any(\n  discard rival.ha\ndraw 1"
    compilation = compiled(script)
    [card] = compilation.cards
    assert [problem.code for problem in compilation.problems] == ["E201", "E302"]
    at = script.index("rival.ha")
    written = (it for it in card.nodes if not getattr(it, "is_implicit", False))
    found = [it for it in written if it.span.text and it.span.start <= at <= it.span.end]
    assert [type(node) for node in found] == [tree.Action, tree.Invalid, tree.LocalRef]
    assert found[-1].type == PLAYER


def test_effect_objects_lead_back_to_their_nodes():
    program = program_of("if any(goals)\n  run play_top_card")
    lines = [statement_node(statement) for statement in program.statements]
    texts = ["if any(goals)", "draw 1 aside", "play first(aside)", None, None]
    assert [line and line.span.text for line in lines] == texts
    assert program_node(program).body[0] is lines[0]


@pytest.mark.parametrize("body", ["draw 1", "play card"])
def test_a_loop_over_a_secret_list_is_secret_whatever_its_body(body):
    program = program_of(f"for card in draw_pile where it is food\n  {body}")
    assert program.statements[0].site.known_to == NO_ONE


def test_roll_wins_rolls_a_die():
    cards = card_text(type="action", effect="roll wins\ndraw min(wins, 1) + 1")
    game = play(start(cards, hands={"ann": ["x"]}, draw=["sun", "moon", "eye", "love"]), "x")
    assert game.outcome is None
    assert len(game.view("ann").players[0].hand) == 3


def test_a_local_called_roll_still_wins():
    cards = card_text(type="action", effect="let roll be you.next\nroll wins")
    assert play(start(cards, hands={"ann": ["x"]}), "x").outcome.winners == ("bob",)


def test_when_wins_waits_for_an_event():
    errors = errors_of(
        json.dumps({"id": "x", "name": "X", "type": "action", "effect": "when wins\n  draw 1"})
    )
    assert [error.message for error in errors] == ["unknown event `wins`"]


@pytest.mark.parametrize(
    ("condition", "label"),
    [
        ("most(players, count(it.hand)) is you", "more cards in hand than anyone else"),
        ("you is most(players as p, count(p.keepers))", "more Keepers than anyone else"),
        ("fewest(players, count(it.keepers)) is you", "fewer Keepers than anyone else"),
        ("all(opponents where count(it.keepers) <= count(you.keepers))", "nobody has more Keepers"),
        ("all(players where count(you.keepers) >= count(it.keepers))", "nobody has more Keepers"),
        (
            "all(opponents where count(you.keepers) > count(it.keepers))",
            "more Keepers than anyone else",
        ),
        (
            "not any(opponents where count(it.keepers) > count(you.keepers))",
            "nobody has more Keepers",
        ),
        (
            "not any(players where count(it.keepers) < count(you.keepers))",
            "nobody has fewer Keepers",
        ),
        ("goal_limit + 4 <= count(you.keepers)", "0 of 5 Keepers"),
        ("count(you.keepers) - 1 >= count(keepers where it is food)", "-1 of 0"),
        ("most(opponents, count(it.hand)) is you.next", "a condition on the card"),
        ("all(opponents where count(it.hand) <= count(you.keepers))", "a condition on the card"),
    ],
)
def test_a_clause_is_labelled_by_its_meaning_however_it_is_written(condition, label):
    cards = card_text(type="goal", condition=f"{condition} and turn.number > 9")
    [progress, _] = start(cards, goals=["x"]).view("ann", full=True).progress
    assert str(progress.clauses[0].label) == label


def test_brackets_are_no_level_of_a_value_and_no_part_of_its_span():
    [card] = compiled(f"draw {'(' * 3_000}1{')' * 3_000} + (-2)").cards
    total = card.abilities[0].body[0].value("count")
    assert (total.left.span.text, total.right.span.text) == ("1", "-2")
    assert total.span.text.startswith("(((") and total.span.text.endswith("(-2)")


def test_the_bracket_that_is_never_closed_is_the_one_marked():
    errors = []
    Parser().script("draw (1 + (2)", errors)
    assert [(each.message, each.start) for each in errors] == [("a `(` is never closed", 5)]
