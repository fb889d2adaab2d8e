"""A small text cannot make the loader work for long. Work is counted, not timed."""

import json
from collections import Counter

import pytest

import fluxx_core as fluxx
from fluxx_core import wording
from fluxx_core.language.check import cards as card_checks
from fluxx_core.language.check import statements
from fluxx_core.language.syntax import parser
from fluxx_core.packs import lints
from tests.support import deck, errors_of, write

MANIFEST = "id: mine\ninclude: [standard]\n"


@pytest.fixture
def calls(monkeypatch):
    """How often the loader's costly functions are called, by name."""
    counted = Counter()

    def count(owner, name):
        original = getattr(owner, name)

        def counting(*arguments, **options):
            counted[name] += 1
            return original(*arguments, **options)

        monkeypatch.setattr(owner, name, counting)

    count(wording, "get_close_matches")
    count(lints, "get_close_matches")
    count(statements, "_line")
    count(card_checks._CardChecker, "_report_need")
    count(parser, "logical_lines")
    return counted


def action(script, id="x"):
    return {"id": id, "type": "action", "name": "X", "effect": script}


def aliased(script, entries, cards):
    entry = json.dumps({"event": "turn_starts", "do": script})
    first = f"- {{id: x, type: rule, name: X, when: &w [&e {entry}{', *e' * (entries - 1)}]}}\n"
    return first + "".join(f"- {{id: x{n}, type: rule, name: X, when: *w}}\n" for n in range(cards))


def doubling(last):
    """Routines that run `last` 16,384 times."""
    routines = {f"r{n}": {"do": f"run r{n + 1}\nrun r{n + 1}"} for n in range(14)}
    manifest = MANIFEST + "routines: " + json.dumps(routines | {"r14": {"do": last}})
    return {"pack.yaml": manifest, "cards.yaml": json.dumps(action("run r0"))}


def cards(make, count):
    return {"cards.yaml": json.dumps([make(n) for n in range(count)])}


SLIPS = "".join(f"discard keeprs{n}\n" for n in range(900))
FAULTY = {
    "many cards": cards(lambda n: action(f"discard keeprs{n}", f"c{n}"), 1_500),
    "long scripts": cards(lambda n: action(SLIPS, f"c{n}"), 5),
    "needs": cards(
        lambda n: {"id": f"c{n}", "type": "goal", "name": "G", "needs": ["milc", "sunn", "mon"]},
        400,
    ),
    "members": cards(lambda n: action(f"discard you.hnd{n}\n" * 900, f"c{n}"), 2),
    "aliases": {"cards.yaml": aliased(SLIPS, 5, 5)},
    "a slip in a routine": doubling("discard keeprs"),
    "bad syntax in a routine": doubling("add Milk Cookies\n" * 100),
}


@pytest.mark.parametrize("files", FAULTY.values(), ids=FAULTY)
def test_compiling_stops_at_the_error_limit(files, calls, tmp_path):
    with pytest.raises(fluxx.PackError, match="gave up after 500 errors") as caught:
        fluxx.load_deck(write(tmp_path, {"pack.yaml": MANIFEST} | files))
    assert any(each.code != "E006" for each in caught.value.diagnostics)
    assert calls["_line"] < 2_000
    assert calls["_report_need"] < 510
    assert calls["get_close_matches"] <= 200 + calls["_report_need"]


def test_errors_that_a_later_line_resolves_do_not_count_towards_the_limit():
    script = "let found be []\nfor one in found\n" + "  discard one.hand\n" * 600
    assert errors_of(json.dumps(action(script)))
    assert errors_of(json.dumps(action(script + "set found to players"))) == []


def test_a_routine_is_split_into_lines_once_however_often_it_is_run(calls, tmp_path):
    files = doubling("#\n" * 3_000 + "draw 1")
    files["cards.yaml"] = json.dumps(action("run r5"))
    fluxx.load_deck(write(tmp_path, files))
    assert calls["logical_lines"] < 200


def test_only_the_first_warnings_search_for_a_suggestion(calls, tmp_path):
    files = cards(lambda n: action(f'tell "Number {n} wins now"', f"c{n}"), 200)
    questions = {f"Number {n} wins, now": "x" for n in range(200)}
    files |= {"pack.yaml": MANIFEST, "locales/cs.yaml": json.dumps({"questions": questions})}
    warnings = fluxx.load_deck(write(tmp_path, files)).warnings
    hints = [each.hint for each in warnings if each.code == "W409"]
    assert (len(hints), hints[7]) == (200, "did you mean `Number 7 wins now`?")
    assert calls["get_close_matches"] < 120


@pytest.mark.parametrize("line", ["draw 1\n", "discard keeprs\n"])
def test_typed_cards_are_measured_with_their_aliases_expanded(line, calls):
    text = aliased(line * 300, 5, 29)
    standard = deck("standard")
    calls.clear()
    with pytest.raises(fluxx.PackError, match=r"aliases expanded.* 50,000 characters"):
        standard.with_cards(text)
    assert not calls


def test_the_caller_can_set_the_limit_on_typed_cards():
    entry = "{event: turn_starts, do: draw 1}"
    text = f"{{id: x, type: rule, name: X, when: [&e {entry}, *e]}}"
    expanded = len(text.replace("*e", f"&e {entry}"))
    assert "x" in deck("standard").with_cards(text, max_length=expanded).cards
    for too_short in (expanded - 1, 10):
        with pytest.raises(fluxx.PackError, match=f"limit of {too_short} characters"):
            deck("standard").with_cards(text, max_length=too_short)
