"""Files as people save them, and as strangers send them."""

import json
import os

import pytest

import fluxx_core as fluxx
from tests.support import ROOT, deck, errors_of, write

MANIFEST = "id: mine\ninclude: [standard]\n"
CLEAN = """\
- id: cup
  type: keeper
  name: "No"
  tags: [food]
  copies: 2
- id: sip
  type: action
  name: "42"
  text: Žízeň
  effect: |
    if any(keepers where it is cup)
      draw 1
"""
SAME = {
    "a BOM": {"cards.yaml": CLEAN.encode("utf-8-sig")},
    "UTF-16": {"cards.yaml": CLEAN.encode("utf-16")},
    "CRLF": {"cards.yaml": CLEAN.replace("\n", "\r\n")},
    "no final newline": {"cards.yaml": CLEAN.rstrip()},
    ".yml": {"cards.yml": CLEAN},
    ".YAML in an accented folder": {"kočky/KARTY.YAML": CLEAN},
    "documents": {"cards.yaml": "---\n" + CLEAN.replace("- id: sip", "---\n- id: sip") + "---\n"},
    "a merge key": {
        "cards.yaml": CLEAN.replace("  type: keeper", "  <<: &base {type: keeper, name: X}")
    },
    "a capital": {"cards.yaml": CLEAN.replace("type: keeper", "type: Keeper")},
    "bare names": {"cards.yaml": CLEAN.replace('"', "")},
    "a quoted number": {"cards.yaml": CLEAN.replace("copies: 2", 'copies: "2"')},
    "one tag": {"cards.yaml": CLEAN.replace("[food]", "food")},
    "empty keys": {"cards.yaml": CLEAN + "  tags:\n  emoji: ~\n  power:\n"},
    "litter": {"cards.yaml": CLEAN, "empty.yaml": "# later"}
    | dict.fromkeys(
        ("cards.yaml~", ".cards.yaml", "#cards.yaml#", "cards.yaml.bak", "._a.yaml", ".git/x.yaml"),
        "]",
    ),
}


def codes(folder, files, **options):
    return [
        found.code
        for found in fluxx.validate(write(folder, {"pack.yaml": MANIFEST} | files), **options)
    ]


@pytest.mark.parametrize("files", SAME.values(), ids=SAME)
def test_a_variant_gives_the_same_deck(files, tmp_path):
    clean = fluxx.load_deck(write(tmp_path / "a", {"pack.yaml": MANIFEST, "cards.yaml": CLEAN}))
    variant = fluxx.load_deck(write(tmp_path / "b", {"pack.yaml": MANIFEST} | files))
    assert (variant.cards, variant.warnings) == (clean.cards, [])
    assert (clean.cards["cup"].name, clean.cards["sip"].name) == ("No", "42")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (CLEAN.replace("  type: action", "\ttype: action"), 7, "tab"),
        (CLEAN.replace("  copies: 2", "  name: Again"), 5, "duplicate key `name`"),
        (CLEAN.replace("draw 1", "reveal “hi”"), 12, "curly quote"),
        (CLEAN.encode("cp1250"), 9, "Windows-1250"),
        (CLEAN.replace("Žízeň", "a\x07b"), 9, "control character"),
        (CLEAN.replace("Žízeň", r'"\ud800"'), 9, "escape"),
        (CLEAN.replace("Žízeň", r'"\U99999999"'), 9, "escape"),
        (CLEAN.replace("Žízeň", "!!python/object:os.system x"), 9, "cannot start with `!`"),
        (CLEAN.replace("Žízeň", "*loud* noise"), 9, "cannot start with `*`"),
        (CLEAN.replace("Žízeň", '"Cheers" she said'), 9, "starts with a quote"),
        (CLEAN.replace("type: action", "type:\xa0action"), 7, "no-break space"),
        (f"```yaml\n{CLEAN}```", 1, "Markdown fence"),
        (CLEAN.replace("id: cup", "id: \uff43up"), 1, "no valid name"),
        (CLEAN.replace("copies: 2", "power: {per_target: 1, do: draw 1}"), 5, "no `target`"),
        (f"cards:\n{CLEAN}", 1, "unknown key `cards`"),
        (CLEAN.replace("tags:", "tag:"), 4, "unknown key `tag`"),
        (CLEAN.replace("id: cup", "id: Cup"), 1, "`Cup` is no valid name"),
        (CLEAN.replace("type: keeper", "type: keper"), 2, "cannot be `keper`"),
        (CLEAN.replace("copies: 2", "copies: 2.0"), 5, "a whole number"),
    ],
)
def test_one_slip_gives_one_message_with_its_cause_and_line(text, line, words, tmp_path):
    goal = "{id: thirst, type: goal, name: Thirst, needs: [cup, food]}"
    [found] = fluxx.validate(
        write(tmp_path, {"pack.yaml": MANIFEST, "a.yaml": text, "b.yaml": goal})
    )
    assert (found.line, found.severity) == (line, "error")
    assert words in found.message


@pytest.mark.parametrize(
    "script",
    [
        "|\n    draw 1\n    discard kepers",
        ">-\n    discard\n    kepers",
        "discard\n    kepers",
        '"reveal \\"a\\"\\ndiscard kepers"',
        "'discard   kepers'",
        "&shared discard kepers",
    ],
)
def test_a_mistake_is_placed_exactly_in_any_style_of_text(script):
    text = f"- id: trick\n  type: action\n  name: 🎩 Trik\n  effect: {script}\n"
    [found] = errors_of(text)
    assert text.split("\n")[found.line - 1][found.column - 1 : found.end_column - 1] == "kepers"


def laughs():
    lines = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["l0: &l0 [ha]", *lines])


@pytest.mark.parametrize(
    "text",
    [
        "#" * 2_000_001,
        "[" * 100_000,
        laughs(),
        json.dumps(
            [{"id": f"k{n}", "type": "keeper", "name": "K", "copies": 1_000} for n in range(21)]
        ),
        "- a\n" * 20_001,
    ],
    ids=["size", "nesting", "aliases", "copies", "cards"],
)
def test_what_passes_a_limit_is_refused(text, tmp_path):
    assert codes(tmp_path, {"cards.yaml": text}) == ["E006"]


def test_aliases_cannot_multiply_a_long_script(tmp_path):
    first = "- &a " + json.dumps(
        {"id": "a", "type": "action", "name": "A", "effect": "win\n" * 4_000}
    )
    twins = "".join(f"\n- {{<<: *a, id: a{n}}}" for n in range(99))
    assert codes(tmp_path, {"cards.yaml": first + twins}) == ["E204"]


def test_includes_cannot_nest_without_end(tmp_path):
    write(tmp_path, {f"p{n}/pack.yaml": f"id: p{n}\ninclude: [../p{n + 1}]" for n in range(20)})
    assert [found.code for found in fluxx.validate(tmp_path / "p0", allow=[tmp_path])] == ["E006"]


def test_an_include_is_followed_only_where_it_is_allowed(tmp_path):
    write(
        tmp_path,
        {"base/pack.yaml": MANIFEST, "top/pack.yaml": "id: top\ninclude: [../base, standard]"},
    )
    with pytest.raises(fluxx.PackError, match="E005"):
        fluxx.load_deck(tmp_path / "top")
    assert fluxx.load_deck(tmp_path / "top", allow=[tmp_path]).cards == deck("standard").cards


@pytest.mark.skipif(os.name == "nt", reason="links and pipes need privileges on Windows")
def test_links_and_pipes_are_not_followed_out(tmp_path):
    write(tmp_path, {"outside/secret.yaml": "password: hunter2", "mine/pack.yaml": MANIFEST})
    (tmp_path / "mine" / "file.yaml").symlink_to(tmp_path / "outside" / "secret.yaml")
    (tmp_path / "mine" / "folder").symlink_to(tmp_path / "outside")
    (tmp_path / "mine" / "round").symlink_to(tmp_path / "mine")
    os.mkfifo(tmp_path / "mine" / "pipe.yaml")
    found = fluxx.validate(tmp_path / "mine")
    assert sorted(each.code for each in found) == ["E001", "E005", "E005"]
    assert "password" not in str(found)


def test_a_loose_file_adds_to_the_deck_that_it_is_loaded_with(tmp_path):
    file = (
        write(tmp_path, {"extra.yaml": "{id: duo, type: goal, name: Duo, needs: [robot, stars]}"})
        / "extra.yaml"
    )
    assert len(fluxx.load_deck("star", file).cards) == 101
    with pytest.raises(fluxx.PackError, match="no card has the id or tag `robot`"):
        fluxx.load_deck(file)


def test_a_named_file_is_checked_within_its_pack(tmp_path):
    write(
        tmp_path,
        {
            "pack.yaml": MANIFEST,
            "a.yaml": CLEAN,
            "b.yaml": "{id: g, type: goal, name: G, needs: cup}",
        },
    )
    assert fluxx.validate(tmp_path / "b.yaml") == []


def test_a_pack_cannot_name_a_card_of_one_that_it_is_only_mixed_with(tmp_path):
    write(tmp_path, {"pack.yaml": MANIFEST, "a.yaml": "{id: g, type: goal, name: G, needs: robot}"})
    with pytest.raises(fluxx.PackError, match="E301"):
        fluxx.load_deck(tmp_path, "star")


def test_a_warning_can_be_silenced_on_one_card(tmp_path):
    cards = "- {id: a, type: keeper, name: A, allow: W404}\n- {id: b, type: keeper, name: B}"
    [found] = fluxx.load_deck(write(tmp_path, {"pack.yaml": MANIFEST, "a.yaml": cards})).warnings
    assert (found.code, found.line) == ("W404", 2)


def test_a_missing_or_empty_path_is_never_a_pass(tmp_path):
    write(tmp_path, {"a/empty.yaml": "", "b/one.yaml": "", "b/two.yaml": "[]", "c/notes.txt": ""})
    for name, code in (("nowhere", "E001"), ("a/empty.yaml", "E007"), ("b", "E007"), ("c", "E007")):
        assert [found.code for found in fluxx.validate(tmp_path / name)] == [code]


def test_a_scenario_with_an_unknown_key_card_or_player_is_an_error(tmp_path):
    steps = ("{expect: {hand: {}}}", "{expect: {goals: [tost]}}", "{anne: milk}")
    text = "scenarios:\n" + "".join(f"  - {{name: x, steps: [{step}]}}\n" for step in steps)
    assert codes(tmp_path, {"scenarios/a.yaml": text}) == ["E101", "E109", "E109"]


def undescribed(schema):
    for key, value in schema.items() if isinstance(schema, dict) else ():
        if key == "properties":
            yield from (name for name, part in value.items() if "description" not in part)
        if key not in ("if", "dependentSchemas"):
            yield from undescribed(value)


@pytest.mark.parametrize(
    "path", sorted((ROOT / "schema").glob("*.json")), ids=lambda path: path.name
)
def test_every_schema_key_has_a_description(path):
    assert list(undescribed(json.loads(path.read_text("utf-8")))) == []
