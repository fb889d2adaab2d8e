"""`make bench-table`: 200 tables of four clients, each table answering once a second.

The server has one core, where the system allows that, and the clients have another. An answer's
time runs until the last of its table's clients has the result; one for whom it changes nothing is
sent none. The server's CPU time for an answer is also given in decisions of RLCard's UNO, timed on
its core all through the run, since that figure depends less on the host's speed.
"""

import asyncio
import json
import os
import random
import secrets
import statistics
import sys
import tempfile
import time
from pathlib import Path
from subprocess import PIPE, Popen

from websockets.asyncio.client import connect

import fluxx_core as fluxx
from tests.web.hosting import Server

TABLES, SEATS = 200, 4
WARM_UP, SECONDS = 5, 60
MOST_MILLISECONDS, MOST_MEGABYTES = 100, 500
MOST_LOAD = 0.35  # of the core, for tables of `standard` alone
# It plays for a moment each second, until its input is closed.
YARDSTICK = """
import select, statistics, sys
from benchmarks import measures, peers
rates = []
while not select.select([sys.stdin], [], [], 1)[0]:
    peers.uno_game()  # to warm the caches
    rates.append(measures.rate(peers.uno_game, 0.01))
print(statistics.harmonic_mean(rates))
"""
# It burns nearly all of its fuel at each turn, and bots keep it going.
GLUTTON = """
- id: glutton
  type: meta
  name: Glutton
  passive: set can_win to false
  when:
    - event: turn_ends
      do: |
        repeat 150 times
          repeat 100 times
            let n be count(players)
"""


class Table:
    def __init__(self, server, deck):
        self.server, self.deck = server, deck
        self.sockets, self.scenes, self.readers = [], [None] * SEATS, []
        self.heard, self.is_confirmed = {}, asyncio.Event()  # by seat: when, since the last answer
        self.address = ".".join(["10", *map(str, secrets.token_bytes(3))])
        self.games, self.sender = 0, 0

    async def lay(self, **plan):
        keys = [secrets.token_hex(32) for _ in range(SEATS)]
        plan = {"name": "p0", "secret": keys[0], "deck": self.deck, "size": SEATS} | plan
        _, reply, _ = await asyncio.to_thread(self.server.request, "/api/tables", plan)
        for seat, secret in enumerate(keys[: SEATS - plan.get("bots", 0)]):
            socket = await connect(
                f"ws://127.0.0.1:{self.server.port}/api/tables/{reply['id']}/socket",
                origin=self.server.url,
                additional_headers={"X-Forwarded-For": self.address},
                proxy=None,
            )
            await socket.send(json.dumps({"secret": secret}))
            await socket.send(json.dumps({"do": "sit", "name": f"p{seat}"}))
            while not json.loads(await socket.recv())["you"]:
                pass
            self.sockets.append(socket)
            self.readers.append(asyncio.create_task(self.read(seat)))

    async def read(self, seat):
        async for text in self.sockets[seat]:
            if text.startswith('{"type":"game"'):
                self.scenes[seat] = text  # only parsed when it is needed
                self.heard.setdefault(seat, time.perf_counter())
                if seat == self.sender:
                    self.is_confirmed.set()

    def next_command(self, dice):
        for text in self.scenes:
            if text and '"question":null' not in text:
                scene = json.loads(text)
                question, self.sender = scene["question"], int(scene["viewer"][1:])
                option = dice.choice(question["options"])["option"]
                fields = {"epoch": scene["epoch"], "number": question["number"], "option": option}
                return {"do": "answer", **fields}
        self.games += 1
        return {"do": "begin", "games": self.games - 1}

    async def play(self, dice, start, times):
        await asyncio.sleep(start - time.perf_counter())
        for second in range(1, WARM_UP + SECONDS + 1):
            command, sent = self.next_command(dice), time.perf_counter()
            self.heard.clear()
            self.is_confirmed.clear()
            await self.sockets[self.sender].send(json.dumps(command))
            await asyncio.wait_for(self.is_confirmed.wait(), 30)
            await asyncio.sleep(max(0.05, start + second - time.perf_counter()))
            if second > WARM_UP and command["do"] == "answer":
                times.append(max(self.heard.values()) - sent)


async def measure(server, deck, with_a_glutton):
    tables, dice, times = [Table(server, deck) for _ in range(TABLES)], random.Random(1), []
    for table in tables:
        await table.lay()
    others = [Table(server, deck)] * with_a_glutton
    for table in others:
        await table.lay(cards=GLUTTON, bots=SEATS - 1, bot="mcts", start=True)
        await table.sockets[0].send(json.dumps({"do": "stand_in", "name": "p0"}))
    start, used = time.perf_counter(), seconds_of(server.process.pid)
    await asyncio.gather(*(table.play(dice, start + dice.random(), times) for table in tables))
    used = seconds_of(server.process.pid) - used
    load, cost = used / (time.perf_counter() - start), used / (TABLES * (WARM_UP + SECONDS))
    megabytes = megabytes_of(server.process.pid)
    assert all('"outcome":null' in table.scenes[0] for table in others)
    await asyncio.gather(*(it.close() for table in tables + others for it in table.sockets))
    return times, load, cost, megabytes


def seconds_of(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes_of(pid):
    """The peaks of the process and of its bots' processes."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    own = next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) * 1024 / 1e6
    children = Path(f"/proc/{pid}/task/{pid}/children")
    return own + sum(map(megabytes_of, children.read_text().split() if children.exists() else ()))


def main():
    if sys.platform != "linux":
        sys.exit("This benchmark reads /proc, so it needs Linux.")
    cores, is_met = sorted(os.sched_getaffinity(0)), True
    print(f"{TABLES} tables of {SEATS}, engine {'compiled' if fluxx.compiled else 'plain'}")
    for deck, with_a_glutton in (("standard", False), ("standard", True), ("expedition", False)):
        with tempfile.TemporaryDirectory(dir=".") as folder:  # on a real disk
            os.sched_setaffinity(0, cores[:1])
            with (
                Popen([sys.executable, "-c", YARDSTICK], stdin=PIPE, stdout=PIPE) as yardstick,
                Server(Path(folder), pace=60 if not with_a_glutton else 0.5) as server,
            ):
                os.sched_setaffinity(0, cores[-1:])
                times, load, cost, megabytes = asyncio.run(measure(server, deck, with_a_glutton))
                uno_rate = float(yardstick.communicate()[0])
        cuts = [1_000 * each for each in statistics.quantiles(times, n=100)]
        is_met &= cuts[94] <= MOST_MILLISECONDS and megabytes < MOST_MEGABYTES
        label = deck + ", beside a slow card and slow bots" * with_a_glutton
        is_met &= label != "standard" or load <= MOST_LOAD
        print(
            f"{label}: {len(times):,} answers; "
            f"median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms, 99th {cuts[98]:.1f} ms; "
            f"{load:.0%} of its core, {megabytes:.0f} MB; {1_000 * cost:.2f} ms of CPU time an "
            f"answer, as much as {cost * uno_rate:.0f} of UNO's decisions",
            flush=True,
        )
    targets = f"{MOST_MILLISECONDS} ms, {MOST_MEGABYTES} MB and, for standard, {MOST_LOAD:.0%}"
    print(f"At most {targets}:", "met" if is_met else "MISSED")
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
