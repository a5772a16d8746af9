"""Times `podium simulate` on a very large cluster, and as the pods grow tenfold. It fails when a bound is passed."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from simulator.kube.objects import HOSTNAME, ZONE, Manifest
from simulator.kube.selectors import REQUIRED

MANAGE = Path(__file__).resolve().parent.parent / "manage.py"
LARGEST = (5000, 20_000)  # nodes and pods
MOST_GROWTH = 12
MOST_MEGABYTES = 2000
TOO_MUCH_CPU = 5000  # millicores; a node has 4000


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def pod_spec(millicores: int, mebibytes: int = 64, **rules: object) -> Manifest:
    requests = {"cpu": f"{millicores}m", "memory": f"{mebibytes}Mi"}
    return {"containers": [{"name": "main", "image": "nginx:1.27", "resources": {"requests": requests}}], **rules}


def deployment(name: str, replicas: int, spec: Manifest) -> Manifest:
    labels = {"app": name}
    template = {"metadata": {"labels": labels}, "spec": spec}
    body = {"replicas": replicas, "selector": {"matchLabels": labels}, "template": template}
    return {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name}, "spec": body}


def nodes(count: int) -> list[Manifest]:
    return [{"name": f"node-{index}", "labels": {ZONE: "abc"[index % 3]}} for index in range(count)]


def term_about(app: str, topology_key: str = HOSTNAME) -> Manifest:
    return {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": topology_key}


def different_pods(count: int, least_millicores: int) -> list[Manifest]:
    """No two have the same labels, requests or rules."""
    pods: list[Manifest] = []
    for index in range(count):
        name = f"pod-{index}"
        affinity = {"podAntiAffinity": {REQUIRED: [term_about(f"pod-{index - 1}")]}}
        spec = pod_spec(least_millicores + index % 101, 20 + index // 101, affinity=affinity)
        metadata = {"name": name, "labels": {"app": name}}
        pods.append({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec})
    return pods


# name: (the objects for a number of pods, the phase in which they must all end)
WORKLOADS: dict[str, tuple[Callable[[int], list[Manifest]], str]] = {
    "plain": (lambda count: [deployment("web", count, pod_spec(50))], "Running"),
    "all Pending": (lambda count: [deployment("web", count, pod_spec(TOO_MUCH_CPU))], "Pending"),
    "all different": (lambda count: different_pods(count, 1), "Running"),
    "all different and Pending": (lambda count: different_pods(count, TOO_MUCH_CPU), "Pending"),
}


def run_podium(*arguments: str | Path) -> tuple[str, Cost]:
    """What it printed, and the CPU time and peak memory of its whole process."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        with subprocess.Popen([sys.executable, MANAGE, *arguments], stdout=output) as process:
            _, _, usage = os.wait4(process.pid, 0)
        output.seek(0)
        return output.read(), Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def simulate_file(scenario: Manifest) -> tuple[str, Cost]:
    with tempfile.NamedTemporaryFile("w", suffix=".json", encoding="utf-8") as file:
        json.dump(scenario, file)
        file.flush()
        return run_podium("simulate", file.name)


def measure(workload: str, node_count: int, pods: int) -> Cost:
    objects, phase = WORKLOADS[workload]
    count = f"kubectl get pods --field-selector status.phase={phase} -o name | wc -l"
    printed, cost = simulate_file({"nodes": nodes(node_count), "objects": objects(pods), "steps": [count]})
    if printed.split()[-1:] != [str(pods)]:
        sys.exit(f"{workload}: not all of the {pods} pods are {phase}")
    return cost


def grows_linearly(workload: str, node_count: int, pods: int) -> bool:
    small, large = (measure(workload, node_count, count) for count in (pods, 10 * pods))
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    print(
        f"{workload}, {node_count} nodes, {pods} and {10 * pods} pods: {small.seconds:.2f} and {large.seconds:.2f} s "
        f"({time:.1f} times), {small.megabytes:.0f} and {large.megabytes:.0f} MB ({memory:.1f} times)",
        flush=True,
    )
    return max(time, memory) <= MOST_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=200, help="on which the growth is measured")
    parser.add_argument("--pods", type=int, default=1000, help="of the smaller runs")
    arguments = parser.parse_args()
    largest = measure("plain", *LARGEST)
    print(
        f"plain, {LARGEST[0]} nodes, {LARGEST[1]} pods: {largest.seconds:.2f} s, {largest.megabytes:.0f} MB", flush=True
    )
    linear = [grows_linearly(workload, arguments.nodes, arguments.pods) for workload in WORKLOADS]
    return int(largest.megabytes > MOST_MEGABYTES or not all(linear))


if __name__ == "__main__":
    sys.exit(main())
