"""Following a hint gives what was meant, and one mistake gives one message."""

import json
import re

import pytest

import fluxx_core as fluxx
from fluxx_core.editing.fixing import with_fixes
from fluxx_core.wording import closest
from tests.support import deck, errors_of, write

MANIFEST = "id: mine\ninclude: [standard]\n"
ACTION = "id: trick\ntype: action\nname: Trick\n"
DRAWING = ACTION + "effect: draw 1\n"
KEEPER = "id: trick\ntype: keeper\nname: Trick\nallow: W404\n"
GOAL = "id: trick\ntype: goal\nname: Trick\n"
SCENARIO = "scenarios:\n- name: Test\n  "


def followed(text, found):
    """The text with the hint's first offer in place of what the message marks."""
    lines = text.split("\n")
    line, offer = lines[found.line - 1], re.search("`([^`]+)`", found.hint)[1]
    lines[found.line - 1] = line[: found.column - 1] + offer + line[found.end_column - 1 :]
    return "\n".join(lines)


def check(template, folder, file="a.yaml"):
    """In the template, `«wrong→right»` is the mistake and what was meant."""
    wrong, right = (re.sub("«(.*?)→(.*?)»", part, template) for part in (r"\1", r"\2"))
    [found] = fluxx.validate(write(folder, {"pack.yaml": MANIFEST} | {file: wrong}))
    assert followed(wrong, found) == right
    assert with_fixes(wrong.encode(), [found.fix])[0].decode() == right
    assert fluxx.validate(write(folder, {file: right})) == []


SCRIPTS = """\
discard keepers where «it is milk or bread→it is in [milk, bread]»
discard keepers where «it is milk or bread or food→it is in [milk, bread, food]»
discard keepers where «it is milk and bread→it is in [milk, bread]»
discard keepers where «it is not milk or bread→it is not in [milk, bread]»
discard keepers where «it is not milk and food→it is not in [milk, food]»
discard keepers where «it is in [sun, moon] or milk→it is in [sun, moon, milk]»
discard you.hand where «it is keeper and food→it is keeper and it is food»
discard keepers where it.face_up and «it is milk or bread→it is in [milk, bread]»
discard keepers where «it is milk or bread→it is in [milk, bread]» and it.face_up
discard keepers where «milk or bread→it is in [milk, bread]»
discard keepers where «food→it is food»
discard keepers where not «milk→it is milk»
discard keepers where «it.owner is you or you.next→it.owner is in [you, you.next]»
discard rules where «it.slot is "draw" or "play"→it.slot is in ["draw", "play"]»
if «count(rules) is 1 or 2→count(rules) is in [1, 2]»
if «milk→you have milk»
if «you.keepers→any(you.keepers)»
if «count(rules)→count(rules) > 0»
discard keepers where it is milk or «any(bread)→it is bread»
if «any(milk)→you have milk»
draw count(«food→keepers where it is food»)
draw «you.hand→count(you.hand)»
draw «number→count»(rules)
draw «cont→count»(rules)
discard «food→one of keepers where it is food»
discard «jackpot→all_cards where it is jackpot»
discard «a keeper→one of you.keepers»
discard «2 food→2 of you.keepers where it is food»
opponents discard «1 action→one of it.hand where it is action»
take «a keeper→one of opponents.keepers»
take «1→one of (one of opponents).hand»
discard «milk or bread→one of [milk, bread]»
discard «a random card→random(you.hand)»
discard «any number of→some of» you.hand
give 1 to «another player→one of opponents»
«give 1 to you.next.hand→move 1 to you.next.hand»
swap you.hand with «opponent→(one of opponents)».hand
play «the top card of the deck→first(draw_pile)»
you.next reveals «1→1 card»
«each other player→opponents» discards 1
«every player→players» draws 1
«you can→you may» draw 1
«you.next loses→add you.next to eliminated»
«you.next skips a turn→add you.next to turn.skips»
«take another turn→add you to turn.queue»
«remove you from turn.skips→set turn.skips to turn.skips where it is not in you»
«turn.played = 0→set turn.played to 0»
«turn.played += 1→add 1 to turn.played»
if count(rules) «=→is» 2
if count(rules) «==→is» 2
if «turn.number != →turn.number is not »2
if you «have at least 2→have 2» food
if «you don't have →you have no »milk
if «opponents have milk→any(opponents where it has milk)»
if «you have 5 cards→count(you.hand) >= 5»
if you have «[milk, bread]→2 of [milk, bread]»
discard «rules and goals→[rules, goals]»
discard «your hand→you.hand»
discard «my keepers→you.keepers»
discard «opponents keepers→opponents.keepers»
discard «you.next's hand→you.next.hand»
discard «all keepers→keepers»
discard keepers where «it is (milk or bread)→it is in [milk, bread]»
discard keepers where it «is milk, sun or bread→is in [milk, sun, bread]»
discard keepers where «it is milk or is bread→it is milk or it is bread»
discard you.hand where it is «keepers→keeper»
discard you.hand where it is «rules→rule»
discard «rule→one of rules»
reveal you.hand to «all→players»
discard «hand→you.hand»
discard «you→you.hand»
discard «players where it.winning→(players where it.winning).hand»
discard you.«hands→hand»
discard keepers where «owner→it.owner» is you
discard keepers where it is «The Brain→brain»
discard keepers where it is «the brain→brain»
discard keepers where it is «the_brain→brain»
discard keepers where it is «"The Brain"→brain»
discard keepers where it is «"milk"→milk»
discard keepers where it is in [«Milk→milk», bread]
discard keepers «wher→where» it is milk
discard keepers where it «is a food→is food»
discard rules where it.slot is «draw→"draw"»
if turn.phase is «main→"main"»
if turn.phase is «"mian"→"main"»
if turn.phase is «"Main"→"main"»
if turn.phase is in «["mian", "end"]→["main", "end"]»
shuffle «discard_pile→discards»
shuffle «drawPile→draw_pile»
shuffle «the draw pile→draw_pile»
move first(discards) to «you.keepers→you.table»
move this «into→to» you.hand
deal keepers to «players.keepers→players.table»
swap you.hand «and→with» you.next.hand
«dicsard→discard» rules
«destroy→discard» rules
«Draw→draw» 2
«subtract 1 from→add -1 to» turn.played
«you.next is eliminated→add you.next to eliminated»
«everyone loses→end game»
«for each→for» one in keepers
«move your hand to the discard pile→move you.hand to discards»
«steal a keeper from another player→take one of opponents.keepers»
«trash a keeper in play→discard one of keepers»
«swap hands with the player on your left→swap you.hand with you.left.hand»
«draw a card for each keeper you have→draw count(you.keepers)»
«look at the top 3 cards of the deck→reveal first(draw_pile, 3) to you»
«everyone passes a card to the left→everyone gives a card to it.left»
«skip the next player→add you.next to turn.skips»
«discard 2 random cards→discard random(you.hand, 2)»
«give one of my.keepers to an opponent→give one of you.keepers to one of opponents»
give 1 card to «someone else→one of opponents»
play «a keeper→one of you.hand where it is keeper»
play «goal→one of you.hand where it is goal»
reveal «a goal→one of you.hand where it is goal»
take «action→one of opponents.hand where it is action»
move «a keeper→one of opponents.keepers» to you.table
swap one of you.keepers with «a keeper→one of opponents.keepers»
you.next takes «a keeper→one of (players as other where other is not you.next).keepers»
draw «cards→2 cards»
discard «everything→you.hand»
you.next discards «their hand→you.next.hand»
everyone discards «their hand→it.hand»
«gain 2 cards→draw 2 cards»
«lose 1 keeper→discard one of you.keepers»
«you.next loses a keeper→you.next discards one of you.next.keepers»
«each opponent discards a keeper→opponents discards one of it.keepers»
«pass 1 card to the left→give 1 card to you.left»
«skip turn→add you to turn.skips»
«eliminate a player→add one of players to eliminated»
«remove milk from play→discard milk»
if «hand→count(you.hand)» > 3
if «you have the most keepers→you are most(players, count(it.keepers))»
"""


@pytest.mark.parametrize("script", SCRIPTS.splitlines())
def test_a_hint_in_a_script(script, tmp_path):
    body = "\n    draw 1" * bool(re.match("«?(if|for) ", script))
    check(f"{ACTION}effect: |\n  {script}{body}\n", tmp_path)


@pytest.mark.parametrize(
    "card",
    [
        GOAL + "needs: [milk, «The Brain→brain»]",
        GOAL + "needs: [milk, «the_brain→brain»]",
        GOAL + "needs: [milk, «The Brian→brain»]",
        GOAL + "needs: [milk, «toast_r→toaster»]",
        GOAL + "needs: [milk, «Food→food»]",
        GOAL + "needs: [«two food→2 food»]",
        GOAL + "needs: [milk, «any food→food»]",
        GOAL + "needs: [milk or «bred→bread»]",
        GOAL + "«requires→needs»: [milk, bread]",
        GOAL + "«requires→condition»: count(you.hand) is 0",
        GOAL + "needs: [«Šálek→cup»]\n---\n{id: cup, type: keeper, name: Šálek}",
        GOAL + "condition: «win if you have milk but no sun→you have milk and you have no sun»",
        KEEPER + "passive: «this cannot be stolen→add opponents to this.safe_from»",
        KEEPER + "passive: «draw 1 extra card each turn→add 1 to draw_count»",
        KEEPER + "passive: «play 2 cards per turn→set play_count to 2»",
        KEEPER + "passive: «you can't win→set you.can_win to false»",
        KEEPER + "passive: «nobody can win→set players.can_win to false»",
        KEEPER + "passive: add 1 to «draw→draw_count»",
        KEEPER + "passive: set «hand limit→hand_limit» to 3",
        DRAWING + "«description→text»: Hello",
        DRAWING + "«flavor→text»: Hello",
        ACTION + "«actions→effect»: draw 1",
        DRAWING + "«count→copies»: 2",
        DRAWING + "«number→copies»: 2",
        DRAWING + "copies: «2.0→2»",
        DRAWING + "tags: «Hot, Cold→[hot, cold]»",
        DRAWING + "allow: «w301→W301»",
        "id: trick\ntype: action\n«title→name»: Trick\neffect: draw 1",
        "id: «Players→the_players»\ntype: action\nname: Trick\neffect: draw 1",
        "id: «\uff43up→cup»\ntype: action\nname: Trick\neffect: draw 1",
        "id: trick\ntype: «Meta Rule→meta»\nname: Trick\npassive: add 1 to draw_count",
        KEEPER + "power: {«effect→do»: draw 1}",
        KEEPER + "when: [{«on→event»: card_played, do: discard event.card}]",
        KEEPER + "when: [{event: «turn_begins→turn_starts», do: draw 1}]",
        KEEPER + "when: [{event: «Turn Start→turn_starts», if: event.player is you, do: win}]",
        KEEPER + "when: [{event: «card_plaid→card_played», do: discard event.card}]",
        KEEPER + "before: [{event: «card_move→card_moved», do: set event.card to this}]",
    ],
)
def test_a_hint_on_a_card(card, tmp_path):
    check(card, tmp_path)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("pack.yaml", "id: mine\n«extends→include»: [standard]"),
        ("pack.yaml", "id: mine\ninclude: [«standart→standard»]"),
        ("pack.yaml", "id: mine\ninclude: [{pack: standard, «exclude→except»: jackpot}]"),
        ("pack.yaml", "id: mine\ninclude: [{pack: standard, except: [«Jackpot!→jackpot»]}]"),
        ("locales/cs.yaml", "cards:\n  «The Brain→brain»: {name: Mozek}"),
        ("locales/cs.yaml", "cards:\n  brain: {«description→text»: Mozek}"),
        ("scenarios/a.yaml", SCENARIO + "steps: [«expct→expect»: {turn: ann}]"),
        ("scenarios/a.yaml", SCENARIO + "steps: [expect: {«deck→draw»: []}]"),
        ("scenarios/a.yaml", SCENARIO + "steps: [expect: {draw: [«The Sun→sun»]}]"),
        ("scenarios/a.yaml", SCENARIO + "steps: [«al→Al»: milk]\n  given: {players: [Al, Bo]}"),
    ],
)
def test_a_hint_in_another_file(file, text, tmp_path):
    check(text, tmp_path, file)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("cancel an action", "`reactions: [{event: card_played"),
        ("cancel the last card played", "the form is `cancel`"),
        ("reverse the turn order", "`until turn_ends`"),
        ("gain 2 points", "a player has no `points`"),
        ("give 1 card to each player", "`for rival in opponents`"),
    ],
)
def test_no_fix_leads_to_another_error(line, advice):
    [found] = errors_of(f"{ACTION}effect: {line}")
    assert found.fix is None
    assert advice in found.hint


def test_a_hint_in_a_routine_is_tried_too(tmp_path):
    write(tmp_path, {"a.yaml": ACTION + "effect: run fill"})
    check(MANIFEST + "routines: {fill: {do: draw «hand→count(you.hand)»}}", tmp_path, "pack.yaml")


@pytest.mark.parametrize("line", ["draw 5", "draw 5 fresh cards", "play 2"])
def test_a_second_statement_is_not_taken_for_a_rule_of_that_name(line):
    found = errors_of(f"{ACTION}effect: discard you.hand and {line}")
    assert not [it for it in found if it.fix and it.fix.is_sure]


@pytest.mark.parametrize(("card", "place"), [(ACTION, "until turn_ends"), (KEEPER, "passive:")])
def test_a_setting_in_an_effect_is_sent_where_it_lasts(card, place):
    [found] = errors_of(f"{card}effect: set hand_limit to 3")
    assert f"`{place}`" in found.hint


@pytest.mark.parametrize(
    "line",
    [
        "discard one of random(you.hand, 1)",
        "discard size of random(you.hand, 1)",
        "give size cards to one of random(opponents, 1)",
        "take two keepers from discards",
        "reveal some of you.hand to everyone",
    ],
)
def test_a_sound_line_is_not_reworded(line):
    cards = deck("standard").with_cards(f"{ACTION}effect: |\n  let size be 1\n  {line}")
    assert "trick" in cards.cards


def test_every_card_is_found_by_its_printed_name():
    for name in ("standard", "star"):
        keepers = [card for card in deck(name).cards.values() if card.type == "keeper"]
        goals = [
            {"id": f"g{n}", "type": "goal", "name": "G", "needs": [card.name]}
            for n, card in enumerate(keepers)
        ]
        hints = [found.hint for found in errors_of(json.dumps(goals), name)]
        assert hints == [f"did you mean `{card.id}`?" for card in keepers]


@pytest.mark.parametrize("needs", ["milk, cookies", "Milk and Cookies", "[milk + cookies]"])
def test_several_needs_in_one_text(needs):
    [found] = errors_of(f"{GOAL}needs: {needs}")
    assert found.hint == "write `needs: [milk, cookies]`"


@pytest.mark.parametrize(
    ("word", "known"), [("lose", "else"), ("draw_9", "draw_2"), ("turn_begins", "turn_ends")]
)
def test_a_word_that_only_looks_alike_is_not_offered(word, known):
    assert closest(word, [known]) is None


@pytest.mark.parametrize(
    ("sentence", "keys"),
    [
        ("at the start of my turn draw 1 extra card", "turn_starts, for: you, do: draw 1 card"),
        ("at the end of each turn, draw 1", "turn_ends, do: draw 1"),
        (
            "when you play a goal draw 1",
            "card_played, for: you, if: event.card is goal, do: draw 1",
        ),
        (
            "whenever an opponent plays a card they discard 1 card",
            "card_played, for: opponents, do: event.player discard 1 card",
        ),
    ],
)
def test_a_sentence_that_starts_with_its_moment(sentence, keys):
    [found] = errors_of(f"{KEEPER}passive: {sentence}")
    assert f"`when: [{{event: {keys}}}]`" in found.hint
    deck("standard").with_cards(f"{KEEPER}when: [{{event: {keys}}}]")


@pytest.mark.parametrize(
    ("sentence", "lines"),
    [
        ("Draw 2 cards and play 1 card.", ["draw 2 cards", "play 1 card"]),
        ("if you have milk, draw 2", ["if you have milk", "  draw 2"]),
        ("draw 2 if you have milk", ["if you have milk", "  draw 2"]),
        ("if I have no keepers draw 3", ["if you have no keepers", "  draw 3"]),
        ("discard you.hand and draw 5 new cards", ["discard you.hand", "draw 5 cards"]),
        ("play 2 more cards", ["until turn_ends", "  add 2 to play_count"]),
        (
            "shuffle the discard pile into the deck",
            ["move discards to draw_pile", "shuffle draw_pile"],
        ),
    ],
)
def test_a_sentence_that_takes_several_lines(sentence, lines):
    [found] = errors_of(f"{ACTION}effect: {sentence}")
    offers = re.findall("(indented )?`([^`|]+)`", found.hint.partition(": ")[2])
    assert ["  " * bool(indented) + line for indented, line in offers] == lines
    script = "".join(f"\n  {line}" for line in lines)
    deck("standard").with_cards(f"{ACTION}effect: |{script}")


def test_a_key_that_is_there_already_is_not_offered():
    [found] = errors_of(ACTION + "text: Draw.\nflavor: Tasty.")
    assert found.hint == "this card has `text` already: put it there, or delete it"


@pytest.mark.parametrize(
    "text",
    [
        "keepers:\n  kettle: {name: Kettle}\nactions:\n  spill: {name: Spill, effect: draw 1}",
        "Keepers:\n- {id: kettle, name: Kettle}\nNew Rules:\n- {id: a, name: A}",
        "kettle: {type: keeper, name: Kettle}\nspill: {type: action, name: Spill}",
        "- kettle: {type: keeper, name: Kettle}\n- spill: {type: action, name: Spill}",
        "name: Mine\ncards:\n  kettle: {type: keeper, name: Kettle}",
    ],
)
def test_grouped_cards_are_one_mistake(text, tmp_path):
    files = {"pack.yaml": MANIFEST, "a.yaml": text, "b.yaml": GOAL + "needs: kettle"}
    [found] = fluxx.validate(write(tmp_path, files))
    assert (found.code, "flat list" in found.message) == ("E101", True)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.yaml", KEEPER + "when: {event: nonsense, if: event.card is milk, do: win}"),
        ("a.yaml", KEEPER + "when: {event: nonsense, do: discard event.cards}"),
        ("a.yaml", KEEPER + "when: {event: card_drawn, do: discard event.card}"),
        ("a.yaml", KEEPER + "when: {event: [turn_ends], if: event.player is you, do: win}"),
        ("a.yaml", KEEPER + "when: {hears: turn_ends, if: event.player is you, do: win}"),
        ("a.yaml", KEEPER + "when: {hears: turn_ends, do: win}"),
        ("a.yaml", KEEPER + "power: {aim: keepers, per_target: 1, do: discard target}"),
        ("a.yaml", KEEPER + "power: {perform: draw 1}"),
        ("a.yaml", KEEPER + "numbers: {fuse: three}\neffect: draw this.fuse"),
        ("a.yaml", KEEPER + "when: {event: stolen, do: event.thief draws 1}"),
        ("a.yaml", ACTION + 'effect: discard keepers where it is "milk" or "bread"'),
        ("a.yaml", GOAL + "wants: [milk]"),
        ("a.yaml", ACTION + "effect: discard milk or bread"),
        ("scenarios/a.yaml", SCENARIO + "steps: [expect: {colour: red}]"),
        ("scenarios/a.yaml", SCENARIO + "moves: [ann: milk]"),
    ],
)
def test_one_mistake_gives_one_error(file, text, tmp_path):
    assert len(fluxx.validate(write(tmp_path, {"pack.yaml": MANIFEST, file: text}))) == 1


def test_a_misspelt_exception_makes_no_twin(tmp_path):
    manifest = "id: mine\ninclude: [{pack: standard, except: jakpot}]"
    files = {"pack.yaml": manifest, "a.yaml": ACTION.replace("trick", "jackpot")}
    assert [found.code for found in fluxx.validate(write(tmp_path, files))] == ["E109"]


def test_any_of_a_bare_kind_loads_with_a_warning():
    def codes(script):
        larger = deck("standard").with_cards(f"{ACTION}effect: {json.dumps(script)}")
        return [found.code for found in larger.warnings]

    assert codes("discard keepers where it is milk or any(bread)") == ["W304"]
    assert codes("choose wanted from card_names\nif any(wanted)\n  draw 1") == []
