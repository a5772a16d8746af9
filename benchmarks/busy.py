"""Commands and a live class while the largest allowed scenario runs. The last line is the worse p95 in ms."""

import asyncio
import json
import sys
import tempfile
import time
from pathlib import Path

import uvloop

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.clients import Crowd, Visitor, class_demo, percentile, press_key, summary
from benchmarks.servers import Podium
from simulator.limits import WEB

VIEWERS = 60
COMMANDS = (
    "kubectl run p{0} --image=nginx",
    "kubectl get pods -o wide",
    "kubectl describe pod p{0}",
    "kubectl delete pod p{0}",
)


def largest_scenario() -> str:
    """At the limits on nodes, pods and steps, and within 5% of the one on bytes."""
    nodes = [{"name": f"n{n}", "labels": {"topology.kubernetes.io/zone": f"z{n % 3}"}} for n in range(WEB.nodes)]
    deployments = [f"kubectl create deployment d{n} --image=nginx --replicas={WEB.pods // 10}" for n in range(10)]
    files = {f"notes-{n}": f"line {n}\n" * (WEB.scenario_bytes // 10 // 9 * 95 // 100) for n in range(10, 20)}
    steps = ["true"] * (WEB.steps - len(deployments)) + deployments
    return json.dumps({"nodes": nodes, "files": files, "steps": steps})


def run_largest(url: str, scenario: str) -> str:
    began, visitor = time.perf_counter(), Visitor(url)
    page = visitor.request(f"/s/{visitor.upload(scenario).removeprefix('link-')}")
    seconds, refused = time.perf_counter() - began, page.count(b"The step was undone")
    return f"the largest scenario was uploaded, run and opened in {seconds:.1f} s; steps that met a limit: {refused}"


async def type_commands(visitor: Visitor, ref: str, largest: asyncio.Task[str]) -> list[float]:
    delays: list[float] = []
    state = {"ref": ref, "revision": 0}
    while not largest.done():
        number, turn = divmod(len(delays), len(COMMANDS))
        fields = {"typed": COMMANDS[turn].format(number), "revision": state["revision"], "saves": "[]"}
        began = time.perf_counter()
        state = await asyncio.to_thread(visitor.post, f"/bench/{state['ref']}/do/type", **fields)
        delays.append(1000 * (time.perf_counter() - began))
        await asyncio.sleep(0.25)
    return delays


async def measure(url: str) -> float:
    presenter, typist, crowd = Visitor(url), Visitor(url), Crowd()
    code = presenter.present(json.dumps(class_demo(rounds=200)))
    ref = typist.upload(json.dumps(class_demo(rounds=0)))
    await crowd.join(url, code, VIEWERS)
    largest = asyncio.create_task(asyncio.to_thread(run_largest, url, largest_scenario()))
    typing = asyncio.create_task(type_commands(typist, ref, largest))
    presses = []
    while not largest.done():
        presses.append(await press_key(presenter, code))
    results = {"another visitor's commands": await typing, f"a class of {VIEWERS}": crowd.delays(presses)}
    await crowd.leave()
    print(largest.result())
    for name, delays in results.items():
        print(f"{name}: {summary(delays)}")
    return max(percentile(delays, 95) for delays in results.values())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Podium(Path(folder)) as server:
        worse = uvloop.run(measure(server.url))
    print(f"the worse p95 in ms:\n{worse:.1f}")
