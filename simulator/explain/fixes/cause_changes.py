"""Changes for what no filter reports: gates, schedulers, kubelets, quotas and stalled rollouts."""

from __future__ import annotations

import shlex
from collections.abc import Iterator

from simulator.api.admission.chain import complete_new
from simulator.api.admission.pod_security.plugin import PREFIX
from simulator.api.admission.refusal import AdmissionError
from simulator.api.kinds.defaults import with_pod_defaults
from simulator.api.quota import charge
from simulator.api.resources import resource_of
from simulator.explain.fixes.change import (
    NOBODY,
    FixContext,
    Harm,
    ProposedChange,
    kubectl,
    name_of,
    patching,
)
from simulator.explain.fixes.node_changes import revive_node
from simulator.explain.fixes.scheduler_changes import for_unserved_name, restore_configuration
from simulator.explain.pending.causes import older_pods
from simulator.explain.pending.schedulers import is_control_planes, scheduler_names
from simulator.explain.pending.surges import surged_pod
from simulator.explain.pending.workloads import pods_lacking
from simulator.kube.objects import CONTROL_PLANE, FieldPath, Manifest, dig, labels_of
from simulator.kube.quantity import Quantity, parse_quantity
from simulator.kube.types import Pod
from simulator.kubelet.control_plane import component_runs
from simulator.kubelet.kubeadm import control_plane_files
from simulator.machine.initial_files import MANIFESTS
from simulator.machine.machine import files_of
from simulator.messages import Message, listed
from simulator.versions import ScenarioRules

SMALL_REQUESTS = {"cpu": "100m", "memory": "128Mi"}
NO_SURGE = {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}
STRATEGY: frozenset[FieldPath] = frozenset({("strategy",)})
ENFORCE = f"{PREFIX}enforce"
RESTRICTED = {
    "allowPrivilegeEscalation": False,
    "capabilities": {"drop": ["ALL"]},
    "runAsNonRoot": True,
    "runAsUser": NOBODY,
    "seccompProfile": {"type": "RuntimeDefault"},
}


def before_the_filters(context: FixContext, pod: Pod) -> list[ProposedChange] | None:
    """None when the scheduler does try the pod."""
    spec = pod["spec"]
    if node := spec.get("nodeName"):
        unpin = context.edit(
            Message("remove nodeName, so that the scheduler chooses"), Harm.DROPS, "unpin", {("nodeName",): None}
        )
        return [revive_node(context.store, node), *unpin] if context.store.node(node) else unpin
    if "schedulingGates" in spec:
        edits = {("schedulingGates",): None}
        return context.edit(Message("remove the scheduling gates"), Harm.RESTORES, "gates", edits, in_place=True)
    if (name := spec["schedulerName"]) in scheduler_names(context.simulation):
        return None
    if is_control_planes(context.simulation, name):
        return [*restore(context, "kube-scheduler"), *restore_configuration(context)]
    return list(for_unserved_name(context, name))


def restore(context: FixContext, program: str) -> Iterator[ProposedChange]:
    api, path = context.simulation.api, f"{MANIFESTS}/{program}.yaml"
    intact = control_plane_files(api.settings, context.simulation.cluster_start.scheduler)[path]
    for name in [node["metadata"]["name"] for node in api.store.all("Node") if CONTROL_PLANE in labels_of(node)][:1]:
        copies = [place for place, text in files_of(api.store, name).items() if text == intact]
        if path in copies:
            yield revive_node(api.store, name)
        elif copies:
            line = shlex.join(["ssh", name, shlex.join(["sudo", "mv", copies[0], path])])
            yield ProposedChange(
                Message("move the manifest of {program} back", program=program), line, Harm.RESTORES, program
            )
        else:
            line = f"ssh {shlex.quote(name)} sudo tee {path} >/dev/null <<'EOF'\n{intact}EOF"
            yield ProposedChange(
                Message("restore the manifest of {program}", program=program), line, Harm.RESTORES, program
            )


def for_stalled_rollout(context: FixContext, pod: Pod) -> Iterator[ProposedChange]:
    if surged_pod(context.store, pod):
        line = patching(context.workload, {"spec": {"updateStrategy": NO_SURGE}})
        title = Message("turn off the surge, so that each old pod goes first")
        yield ProposedChange(title, line, Harm.RESTORES, "surge", STRATEGY)
    if not older_pods(context.store, pod):
        return
    for title, category, harm, strategy in (
        (Message("let the rollout remove an old pod first"), "surge", Harm.ADJUSTS, NO_SURGE),
        (Message("replace all the pods at once"), "recreate", Harm.DROPS, {"type": "Recreate", "rollingUpdate": None}),
    ):
        line = patching(context.workload, {"spec": {"strategy": strategy}})
        yield ProposedChange(title, line, harm, category, STRATEGY)
    if context.workload == context.original:
        yield ProposedChange(
            Message("roll back to the previous revision"),
            kubectl("rollout", "undo", *name_of(context.workload)),
            Harm.DROPS,
            "undo",
            STRATEGY,
        )


def for_refused_pods(context: FixContext) -> Iterator[ProposedChange]:
    spec, namespace = context.spec, context.workload["metadata"]["namespace"]
    if not component_runs(context.simulation.api, "kube-controller-manager"):
        yield from restore(context, "kube-controller-manager")
    elif context.workload["spec"].get("paused"):
        yield ProposedChange(
            Message("resume the rollout"),
            kubectl("rollout", "resume", *name_of(context.workload)),
            Harm.RESTORES,
            "resume",
        )
    for kind, field in (("PriorityClass", "priorityClassName"), ("RuntimeClass", "runtimeClassName")):
        if (name := dig(spec, field)) and not context.get(kind, name):
            if kind == "PriorityClass":
                line = kubectl("create", "priorityclass", name, "--value=0")
                yield ProposedChange(Message("create the PriorityClass {name}", name=name), line, Harm.ADDS, "class")
            yield from context.edit(Message("drop {field}", field=field), Harm.DROPS, field, {(field,): None})
    account = spec.get("serviceAccountName", "default")
    if account != "default" and not context.get("ServiceAccount", account, namespace):
        line = kubectl("create", "serviceaccount", account, "-n", namespace)
        yield ProposedChange(Message("create the ServiceAccount {name}", name=account), line, Harm.ADDS, "account")
    if labels_of(context.get("Namespace", namespace) or {"metadata": {}}).get(ENFORCE, "privileged") != "privileged":
        yield from for_pod_security(context, namespace)
    for quota in context.store.all("ResourceQuota", namespace):
        yield from for_quota(context, quota)


def for_pod_security(context: FixContext, namespace: str) -> Iterator[ProposedChange]:
    restricted = {
        (group, index, "securityContext"): {**RESTRICTED, **container.get("securityContext", {})}
        for group in ("containers", "initContainers")
        for index, container in enumerate(dig(context.spec, group) or ())
    }
    yield from context.edit(Message("restrict its containers' privileges"), Harm.ADJUSTS, "restrict", restricted)
    for level, harm in (("baseline", Harm.RELAXES), ("privileged", Harm.DROPS)):
        line = kubectl("label", "namespace", namespace, f"{ENFORCE}={level}", "--overwrite")
        title = Message("let the namespace {name} admit {level} pods", name=namespace, level=level)
        yield ProposedChange(title, line, harm, "level")


def for_quota(context: FixContext, quota: Manifest) -> Iterator[ProposedChange]:
    store, hard = context.store, quota["spec"].get("hard", {})
    asked = {"kind": "Pod", "metadata": context.workload["metadata"], "spec": with_pod_defaults(context.spec)}
    try:
        pod: Manifest = {**complete_new(store, "Pod", asked, ScenarioRules()), "status": {}}
    except AdmissionError:
        return
    unstated = {
        (group, index, "resources", side, name): amount
        for group in ("containers", "initContainers")
        for index, container in enumerate(pod["spec"].get(group, ()))
        for side in ("requests", "limits")
        for name, amount in SMALL_REQUESTS.items()
        if (f"{side}.{name}" in hard or (side == "requests" and name in hard))
        and name not in container["resources"].get(side, ())
    }
    if unstated:
        yield from context.edit(Message("state the resources that the quota counts"), Harm.ADDS, "state", unstated)
        return
    lacking, used = pods_lacking(store, context.workload), quota["status"].get("used", {})
    charged = charge(quota, resource_of(store, "Pod"), pod).items()
    needed = {
        name: Quantity(one.amount * lacking, one.notation) + parse_quantity(used.get(name, "0"))
        for name, one in charged
    }
    if raised := {
        name: str(total) for name, total in needed.items() if total.amount > parse_quantity(hard[name]).amount
    }:
        amounts = listed(f"{name}={text}" for name, text in raised.items())
        title = Message("raise the quota {name} to {amounts}", name=quota["metadata"]["name"], amounts=amounts)
        yield ProposedChange(title, patching(quota, {"spec": {"hard": raised}}), Harm.ADJUSTS, "quota")
