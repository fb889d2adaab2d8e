"""What a `Draft` says about half-written cards. In each text, `¦` is the cursor."""

import random
from pathlib import Path

import pytest

from fluxx_core import load_deck
from fluxx_core.editing.draft import Draft
from fluxx_core.editing.fixing import with_fixes
from tests.support import ROOT, deck, errors_of, write

ACTION = "id: trick\ntype: action\nname: Trick\n"
KEEPER = "id: trick\ntype: keeper\nname: Trick\n"
GOAL = "id: trick\ntype: goal\nname: Trick\n"
EFFECT = ACTION + "effect: |\n  "
MANIFEST = """\
id: mine
include: [standard]
memory: {coins: {of: player}}
events: [time_up]
tests: {rich: it has 3 coins}
types: {weather: {like: action}}
routines:
  refill: {takes: [guest], do: guest draws 1}
"""


def place_in(text):
    before = text.partition("¦")[0]
    return before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1


def at(text):
    return Draft.of_text(text.replace("¦", ""), deck("standard")), *place_in(text)


def in_a_pack(folder, text, file="cards.yaml"):
    """The file's text is only in the editor."""
    write(folder, {"pack.yaml": MANIFEST})
    path = folder / file
    path.parent.mkdir(exist_ok=True)
    return Draft.of_file(path, {path: text.replace("¦", "")}), *place_in(text)


def offered(draft, line, column):
    return [each.text.removesuffix(": ") for each in draft.completions(line, column)]


@pytest.mark.parametrize(
    ("text", "wanted", "unwanted"),
    [
        ("¦", "id type name", "do"),
        (ACTION + "¦", "effect text", "id passive needs"),
        (ACTION + "works_in: hand\npas¦\ntext: Hi", "passive", "text needs"),
        ("type: ¦", "keeper goal", "milk"),
        (KEEPER + "power:\n  ¦", "do target", "effect"),
        (KEEPER + "before:\n- event: ¦\n  do: cancel", "card_played", "turn_starts"),
        (GOAL + "needs: [milk, ¦\ntext: Hi", "bread food", "jackpot"),
        (KEEPER + "tags: [¦]", "food", "milk"),
        ("id: trick\ntype: rule\nname: Trick\nslot: ¦", "draw hand_limit", "milk"),
        (KEEPER + "passive: ¦", "set add if", "draw you"),
        (KEEPER + "passive: set you.¦", "draw_count", "winning"),
        (KEEPER + "when: {event: card_played, do: discard event.¦}", "card player", "origin"),
        (KEEPER + "power: {target: keepers, do: discard ¦}", "target this", "event it"),
        (KEEPER + "power: {target: keepers, asking: 'Who {you.¦', do: win}", "next", "owner"),
        (GOAL + "condition: count(¦", "keepers", "aside target"),
        ("{id: trick, type: action, name: Trick, effect: discard you.¦", "hand", "owner"),
        (ACTION + 'effect: "discard you.¦', "hand", "owner"),
        (EFFECT + "¦", "draw if you opponents", "draws milk keepers"),
        (EFFECT + "you.next ¦", "draws may", "draw if milk"),
        (EFFECT + "move you.ha¦", "hand table", "owner milk"),
        (EFFECT + "move you.hand ¦", "to under where", "with you"),
        (EFFECT + "choose rival from opponents\n  give 1 to ¦", "rival you", "it"),
        (EFFECT + "give 1 to ¦\n  choose rival from opponents", "you", "rival"),
        (EFFECT + "choose ¦", "", "you milk"),
        (EFFECT + "discard keepers where it.¦", "owner", "hand"),
        (EFFECT + "discard keepers as each where ¦", "each milk food count", "it"),
        (EFFECT + "everyone discards one of it.¦", "keepers", "owner"),
        (EFFECT + "swap (one of opponents).¦", "hand", "owner"),
        (EFFECT + "draw count(\n    you.¦", "hand", "owner"),
        (EFFECT + "if turn.phase is ¦", '"main"', '"draw"'),
        (EFFECT + "until ¦", "turn_ends", "you any_time"),
        (EFFECT + "draw 2 ¦", "cards aside from", "you"),
        (EFFECT + 'tell "🫖 for {you.¦', "next", "owner"),
        (EFFECT + 'tell "Hello ¦"', "", "you"),
        (EFFECT + "draw 1 # ¦", "", "you cards"),
        (EFFECT + "nonsense here !\n  discard you.¦", "hand", "owner"),
    ],
)
def test_completion(text, wanted, unwanted):
    found = set(offered(*at(text)))
    assert set(wanted.split()) <= found
    assert not set(unwanted.split()) & found


def test_a_completion_replaces_the_whole_word_and_adds_a_missing_colon():
    def first(text):
        draft, line, column = at(text)
        found = draft.completions(line, column)[0]
        return found.text, found.kind, found.column, found.end_column

    assert first(EFFECT + "discard you.h¦nad") == ("hand", "member", 15, 19)
    assert first(ACTION + "te¦") == ("text: ", "key", 1, 3)
    assert first(ACTION + "te¦x: Hi") == ("text", "key", 1, 4)


@pytest.mark.parametrize(
    ("file", "text", "wanted"),
    [
        ("cards.yaml", EFFECT + "run ¦", "refill"),
        ("cards.yaml", EFFECT + "add 1 to you.¦", "coins"),
        ("cards.yaml", EFFECT + "if you are ¦", "rich"),
        ("cards.yaml", EFFECT + "when ¦", "time_up"),
        ("cards.yaml", "type: ¦", "weather"),
        ("pack.yaml", MANIFEST.replace("guest draws 1", "reveal ¦"), "guest"),
        ("pack.yaml", "id: mine\ninclude: [¦]", "star"),
        ("pack.yaml", "id: mine\ninclude: [{pack: standard, except: [¦]}]", "jackpot"),
        ("locales/cs.yaml", "cards:\n  ¦: {name: Mléko}", "milk"),
        ("scenarios/a.yaml", "scenarios:\n- name: A\n  given: {draw: [¦]}", "milk"),
        ("scenarios/a.yaml", "scenarios:\n- name: A\n  ¦", "steps"),
    ],
)
def test_completion_of_what_a_pack_declares(file, text, wanted, tmp_path):
    assert wanted in offered(*in_a_pack(tmp_path, text, file))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (ACTION + "eff¦ect: draw 1", "What happens once, when the card is played."),
        (EFFECT + "you.next sh¦uffles you.hand", "`shuffle ZONE`\n\nA zone."),
        (EFFECT + "draw you.se¦at", "`seat` is a number.\n\nCounted from 1."),
        (EFFECT + "draw turn.se¦at", "`seat` is a number.\n\nThe seat in which the turn began"),
        (EFFECT + "let loot be keepers\n  discard ¦loot", "`loot` is a list of cards."),
        (EFFECT + "play jackpot¦", "Jackpot! (action)\n\n" + deck("standard").describe("jackpot")),
        (GOAL + "needs: [2 fo¦od]", "A tag of Bread, Chocolate, Cookies and Milk."),
        (KEEPER + "when: {event: turn_¦ends, do: win}", "After the limits."),
    ],
)
def test_meaning(text, wanted):
    draft, line, column = at(text)
    assert draft.meaning(line, column).startswith(wanted)


@pytest.mark.parametrize(
    ("script", "file", "written"),
    [
        ("choose rival from opponents\n  ¦rival draws 1", "cards.yaml", "rival from"),
        ("run re¦fill(you)", "pack.yaml", "refill: {"),
        ("pay 2 co¦ins", "pack.yaml", "coins: {of"),
        ("if you are ri¦ch\n    win", "pack.yaml", "rich: it"),
        ("when time¦_up\n    win", "pack.yaml", "time_up]"),
        ("discard you.hand where it is wea¦ther", "pack.yaml", "weather: {"),
        ("play tri¦ck", "cards.yaml", "trick\ntype"),
        ("discard mi¦lk", "keepers.yaml", "milk"),
    ],
)
def test_declaration(script, file, written, tmp_path):
    draft, *place = in_a_pack(tmp_path, EFFECT + script)
    name, line, column = draft.declaration(*place)
    text = (EFFECT + script) if file == "cards.yaml" else Path(name).read_text("utf-8")
    assert Path(name).name == file
    assert "\n".join(text.split("\n")[line - 1 :])[column - 1 :].startswith(written)


def test_a_card_reads_back_although_another_is_broken():
    text = f"{ACTION}effect: draw 2\n---\n{KEEPER.replace('trick', 'gull')}power: {{do: fly}}\n"
    draft = Draft.of_text(text, deck("standard"))
    assert draft.read_back(4, 1) == "Draw two cards."
    assert draft.read_back(7, 1) == ""


def test_words_are_told_apart_by_what_they_stand_for():
    script = "let milk be 2 # two\n  move move to you.hand\n  draw count(rules) + milk"
    text = f"{EFFECT}{script}\n---\n{{id: move, type: keeper, name: Move}}"
    lines = text.split("\n")
    words = Draft.of_text(text, deck("standard")).words()
    assert [
        f"{lines[it.line - 1][it.column - 1 : it.end_column - 1]}={it.kind}"
        for it in words
        if 5 <= it.line <= 7
    ] == [
        *("let=keyword", "milk=local", "be=keyword", "2=number", "# two=comment"),
        *("move=keyword", "move=id", "to=keyword", "you=name", "hand=member"),
        *("draw=keyword", "count=function", "rules=name", "milk=local"),
    ]


@pytest.mark.parametrize(
    "effect",
    [
        "effect: {}",
        "effect: '{}'",
        'effect: "{}"',
        "effect: |\n  {}",
        "effect: >\n  {}",
        "<<: {{effect: {}}}",
    ],
)
@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("discard rules and goals", "discard [rules, goals]"),
        ("discard rules where it.slot is draw", 'discard rules where it.slot is "draw"'),
        ("discard you.hands", "discard you.hand"),
    ],
)
def test_a_fix_suits_the_yaml_around_it(effect, wrong, right):
    text = ACTION + effect.format(wrong)
    [found] = errors_of(text)
    mended = with_fixes(text.encode(), [found.fix])[0].decode()
    assert deck("standard").with_cards(mended).cards["trick"].definition["effect"].strip() == right


def test_open_files_count_in_place_of_saved_ones(tmp_path):
    keeper, goal = tmp_path / "keeper.yaml", tmp_path / "goal.yaml"
    write(tmp_path, {"pack.yaml": "id: mine\ninclude: [standard]", keeper.name: KEEPER})
    texts = {goal: GOAL.replace("trick", "aim") + "needs: [gull]"}
    assert "E301" in [found.code for found in Draft.of_file(goal, texts).diagnostics]
    texts[keeper] = KEEPER.replace("trick", "gull")
    assert Draft.of_file(goal, texts).diagnostics == []


def test_every_bundled_card_reads_back_as_its_deck_has_it():
    path = ROOT / "carddefs" / "curios"
    cards = load_deck(path)
    for file in path.glob("*.yaml"):
        text = file.read_text("utf-8")
        draft = Draft.of_file(file, {file: text})
        for number, line in enumerate(text.split("\n"), 1):
            if line.startswith("- id: "):
                assert draft.read_back(number, 3) == cards.describe(line[6:])


def test_no_text_breaks_a_draft():
    dice = random.Random(1)
    files = sorted((ROOT / "carddefs").glob("[ce]*/*.yaml"))
    cards = [card for file in files for card in file.read_text("utf-8").split("\n- ")[1:]]
    odd = [
        *"\"'{}[]():,#|>&*!-.\t\r\0\ud83d\ufeff\u2028🫖",
        "\n",
        "\n  ",
        ": ",
        "<<: ",
        "&a ",
        "*a",
    ]
    for _ in range(40):
        text = "- " + dice.choice(cards)
        for _ in range(dice.randrange(3)):
            cut = dice.randrange(len(text))
            text = text[:cut] + dice.choice(odd) + text[cut + dice.choice([0, 1, 9, 999]) :]
        draft, lines = Draft.of_text(text, deck("standard")), text.split("\n")
        place = dice.randint(0, len(lines) + 1), dice.randint(0, 40)
        assert all(it.column <= it.end_column for it in draft.completions(*place))
        assert isinstance(draft.meaning(*place) + draft.read_back(*place), str)
        assert (draft.declaration(*place) or ["<cards>"])[0] == "<cards>"
        assert all(it.column < it.end_column for it in draft.words())
