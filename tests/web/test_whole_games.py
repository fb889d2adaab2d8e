"""Whole games in browsers: on a phone's screen, and among three people through a restart."""

import json
import random
import time
from functools import cache
from itertools import islice
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import fluxx_core as fluxx
from tests.support import LEFT_OUT, deck
from tests.web.browsing import PHONE, inspect, press, take_a_turn
from tests.web.firefox import FIREFOX, started_firefox
from tests.web.hosting import HOSTING, PATIENCE, Server, secret_of, store_tables, stored_table

pytestmark = [pytest.mark.slow, pytest.mark.browser]

NAMES = ["Ann", "Bob", "Cy"]
GAMES = [(name, code) for name in ("star", "expedition") for code in ("en", "cs")]
VERDICTS = {"en": ("You win!", "{} wins!"), "cs": ("Vyhráváš!", "Vyhrává {}!")}
MOST_QUESTIONS = 45  # to Ann, in one game
DOUBLE_TAP_SECONDS = 0.4  # a button ignores the second half of a double tap


def new_game(name, seed):
    return fluxx.Game(deck(name), NAMES, seed=seed, **HOSTING)


def random_game(name, seed):
    """Returns the kinds of question that Ann gets and all answers; or None unless it is short."""
    game, dice, prompts, answers = new_game(name, seed), random.Random(seed), [], []
    while game.decision and len(prompts) < MOST_QUESTIONS:
        asked = game.view(game.decision.player).decision
        answer = dice.choice(asked.options)
        if asked.picks[1] > 1:
            items = [each for each in asked.options if each != "done"]
            if len(items) < asked.picks[1]:
                return None
            answer = dice.sample(items, dice.randint(*asked.picks))
        if asked.player == "Ann":
            prompts.append((asked.prompt.key, isinstance(answer, list), asked.is_formality))
        answers.append(answer)
        game.choose(answer)
    return (set(prompts), answers) if game.winner else None


@cache
def plan_of(name, code):
    """The seed and answers of a short game that asks Ann many kinds of question."""
    tries = ((seed, random_game(name, seed)) for seed in map(f"{code}{{}}".format, range(1_000)))
    games = dict(islice((each for each in tries if each[1]), 4))
    seed = max(games, key=lambda seed: len(games[seed][0]))
    return seed, games[seed][1]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    for name, code in GAMES:
        game = new_game(name, plan_of(name, code)[0])
        tables = {f"{name}-{code}-{browser}": game for browser in ("chromium", "firefox")}
        store_tables(folder, tables, deck=name, language=code, chance=600)
    with Server(folder, pace=60, decks=["standard"]) as server:
        yield server


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    if not FIREFOX:
        pytest.skip(f"{LEFT_OUT}Firefox")
    with started_firefox(tmp_path_factory.mktemp("firefox")) as firefox:
        yield firefox


def answer_by_touch(phone, asked, answer):
    def tap(selector):
        phone.tap(*inspect(phone, "middleOf", f".dock {selector}"))

    is_several = isinstance(answer, list)
    options = [each for each in asked.options if not (is_several and each == "done")]
    assert inspect(phone, "faults", {"question": f"1.{asked.number}", "options": options}) == []
    if is_several:
        if inspect(phone, "has", ".dock.keeping"):
            tap("[data-key=keeping]")
        for option in answer:
            tap(f"[data-option={json.dumps(option)}]")
            if inspect(phone, "has", ".reader"):
                phone.tap(*inspect(phone, "middleOf", ".reader .close"))
        tap("[data-key=confirm]")
        return
    button = f"[data-option={json.dumps(answer)}]"
    is_a_card = inspect(phone, "has", f".dock .face{button}")
    if not is_a_card:
        time.sleep(max(0, phone.pressed_at + DOUBLE_TAP_SECONDS - time.monotonic()))
    tap(button)
    if is_a_card:
        assert inspect(phone, "textOf", ".reader .name, .reader .fluxx-back")
        assert inspect(phone, "smallTexts") == []
        tap(f".selected {button}")


def play_by_touch(phone, server, id):
    """Plays Ann's part of the planned game on the phone, and checks each screen."""
    name, code, _ = id.split("-")
    seed, answers = plan_of(name, code)
    game = new_game(name, seed)
    clients = {each: server.visit(id, secret_of(each)) for each in NAMES}
    phone.pressed_at = 0
    for answer in answers:
        asked, client = game.decision, clients[game.decision.player]
        client.until(lambda: (client.question or {}).get("number") == asked.number)  # noqa: B023
        if asked.player == "Ann":
            answer_by_touch(phone, asked, answer)
            phone.pressed_at = time.monotonic()
        else:
            field = "options" if isinstance(answer, list) else "option"
            client.send("answer", epoch=1, number=asked.number, **{field: answer})
        client.until(lambda: (client.question or {}).get("number") != asked.number)  # noqa: B023
        game.choose(answer)
    verdict = VERDICTS[code]["Ann" not in game.outcome.winners].format(game.winner)
    assert inspect(phone, "textOf", ".over .prompt") == verdict
    assert game.story("Ann", language=code)[-1].text in inspect(phone, "textOf", ".ending")
    assert inspect(phone, "middleOf", "[data-key=again]") and inspect(phone, "smallTexts") == []


@pytest.mark.parametrize(("name", "code"), GAMES)
def test_on_a_phone_every_answer_is_in_reach_and_every_text_readable(name, code, server, open_page):
    id = f"{name}-{code}-chromium"
    page = open_page(f"{server.url}/t/{id}", "Ann", **PHONE)
    play_by_touch(SimpleNamespace(evaluate=page.evaluate, tap=page.touchscreen.tap), server, id)


@pytest.mark.parametrize(("name", "code"), GAMES)
def test_the_same_games_run_in_firefox(name, code, server, firefox):
    id = f"{name}-{code}-firefox"
    firefox.open(f"{server.url}/t/", PHONE["viewport"])
    firefox.evaluate("(it) => localStorage.setItem(...it)", [f"fluxx.seat.{id}", secret_of("Ann")])
    firefox.open(f"{server.url}/t/{id}", PHONE["viewport"])
    play_by_touch(firefox, server, id)
    assert firefox.errors == []


def hand_of(page):
    return page.locator(".hand .card").evaluate_all("(all) => all.map((it) => it.dataset.card)")


def play(pages, count):
    answers, last = 0, time.monotonic()
    while answers < count:
        if given := sum(map(take_a_turn, pages)):
            answers, last = answers + given, time.monotonic()
        assert time.monotonic() - last < PATIENCE, "the game is stuck"


def test_three_people_meet_and_play_through_a_restart(open_page, tmp_path):
    with Server(tmp_path, decks=["standard"], seed=1) as server:
        ann = open_page(server.url)
        ann.get_by_label("Your name").fill("Ann")
        press(ann, "Make the table")
        link = ann.get_by_label("Send your friends this link").input_value()
        pages = [ann, open_page(link, **PHONE), open_page(link, reduced_motion="no-preference")]
        for page, name in zip(pages[1:], NAMES[1:], strict=True):
            page.get_by_label("Your name").fill(name)
            press(page, "Sit down")
            expect(ann.locator(".seat-list")).to_contain_text(name)
        press(ann, "Begin the game")
        play(pages, 5)

        while not any(page.locator(".dock.asked[data-question]").count() for page in pages):
            time.sleep(0.05)
        time.sleep(0.5)
        hands = [hand_of(page) for page in pages]
        server.kill()
        for page in pages:
            expect(page.get_by_text("The connection is lost")).to_be_visible()
        server.start()
        ann.reload()
        for page, name in zip(pages, NAMES, strict=True):
            expect(page.get_by_text("The connection is lost")).to_be_hidden()
            expect(page.locator(".seat").first).to_contain_text(name)
        assert [hand_of(page) for page in pages] == hands
        play(pages, 3)
    assert len(stored_table(tmp_path, link.rpartition("/")[2]).game.history) >= 7
