"""Reasons for waiting that no FailedScheduling message tells."""

from __future__ import annotations

import shlex
from collections.abc import Iterator

from simulator.api.attachments import claims_by_volume
from simulator.api.dump import LIMIT_RANGE_WORDS, QUOTA_NAME, LoadedDump
from simulator.api.server import ApiServer
from simulator.api.store import Store
from simulator.controllers.job import OWN_MANAGER
from simulator.controllers.provisioner import failure_in_dump, has_driver, is_unknown_plugin, missing_driver_notice
from simulator.explain.narration.wording import named
from simulator.explain.pending.doubts import fetched_by
from simulator.explain.pending.schedulers import unserved_causes
from simulator.explain.pending.workloads import (
    PodOrWorkload,
    is_waiting,
    members_of,
    pod_or_workload,
    pods_lacking,
    pods_of,
    top_owner,
)
from simulator.kube.objects import REVISION, Key, annotations_of, controller_of, dig, is_terminating, key_of
from simulator.kube.types import PersistentVolumeClaim, Pod
from simulator.kube.volumes import NO_PROVISIONER, SELECTED_NODE
from simulator.kubelet.control_plane import component_runs
from simulator.kubelet.service import runtime_is_up
from simulator.machine.machine import kubelet_reports
from simulator.messages import Caveat, Message, listed
from simulator.scheduler.storage import is_bound, storage_class_of
from simulator.simulation import Simulation


def unseen_causes(simulation: Simulation, pod: Pod) -> Iterator[Message]:
    """Why the scheduler does not even try the pod."""
    spec = pod["spec"]
    if node := spec.get("nodeName"):
        yield bound_cause(simulation.api, node)
        return
    if gates := spec.get("schedulingGates"):
        names = listed(gate["name"] for gate in gates)
        yield Message(
            "It is held by schedulingGates ({gates}). The scheduler ignores it until all of them are removed.",
            gates=names,
        )
    yield from unserved_causes(simulation, spec["schedulerName"])


def bound_cause(api: ApiServer, node: str) -> Message:
    store = api.store
    if api.dump and not store.node(node):
        return Caveat("It is bound to {node}, which is not in the dump, so Podium cannot tell why it waits.", node=node)
    if not store.node(node):
        return Message(
            "Its nodeName is {node}, and there is no such node. A pod with a nodeName never reaches the scheduler.",
            node=node,
        )
    if not kubelet_reports(store, node):
        return Message("It is bound to {node}, but the kubelet there is not working, so nothing starts it.", node=node)
    if not runtime_is_up(store, node):
        return Message("It is bound to {node}, but containerd is not running there, so nothing starts it.", node=node)
    return Message("It is bound to {node}, so scheduling is done. The kubelet there has not taken it up.", node=node)


def nomination_causes(store: Store, pod: Pod) -> Iterator[Message]:
    node = pod["status"].get("nominatedNodeName", "")
    if leaving := sorted(other["metadata"]["name"] for other in store.pods_on(node) if is_terminating(other)):
        yield Message(
            "It is nominated for {node}, and waits for these pods to leave it: {pods}.", node=node, pods=listed(leaving)
        )


def driver_causes(api: ApiServer, pod: Pod) -> Iterator[str]:
    """For each of its claims that waits for a provisioner which the cluster lacks."""
    for volume in pod["spec"].get("volumes", ()):
        name = dig(volume, "persistentVolumeClaim", "claimName") or ""
        if not (claim := api.store.claim(pod["metadata"]["namespace"], name)) or is_bound(claim):
            continue
        provisioner = storage_class_of(api.store, claim).get("provisioner", NO_PROVISIONER)
        if provisioner == NO_PROVISIONER:
            continue
        if failure := failure_in_dump(api, claim):
            yield Message(
                "The provisioner failed to make a volume for the claim {claim}. The cluster said: {message}",
                claim=name,
                message=failure,
            )
        elif api.dump and api.dump.original_of(claim) and is_due(api.store, claim):
            yield Caveat(
                "The claim {claim} waits for the provisioner `{provisioner}`. A dump does not show whether that is "
                "installed and works. `kubectl get csidrivers` and the claim's events may.",
                claim=name,
                provisioner=provisioner,
            )
        elif is_unknown_plugin(api, provisioner):
            yield Message(
                "The class of the claim {claim} names the provisioner `{provisioner}`, and Kubernetes has none of that "
                "name, so nothing makes its volume.",
                claim=name,
                provisioner=provisioner,
            )
        elif not has_driver(api, provisioner):
            yield missing_driver_notice(api, name, provisioner)


def unbound_claims(store: Store, pod: Pod) -> list[PersistentVolumeClaim]:
    claims = (store.claim(key.namespace, key.name) for key in claims_by_volume(pod).values())
    return [claim for claim in claims if claim and not is_bound(claim)]


def awaited_volume(store: Store, pod: Pod) -> Message | None:
    """The cycle that chose the node is recorded only once the pod is bound, so this stands in for it."""
    for claim in unbound_claims(store, pod):
        if node := annotations_of(claim).get(SELECTED_NODE):
            return Message(
                "The scheduler has chosen {node} for the volume of {pod}, which stays Pending until that volume is "
                "made.",
                node=node,
                pod=named(key_of(pod)),
            )
    return None


def node_awaiting_driver(api: ApiServer, pod: Pod) -> str | None:
    """The chosen node, if the pod now waits only for drivers that a bare cluster does not simulate."""
    unbound = unbound_claims(api.store, pod)
    drivers = (storage_class_of(api.store, claim).get("provisioner", NO_PROVISIONER) for claim in unbound)
    if api.settings.kubeadm or any(has_driver(api, name) or is_unknown_plugin(api, name) for name in drivers):
        return None
    nodes = {annotations_of(claim).get(SELECTED_NODE) for claim in unbound}
    return nodes.pop() if len(nodes) == 1 else None


def is_due(store: Store, claim: PersistentVolumeClaim) -> bool:
    """Whether its volume should be made now, and not only once its pod has a node."""
    is_late = storage_class_of(store, claim).get("volumeBindingMode") == "WaitForFirstConsumer"
    return not is_late or SELECTED_NODE in annotations_of(claim)


def older_pods(store: Store, pod: Pod) -> list[Pod]:
    """The running pods of its Deployment's earlier revisions."""
    owner = top_owner(store, key_of(pod))
    siblings = pods_of(store, owner) if owner.kind == "Deployment" else ()
    own = revision_of(store, pod)
    return [item for item in siblings if revision_of(store, item) < own and not is_waiting(item)]


def revision_of(store: Store, pod: Pod) -> int:
    replica_set = store.get(Key("ReplicaSet", pod["metadata"]["namespace"], dig(controller_of(pod), "name") or ""))
    revision = annotations_of(replica_set).get(REVISION, "") if replica_set else ""
    return int(revision) if revision.isdecimal() else 0


def stalled_causes(store: Store, pod: Pod, *, is_stuck: bool = True) -> Iterator[Message]:
    """A pod that is only starting, or is ready again, is not stuck, and stalls no rollout."""
    owner = top_owner(store, key_of(pod))
    if not (workload := pod_or_workload(store, owner)):
        return
    if is_stuck and older_pods(store, pod) and (rolling := dig(workload, "spec", "strategy", "rollingUpdate")):
        yield Message(
            "The rollout of {deployment} has stalled. With maxUnavailable {max_unavailable}, no further old "
            "pod is removed until a new one is ready, and the old pods keep their room meanwhile.",
            deployment=owner.name,
            max_unavailable=rolling["maxUnavailable"],
        )
    if dig(workload, "spec", "podManagementPolicy") == "OrderedReady" and pods_lacking(store, workload) > 0:
        yield Message(
            "The StatefulSet {name} starts its pods in order, so it creates no more until this one is ready.",
            name=owner.name,
        )


def reported_refusal(api: ApiServer, workload: PodOrWorkload) -> str | None:
    """The dump's word on why a workload got no pods, until the workload changes."""
    key = key_of(workload)
    return api.dump.failures.get(key) if api.dump and api.dump.objects.get(key) is workload else None


def creation_causes(api: ApiServer, workload: PodOrWorkload) -> Iterator[str]:
    """Why a workload lacks pods."""
    uids = {member["metadata"]["uid"] for member in members_of(api.store, workload)}
    refusals = (event for event in reversed(api.events) if event.reason == "FailedCreate")
    refused = Message("The API server refuses its new pods, so they never exist and the scheduler never sees them.")
    if not component_runs(api, "kube-controller-manager"):
        yield Message(
            "kube-controller-manager is not running, so nothing creates its pods. It is a static pod: check "
            "/etc/kubernetes/manifests/kube-controller-manager.yaml on the control plane."
        )
    elif workload["spec"].get("paused"):
        yield Message("It is paused, so it creates no new ReplicaSet until its rollout is resumed.")
    elif (manager := dig(workload, "spec", "managedBy")) not in (None, OWN_MANAGER):
        yield Message("Its managedBy leaves it to `{manager}`, so Kubernetes creates no pods for it.", manager=manager)
    elif reported_refusal(api, workload):
        yield refused
    elif refusal := next((event for event in refusals if event.about["metadata"]["uid"] in uids), None):
        yield refused
        yield Message("The event of its {kind} says: {message}", kind=refusal.about["kind"], message=refusal.message)
        kind, namespace, name = key_of(refusal.about)
        command = shlex.join(("kubectl", "describe", kind.lower(), name, "-n", namespace))
        yield Message("On a real cluster, `{command}` shows it.", command=command)
    elif dig(workload, "status", "failed"):
        yield Message(
            "One of its pods failed or was deleted. A Job then pauses before it makes the next: for 10 seconds at "
            "first, and twice as long after each further failure."
        )
    elif api.dump:
        yield fetched_by(Caveat("The dump does not say why."), "kubectl get pods,events -A -o yaml")
    else:
        yield Message("Its pods were rejected by a kubelet, or it waits for an old pod to go. Its events say which.")


def refusal_doubts(dump: LoadedDump, workload: Key) -> Iterator[str]:
    """For a workload whose pods are refused by something that the dump lacks."""
    message = dump.outside_failures.get(workload, "")
    if QUOTA_NAME.search(message) or LIMIT_RANGE_WORDS in message:
        lack = Caveat("The quota or the limit that refuses its pods is not in the dump, so Podium can try no fix.")
        yield fetched_by(lack, "kubectl get resourcequotas,limitranges -A -o yaml")
    elif message:
        yield Caveat("An import does not keep what refuses its pods, so Podium can try no fix.")
