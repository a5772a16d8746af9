"""How long a large scenario takes to appear in Chromium, once it is simulated.

python -m benchmarks.stage [--nodes 1000] [--pods 5000]
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.browsers import chromium
from benchmarks.clients import Visitor
from benchmarks.servers import Podium

FRAMES = {"the result": "2", "a cycle": "2.1.1"}
VISITS = 5
MOST_SECONDS = 2
PATIENCE_MS = 300_000


def scenario_with(nodes: int, pods: int) -> dict[str, object]:
    zones = ({"topology.kubernetes.io/zone": "abc"[index % 3]} for index in range(nodes))
    return {
        "version": 1,
        "nodes": [{"name": f"node{index}", "labels": labels} for index, labels in enumerate(zones)],
        "steps": [
            "kubectl create deployment web --image=nginx --replicas=0"
            " && kubectl set resources deployment web --requests=cpu=200m,memory=256Mi",
            f"kubectl scale deployment web --replicas={pods}",
        ],
    }


def seconds_to_show(browser: Browser, url: str, nodes: int) -> float:
    """A first visit, with nothing in the browser's cache."""
    with browser.new_context() as context:
        page = context.new_page()
        began = time.perf_counter()
        page.goto(url, wait_until="commit", timeout=PATIENCE_MS)
        page.locator(".board [data-state]").nth(nodes - 1).wait_for(timeout=PATIENCE_MS)
        return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=1000)
    parser.add_argument("--pods", type=int, default=5000)
    size, slowest = parser.parse_args(), 0.0
    with tempfile.TemporaryDirectory() as folder, Podium(Path(folder)) as podium, chromium() as browser:
        ref = Visitor(podium.url).upload(json.dumps(scenario_with(size.nodes, size.pods)))
        url = f"{podium.url}/s/{ref.removeprefix('link-')}"
        seconds_to_show(browser, url, size.nodes)  # simulates it
        for name, frame in FRAMES.items():
            times = [seconds_to_show(browser, f"{url}?frame={frame}", size.nodes) for _ in range(VISITS)]
            print(f"{name}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
            slowest = max(slowest, *times)
    if slowest > MOST_SECONDS:
        sys.exit(f"Each must take at most {MOST_SECONDS} s.")


if __name__ == "__main__":
    main()
