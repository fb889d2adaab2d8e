"""Lists as people lay them out: each comes in as its author sees it, or is refused."""

from pathlib import Path

import pytest

from tests.sheets.lists import brief, cards, write, zipped

KITE, DRUM, FOG = "keeper Kite", "keeper Drum", "creeper Fog"
TEXTS = ["keeper Kite|It flies, high.", "keeper Drum|Note: loud."]
BAND = [KITE, DRUM, "goal Band|kite drum"]
TSV = "Type\tName\tText\n"

READ = [
    # Plain lists
    ("keepers.txt", "Kite:It flies, high.\nDrum:Note: loud.\n", TEXTS),
    ("keepers.txt", "- Kite - It flies, high.\n- Drum - Note: loud.\n", TEXTS),
    ("keepers.txt", "My Deck\n\nKite: It flies, high.\nDrum: Note: loud.\n", TEXTS),
    ("Deck - Keepers (1).csv", 'Kite,"It flies, high."\nDrum,Note: loud.\n', TEXTS),
    ("keepers.txt", "Kite\n\nCard\nRed, Blue\n", [KITE, "keeper Card", "keeper Red, Blue"]),
    ("keepers.txt", "Kite\nCreepers:\nFog\n", [KITE, FOG]),
    ("a.txt", "Keepers (2 cards):\n  Kite\n  Drum\n\nCreepers (1 card):\n  Fog", [KITE, DRUM, FOG]),
    ("a.md", "# Deck\n## 2 Keepers\n1. Kite\n2. Drum\n## Creepers\n* Fog\n", [KITE, DRUM, FOG]),
    ("a.txt", "Actions\nSurprise!\nRule 34\n", ["action Surprise!", "action Rule 34"]),
    ("a.txt", "Keeper: Kite: It flies, high.\nKeeper: Drum: Note: loud.\n", TEXTS),
    ("a.csv", "Keeper,Lighthouse,Tall\n", ["keeper Lighthouse|Tall"]),
    ("a.csv", "K1,Kite,Keeper,flies\n", ["keeper Kite|flies"]),
    # Tables
    ("a.csv", 'Type,Name\nKeeper,"a_x000D_\nb"\n', ["keeper a b"]),
    ("a.csv", "Type,Name\nKeeper,a_x000D_b\n", ["keeper a_x000D_b"]),
    ("a.csv", "Type,Name\n# Keeper,Old\n#Keeper,Older\nKeeper,#1\n", ["keeper #1"]),
    ("a.md", "| Type | Name |\n|---|---|\n| Keeper | Kite |\n", [KITE]),
    ("a.csv", "Keeper,Text\nKite\nDrum\n\nGoal,Keeper A,Keeper B\nBand,Kite,Drum\n", BAND),
    ("a.csv", "Keepers\nName,Qty\nKite,\nDrum,\nGoals\nName,Needs\nBand,Kite+Drum\n", BAND),
    (
        "a.csv",
        "Type,Name\nKeeper,Kite\n,Drum\nCreeper,Fog\n,Hail",
        [KITE, DRUM, FOG, "creeper Hail"],
    ),
    ("a.csv", "Keepers,1\nGoals,0\n\nType,Name\nKeeper,Kite\nTotal,1\n", [KITE]),
    ("a.csv", "Card #,Card Type,Title,# of Copies\n1,Keeper,Kite,2\n", ["keeper Kite|2"]),
    ("a.csv", "Art,Name\nKeeper,Kite\n", [KITE]),
    ("a.csv", "Type,Name\nKeeper,Key\nKeeper,Type\n", ["keeper Key", "keeper Type"]),
    ("a.csv", "Type,Name\nReaction,Nope\n", ["surprise Nope"]),
    (
        "a.csv",
        'Type,Name,Text\nKeeper,A,"Pick:\nKeeper, Goal, or Rule"',
        ["keeper A|Pick:\nKeeper, Goal, or Rule"],
    ),
    # Quotes in TSV are text, unless they are there for a reason.
    ("a.tsv", TSV + 'Keeper\t"A"\t"Hi, you"\n', ['keeper "A"|"Hi, you"']),
    ("a.tsv", TSV + 'Keeper\tA\t"x\nKeeper\tB\t12"\n', ['keeper A|"x', 'keeper B|12"']),
    ("a.tsv", TSV + 'Keeper\tA\t"12"" wide"\n', ['keeper A|12" wide']),
    ("a.txt", TSV + 'Keeper\tA\t"Hi, you"\n', ["keeper A|Hi, you"]),
    ("a.tsv", '"Type"\t"Name"\n"Keeper"\t"Kite"\n', [KITE]),
    # JSON and YAML
    ("a.yaml", "keepers: {Art: a, Title: b}", ["keeper Art|a", "keeper Title|b"]),
    ("a.yaml", "keepers: {Kite: , power: {text: a}}", [KITE, "keeper power|a"]),
    ("a.yaml", "creepers: {text: Bad., Fog: }", ["creeper Fog|Bad."]),
    ("a.yaml", "keepers: [Kite, Drum]\ngoals: {Band: {needs: {kite: 1, drum: 1}}}", BAND),
    ("a.yaml", "actions: {gust: {name: Gust, rules: {cards: 1}}}", ["action Gust"]),
    ("a.yaml", "{name: Gust, type: action, rules: {cards: 1}}", ["action Gust"]),
    ("a.yaml", "about: {name: Wind, author: A}\nkeepers: {kite: {name: Kite}}", [KITE]),
    ("a.yaml", "meta: {name: Wind, tags: [a]}\nauthors: [A]\nkeepers: [Kite]", [KITE]),
    ("a.yaml", "type: keeper\ncards: {kite: {name: Kite}, drum: {name: Drum}}", [KITE, DRUM]),
    ("a.yaml", "name: Wind\ntype: keeper\ndescription: Mine\ncount: 2\ncards: [Kite]", [KITE]),
    ("a.yaml", "deck: {name: Wind, keepers: [Kite], goals: }", [KITE]),
    (
        "a.yaml",
        "- {name: Keepers, cards: [{name: Kite}]}\n- {type: creeper, cards: [Fog]}",
        [KITE, FOG],
    ),
    ("a.yaml", "creepers: {text: Bad., copies: 2, cards: [Fog]}", ["creeper Fog|Bad.|2"]),
    ("a.yaml", "keepers: {toys: {kite: {name: Kite}}, Drum: }", [KITE, DRUM]),
    ("a.yaml", "keepers: {Kite: 'It flies, high.', Drum: {text: 'Note: loud.'}}", TEXTS),
    ("a.yaml", "keepers: [{Kite: 'It flies, high.'}, {Drum: 'Note: loud.'}]", TEXTS),
    ("keepers.yaml", "Kite: It flies, high.\nDrum: 'Note: loud.'", TEXTS),
    (
        "keepers.yaml",
        "kite: {name: Kite}\nart: {name: Art}\nrules: {name: Rules}",
        [KITE, "keeper Art", "keeper Rules"],
    ),
    ("a.yaml", "keepers: [Kite, Drum]\ngoals: {Band: [Kite, Drum]}", BAND),
    ("a.yaml", "keepers: [Kite, Drum]\ngoals: {Band: {keepers: [Kite, Drum]}}", BAND),
    ("a.yaml", "keepers: [Kite, Drum]\ngoals: [{name: Band, keepers: [Kite, Drum]}]", BAND),
]
REFUSED = [
    ("keepers.txt", "Kite\nDrum\nFog: thick\n", "only some lines, such as `Fog: thick`"),
    ("keepers.csv", "Kite,Drum,Fog\n", "row 1: cannot tell which cells are the names"),
    ("a.txt", "Keepers: Kite, Drum\n", "cannot tell which cells are the names"),
    ("a.csv", "Core,Keeper,Kite\nCore,Keeper,Drum\n", "cannot tell which cells are the names"),
    ("a.txt", "Keepers:\nKite\nSpells:\nZap\n", "row 3: the heading `Spells:` names no type"),
    ("basic.csv", "Name\nKite\nDrum\n", "row 2: `Kite` has no type"),
    ("a.yaml", "basic: [Kite, Drum]", "has the Basic Rules already"),
    ("a.csv", "Type,Name\nKeper,Kite\n", "did you mean `keeper`?"),
    ("a.csv", "Type,Name,Text\nKeeper,Kite,It\n,,flies.\n", "row 3: `flies.` has no type"),
    ("a.csv", "Type,Name\nKeeper,Kite\nKeeper;Drum\n", "row 3, column A: `Keeper;Drum` is no type"),
    ("a.csv", "Keepers,Actions\nKite,Gust\n", "row 1, column B: this is a second `name`"),
    ("a.csv", "Type,Name,Type,Name\nKeeper,A,Goal,B\n", "column D: this is a second `name`"),
    ("a.csv", "Type,Wort\nKeeper,Kite\n", "no column called `Name`"),
    ("a.csv", "Type,Name,Text,Needs\nAction,A,One, two\n", "column D: only a goal needs cards"),
    ("a.csv", 'Type,Name,Text\nKeeper,A,"x\nKeeper,B,12"\n', "row 2: a quote is never closed"),
    ("a.csv", "Type,Name,#\nKeeper,A,1\nKeeper,B,1\n", "if they are copies, call it `Copies`"),
    ("a.csv", "Type,Name,Cost\nKeeper,A,1\nKeeper,B,1.5\n", "row 3, column C: `Cost` holds whole"),
    (
        "a.csv",
        "Type,Name,Text,Needs\nKeeper,A,x\nKeeper,A,y\nGoal,B,,A",
        "several cards are called",
    ),
    ("a.yaml", "keepers:\n  - name: We are #1\n", "line 2: a `#` starts a comment"),
    ("a.yaml", "keepers: [Kite]\nspells: [Zap]", "line 2: cannot tell what `spells` is; write"),
    ("a.yaml", "keepers: {toys: [Kite, Drum]}", "cannot tell what `toys` is"),
    ("a.yaml", "keepers: {power: volts, kite: flies}", "cannot tell the cards from the keys"),
    ("a.yaml", "keepers: [{text: It flies.}]", "this keeper has no name"),
    ("a.yaml", "keepers: [Kite]\nzap: {name: Zap}", "line 2: `Zap` has no type"),
    ("a.json", '[["Type", "Name"], ["Keeper", "Kite"]]', "this is no list of cards; write cards"),
    ("a.numbers", zipped({"Index/Document.iwa": ""}), "Apple Numbers"),
    ("a.ods", zipped({"META-INF/manifest.xml": "<manifest:encryption-data/>"}), "password"),
    ("a.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    ("a.xls", b"\xd0\xcf\x11\xe0", "old xls"),
    ("a.docx", zipped({"word/document.xml": ""}), "no xlsx or ods spreadsheet"),
]


@pytest.mark.parametrize(("name", "text", "expected"), READ)
def test_it_is_read(fluxx, name, text, expected):
    write(name, text)
    fluxx(f"import '{name}' pack --alone")
    assert brief() == expected


@pytest.mark.parametrize(("name", "text", "cause"), REFUSED, ids=[it[2] for it in REFUSED])
def test_it_is_refused(fluxx, name, text, cause):
    write(name, text)
    assert cause in fluxx(f"import {name} pack --alone", status=1)
    assert not Path("pack").exists()


def test_a_block_about_the_list_gives_the_title(fluxx):
    write("a.yaml", "about: {name: Windy Day}\nkeepers: [Kite]")
    fluxx("import a.yaml pack")
    assert "name: Windy Day" in Path("pack/pack.yaml").read_text("utf-8")


def test_columns_of_whole_numbers_become_numbers(fluxx):
    write("a.csv", "No.,Type,Name,Honey,Power,Note\n1,Keeper,A,0,3,x\n2,Keeper,B,-,,y\n")
    said = fluxx("import a.csv pack")
    assert "`Honey` for the cards' number `honey`" in said and "left out `Note`" in said
    assert [card.get("numbers") for card in cards().values()] == [{"honey": 0, "power": 3}, None]


@pytest.mark.parametrize("needs", ["Daisy x2", "2 Daisies", "2x daisy", "two Daisies", "Daisy (2)"])
def test_counts_are_needs(fluxx, needs):
    write("a.csv", f"Type,Name,Copies,Needs\nKeeper,Daisy,2\nKeeper,Pot\nGoal,B,,{needs} + Pot\n")
    fluxx("import a.csv pack --alone")
    assert cards()["b"]["needs"] == ["2 daisy", "pot"]


def test_needs_that_the_pack_spells_otherwise_are_no_conflict(fluxx):
    write("pack/pack.yaml", "id: pack")
    daisy = "{id: daisy, type: keeper, name: Daisy, copies: 2}"
    write(
        "pack/cards.yaml", f"- {daisy}\n- {{id: b, type: goal, name: B, needs: [daisy, daisy]}}\n"
    )
    write("a.csv", "Type,Name,Copies,Needs\nKeeper,Daisy,2\nGoal,B,,Daisy x2\n")
    fluxx("import a.csv pack")
    assert cards()["b"]["needs"] == ["daisy", "daisy"]


def test_a_count_that_the_deck_cannot_meet_yet_is_a_condition(fluxx):
    write("a.csv", "Type,Name,Needs\nKeeper,Daisy\nGoal,B,Daisy x2\n")
    fluxx("import a.csv pack --alone")
    assert cards()["b"]["condition"] == "you have 2 daisy"
    write("a.csv", "Type,Name,Needs\nKeeper,Daisy\nGoal,B,Daisy\n")
    fluxx("import a.csv pack")
    assert cards()["b"] == {"id": "b", "type": "goal", "name": "B", "needs": ["daisy"]}
