"""The pages round a game: lost connections, other devices, and the list of one's tables."""

import json
import re

import pytest
import segno
from playwright.sync_api import expect

from tests.language.table import FILLER
from tests.support import play, start
from tests.web.browsing import PHONE, press
from tests.web.hosting import HOSTING, Server, secret_of, store_tables

LOST = "The connection is lost"


def position(**given):
    hands = {"ann": ["bread"], "bob": ["brain"]}
    return start(hands=hands, draw=FILLER, goals=["toast"], **given, **HOSTING)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("coming-back")
    won = play(position(tables={"ann": ["toaster"]}), "bread")
    store_tables(folder, {f"won{number}": won for number in range(9)})
    store_tables(folder, {id: position() for id in ("unfinished", "silent", "devices", "absent")})
    with Server(folder, "--host", "0.0.0.0", pace=60, decks=["standard"]) as server:
        yield server


def test_a_dead_connection_is_noticed_and_a_page_that_is_shown_again_connects_anew(
    server, open_page
):
    def route(socket):
        sockets.append(socket)
        real = socket.connect_to_server()
        real.on_message(lambda text: is_dead or socket.send(text))

    sockets, is_dead = [], False
    ann = open_page(f"{server.url}/t/silent", "ann")
    ann.clock.install()
    ann.route_web_socket("**/socket", route)
    ann.reload()
    expect(ann.locator(".pickable")).to_have_count(2)
    ann.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    while len(sockets) < 2:
        ann.wait_for_timeout(50)
    press(ann, "Players")
    is_dead = True
    ann.clock.run_for(11_100)
    expect(ann.get_by_text(LOST)).to_be_visible()

    ann.on("dialog", lambda question: question.accept())
    press(ann, "Leave the table")
    alert = ann.get_by_role("dialog").get_by_role("alert")
    expect(alert).to_have_text("The server does not answer.")
    is_dead = False
    ann.evaluate("dispatchEvent(new Event('online'))")
    expect(ann.get_by_text(LOST)).to_be_hidden()
    assert ann.get_by_text("The server does not answer.").count() == 0


def test_unfinished_tables_stay_listed_with_their_state_until_they_are_removed(server, open_page):
    page = open_page(f"{server.url}/t/unfinished", "ann")
    expect(page.locator(".prompt")).to_be_visible()
    others = [{"id": id, "title": id} for id in [*(f"won{n}" for n in range(9)), "elsewhere"]]
    page.evaluate(
        """(others) => localStorage.setItem("fluxx.tables",
            JSON.stringify([...others, ...JSON.parse(localStorage.getItem("fluxx.tables"))]))""",
        others,
    )
    page.goto(f"{server.url}/t/elsewhere")
    expect(page.get_by_text("There is no such table")).to_be_visible()
    page.goto(server.url)
    lines = page.locator(".recent li")
    expect(lines).to_have_count(1 + 8 + 1)
    expect(lines.first).to_contain_text(re.compile(r"Fluxx 5.0: ann and bobYour turn · .*\d:\d\d"))
    expect(lines.nth(1)).to_contain_text("Won by ann")
    expect(lines.last).to_contain_text("Not on this server now")
    lines.nth(1).get_by_role("button").dblclick(delay=50)
    page.reload()
    expect(lines).to_have_count(9)


def test_the_first_pages_error_goes_when_the_server_is_back(server, open_page):
    page = open_page(server.url)
    expect(page.get_by_label("Deck")).to_be_visible()
    page.route("**/api/**", lambda route: route.abort())
    press(page, "Make the table")
    expect(page.get_by_role("alert")).to_have_text("The server does not answer.")
    page.unroute("**/api/**")
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_seat_goes_to_a_phone_by_a_qr_code_or_on_request_and_is_withdrawn(server, open_page):
    ann = open_page(f"{server.url}/t/devices", "ann")
    press(ann, "Players")
    press(ann, "Play on another device")
    link = ann.get_by_label("This link opens your seat").input_value()
    rows = [list(row) for row in segno.make_qr(link).matrix_iter()]
    canvas = ann.locator(f"qr-code[link={json.dumps(link)}] canvas")
    expect(canvas).to_have_js_property("width", len(rows))
    pixels = canvas.evaluate(
        "(it) => [...it.getContext('2d').getImageData(0, 0, it.width, it.height).data]"
    )
    assert [int(red == 0) for red in pixels[::4]] == [dot for row in rows for dot in row]
    press(ann, "Close")

    phone = open_page(link.replace("127.0.0.2", "127.0.0.1"), **PHONE)
    expect(phone.locator(".hand .pickable")).to_have_count(2)
    expect(ann.get_by_text("Your seat has been opened on another device.")).to_be_visible()
    press(ann, "Close it on all other devices")
    expect(phone.get_by_text("Your seat was closed on this device.")).to_be_visible()
    expect(phone.locator(".hand")).to_have_count(0)

    phone.get_by_text("I already have a seat here").tap()
    phone.get_by_label("Your seat").select_option("bob")
    press(phone, "Ask for it")
    code = re.search(r"\d{4}", phone.get_by_text("You have asked for").inner_text())[0]
    expect(ann.get_by_text(f"the number {code} asks for bob")).to_be_visible()
    press(ann, "Let them in")
    expect(phone.locator(".hand")).to_contain_text("The Brain")


def test_the_host_who_opens_the_shared_link_is_led_to_their_seat(server, open_page):
    ann = open_page(server.url)
    press(ann, "Make the table")
    link = ann.get_by_label("Send your friends this link").input_value()
    assert link.startswith(f"http://127.0.0.2:{server.port}/")

    def from_the_servers_own_address(route):
        route.on_message(lambda text: route.send(json.dumps(visit(json.loads(text)["secret"]))))

    def visit(secret):
        with server.socket(link.rpartition("/")[2], source="127.0.0.2") as socket:
            socket.send(json.dumps({"secret": secret}))
            return json.loads(socket.recv())

    ann.route_web_socket("ws://127.0.0.2*/**", from_the_servers_own_address)
    ann.goto(link)
    expect(ann.locator(".seat-list")).to_contain_text("Playeryou")


def test_a_double_click_removes_one_person_who_is_told(server, open_page):
    host = server.make()
    ann, questions = open_page(f"{server.url}/t/{host.id}#seat={secret_of('key')}"), []
    expect(ann.get_by_role("alert")).to_contain_text("has been used or withdrawn")
    host.send("offer_seat", key=secret_of("key")).catch_up()
    ann.goto(f"{server.url}/t/{host.id}#seat={secret_of('key')}")
    bob = open_page(f"{server.url}/t/{host.id}")
    press(bob, "Sit down")
    expect(ann.locator(".seat-list li")).to_have_count(2)
    host.friend("Cy")
    expect(ann.locator(".seat-list li")).to_have_count(3)
    ann.on("dialog", lambda question: (questions.append(question.message), question.accept()))
    ann.get_by_role("button", name="Remove").first.dblclick(delay=200)
    expect(bob.get_by_text("You have no seat here any more")).to_be_visible()
    assert [it["name"] for it in host.catch_up().table["seats"]] == ["Ann", "Cy"]
    assert questions == ["Remove Player 2 from the table?"]


def test_whoever_waits_for_an_absent_player_is_offered_a_bot(server, open_page):
    bob = open_page(f"{server.url}/t/absent", "bob", **PHONE)
    press(bob, "ann is away: let a bot play")
    expect(bob.locator(".seat.active .tags")).to_contain_text("bot")
