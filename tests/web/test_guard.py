"""Who is kept out, and what is refused."""

import ast
import json
import re
import secrets
import socket
from importlib import import_module
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import fluxx_core.web
from fluxx_core.cli import main
from fluxx_core.web import limits
from fluxx_core.web.commands import COMMANDS
from fluxx_core.web.design_tools import DESIGN_TOOLS
from tests.web.hosting import Server

pytestmark = pytest.mark.slow

PLAN = {"name": "Ann", "deck": "standard", "size": 4, "secret": "a" * 64}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("guard"), "--design") as server:
        yield server


def test_it_listens_on_loopback_and_sends_a_strict_policy(server):
    assert server.printed.startswith("The table is at http://127.0.0.1:")
    policy = server.request("/")[2]["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1", 200), ("[::1]", 200), ("cards.example", 421), ("localhost.example", 421)],
)
def test_a_name_that_is_not_the_servers_is_refused(server, host, status):
    assert server.request("/", Host=host)[0] == status


@pytest.mark.parametrize("origin", ["http://cards.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_can_neither_post_nor_connect(server, origin):
    assert server.request("/api/tables", PLAN, Origin=origin)[0] == 403
    assert server.request("/api/tables", PLAN, Origin=None)[0] == 403
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(server.make().id, origin)


def test_behind_a_proxy_it_goes_by_its_url(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with Server(
        tmp_path, "--url", "https://Cards.example:443/", port=port, decks=["standard"]
    ) as server:
        assert "at https://Cards.example/" in server.printed
        for host in ("cards.example", "127.0.0.1"):
            headers = {"Host": host, "Origin": "https://cards.example"}
            assert server.request("/api/tables", PLAN, **headers)[0] == 201


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"deck": "../data"}, "no_deck"),
        ({"deck": "./standard"}, "no_deck"),
        ({"secret": "short"}, "malformed"),
        ({"size": 13}, "out_of_range"),
        ({"size": True}, "malformed"),
        ({"bots": 4}, "out_of_range"),
        ({"bot": "mcts:99999999"}, "malformed"),
        ({"name": "\ud800"}, "malformed"),
        ({"start": True}, "too_few"),
        ({"isDesign": True, "designKey": "é"}, "not_designer"),
        ({"cards": "#" * (limits.TYPED_LETTERS + 1)}, "cards_too_long"),
        ({"cards": "{id: x, type: keeper, name: X, copies: 31}"}, "too_many_cards"),
        ({"cards": "{id: x, type: keeper, name: X, art: data/x.png}"}, "faulty_cards"),
        ({"cards": "x" * limits.REQUEST_BYTES}, "too_long"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_plan_is_refused_with_its_reason(server, change, reason):
    status, reply, _ = server.request("/api/tables", PLAN | change)
    assert (status // 100, reply["reason"]) == (4, reason)


@pytest.mark.parametrize(
    "path",
    ["/pages/../routes.py", "/pages/..%2Froutes.py", "/pages/types.d.ts", "/art?deck=..&card=x"],
)
def test_no_other_file_is_served(server, path):
    assert server.request(path)[0] == 404


def test_an_invitation_is_no_seat_and_a_wrong_one_no_table(server):
    ann = server.make(bots=1, start=True)
    stranger = server.visit(ann.id)
    assert (stranger.table["you"], stranger.game["viewer"]) == (None, None)
    assert json.loads(server.visit("nothing").traffic[0])["reason"] == "no_table"


def test_design_tools_need_the_key_and_a_table_that_says_so(server):
    plain, design = server.make(bots=1, start=True), server.make(key=server.design_key)
    guest = server.visit(design.id, key="wrong")
    assert guest.table["isDesign"] and "design" not in guest.table and "design" in design.table
    for client in (guest, server.visit(plain.id, plain.secret, server.design_key)):
        assert {client.refusal(tool, on=True) for tool in DESIGN_TOOLS} == {"not_designer"}


def test_no_command_with_odd_fields_does_harm(server):
    names = ("name", "games", "epoch", "number", "option", "event", "player", "card", "on")
    names += ("key", "code", "options")
    for value in (None, "", "Bolt", -1, 10**30, True, []):
        for start in (False, True):
            ann = server.make(bots=2, start=start, key=server.design_key)
            for command in [*DESIGN_TOOLS.keys() - {"list_scenarios"}, *COMMANDS]:
                ann.send(command, **dict.fromkeys(names, value))
            ann.send("sit", name="Last")
            while ann.hear().get("you") != "Last":
                pass
    assert "Traceback" not in server.log()


def test_a_message_that_is_too_long_or_too_many_end_the_connection(server):
    ann = server.make()
    with pytest.raises(ConnectionClosed, match="1009"):
        ann.send("sit", name="x" * limits.MESSAGE_BYTES).hear()
    ann = ann.again()
    with pytest.raises(ConnectionClosed):
        for _ in range(10_000):
            ann.send("nothing").hear()
    assert ann.again().table["you"] == "Ann"


def test_one_address_cannot_make_tables_without_end(server):
    def status():
        return server.request("/api/tables", PLAN, X_Forwarded_For="10.0.0.1")[0]

    statuses = [status() for _ in range(limits.NEW_TABLES.burst + 5)]
    assert (statuses[0], statuses[-1], server.request("/api/tables", PLAN)[0]) == (201, 429, 201)


def test_watchers_cannot_keep_a_player_out(server):
    ann = server.make()
    ann.close()
    crowd = [server.visit(ann.id, secrets.token_hex(32)) for _ in range(52)]
    assert json.loads(crowd[-1].traffic[0])["reason"] == "crowded"
    assert ann.again().table["you"] == "Ann"
    for each in crowd:
        each.close()


def test_a_port_or_a_folder_in_use_is_an_error_that_says_what_to_do(server, tmp_path, capsys):
    assert main(["serve", "--port", str(server.port), "--data", str(tmp_path)]) == 2
    assert "try another `--port`" in capsys.readouterr().err
    assert main(["serve", "--port", "0", "--data", str(server.folder / "data")]) == 2
    assert "another `fluxx serve` is using it" in capsys.readouterr().err


def test_the_table_imports_only_public_names():
    parts = ("bots", "design", "printing", "testing", "types")
    public = ("fluxx_core", *(f"fluxx_core.{part}" for part in parts))
    imports = [
        (node.module, name.name)
        for path in Path(fluxx_core.web.__file__).parent.glob("*.py")  # not the card maker's
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and re.match(r"fluxx_core(?!\.web)", node.module)
        for name in node.names
    ]
    assert imports
    for module, name in imports:
        assert module in public and name in import_module(module).__all__
    for path in Path(fluxx_core.web.__file__).parent.glob("*.py"):
        assert not re.findall(r"(?<!\bself)\._[a-z]\w*", path.read_text("utf-8")), path.name
