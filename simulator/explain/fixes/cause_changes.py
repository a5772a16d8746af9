"""Changes for what no filter reports: gates, schedulers, kubelets, quotas and stalled rollouts."""

from __future__ import annotations

import json
import shlex
from collections.abc import Iterator

from simulator.api.admission.chain import complete_new
from simulator.api.admission.refusal import AdmissionError
from simulator.api.defaults import with_pod_defaults
from simulator.api.quota import charge
from simulator.api.resources import resource_of
from simulator.explain.fixes.change import Change, Harm, Situation, kubectl, name_of
from simulator.explain.fixes.node_changes import start_kubelet
from simulator.explain.pending.causes import older_pods, scheduler_names
from simulator.explain.pending.workloads import pods_lacking
from simulator.kube.objects import CONTROL_PLANE, Manifest, labels_of
from simulator.kube.quantity import Quantity, parse_quantity
from simulator.kubelet.control_plane import component_runs
from simulator.kubelet.kubeadm import control_plane_files
from simulator.machine.initial_files import MANIFESTS
from simulator.machine.machine import files_of
from simulator.messages import listed

MODEST = {"cpu": "100m", "memory": "128Mi"}


def before_the_filters(situation: Situation, pod: Manifest) -> list[Change] | None:
    """None when the scheduler does try the pod."""
    spec, known = pod["spec"], scheduler_names(situation.simulation)
    if node := spec.get("nodeName"):
        unpin = situation.edit(
            "Remove nodeName, so that the scheduler chooses", Harm.DROPS, "unpin", {("nodeName",): None}
        )
        return [start_kubelet(node), *unpin] if situation.get("Node", node) else unpin
    if "schedulingGates" in spec:
        edits = {("schedulingGates",): None}
        return situation.edit("Remove the scheduling gates", Harm.RESTORES, "gates", edits, in_place=True)
    if not component_runs(situation.simulation.api, "kube-scheduler"):
        return list(restore(situation, "kube-scheduler"))
    if spec["schedulerName"] not in known:
        return situation.edit(
            f"Use the scheduler {known[0]}", Harm.RESTORES, "scheduler", {("schedulerName",): known[0]}
        )
    return None


def restore(situation: Situation, program: str) -> Iterator[Change]:
    api, path = situation.simulation.api, f"{MANIFESTS}/{program}.yaml"
    sound = control_plane_files(api.settings.release, situation.simulation.start.scheduler)[path]
    for name in [node["metadata"]["name"] for node in api.store.all("Node") if CONTROL_PLANE in labels_of(node)][:1]:
        there = [place for place, text in files_of(api.store, name).items() if text == sound]
        if path in there:
            yield start_kubelet(name)
        elif there:
            line = shlex.join(["ssh", name, shlex.join(["sudo", "mv", there[0], path])])
            yield Change(f"Move the manifest of {program} back", line, Harm.RESTORES, program)
        else:
            line = f"ssh {shlex.quote(name)} sudo tee {path} >/dev/null <<'EOF'\n{sound}EOF"
            yield Change(f"Restore the manifest of {program}", line, Harm.RESTORES, program)


def for_stalled_rollout(situation: Situation, pod: Manifest) -> Iterator[Change]:
    if not older_pods(situation.simulation.api.store, pod):
        return
    target = name_of(situation.workload)
    for title, harm, strategy in (
        (
            "Let the rollout remove an old pod first",
            Harm.ADJUSTS,
            {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}},
        ),
        ("Replace all the pods at once", Harm.DROPS, {"type": "Recreate", "rollingUpdate": None}),
    ):
        patch = json.dumps({"spec": {"strategy": strategy}}, separators=(",", ":"))
        yield Change(title, kubectl("patch", *target, "-p", patch), harm, title, touches=frozenset({("strategy",)}))
    if situation.workload == situation.original:
        yield Change("Roll back to the previous revision", kubectl("rollout", "undo", *target), Harm.DROPS, "undo")


def for_refused_pods(situation: Situation) -> Iterator[Change]:
    spec, namespace = situation.spec, situation.workload["metadata"]["namespace"]
    if not component_runs(situation.simulation.api, "kube-controller-manager"):
        yield from restore(situation, "kube-controller-manager")
    elif situation.workload["spec"].get("paused"):
        yield Change(
            "Resume the rollout", kubectl("rollout", "resume", *name_of(situation.workload)), Harm.RESTORES, "resume"
        )
    for kind, field in (("PriorityClass", "priorityClassName"), ("RuntimeClass", "runtimeClassName")):
        if (name := spec.get(field)) and not situation.get(kind, name):
            if kind == "PriorityClass":
                line = kubectl("create", "priorityclass", name, "--value=0")
                yield Change(f"Create the PriorityClass {name}", line, Harm.ADDS, "class")
            yield from situation.edit(f"Drop {field}", Harm.DROPS, field, {(field,): None})
    for quota in situation.simulation.api.store.all("ResourceQuota", namespace):
        yield from for_quota(situation, quota)


def for_quota(situation: Situation, quota: Manifest) -> Iterator[Change]:
    store, hard = situation.simulation.api.store, quota["spec"].get("hard", {})
    asked = {"kind": "Pod", "metadata": situation.workload["metadata"], "spec": with_pod_defaults(situation.spec)}
    try:
        pod: Manifest = complete_new(store, "Pod", asked) | {"status": {}}
    except AdmissionError:
        return
    unstated = {
        (group, index, "resources", side, name): amount
        for group in ("containers", "initContainers")
        for index, container in enumerate(pod["spec"].get(group, ()))
        for side in ("requests", "limits")
        for name, amount in MODEST.items()
        if hard.keys() & {f"{side}.{name}", name * (side == "requests")}
        and name not in container["resources"].get(side, ())
    }
    if unstated:
        yield from situation.edit("State the resources that the quota counts", Harm.ADDS, "state", unstated)
        return
    lacking, used = pods_lacking(store, situation.workload), quota["status"].get("used", {})
    charged = charge(quota, resource_of(store, "Pod"), pod).items()
    needed = {
        name: Quantity(one.amount * lacking, one.notation) + parse_quantity(used.get(name, "0"))
        for name, one in charged
    }
    if raised := {
        name: str(total) for name, total in needed.items() if total.amount > parse_quantity(hard[name]).amount
    }:
        amounts = listed(f"{name}={text}" for name, text in raised.items())
        title = f"Raise the quota {quota['metadata']['name']} to {amounts}"
        patch = json.dumps({"spec": {"hard": raised}}, separators=(",", ":"))
        yield Change(title, kubectl("patch", *name_of(quota), "-p", patch), Harm.ADJUSTS, "quota")
