import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import fluxx_core as fluxx
from fluxx_core.language.syntax.parser import Parser, build_parser
from tests.support import deck, errors_of, write


def problems(script, key="effect"):
    text = f"id: trick\ntype: keeper\nname: Trick\n{key}: |\n" + "".join(
        f"  {line}\n" for line in script.split("\n")
    )
    lines = text.split("\n")
    return [
        (d.code, lines[d.line - 1][d.column - 1 : d.end_column - 1], d.hint)
        for d in errors_of(text)
    ]


def test_the_grammar_has_no_conflict():
    assert build_parser(strict=True).parse("else", start="line").data == "else"


def test_threads_can_share_the_parser():
    def parse(number):
        [line] = Parser().script(f"if true\n  draw {number}", [])
        return line.body[0].statement.parts[0].text

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(parse, range(400))) == [str(number) for number in range(400)]


@pytest.mark.parametrize(
    ("script", "code", "marked", "hint"),
    [
        ("choos x from keepers\ndiscard x", "E201", "choos", "did you mean `choose`?"),
        ("choose x form keepers\ndiscard x", "E201", "form", "did you mean `from`?"),
        (
            "draw 2 keepers",
            "E201",
            "keepers",
            "a draw takes whatever is on top; to look for a card, `take one of draw_pile`",
        ),
        (
            "you.next sings 1",
            "E201",
            "sings",
            "after a player comes a verb such as `draws`, `discards`, `gives` or `may`",
        ),
        ("draw count(rules\ndraw 1", "E201", "(", "add `)`"),
        (
            "if any(rules):\n  draw 1\nelse\n  draw 2",
            "E203",
            ":",
            "a line needs no punctuation at its end",
        ),
        ("Draw 2", "E203", "Draw", "did you mean `draw`?"),
        (
            "draw 1\n  draw 2\n  draw 3",
            "E202",
            "draw 2",
            "line it up with the lines that it belongs to",
        ),
        (
            "else\n  draw 1",
            "E202",
            "else",
            "put it right after an `if` block, as far indented as the `if`",
        ),
        (
            "let x be oponents\ndiscard x.hand.owner.table",
            "E301",
            "oponents",
            "did you mean `opponents`?",
        ),
        ("discard hand", "E301", "hand", "say whose, as in `you.hand`"),
        (
            "if you.keepers\n  win",
            "E304",
            "you.keepers",
            "`any(you.keepers)` tests whether there is one",
        ),
        ("draw you.hand", "E304", "you.hand", "`count(you.hand)` gives a number"),
        ("move keepers to you.keepers", "E304", "you.keepers", "did you mean `you.table`?"),
        ("if this is [milk, sun]\n  win", "E304", "[milk, sun]", "did you mean `is in`?"),
        ("let x be 1\nlet x be you\ndraw x", "E304", "x", "call it something else"),
        (
            "choose n from players.draw_count\ndraw n",
            "E304",
            "players.draw_count",
            "write them out, as in `[1, 2, 3]`, or give a range, as in `0 to count(you.hand)`",
        ),
        ("run draw_and_play(you, 2)", "E304", "run draw_and_play(you, 2)", None),
        ("set you to you.next", "E307", "you", None),
        (
            "draw " + "-" * 50 + "1",
            "E204",
            "draw " + "-" * 50 + "1",
            "name some of them with `let`, or use a list",
        ),
    ],
)
def test_one_mistake_gives_one_message_at_its_place(script, code, marked, hint):
    assert problems(script) == [(code, marked, hint)]


def test_all_mistakes_come_in_one_run():
    found = problems("draw 1 +\ndiscard kepers where it is fod\nmove this\nwin now")
    assert [marked for _, marked, _ in found] == ["+", "kepers", "fod", "this", "now"]


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("draw 1", "E306"),
        ("set draw_count to random([1, 2])", "E306"),
        ("set can_win to you.winning", "E306"),
        ("set turn.played to 1", "E307"),
        ("set draw_count to play_count\nset play_count to draw_count", "E310"),
        ("set play_count to turn.plays_left", "E310"),
        ("add numeral(1) to numeral_bonus", "E310"),
        ("set this.works to draw_count > 1", "E310"),
    ],
)
def test_a_passive_only_looks(script, code):
    assert [found[0] for found in problems(script, "passive")] == [code]


def test_a_passive_may_read_one_setting_for_another_that_it_also_sets():
    assert (
        problems("let n be draw_count\nset play_count to n\nset draw_count to 2", "passive") == []
    )


@pytest.mark.parametrize(
    "id", ["play", "move", "deal", "times", "order", "choose", "face", "up", "count", "to"]
)
def test_a_keyword_can_be_an_id(id):
    card = {
        "id": id,
        "type": "keeper",
        "name": id,
        "effect": f"discard keepers where it is {id} or it is in [{id}]",
    }
    assert id in deck("standard").with_cards(json.dumps(card)).cards


@pytest.mark.parametrize(
    "line", ["swap you.loot with given.loot", "reveal max(given, players.hand_limit)"]
)
def test_a_routine_that_no_card_runs_yet_may_be_given_anything(line, tmp_path):
    pack = {"id": "early", "include": ["standard"]}
    pack["memory"] = {"loot": {"of": "player", "holds": "cards"}}
    pack["routines"] = {"idle": {"takes": ["given"], "do": line}}
    found = fluxx.validate(write(tmp_path, {"pack.yaml": json.dumps(pack)}))
    assert [each for each in found if each.severity == "error"] == []


def test_routines_that_multiply_are_refused(tmp_path):
    routines = {f"r{n}": {"do": f"run r{n + 1}\n" * 9} for n in range(12)} | {
        "r12": {"do": "draw 1"}
    }
    files = {
        "pack.yaml": json.dumps({"id": "bomb", "include": ["standard"], "routines": routines}),
        "cards.yaml": "{id: bomb, type: action, name: Bomb, effect: run r0}",
    }
    assert [found.code for found in fluxx.validate(write(tmp_path, files))] == ["E204"]
