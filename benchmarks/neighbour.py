"""How much a visitor who floods the server slows a neighbour at the same address. The last line is the worst ratio."""

import argparse
import asyncio
import contextlib
import itertools
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.clients import Visitor, percentile
from benchmarks.servers import Podium

EXERCISE = "apart-and-beside"  # its Check runs the work again under other seeds
COMMANDS = ["k get pods -o wide", "k run extra --image=nginx", "k describe pod extra", "k delete pod extra"]
PAUSE_SECONDS = 0.05
SETTLE_SECONDS = 1.0
POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers:\n  - {name: web, image: nginx}\n---\n"

seeds = itertools.count()


class Request(NamedTuple):
    path: str
    body: str | None = None


def endless() -> Request:
    """A few hundred bytes that use a scenario's whole budget of work."""
    loop = "for i in $(seq 500); do k set env deploy/web A=$i; done"
    nodes = [{"name": f"n{number}"} for number in range(4)]
    steps = ["k create deployment web --image=nginx --replicas=300", loop, loop, loop]
    return Request("/api/scenarios", json.dumps({"seed": next(seeds), "nodes": nodes, "steps": steps}))


def many_steps() -> Request:
    steps = ["k create deployment web --image=nginx --replicas=50", *["k rollout restart deploy web"] * 1_000]
    return Request("/api/scenarios", json.dumps({"seed": next(seeds), "nodes": [{"name": "n"}], "steps": steps}))


def editor_check(characters: int) -> Request:
    return Request("/editor/check", urlencode({"text": POD * (characters // len(POD))}))


def floods(url: str) -> dict[str, Callable[[], Request]]:
    nodes = [{"name": f"n{number}", "cpu": 1} for number in range(100)]
    steps = [
        "k create deployment web --image=nginx --replicas=300",
        """k run big --image=nginx --overrides '{"spec": {"nodeSelector": {"disk": "none"}}}'""",
    ]
    crowded = Visitor(url).upload(json.dumps({"nodes": nodes, "steps": steps}))
    short, long = editor_check(30_000), editor_check(500_000)
    return {
        "endless scenarios": endless,
        "scenarios of many steps": many_steps,
        "searches": lambda: Request(f"/stage/{crowded}/seeds?run=1&frame=1.1"),
        "short editor checks": lambda: short,
        "long editor checks": lambda: long,
    }


def senders(url: str) -> dict[str, Callable[[], dict[str, str]]]:
    regular = Visitor(url)
    for _ in range(10):
        regular.request("/scenarios")
    return {"one browser": lambda: regular.headers, "fresh cookies": lambda: Visitor(url).headers, "no cookies": dict}


async def send_for_ever(url: str, request: Callable[[], Request], headers: Callable[[], dict[str, str]]) -> None:
    """Sends the next as soon as one is answered or refused, and hangs up when it is cancelled."""
    address = urlsplit(url)
    while True:
        path, body = request()
        fields = {"Host": address.netloc, "Connection": "close", **headers()}
        if body:
            fields |= {"Content-Length": str(len(body)), "Content-Type": "application/x-www-form-urlencoded"}
        lines = [f"{'POST' if body else 'GET'} {path} HTTP/1.1", *map(": ".join, fields.items()), "", body or ""]
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        with contextlib.closing(writer):
            writer.write("\r\n".join(lines).encode())
            await reader.read()


class Neighbour:
    def __init__(self, url: str) -> None:
        self.visitor = Visitor(url)
        self.attempt = urlsplit(self.visitor.follow(f"/practice/{EXERCISE}")).path
        self.state = {"ref": "example-prefer-ssd", "revision": 0}
        self.lines: Iterator[str] = itertools.cycle(COMMANDS)
        self.actions = {"command": self.type, "Check": self.check, "fix search": self.search}

    def type(self) -> None:
        self.state = self.visitor.type(self.state, next(self.lines))

    def check(self) -> None:
        self.visitor.request(f"{self.attempt}/check", b"", {"HX-Request": "true"})

    def search(self) -> None:
        self.visitor.request("/stage/example-no-room/fixes?name=default/report")

    def measure(self, rounds: int) -> dict[str, list[float]]:
        delays: dict[str, list[float]] = {name: [] for name in self.actions}
        for _, (name, action) in itertools.product(range(rounds), self.actions.items()):
            time.sleep(PAUSE_SECONDS)
            began = time.perf_counter()
            action()
            delays[name].append(1000 * (time.perf_counter() - began))
        return delays


async def slowdown(
    url: str, request: Callable[[], Request], headers: Callable[[], dict[str, str]], connections: int, rounds: int
) -> float:
    neighbour = Neighbour(url)
    neighbour.measure(2)
    alone = neighbour.measure(rounds)
    flood = [asyncio.create_task(send_for_ever(url, request, headers)) for _ in range(connections)]
    await asyncio.sleep(SETTLE_SECONDS)
    beside = await asyncio.to_thread(neighbour.measure, rounds)
    for task in flood:
        if not task.cancel():
            task.result()
    await asyncio.wait(flood)
    ratios = {name: statistics.median(beside[name]) / statistics.median(alone[name]) for name in alone}
    for name, ratio in ratios.items():
        medians, tails = ([f"{percentile(run[name], rank):.0f}" for run in (alone, beside)] for rank in (50, 95))
        print(f"  {name}: {ratio:.1f} times; median {' to '.join(medians)} ms, p95 {' to '.join(tails)} ms")
    return max(ratios.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the cases whose names have all of these")
    parser.add_argument("--connections", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=20)
    options, ratios = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder, Podium(Path(folder)) as server:
        for (flood, request), (sender, headers) in itertools.product(
            floods(server.url).items(), senders(server.url).items()
        ):
            if all(word in f"{flood}, {sender}" for word in options.words):
                print(f"{flood}, {sender}", flush=True)
                ratios.append(asyncio.run(slowdown(server.url, request, headers, options.connections, options.rounds)))
        if " ERROR " in (log := server.log.read_text()):
            sys.exit(f"The server logged:\n{log}")
    print(f"the worst ratio of medians:\n{max(ratios):.2f}")


if __name__ == "__main__":
    main()
