"""The card maker's sentences: every filling compiles, and cards are read back into them."""

import json
from itertools import product

import pytest

from fluxx_core.web.maker.checking import joined, script_of
from fluxx_core.web.maker.reading import form_of
from fluxx_core.web.maker.sentences import BLANK, options_of, sentences
from tests.support import BUNDLED, ROOT, deck

SENTENCES = sentences()
# A Keeper, a Creeper and a tag each, where a blank takes them.
OF_THE_DECK = {"card": ["milk", "war"], "tag": ["food"], "kind": ["milk", "war", "food"]}
OF_THE_DECK["kind2"] = ["sun", "taxes", "food"]
DRAW = {"id": "draw", "blanks": {"count": "2"}, "steps": []}


def fillings(sentence, places):
    """Each way to fill its blanks, of those that are offered in these places."""
    lists = [
        OF_THE_DECK.get(blank)
        or [
            script
            for script, (_, _, *only_in) in options_of(blank).items()
            if not only_in or places.intersection(only_in)
        ]
        for blank in sentence.blanks
    ]
    for values in product(*lists):
        blanks = dict(zip(sentence.blanks, values, strict=True))
        yield {"id": sentence.id, "blanks": blanks, "steps": [DRAW] * sentence.has_steps}


def every_card(sentence):
    """Each filling in each type of card. A step goes under each sentence, with the fillings that
    have not stood elsewhere, or else with its first."""
    if isinstance(sentence.template, dict):
        return [(type, each) for type in sentence.places for each in fillings(sentence, {type})]
    cards, done = [], []
    for above in SENTENCES.values():
        for type in above.places if above.has_steps and isinstance(above.template, dict) else ():
            places = {"step", f"{type} step", *above.gives}
            if places.intersection(sentence.places):
                steps = list(fillings(sentence, places))
                new = [each for each in steps if each not in done]
                done += new
                top = next(fillings(above, {type}))
                cards += [(type, top | {"steps": [each]}) for each in new or steps[:1]]
    return cards


@pytest.mark.parametrize("group", dict.fromkeys(it.group["en"] for it in SENTENCES.values()))
def test_every_filling_compiles_with_no_warning_and_is_read_back_as_itself(group):
    beside = [{"id": "needs", "blanks": {"kind": "moon"}, "steps": []}]
    forms = [
        {"printed": {"type": type, "name": "Card"}, "sentences": [*beside * it.is_weak, filled]}
        for it in SENTENCES.values()
        if it.group["en"] == group
        for type, filled in every_card(it)
    ]
    for number, form in enumerate(forms):
        form["printed"]["id"] = f"card_{number}"
    scripts = [script_of(form) for form in forms]
    made = deck("creepers").with_cards(joined(scripts))
    lines = joined(scripts).split("\n")
    assert [(it.message, lines[it.line - 1]) for it in made.warnings] == []
    for form, script in zip(forms, scripts, strict=True):
        read = form_of(made.cards[form["printed"]["id"]])
        assert script_of(read) == script and "'piece'" not in str(read)
        assert made.describe(form["printed"]["id"])


@pytest.mark.parametrize("sentence", SENTENCES.values(), ids=SENTENCES)
def test_both_languages_and_the_script_have_the_same_blanks(sentence):
    in_the_script = {*BLANK.findall(str(sentence.template))} - {"steps"}
    assert {*BLANK.findall(sentence.words["cs"])} == {*sentence.blanks} == in_the_script
    assert all(value in options_of(blank) for blank, value in sentence.starts.items())
    assert all(words.endswith(":") == sentence.has_steps for words in sentence.words.values())
    assert every_card(sentence)


@pytest.mark.parametrize("name", [*BUNDLED, "quayside"])
def test_a_copy_of_any_bundled_card_does_what_that_does(name):
    cards = deck(name).cards
    forms = {id: form_of(card) for id, card in cards.items()}
    for id, form in forms.items():
        form["printed"]["id"] = f"my_{id}"
    made = deck(name).with_cards(joined([script_of(form) for form in forms.values()]))
    for id in cards:
        assert sorted(made.describe(f"my_{id}").split()) == sorted(made.describe(id).split())


def test_what_no_sentence_says_is_kept_as_script_beside_the_sentences():
    effect = "draw numeral(3)\nshuffle you.hand\ngive 1 card to you.left"
    card = {"id": "x", "type": "action", "name": "X", "numbers": {"fuse": 2}, "effect": effect}
    steps = [
        {"id": "draw", "blanks": {"count": "3"}, "steps": []},
        {"piece": "shuffle you.hand"},
        {"id": "give", "blanks": {"mine": "1 card", "receiver": "you.left"}, "steps": []},
    ]
    assert form_of(deck("standard").with_cards([card]).cards["x"])["sentences"] == [
        {"piece": {"numbers": {"fuse": 2}}},
        {"id": "effect", "blanks": {}, "steps": steps},
    ]


def test_a_condition_with_an_or_keeps_its_meaning_beside_another():
    tests = [{"piece": {"condition": "you have milk or you have sun"}}]
    tests.append({"id": "lacks", "blanks": {"kind": "moon"}})
    script = script_of({"printed": {"id": "x"}, "sentences": tests})
    assert script == "id: x\ncondition: (you have milk or you have sun) and you have no moon\n"


def test_the_sentences_that_browsers_have_stored_still_say_the_same():
    """The file has a card for each sentence. Add to it, and change nothing in it."""
    stored = json.loads((ROOT / "tests" / "web" / "stored_sentences.json").read_text("utf-8"))
    assert SENTENCES.keys() <= {form["printed"]["id"][3:] for form, _ in stored}
    for form, was in stored:
        assert script_of(form) == was
    assert deck("creepers").with_cards("---\n".join(was for _, was in stored)).warnings == []
