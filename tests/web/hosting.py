"""A real `fluxx serve` in a process of its own, and clients that speak to it as a page does."""

import asyncio
import http.client
import json
import re
import secrets
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from websockets.sync.client import connect

from fluxx_core import bundled_packs
from fluxx_core.web.requests import JsonFields
from fluxx_core.web.rows import record_visit
from fluxx_core.web.seats import Seat
from fluxx_core.web.store import Store
from fluxx_core.web.tables import Table, TableSettings

HOSTING = {"at_once": True, "hide_hands": True, "undo": "own_cards"}  # as at a table
PATIENCE = 120  # seconds; only a failure waits that long
# The command itself, but for the deal, and with fewer decks, which take most of its start.
_STAGED = """
import sys
sys.modules["interegular"] = None  # only the tests install it, and it slows Lark's start down
import fluxx_core.cli, fluxx_core.web.catalogue as catalogue, fluxx_core.web.tables as tables
from functools import partial
import fluxx_core.web.server as server
server._network_address = lambda: "127.0.0.2"
catalogue.bundled_packs = lambda: {decks!r}
vars(catalogue.limits).update({limits!r})
if (seed := {seed}) is not None:
    tables.Game = partial(tables.Game, seed=seed)
sys.exit(fluxx_core.cli.main())
"""


class Server:
    """It runs in `folder`, so outside the checkout. `decks`, `seed` or `limits` stages it."""

    def __init__(self, folder, *flags, pace=0, decks=None, seed=None, port=0, **limits):
        self.folder, self.port = folder, port
        staged = _STAGED.format(decks=list(decks or bundled_packs()), seed=seed, limits=limits)
        is_staged = decks or limits or seed is not None
        program = ["-c", staged] if is_staged else ["-m", "fluxx_core"]
        self._command = [sys.executable, *program, "serve", "--data", "data", "--pace", str(pace)]
        self._command += flags
        self._clients = []
        self.start()

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.printed = ""
        while "Ctrl-C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, self.log()
            self.printed += line
        if port := re.search(r"127.0.0.1:(\d+)", self.printed):
            self.port = int(port[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.design_key = self.printed.partition("#design=")[2].partition("\n")[0]

    def log(self):
        return (self.folder / "log").read_text("utf-8")

    def kill(self):
        self.process.kill()
        self._wait()

    def stop(self):
        for client in self._clients:
            client.close()
        self.process.terminate()
        self._wait()

    def _wait(self):
        self.process.wait(PATIENCE)
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log(), self.log()[-3_000:]

    def request(self, path, body=None, **headers):
        """Each comes from an address of its own, as through a proxy, unless one is given."""
        address = ".".join(["10", *(str(byte) for byte in secrets.token_bytes(3))])
        headers = {"Origin": self.url, "X_Forwarded_For": address} | headers
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)) as connection:
            sent = {name.replace("_", "-"): value for name, value in headers.items() if value}
            connection.request("GET" if body is None else "POST", path, data, sent)
            reply = connection.getresponse()
            content = reply.read()
        is_json = reply.headers.get_content_type() == "application/json"
        return reply.status, json.loads(content) if is_json else content, reply.headers

    def make(self, name="Ann", key="", **plan):
        """The maker's client."""
        secret = secrets.token_hex(32)
        plan = {"deck": "standard", "size": 4, "designKey": key, "isDesign": bool(key)} | plan
        status, reply, _ = self.request("/api/tables", plan | {"name": name, "secret": secret})
        assert status == 201, reply
        return self.visit(reply["id"], secret, key)

    def visit(self, id, secret=None, key=""):
        self._clients.append(Client(self, id, secret or secrets.token_hex(32), key))
        return self._clients[-1]

    def socket(self, id, origin=None, source="127.0.0.1"):
        address = f"ws://127.0.0.1:{self.port}/api/tables/{id}/socket"
        options = {"proxy": None, "max_queue": None, "source_address": (source, 0)}
        return connect(address, origin=origin or self.url, **options).__enter__()


class Client:
    def __init__(self, server, id, secret, key):
        self.server, self.id, self.secret, self.key = server, id, secret, key
        self.traffic, self.story = [], []
        self.table = self.game = None
        self._socket = server.socket(id)
        self._socket.send(json.dumps({"secret": secret, "designKey": key}))
        first = self.hear()
        if first["type"] == "table" and first["games"]:
            self.until(lambda: self.game)

    def again(self):
        """The same browser, after a reload or in another tab."""
        return self.server.visit(self.id, self.secret, self.key)

    def close(self):
        self._socket.close()

    def hear(self):
        self.traffic.append(self._socket.recv(PATIENCE))
        news = json.loads(self.traffic[-1])
        if news["type"] in ("table", "game"):
            setattr(self, news["type"], news)
        if news["type"] == "game":
            self.story = self.story * (not news["isRetold"]) + [it["text"] for it in news["story"]]
        return news

    def until(self, holds):
        while not holds():
            news = self.hear()
            assert news["type"] != "refused", news
        return self

    def send(self, do, **fields):
        self._socket.send(json.dumps({"do": do, **fields}))
        return self

    def next_of(self, type):
        while (news := self.hear())["type"] != type:
            assert news["type"] != "refused", news
        return news

    def refusal(self, do, **fields):
        return self.send(do, **fields).next_of("refused")["reason"]

    def catch_up(self):
        """All that was sent before now has come once this has been refused."""
        assert self.refusal("nothing") == "malformed"
        self.traffic.pop()
        return self

    def friend(self, name):
        friend = self.server.visit(self.id).send("sit", name=name)
        return friend.until(lambda: friend.table["you"] == name)

    @property
    def question(self):
        return self.game and self.game["question"]

    @property
    def options(self):
        return [each["option"] for each in self.question["options"]] if self.question else []

    def answer(self, option):
        asked = self.until(lambda: option in self.options).question
        self.send("answer", epoch=self.game["epoch"], number=asked["number"], option=option)
        return self.until(lambda: self.question != asked)

    def cards(self, where, name=None):
        name = name or self.game["viewer"]
        [player] = [each for each in self.game["players"] if each["name"] == name]
        return [card["id"] for card in player[where]]


def secret_of(name):
    return name.encode().hex().ljust(64, "0")


def token_hash_of(secret):
    return JsonFields(json.dumps({"secret": secret})).token_hash()


def store_tables(folder, games, bots=(), **plan):
    """Before a server starts: a table for each id and game, with `secret_of` each name."""
    usual = {"deck": "standard", "language": "en", "size": 12, "bot": "greedy", "clock": 0}
    plan = TableSettings(**usual | {"cards": "", "is_design": False} | plan)
    with closing(Store(folder / "data")) as store:
        for id, game in games.items():
            seats = [
                Seat(
                    name,
                    None if name in bots else token_hash_of(secret_of(name)),
                    name in bots,
                    True,
                    colour,
                )
                for colour, name in enumerate(game.players)
            ]
            table = Table(id, plan, tuple(seats), game, 1, 1)
            run(store.add(table))
            run(store.write([record_visit(table)]))


def stored_table(folder, id):
    with closing(Store(folder / "data")) as store:
        return run(store.read(id))


def run(coroutine):
    """On a thread, since Playwright may be running an event loop on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
