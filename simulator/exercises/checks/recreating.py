"""The commands that make a workload's pods again, so that a look-ahead can be replayed like any other steps."""

from __future__ import annotations

from shlex import quote

from simulator.api.store import Store
from simulator.exercises.checks.context import creations_in, name_of, pods_of
from simulator.kube.objects import Key, Manifest, dig, key_of
from simulator.kube.types import Pod
from simulator.manifests.writing import to_yaml
from simulator.messages import Message
from simulator.scenario import Step

SCALABLE = ("Deployment", "ReplicaSet", "StatefulSet")
CAPTION = Message("The grader makes the pods again, in a copy of the cluster.")


def recreating(store: Store, subjects: tuple[Key, ...], replicas: int | None) -> list[Step]:
    """Every subject's pods are deleted before any is made again."""
    removals, returns = [], []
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
    return [Step(run=line, caption=CAPTION) for line in (*removals, *returns)]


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
