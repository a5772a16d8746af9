"""What it costs that containers run: beside version 1, as time passes, and when they never come to rest.

Exit 1 if a ratio is too high, or if a workload without an end leaves its scenario unusable.
"""

from __future__ import annotations

import argparse
import gc
import json
import sys
import time
from collections.abc import Callable
from functools import partial

from benchmarks.scheduler import simulate_file
from simulator.kube.objects import HOSTNAME, ZONE, Manifest, is_ready
from simulator.limits import WEB
from simulator.scenario_file import scenario_from_data
from simulator.simulation import Simulation

MOST_OVER_VERSION_1 = 1.5
MOST_DAY_OVER_MINUTE = 2
SELECTOR = {"matchLabels": {"app": "web"}}
NGINX = {"name": "main", "image": "nginx:1.27", "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}}}
APART = {"requiredDuringSchedulingIgnoredDuringExecution": [{"labelSelector": SELECTOR, "topologyKey": HOSTNAME}]}
SPREAD = {"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": SELECTOR}
# The workloads of tests/conformance/race.py: pods for each node, and their rules.
RACE: dict[str, tuple[int, Manifest]] = {
    "plain": (4, {}),
    "anti-affinity": (1, {"affinity": {"podAntiAffinity": APART}}),
    "spread": (4, {"topologySpreadConstraints": [SPREAD]}),
}


def script(text: str) -> Manifest:
    return {"name": "main", "image": "busybox:1.36", "command": ["sh", "-c", text]}


QUIET: dict[str, Manifest] = {
    "idle": NGINX,
    "idle, with HTTP probes": {
        **NGINX,
        "readinessProbe": {"httpGet": {"port": 80}},
        "livenessProbe": {"httpGet": {"port": 80}},
    },
    "idle, with a command as probe": {**NGINX, "livenessProbe": {"exec": {"command": ["test", "-d", "/tmp"]}}},
    "asleep in a loop": script("while true; do sleep 5; done"),
    "logging": script('i=0; while true; do echo "$(date) line $i"; i=$((i+1)); sleep 1; done'),
}


def deployment(replicas: int, container: Manifest, **rules: Manifest) -> Manifest:
    template = {"metadata": {"labels": SELECTOR["matchLabels"]}, "spec": {"containers": [container], **rules}}
    spec = {"replicas": replicas, "selector": SELECTOR, "template": template}
    return {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": spec}


def cron_job(schedule: str) -> Manifest:
    template = {"spec": {"restartPolicy": "Never", "containers": [script("echo tick")]}}
    spec = {"schedule": schedule, "jobTemplate": {"spec": {"template": template}}}
    return {"apiVersion": "batch/v1", "kind": "CronJob", "metadata": {"name": "tick"}, "spec": spec}


ENDLESS: dict[str, tuple[Manifest, str]] = {
    "10 pods crash for a day": (deployment(10, script("exit 1")), "1d"),
    "1 pod crashes for a year": (deployment(1, script("exit 1")), "364d"),
    "1,000 pods crash for a day": (deployment(1000, script("exit 1")), "1d"),
    "10 pods fail to pull for a day": (deployment(10, {**NGINX, "image": "nginx:1.277"}), "1d"),
    "a daily CronJob for a year": (cron_job("0 3 * * *"), "364d"),
    "a CronJob of every minute for a year": (cron_job("* * * * *"), "364d"),
    "a loop that never sleeps, for a day": (deployment(1, script("while true; do :; done")), "1d"),
    "a loop that prints and never sleeps, for a day": (deployment(1, script("while true; do echo x; done")), "1d"),
}


def scenario_data(workload: Manifest, nodes: int, version: int = 2) -> Manifest:
    zoned = [{"name": f"node-{index}", "labels": {ZONE: "abc"[index % 3]}} for index in range(nodes)]
    return {"version": version, "kubernetes": "1.34", "nodes": zoned, "files": {"web.json": json.dumps(workload)}}


def applied(workload: Manifest, nodes: int) -> Simulation:
    simulation = Simulation(scenario_from_data(scenario_data(workload, nodes), WEB), WEB)
    simulation.run("kubectl apply -f web.json")
    return simulation


def process_seconds(scenario: Manifest, pods: int) -> float:
    """The CPU time of `podium simulate`, which is what the race runs."""
    steps = ["kubectl apply -f web.json", "kubectl get deployment web"]
    printed, cost = simulate_file({**scenario, "steps": steps})
    if f"{pods}/{pods}" not in printed:
        sys.exit(f"not all of the {pods} pods are ready")
    return cost.seconds


def timed(work: Callable[[], object]) -> float:
    gc.collect()
    began = time.process_time()
    work()
    return time.process_time() - began


def check_ready(simulation: Simulation, pods: int) -> None:
    if sum(map(is_ready, simulation.api.store.all("Pod"))) != pods:
        sys.exit(f"not all of the {pods} pods are ready")


def race(runs: int, nodes: int = 500) -> bool:
    print(f"The race's workloads on {nodes} nodes")
    ratios: list[float] = []
    for name, (density, rules) in RACE.items():
        pods = density * nodes
        scenarios = [scenario_data(deployment(pods, NGINX, **rules), nodes, version) for version in (1, 2)]
        rounds = [[process_seconds(scenario, pods) for scenario in scenarios] for _ in range(runs)]
        old, new = map(min, zip(*rounds, strict=True))
        ratios.append(new / old)
        print(f"  {name:16} version 1: {old:.2f} s   version 2: {new:.2f} s   {ratios[-1]:.2f}x")
    return max(ratios) <= MOST_OVER_VERSION_1


def passing_time(runs: int, pods: int = 1000) -> bool:
    def sleep(start: Simulation, duration: str) -> float:
        simulation = start.fork()
        seconds = timed(lambda: simulation.run(f"sleep {duration}"))
        if simulation.timeline[-1].refused:
            sys.exit(f"sleep {duration} was refused")
        check_ready(simulation, pods)
        return seconds

    print(f"One step of `sleep` with {pods:,} pods")
    ratios = []
    for name, container in QUIET.items():
        start = applied(deployment(pods, container), 50)
        start.run("sleep 30")
        minute, day = (min(sleep(start, duration) for _ in range(runs)) for duration in ("1m", "1d"))
        ratios.append(day / minute)
        print(f"  {name:30} a minute: {minute * 1000:6.1f} ms   a day: {day * 1000:6.1f} ms   {ratios[-1]:.2f}x")
    return max(ratios) <= MOST_DAY_OVER_MINUTE


def endless(_: int) -> bool:
    print("Workloads without an end, under the web's limits")
    usable = []
    for name, (workload, duration) in ENDLESS.items():
        simulation = applied(workload, 50)
        seconds = timed(partial(simulation.run, f"sleep {duration}"))
        refusals = [result.outcome.text("stderr").strip() for result in simulation.timeline if result.refused]
        after = ("kubectl run after --image=nginx", "kubectl wait pod/after --for=condition=Ready", "kubectl get pods")
        usable.append(not any(simulation.run(line).outcome.exit for line in after))
        print(f"  {name:48} {seconds:5.1f} s   {'usable' if usable[-1] else 'NOT USABLE'}   {' '.join(refusals)}")
    return all(usable)


PARTS: dict[str, Callable[[int], bool]] = {"race": race, "time": passing_time, "endless": endless}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS)
    parser.add_argument("--runs", type=int, default=5, help="the fastest counts")
    arguments = parser.parse_args()
    passed = [PARTS[name](arguments.runs) for name in arguments.only or PARTS]
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())
