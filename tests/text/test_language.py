import re

import pytest

import fluxx_core as fluxx
from fluxx_core.text import _templates
from tests.support import DECKS, NAMES, decisions, deck, play, start, write
from tests.sweeps import some


def test_czech_has_every_sentence_with_the_same_arguments():
    def arguments(code):
        return {
            key: set(re.findall(r"(?<=\{)\w+(?=\})", str(text)))
            for key, text in _templates(code).items()
        }

    assert arguments("cs") == arguments("en")


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("name", DECKS)
def test_every_prompt_label_and_event_has_a_whole_sentence(name, language):
    for seed in some(range(3), 3, DECKS.index(name)):
        game, texts = fluxx.Game(deck(name), NAMES[:3], seed=seed), []
        for decision in decisions(game, seed, 200):
            asked = game.view(decision.player, language=language).decision
            labels = [detail.label.text for detail in asked.details]
            assert len(labels) == len(decision.options)
            texts += [asked.prompt.text, *labels]
        texts += [event.text for event in game.events("p0", language=language)]
        texts += [sentence.text for sentence in game.story("p0", language=language)]
        assert [text for text in texts if not text or re.search(r"[{}]|None|[!?]\.", text)] == []


def test_counts_take_their_plural_and_hidden_cards_go_unnamed():
    game = play(
        start(
            rules=["draw_2"], hands={"ann": ["draw_5"]}, draw=["sun", "moon", "eye", "love", "time"]
        ),
        "draw_5",
    )
    draws = [event.text for event in game.events("bob", language="cs") if event.kind == "drew"]
    assert draws[:2] == ["ann si líže 2 karty.", "ann si líže 3 karty."]
    assert game.events("ann")[1].text == "ann draws The Sun and The Moon."
    assert fluxx.Language(game.deck, "cs").say("cards", count=5) == "5 karet"


def test_a_replaced_card_does_not_inherit_its_translation(tmp_path):
    files = {
        "pack.yaml": "id: mine\ninclude: [{pack: standard, except: [jackpot]}]",
        "cards.yaml": "{id: jackpot, type: action, name: 'Own {player}', effect: draw 1}",
        "locales/de.yaml": "cards: {milk: {name: Milch}}",
    }
    mine = fluxx.load_deck(write(tmp_path, files))
    czech, german = fluxx.Language(mine, "cs-CZ"), fluxx.Language(mine, "de")
    assert (czech.name("jackpot"), czech.name("milk")) == ("Own {player}", "Mléko")
    assert german.say("event.played", player="{card}", card="milk") == "{card} plays Milch."
    assert german.text("milk") == mine.cards["milk"].text
