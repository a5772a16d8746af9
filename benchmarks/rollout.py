"""What a rollout costs as its replicas grow tenfold. It fails when that is more than twelve times as much."""

from __future__ import annotations

import argparse
import gc
import sys
import time

from simulator.kube.objects import Manifest, is_ready
from simulator.limits import COMMAND_LINE
from simulator.scenario_file import scenario_from_data
from simulator.simulation import Simulation

MOST_GROWTH = 12
NEW_IMAGE = "nginx:1.28"
ONE_AT_A_TIME = {"strategy": {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}}
ROLLOUTS: dict[str, tuple[str, Manifest]] = {
    "Deployment": ("Deployment", {}),
    "Deployment, maxSurge 1": ("Deployment", ONE_AT_A_TIME),
    "Deployment, Recreate": ("Deployment", {"strategy": {"type": "Recreate"}}),
    "StatefulSet": ("StatefulSet", {"serviceName": "web"}),
}


def running(kind: str, spec: Manifest, replicas: int, nodes: int) -> Simulation:
    labels = {"app": "web"}
    container = {"name": "main", "image": "nginx:1.27", "resources": {"requests": {"cpu": "10m"}}}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [container]}}
    spec = {"replicas": replicas, "selector": {"matchLabels": labels}, "template": template, **spec}
    workload = {"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": "web"}, "spec": spec}
    data = {"nodes": [{"name": f"node-{index}"} for index in range(nodes)], "objects": [workload]}
    return Simulation(scenario_from_data(data, COMMAND_LINE), COMMAND_LINE)


def rollout_seconds(start: Simulation, kind: str, replicas: int) -> float:
    simulation = start.fork()
    gc.collect()
    began = time.process_time()
    simulation.run(f"kubectl set image {kind.lower()}/web main={NEW_IMAGE}")
    seconds = time.process_time() - began
    pods = simulation.api.store.all("Pod")
    if [is_ready(pod) and pod["spec"]["containers"][0]["image"] for pod in pods] != [NEW_IMAGE] * replicas:
        sys.exit(f"the rollout of the {kind} did not finish")
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replicas", type=int, default=100, help="of the smaller rollout")
    parser.add_argument("--nodes", type=int, default=50)
    parser.add_argument("--runs", type=int, default=5, help="the fastest counts")
    arguments = parser.parse_args()
    sizes, growths = (arguments.replicas, 10 * arguments.replicas), []
    print(f"CPU time of `kubectl set image` until the cluster rests, on {arguments.nodes} nodes")
    for name, (kind, spec) in ROLLOUTS.items():
        starts = {size: running(kind, spec, size, arguments.nodes) for size in sizes}
        small, large = (min(rollout_seconds(starts[size], kind, size) for _ in range(arguments.runs)) for size in sizes)
        growths.append(large / small)
        print(f"{name:24} {sizes[0]}: {small * 1000:5.0f} ms   {sizes[1]}: {large * 1000:5.0f} ms   {growths[-1]:.1f}x")
    return max(growths) > MOST_GROWTH


if __name__ == "__main__":
    sys.exit(main())
