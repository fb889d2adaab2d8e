"""What the server does for a visitor's own cards, and for a table's meta rules."""

import io
import zipfile
from base64 import b64decode, b64encode

import pytest

import fluxx_core as fluxx
from fluxx_core.web import limits
from fluxx_core.web.maker.pack_files import scripts_in
from fluxx_core.web.requests import ApiError
from tests.support import write
from tests.web.hosting import Server

CUP = "- {id: cup, type: keeper, name: <b>Cup</b>, copies: 3}\n"
TEA = "# A goal.\n- id: tea\n  type: goal\n  name: Čaj\n  text: |\n    # One\n\n  needs: [cup]\n"
DRAW = {"id": "effect", "blanks": {}, "steps": [{"id": "draw", "blanks": {"count": "2"}}]}
FORM = {"printed": {"id": "sip", "type": "action", "name": "No: 1 # *"}, "sentences": [DRAW]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    write(folder / "mine", {"pack.yaml": "id: mine\ninclude: [standard]\n"})
    with Server(folder, "--deck", "mine", decks=["standard", "quayside", "fluxx4"]) as server:
        yield server


def check(server, *cards):
    return server.request("/api/check", {"deck": "standard", "cards": cards})[1]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_cards_are_checked_dealt_and_shown_to_everyone(server):
    reply = check(server, CUP, TEA, FORM)
    [cup], _, [sip] = (each["cards"] for each in reply["verdicts"])
    assert "&lt;b&gt;Cup" in cup["face"]["html"]
    assert (sip["name"], sip["readBack"]) == ("No: 1 # *", "Draw 2 cards.")
    ann = server.make(bots=1, start=True, cards=reply["text"])
    assert ann.game["drawPile"]["size"] == 105 - 4 - 3 - 1  # the Basic Rules lie apart
    made = server.request(f"/api/tables/{ann.id}/cards")[1]["made"]
    assert [each["id"] for each in made["cards"]] == ["cup", "tea", "sip"]


@pytest.mark.parametrize(
    ("faulty", "place"),
    [
        ("id: x\ntype: action\nname: X\neffect: drwa 1", (4, 9)),
        ('id: x\ntype: action\nname: "X\n', (3, 7)),
        ("id: cup\ntype: keeper\nname: X\n", (1, 5)),
    ],
)
def test_a_mistake_has_its_place_in_its_card_and_the_others_are_drawn(server, faulty, place):
    cup, wrong, sip = check(server, CUP, faulty, FORM)["verdicts"]
    assert [(it["line"], it["column"]) for it in wrong["diagnostics"]] == [place]
    assert [len(each["cards"]) for each in (cup, wrong, sip)] == [1, 0, 1]


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ([FORM | {"printed": FORM["printed"] | {"copies": 31}}], "too_many_cards"),
        ([CUP] + ["#" * 1_000] * 10, "cards_too_long"),
        (["#"] * 201, "too_many_cards"),
        ([FORM | {"sentences": [{"id": "unknown"}]}], "malformed"),
        ([FORM | {"sentences": [DRAW | {"steps": [{"id": "draw", "blanks": []}]}]}], "malformed"),
        ([FORM | {"sentences": [{"piece": {"passive": 1}}]}], "malformed"),
        ([{}], "malformed"),
        ([7], "malformed"),
    ],
)
def test_the_limits_hold_and_a_broken_form_is_refused(server, cards, reason):
    assert check(server, *cards)["reason"] == reason


def test_completion_knows_the_other_cards_and_offers_no_pictures(server):
    def words(script, line, column):
        question = {
            "deck": "standard",
            "cards": [CUP, FORM, script],
            "line": line,
            "column": column,
        }
        reply = server.request("/api/complete", question)[1]
        return {word for word, _ in reply["words"]} if "words" in reply else reply["reason"]

    goal = "id: x\ntype: goal\nname: X\n"
    assert {"cup", "milk"} <= words(f"{goal}needs: []", 4, 9)
    assert {"needs: ", "art: ", "back: "} & words(goal, 4, 1) == {"needs: "}
    assert isinstance(words(goal, 9_999, 9_999), set)
    assert words("#" * limits.TYPED_LETTERS, 1, 1) == "cards_too_long"


def test_a_pack_for_the_servers_own_deck_loads_beside_that(server):
    reply = server.request("/api/pack", {"deck": "own-mine", "cards": [CUP, FORM]})[1]
    zipfile.ZipFile(io.BytesIO(b64decode(reply["file"]))).extractall(server.folder)
    deck = fluxx.load_deck(server.folder / "my_cards", allow=[server.folder])
    assert {"cup", "sip", "milk"} <= deck.cards.keys()
    scripts = server.request("/api/unpack", reply)[1]["scripts"]
    assert scripts == [each["script"] for each in check(server, CUP, FORM)["verdicts"]]
    assert server.request("/api/unpack", {"file": b64encode(b"\xff").decode()})[0] == 400


@pytest.mark.parametrize(
    "data",
    [
        f"{CUP}\n{TEA}".encode(),
        f"{CUP}{TEA}".replace("\n", "\r\n").encode("utf-8-sig"),
        f"---\n{CUP}---\n{TEA}".rstrip().encode("utf-16"),
        zipped(
            {"a/pack.yaml": "id: a", "a/1.yaml": CUP, "a/x/2.YML": TEA, "a/locales/cs.yaml": "x"}
        ),
        zipped({"a.yaml": CUP + TEA, "__MACOSX/._a.yaml": "\0", "a.png": "\0"}),
    ],
    ids=["plain", "windows", "utf-16", "pack", "macos"],
)
def test_a_file_is_cut_into_its_cards_as_they_were_written(data):
    assert scripts_in(data) == [CUP, TEA]


@pytest.mark.parametrize(
    "text",
    [
        "- &a {id: a, type: keeper, name: A}\n- {<<: *a, id: b}\n",
        "id: a\nwhen:\n- {event: turn_ends, do: draw 1}\n- {event: turn_starts, do: draw 1}\n",
        '- id: half\n  name: "written\n# and a note\n',
    ],
)
def test_what_belongs_together_stays_whole(text):
    assert scripts_in(text.encode()) == [text]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "no_pack"),
        (TEA.encode("cp1250"), "no_pack"),
        (zipped({"a.yaml": CUP})[:-9], "no_pack"),
        (zipped({"a.yaml": CUP}, zipfile.ZIP_BZIP2), "no_pack"),
        (zipped({"a.yaml": "#" * (limits.LOADED_BYTES + 1)}), "too_long"),
        (b"- a\n" * 201, "too_many_cards"),
    ],
    ids=["empty", "code page", "cut short", "bzip2", "large", "many"],
)
def test_any_other_file_is_refused(data, reason):
    with pytest.raises(ApiError, match=reason):
        scripts_in(data)


def test_a_card_of_a_packs_own_type_has_its_name_and_colour(server):
    table = server.make(deck="quayside")
    squall = server.request(f"/api/tables/{table.id}/cards")[1]["cards"]["squall"]
    assert squall["type"] == "Hazard" and "fluxx-red" in squall["html"]


@pytest.mark.parametrize(
    ("deck", "switched", "rules"),
    [
        ("quayside", [], ["basic_rules"]),
        ("quayside", ["calm_waters"], ["basic_rules", "calm_waters"]),
        ("fluxx4", ["rules_escalation"], ["basic_rules"]),
    ],
)
def test_meta_rules_stay_switched_for_a_game_after_a_restart(server, deck, switched, rules):
    ann = server.make(deck=deck, bots=1, switched=switched)
    server.kill()
    server.start()
    ann = ann.again().send("begin", games=0)
    shown = [card["id"] for card in ann.until(lambda: ann.game).game["rules"]]
    assert sorted(shown) == rules
