#!/usr/bin/env python3
"""Time the product and the real kube-scheduler on the same work, one after the other. See README.md."""

from __future__ import annotations

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from controlplane import ControlPlane, Manifest
from generate import HOST, REQUIRED, ZONE
from record import load

SELECTOR = {"matchLabels": {"app": "web"}}
APART = {"labelSelector": SELECTOR, "topologyKey": HOST}
# name: (pods for each node, the pod's rules)
WORKLOADS: dict[str, tuple[int, Manifest]] = {
    "plain": (4, {}),
    "anti-affinity": (1, {"affinity": {"podAntiAffinity": {REQUIRED: [APART]}}}),
    "spread": (4, {"topologySpreadConstraints": [
        {"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": SELECTOR},
    ]}),
}  # fmt: skip


def scenario(nodes: int, pods: int, rules: Manifest) -> Manifest:
    container = {"name": "main", "image": "nginx:1.27", "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}}}
    template = {"metadata": {"labels": SELECTOR["matchLabels"]}, "spec": {"containers": [container], **rules}}
    spec = {"replicas": pods, "selector": SELECTOR, "template": template}
    deployment = {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": spec}
    return {
        "version": 1, "title": "Benchmark", "kubernetes": "1.34",
        "nodes": [{"name": f"node-{index}", "labels": {ZONE: "abc"[index % 3]}} for index in range(nodes)],
        "files": {"web.json": json.dumps(deployment)},
        "steps": ["kubectl apply -f web.json", "kubectl get deployment web"],
    }  # fmt: skip


def cpu_seconds(process: subprocess.Popen[bytes]) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def time_real(plane: ControlPlane, work: Manifest, pods: int) -> tuple[float, float]:
    """Seconds from the first binding to the last, and the scheduler's CPU seconds. The pods exist beforehand."""
    plane.restart_scheduler({"profiles": [{"schedulerName": "nobody"}]})
    load(plane, {**work, "scheduler": plane.scheduler_config})
    plane.create(json.loads(work["files"]["web.json"]))
    while (
        plane.call("GET", "/apis/apps/v1/namespaces/default/deployments/web").get("status", {}).get("replicas") != pods
    ):
        time.sleep(0.5)
    plane.restart_scheduler(None)
    while plane.scheduler_log.read_text().count("Successfully bound") < pods:
        time.sleep(0.2)
    used = cpu_seconds(plane.processes["kube-scheduler"])
    bound = [
        json.loads(line)["ts"] for line in plane.scheduler_log.read_text().splitlines() if "Successfully bound" in line
    ]
    return (bound[-1] - bound[0]) / 1000, used


def time_ours(command: str, work: Manifest, pods: int) -> float:
    """Seconds for the whole process, start-up and pod creation included."""
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        json.dump(work, file)
        file.flush()
        started = time.perf_counter()
        done = subprocess.run([*shlex.split(command), file.name], capture_output=True, text=True)
        elapsed = time.perf_counter() - started
    if f"{pods}/{pods}" not in done.stdout:
        sys.exit(f"{done.stderr[-1000:]}\nthe product did not place all {pods} pods")
    return elapsed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--command", default=".venv/bin/python manage.py simulate", help="'' times only the real one")
    parser.add_argument("--nodes", type=int, default=500)
    parser.add_argument("--workload", action="append", choices=WORKLOADS)
    parser.add_argument("--at-most", type=float, default=1.0, help="the highest passing ratio, ours / real")
    arguments = parser.parse_args()
    ratios = []
    for name in arguments.workload or WORKLOADS:
        density, rules = WORKLOADS[name]
        pods = density * arguments.nodes
        work = scenario(arguments.nodes, pods, rules)
        with ControlPlane(verbosity=2, kubelets=False) as plane:
            real, cpu = time_real(plane, work, pods)
        line = f"{name}, {arguments.nodes} nodes, {pods} pods: real {real:.2f} s (scheduler alone {cpu:.2f} CPU s)"
        if arguments.command:
            ours = time_ours(arguments.command, work, pods)
            ratios.append(ours / real)
            line += f", ours {ours:.2f} s, ratio {ratios[-1]:.2f}"
        print(line, flush=True)
    return any(ratio > arguments.at_most for ratio in ratios)


if __name__ == "__main__":
    sys.exit(main())
