"""Which waiting pods wait for the same cause. One diagnosis serves all the like pods of a workload."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Hashable

from simulator.api.dump import workload_of
from simulator.api.store import Store
from simulator.explain.pending.diagnosis import Diagnosis, waiting, why_pending
from simulator.explain.pending.suitable_nodes import barring_taints, suitable_nodes
from simulator.explain.pending.workloads import daemon_node
from simulator.kube.objects import Key, dig, labels_of
from simulator.kube.pod_resources import pod_requests
from simulator.kube.selectors import required_node_affinity
from simulator.kube.types import Pod
from simulator.scheduler.plugins.inter_pod_affinity import AffinityUnmet
from simulator.scheduler.plugins.node_resources_fit import Shortage
from simulator.scheduler.report import Reason
from simulator.scheduler.reported import reported_message
from simulator.simulation import Simulation

# A pod's claims and a daemon pod's node are left out, so that replicas which each have their own are still alike.
SCHEDULING_FIELDS = ("nodeSelector", "tolerations", "priority", "schedulerName", "schedulingGates")
FREE_VOLUMES = {"name", "configMap", "secret", "projected", "downwardAPI", "emptyDir", "hostPath", "image"}

Group = dict[Key, Diagnosis]  # each pod, with the diagnosis of the first pod that is like it


def waiting_groups(simulation: Simulation) -> list[Group]:
    """In each, the pods of the largest workload come first. A workload that lacks pods is a group by itself."""
    store = simulation.api.store
    alike: defaultdict[Hashable, list[Key]] = defaultdict(list)
    for key in waiting(simulation):
        pod = store.pod(key) if key.kind == "Pod" else None
        alike[likeness_of(pod) if pod else key].append(key)
    groups: defaultdict[Hashable, Group] = defaultdict(dict)
    for keys in sorted(alike.values(), key=len, reverse=True):
        diagnosis = why_pending(simulation, keys[0])
        groups[cause_of(store, diagnosis)] |= dict.fromkeys(keys, diagnosis)
    return list(groups.values())


def likeness_of(pod: Pod) -> Hashable:
    spec = pod["spec"]
    rules = [*map(spec.get, SCHEDULING_FIELDS), None if daemon_node(pod) else spec.get("affinity"), pod_requests(spec)]
    revision = labels_of(pod).get("pod-template-hash")
    return workload_of(pod), revision, reported_message(pod), spec.get("nodeName"), json.dumps(rules, sort_keys=True)


def cause_of(store: Store, diagnosis: Diagnosis) -> Hashable:
    """Equal for pods that the same things keep off the same nodes, whatever else differs between them."""
    detail, said = diagnosis.detail, (diagnosis.causes, diagnosis.contradictions, diagnosis.doubts)
    if diagnosis.subject.kind != "Pod":
        return diagnosis.subject
    if diagnosis.is_unexplained or not detail or detail.feasible:
        return diagnosis.message, said, diagnosis.is_unexplained
    spec = detail.pod["spec"]
    suitable = suitable_nodes(store, spec)
    if not suitable.tolerated:
        taints = frozenset(barring_taints(node, spec) for node in suitable.selected.values())
        return required_node_affinity(spec), suitable.devices, taints, said
    refusals = detail.reasons_by_node()
    reasons = (reason for node in suitable.tolerated for reason in refusals.get(node, ()))
    # A daemon pod shares no fix with the pods that could go elsewhere.
    return frozenset(suitable.tolerated), frozenset(map(essence_of, reasons)), daemon_node(detail.pod), said


def essence_of(reason: Reason) -> Hashable:
    """Without the amounts and the namespace."""
    match reason:
        case Shortage():
            return reason.resource, reason.resolvable
        case AffinityUnmet():
            return reason.term.pods.selector, reason.term.topology_key
    return reason.explain()


def own_resources(pod: Pod) -> list[object]:
    """Its claims, disks and devices, and a daemon pod's node. Like pods that differ in these have other blockers."""
    volumes = [volume for volume in pod["spec"].get("volumes", ()) if volume.keys() - FREE_VOLUMES]
    is_named_after_it = dig(pod, "spec", "resourceClaims") or any("ephemeral" in volume for volume in volumes)
    return [*volumes, daemon_node(pod), is_named_after_it and pod["metadata"]["name"]]
