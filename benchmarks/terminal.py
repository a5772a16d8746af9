"""How long the web server takes to answer a typed command, from step 5 and from step 500 on.

The cluster has 10 nodes and 100 pods. The last line is the worse p95 in ms.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.clients import Visitor, judge_p95, percentile
from benchmarks.servers import Podium

FIRST_STEPS = (5, 500)
SESSIONS = 10
MOST_MS = 100
START = [f"k create deployment {name} --image=nginx --replicas=25" for name in ("web", "api", "db", "cache")]
# A round leaves the cluster with as many pods as it found.
ROUND = [
    "k get pods -o wide",
    "k describe node node01 | grep -A5 Allocated",
    "k run extra --image=nginx $do > extra.yaml",
    "k apply -f extra.yaml",
    "k get pod extra -o yaml",
    "k describe pod extra",
    "k taint node node02 busy=yes:NoSchedule",
    "k scale deployment web --replicas=30",
    "k get pods -o jsonpath='{.items[*].spec.nodeName}' | tr ' ' '\\n' | sort | uniq -c",
    "k scale deployment web --replicas=25",
    "k taint node node02 busy-",
    "k delete pod extra",
    "k get events | tail -5",
    "k get nodes --show-labels",
    "k get deployments,replicasets",
]

Delays = dict[int, dict[str, list[float]]]  # for each first step and line


class Session:
    """A workspace whose next command will be step `first_step`."""

    def __init__(self, url: str, first_step: int, number: int, with_stage: bool = True) -> None:
        rounds = (first_step - 1 - len(START)) // len(ROUND)
        *steps, last = [*START, *ROUND * rounds]
        nodes = [{"name": f"node{number:02}"} for number in range(1, 11)]
        seed = first_step + number  # its own, or the server would answer from what it cached for another session
        self.visitor, self.with_stage = Visitor(url), with_stage
        self.state: dict[str, Any] = {
            "ref": self.visitor.upload(json.dumps({"seed": seed, "nodes": nodes, "steps": steps})),
            "revision": 0,
            "steps": len(steps),
        }
        self.type(last)

    def type(self, line: str) -> float:
        """Milliseconds until the answer was read."""
        began = time.perf_counter()
        self.state = self.visitor.type(self.state, line, self.with_stage)
        if self.state["failed"]:
            raise RuntimeError(f"{line}: {self.state['failed']}")
        return 1000 * (time.perf_counter() - began)


def measure(url: str, with_stage: bool) -> Delays:
    """Early and late sessions take turns, so that a busy machine slows both alike."""
    delays: Delays = {step: {line: [] for line in ROUND} for step in FIRST_STEPS}
    for number in range(SESSIONS):
        sessions = {step: Session(url, step, number, with_stage) for step in FIRST_STEPS}
        for line in ROUND:
            for step, session in sessions.items():
                delays[step][line].append(session.type(line))
    return delays


def report(step: int, by_line: dict[str, list[float]]) -> float:
    delays = [delay for series in by_line.values() for delay in series]
    slowest = max(by_line, key=lambda line: statistics.median(by_line[line]))
    print(
        f"from step {step}: median {percentile(delays, 50):.0f} ms, p95 {percentile(delays, 95):.0f} ms "
        f"over {len(delays)} commands; slowest is `{slowest}`, median {statistics.median(by_line[slowest]):.0f} ms"
    )
    return percentile(delays, 95)


def judge(delays: Delays) -> None:
    judge_p95(max(report(step, by_line) for step, by_line in delays.items()), MOST_MS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stage", action="store_true", help="ask for the stage's new picture too, as a workbench does")
    with_stage = parser.parse_args().stage
    with tempfile.TemporaryDirectory() as folder, Podium(Path(folder)) as server:
        judge(measure(server.url, with_stage))
