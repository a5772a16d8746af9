"""A class types commands at once, on SQLite and from one address. The last line is the p95 in ms."""

import argparse
import json
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.clients import Visitor, class_demo, judge_p95, percentile, summary
from benchmarks.servers import Podium

MOST_MS = 150
# Each student's names are their own, or the server would answer all from what it cached for one.
LINES = [
    "k create deployment {name} --image=nginx --replicas=3",
    "k get pods -o wide",
    "k scale deployment {name} --replicas=5",
    "k describe deployment {name}",
    "k delete deployment {name}",
]


def student(url: str, ref: str, number: int, commands: int, pause: float) -> list[float]:
    """Raises on any refusal or error."""
    visitor, pace, delays = Visitor(url), random.Random(number), []
    state = {"ref": ref, "revision": 0}
    for index in range(commands):
        time.sleep(pause * (pace.uniform(0.5, 1.5) if index else pace.random()))
        began = time.perf_counter()
        state = visitor.type(state, LINES[index % len(LINES)].format(name=f"web-{number}"))
        delays.append(1000 * (time.perf_counter() - began))
        if state["failed"]:
            raise RuntimeError(state["failed"])
    return delays


def measure(url: str, students: int, commands: int, pause: float) -> list[float]:
    ref = Visitor(url).upload(json.dumps(class_demo(rounds=0)))
    student(url, ref, students, len(LINES), 0)  # the instructor shows it first
    with ThreadPoolExecutor(students) as threads:
        typed = threads.map(lambda number: student(url, ref, number, commands, pause), range(students))
        return [delay for delays in typed for delay in delays]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--commands", type=int, default=5, help="for each student")
    # About 35 characters at 40 words a minute, and five seconds to read the answer.
    parser.add_argument("--pause", type=float, default=15, help="the mean seconds between a student's commands")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Podium(Path(folder)) as server:
        began = time.perf_counter()
        delays = measure(server.url, options.students, options.commands, options.pause)
        print(f"{len(delays)} commands in {time.perf_counter() - began:.1f} s, with no error: {summary(delays)}")
    judge_p95(percentile(delays, 95), MOST_MS)
