"""The commands that make a workload's pods again, so that a look-ahead can be replayed like any other steps."""

from __future__ import annotations

import math
from collections.abc import Iterator
from shlex import quote

from simulator.api.store import Store
from simulator.clock import parse_time
from simulator.exercises.checks.context import creations_in, name_of, pods_of
from simulator.kube.objects import SCALABLE, Key, Manifest, dig, is_terminating, key_of
from simulator.kube.types import Pod
from simulator.manifests.writing import to_yaml
from simulator.messages import Message
from simulator.scenario import Step
from simulator.simulation import Simulation

CAPTION = Message("The grader makes the pods again, in a copy of the cluster.")


def recreating(simulation: Simulation, subjects: tuple[Key, ...], replicas: int | None) -> Iterator[Step]:
    """Every subject's pods are gone before any is made again. Run each step before asking for the next."""
    store, removals, returns = simulation.api.store, [], []
    for key in subjects:
        manifest, where = store.get(key), f"-n {quote(key.namespace)}"
        if manifest is None:
            continue
        if key.kind in SCALABLE:
            scale = f"kubectl scale {key.kind.lower()} {quote(key.name)} {where} --replicas="
            removals.append(f"{scale}0")
            returns.append(f"{scale}{replicas or manifest['spec']['replicas']}")
            continue
        if names := [quote(name_of(pod)) for pod in pods_of(store, key)]:
            removals.append(f"kubectl delete pod {' '.join(names)} {where}")
        if key.kind == "Pod" and (pod := store.pod(key)):
            returns.append(f"kubectl create -f - <<'END_OF_POD'\n{to_yaml(as_written(store, pod))}END_OF_POD")
    yield from (Step(run=line, caption=CAPTION) for line in removals)
    if (seconds := grace_left(simulation)) > 0:
        yield Step(run=f"sleep {seconds}", caption=CAPTION)
    yield from (Step(run=line, caption=CAPTION) for line in returns)


def grace_left(simulation: Simulation) -> int:
    """A container that ignores SIGTERM keeps its pod's room until the grace period ends."""
    api = simulation.api
    if not api.settings.rules.runs_containers:
        return 0
    ends = (parse_time(pod["metadata"]["deletionTimestamp"]) for pod in api.store.all("Pod") if is_terminating(pod))
    return math.ceil(max(ends, default=0) - api.clock.now)


def as_written(store: Store, pod: Pod) -> Manifest:
    """Without what the scheduler and admission filled in. A nodeName that its author wrote stays."""
    is_pinned = bool(dig(store.log[creations_in(store)[key_of(pod)]].new, "spec", "nodeName"))
    filled_in = ["priority", "preemptionPolicy", "overhead", *([] if is_pinned else ["nodeName"])]
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {name: value for name, value in pod["metadata"].items() if name in ("name", "namespace", "labels")},
        "spec": {name: value for name, value in pod["spec"].items() if name not in filled_in},
    }
