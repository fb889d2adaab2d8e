"""Names, devices, the host's role, and finding one's tables again."""

import re
import secrets
import shlex
import socket
import subprocess

import pytest

from fluxx_core.web.requests import ApiError
from fluxx_core.web.seats import checked_name, folded
from tests.web.hosting import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("seats")
    with Server(folder, pace=60, decks=["standard"], seed=1, RETURNING_SECONDS=0.5) as server:
        yield server


@pytest.mark.parametrize("name", ["\u3164", "\u115f\u1160", "\u2800", "\ufe0f", "\u200f", "\uffa0"])
def test_a_name_that_shows_nothing_is_refused(name):
    with pytest.raises(ApiError, match="bad_name"):
        checked_name(name)


@pytest.mark.parametrize("name", ["An\u200dn", "Ann\u200c", "Ann\ufe0f", "Ann \u3164", "A\u00adnn"])
def test_names_that_differ_invisibly_are_the_same(name):
    assert folded(checked_name(name)) == folded("Ann")


def test_direction_marks_are_dropped_and_emoji_stay_whole():
    hebrew, scientist = "\u05d3\u05e0\u05d4", "\U0001f9d1\u200d\U0001f52c"
    assert checked_name(f"\u200f{hebrew}\u200e") == checked_name(f"\u202b{hebrew}\u202c") == hebrew
    assert checked_name(scientist) == scientist


def test_a_seats_link_works_once_its_owner_is_told_and_can_withdraw_it(server):
    ann, key = server.make(bots=1, start=True), secrets.token_hex(32)
    ann.send("offer_seat", key=key).until(lambda: ann.table["hasLink"])
    phone = server.visit(ann.id).send("claim_seat", key=key)
    assert phone.until(lambda: phone.game["viewer"]).cards("hand") == ann.cards("hand")
    assert server.visit(ann.id).refusal("claim_seat", key=key) == "link_spent"
    assert ann.until(lambda: ann.table["devices"] == 2).refusal("claim_seat", key=key)
    ann.send("offer_seat", key=key).send("withdraw_seat")
    assert phone.until(lambda: not phone.game["viewer"]).cards("hand", "Ann") == []
    assert phone.refusal("claim_seat", key=key) == "link_spent"
    assert (phone.again().table["you"], ann.again().table["you"]) == (None, "Ann")


def test_leaving_withdraws_a_seat_from_other_devices(server):
    ann, key = server.make(), secrets.token_hex(32)
    ann.send("offer_seat", key=key).catch_up()
    phone = server.visit(ann.id).send("claim_seat", key=key).catch_up()
    ann.send("leave").send("sit", name="Ann").catch_up()
    assert (ann.table["you"], phone.catch_up().table["you"]) == ("Ann", None)


def test_the_host_hands_back_the_seat_of_someone_who_is_away_and_no_other(server):
    ann = server.make()
    bob, cy, phone = ann.friend("Bob"), ann.friend("Cy"), server.visit(ann.id)
    name, code = phone.send("ask_for_seat", name="Bob").catch_up().table["wanted"]
    assert [it.catch_up().table["requests"] for it in (ann, bob, cy)] == [[], [[name, code]], []]
    assert ann.refusal("hand_over", name=name, code=code, on=True) == "stale"
    bob.send("hand_over", name=name, code=code, on=False).catch_up().close()
    assert phone.until(lambda: not phone.table["wanted"]).table["you"] is None
    phone.send("ask_for_seat", name="Bob")
    ann.until(lambda: ann.table["requests"]).send("hand_over", name=name, code=code, on=True)
    assert phone.until(lambda: phone.table["you"]).table["you"] == "Bob"
    assert bob.again().table["devices"] == 2


def test_the_hosts_role_passes_on_while_they_are_gone(server):
    ann = server.make()
    bob = ann.friend("Bob")
    ann.close()
    bob.until(lambda: bob.table["host"] == "Bob").send("add_bot")
    assert len(bob.next_of("table")["seats"]) == 3
    assert ann.again().table["host"] == "Ann"


def test_a_seat_keeps_its_colour_when_another_leaves(server):
    ann = server.make(bots=2).send("remove", name="Bolt").catch_up()
    colours = {it["name"]: it["colour"] for it in ann.friend("Bob").table["seats"]}
    assert colours == {"Ann": 0, "Cog": 2, "Bob": 1}


def test_tables_are_summed_up_whether_open_or_stored(server):
    def summaries():
        tables = server.request("/api/summaries", {"ids": [ann.id, waiting.id, "none"]})[1]
        return {it["id"]: (it["status"], it["turn"], it["players"]) for it in tables["tables"]}

    ann, waiting = server.make(bots=1, start=True), server.make("Dee")
    while ann.game["active"] == "Ann":
        ann.answer(ann.until(lambda: ann.options).options[0])
    expected = {
        ann.id: ("running", "Bolt", ["Ann", "Bolt"]),
        waiting.id: ("waiting", None, ["Dee"]),
    }
    assert summaries() == expected
    server.kill()
    server.start()
    assert summaries() == expected


def test_the_start_says_where_tables_are_kept_and_how_to_let_the_network_in(server):
    assert f"Tables are kept in {server.folder / 'data'}" in server.printed
    command = re.search("run this instead: (.*)", server.printed)[1]
    words = shlex.split(command)
    assert words[-2:] == ["--host", "0.0.0.0"] and "data" in words
    subprocess.run([*words, "--list-tables"], cwd=server.folder, check=True, capture_output=True)
    assert server.request("/t/")[0] == 200


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_with_the_network_let_in_the_hosts_own_address_stays_the_same(host, tmp_path):
    if host == "::" and not socket.has_dualstack_ipv6():
        pytest.skip("this machine has no IPv6")
    with Server(tmp_path, "--host", host, decks=["standard"]) as server:
        assert server.printed.startswith(f"The table is at {server.url}/")
        assert server.make().table["address"] == f"http://127.0.0.2:{server.port}"
