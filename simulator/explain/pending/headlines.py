"""What an operator would say first of a pod that every node refuses: the cause, on the nodes that it is meant for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from simulator.api.store import Store
from simulator.explain.pending.causes import older_pods
from simulator.explain.pending.devices import faulty_claim, lacks_devices, no_devices, tied_to_devices
from simulator.explain.pending.shortages import daemon_without_room, no_room
from simulator.explain.pending.storage_limits import attach_limit_cause, storage_cause
from simulator.explain.pending.suitable_nodes import barring_taints, devices_in, misspelt_labels, suitable_nodes
from simulator.explain.pending.surges import surged_pod
from simulator.explain.pending.workloads import daemon_node, top_owner
from simulator.kube.objects import ZONE, Key, key_of, labels_of
from simulator.kube.pod_resources import allocatable_of, pod_requests
from simulator.kube.selectors import required_node_affinity
from simulator.kube.types import Pod
from simulator.kube.volumes import class_of
from simulator.messages import Message, Plural, listed, paragraph
from simulator.scheduler.device_reasons import ClaimElsewhere, NoDevices
from simulator.scheduler.plugins.inter_pod_affinity import AffinityUnmet, AntiAffinityClash, ExistingAntiAffinityClash
from simulator.scheduler.plugins.node_ports import PortTaken
from simulator.scheduler.plugins.node_resources_fit import Shortage
from simulator.scheduler.plugins.node_unschedulable import Cordoned
from simulator.scheduler.plugins.node_volume_limits import TooManyVolumes
from simulator.scheduler.plugins.pod_topology_spread import TooSkewed
from simulator.scheduler.plugins.taint_toleration import UntoleratedTaints
from simulator.scheduler.plugins.volume_binding import NotEnoughStorage, NoVolumeToBind, VolumeOutOfReach
from simulator.scheduler.plugins.volume_zone import WrongZone
from simulator.scheduler.report import CycleDetail, Reason
from simulator.scheduler.storage import UnusableClaim

Refusals = Mapping[str, Sequence[Reason]]  # by node


def main_cause(store: Store, detail: CycleDetail) -> str:
    """Empty when the nodes that the pod is meant for have no reason in common."""
    pod, name = detail.pod, detail.pod["metadata"]["name"]
    refusals = detail.reasons_by_node()
    if claims := common(refusals, UnusableClaim):
        return paragraph(Message("`{pod}` waits for its storage.", pod=name), claim_cause(store, claims[0]))
    if fault := faulty_claim(name, [reason for reasons in refusals.values() for reason in reasons]):
        return fault
    suitable = suitable_nodes(store, pod["spec"])
    if not suitable.selected:
        return no_such_node(store, pod)
    equipped = {node: it for node, it in suitable.selected.items() if not lacks_devices(refusals.get(node, []))}
    if suitable.tolerated.keys().isdisjoint(meant := equipped or suitable.selected):
        taints = dict.fromkeys(taint for node in meant.values() for taint in barring_taints(node, pod["spec"]))
        return Message(
            "Every node that `{pod}` could use has a taint that it does not tolerate: {taints}.",
            pod=name,
            taints=listed(taints, "or"),
        )
    refusals = {node: refusals.get(node, []) for node in suitable.tolerated}
    near = nodes_without(refusals, VolumeOutOfReach | WrongZone)
    if not near:
        reason = common(refusals, VolumeOutOfReach | WrongZone)[0].explain()
        return Message("`{pod}` may not run where its volume is. {reason}", pod=name, reason=reason)
    if tied := common(near, ClaimElsewhere):
        return tied_to_devices(name, tied[0])
    tie = next(
        (item.explain() for reasons in near.values() for item in reasons if isinstance(item, ClaimElsewhere)), ""
    )
    near = nodes_without(near, ClaimElsewhere)
    near = {node: reasons for node, reasons in near.items() if not lacks_devices(reasons)} or near
    in_service = nodes_without(near, Cordoned | UntoleratedTaints)
    if not in_service:
        return paragraph(out_of_service(name, near), tie)
    cause = shared_cause(store, pod, in_service)
    cause = cause and paragraph(cause, tie)
    if cause and (absent := near.keys() - in_service.keys()):
        return paragraph(
            cause,
            Plural(
                "This does not count {nodes}, which is cordoned or unhealthy.",
                "This does not count {nodes}, which are cordoned or unhealthy.",
                count=len(absent),
                nodes=listed(sorted(absent)),
            ),
        )
    return cause


def common(refusals: Refusals, kind: Any) -> list[Any]:
    """The reasons of one kind, if every node gives one."""
    found = [[reason for reason in reasons if isinstance(reason, kind)] for reasons in refusals.values()]
    return [reason for reasons in found for reason in reasons] if all(found) else []


def nodes_without(refusals: Refusals, kind: Any) -> Refusals:
    return {node: own for node, own in refusals.items() if not any(isinstance(reason, kind) for reason in own)}


def claim_cause(store: Store, reason: UnusableClaim) -> Message:
    claim = store.claim(reason.claim.namespace, reason.claim.name)
    name = class_of(claim) if claim and reason.problem == "unbound" and "volumeName" not in claim["spec"] else ""
    if not name or store.get(Key("StorageClass", "", name)):
        return reason.explain()
    return Message(
        "The claim {claim} asks for the class {name}. Podium finds no such class, and no free volume that suits.",
        claim=reason.claim.name,
        name=name,
    )


def no_such_node(store: Store, pod: Pod) -> str:
    spec, name, nodes = pod["spec"], pod["metadata"]["name"], store.all("Node")
    if meant := misspelt_labels(store, spec):
        return Message(
            "`{pod}` selects {written}, which no node has. It looks like a typo for {meant}.",
            pod=name,
            written=listed(f"{key}={spec['nodeSelector'][key]}" for key in meant),
            meant=listed(f"{key}={value}" for key, value in meant.items()),
        )
    rules = required_node_affinity(spec)
    matching = [node for node in nodes if rules.matches(node["metadata"]["name"], labels_of(node))]
    if not matching:
        terms = (listed((*rules.selector.requirements, *term.expressions, *term.fields)) for term in rules.terms or ())
        wanted = listed(terms, "or") or listed(rules.selector.requirements)
        return Message("`{pod}` requires a node with {labels}, and there is none.", pod=name, labels=wanted)
    offered = {device for node in matching for device in devices_in(allocatable_of(node))}
    if lacking := listed(sorted(devices_in(pod_requests(spec)) - offered), "and"):
        return Message("`{pod}` requests {devices}, which no node that it may use offers.", pod=name, devices=lacking)
    return ""


def out_of_service(pod: str, refusals: Refusals) -> Message:
    nodes, count = listed(refusals), len(refusals)
    if common(refusals, Cordoned):
        return Plural(
            "`{pod}` can run only on {nodes}, which is cordoned.",
            "`{pod}` can run only on {nodes}, which are cordoned.",
            count=count,
            pod=pod,
            nodes=nodes,
        )
    taints = dict.fromkeys(taint.key for reason in common(refusals, UntoleratedTaints) for taint in reason.taints)
    return Plural(
        "`{pod}` can run only on {nodes}, which takes no pods for now: {taints}.",
        "`{pod}` can run only on {nodes}, which take no pods for now: {taints}.",
        count=count,
        pod=pod,
        nodes=nodes,
        taints=listed(taints),
    )


def shared_cause(store: Store, pod: Pod, refusals: Refusals) -> str:
    name = pod["metadata"]["name"]
    for kind in (PortTaken, AntiAffinityClash, ExistingAntiAffinityClash):
        if clashes := common(refusals, kind):
            return clash(store, pod, clashes)
    if unbound := common(refusals, NoVolumeToBind):
        return no_volume(store, name, unbound[0], refusals)
    if full := common(refusals, TooManyVolumes):
        return attach_limit_cause(name, full)
    if short := common(refusals, NotEnoughStorage):
        return storage_cause(name, short)
    if unserved := common(refusals, NoDevices):
        return no_devices(name, unserved)
    if unmet := common(refusals, AffinityUnmet):
        return Message(
            "`{pod}` must run beside a pod with {labels}, and no node that it may use has one near.",
            pod=name,
            labels=listed(dict.fromkeys(str(term.pods) for term in unmet[0].all_terms)),
        )
    if shortages := common(refusals, Shortage):
        return daemon_without_room(pod, shortages) if daemon_node(pod) else no_room(pod, shortages, len(refusals))
    skews = [item for item in common(refusals, TooSkewed | Shortage) if isinstance(item, TooSkewed)]
    if len({item.field for item in skews}) == 1:
        return too_skewed(name, skews[0], is_everywhere=bool(common(refusals, TooSkewed)))
    return ""


def too_skewed(pod: str, skew: TooSkewed, *, is_everywhere: bool) -> Message:
    if not is_everywhere:
        return Message(
            "`{pod}` must be spread over {key}, and the nodes where it would keep the balance are full.",
            pod=pod,
            key=skew.topology_key,
        )
    if skew.unmet_min_domains:
        return Message(
            "`{pod}` asks for minDomains: {domains} of {key}, and its nodes have fewer, so each takes at most {most}.",
            pod=pod,
            domains=skew.unmet_min_domains,
            key=skew.topology_key,
            most=skew.max_skew,
        )
    return Message(
        "`{pod}` must be spread over {key}, and the emptiest domain has no node that would take it.",
        pod=pod,
        key=skew.topology_key,
    )


def clash(store: Store, pod: Pod, reasons: list[Any]) -> str:
    """The reasons are of one kind."""
    name, in_the_way = pod["metadata"]["name"], {key for item in reasons for key in item.pods}
    if isinstance(reasons[0], PortTaken):
        ports = listed(sorted({item.port.port for item in reasons}), "or")
        cause = Message("On every node that `{pod}` may use, its host port {port} is taken.", pod=name, port=ports)
    elif isinstance(reasons[0], AntiAffinityClash):
        cause = Message(
            "`{pod}` must keep away from pods with {labels}, and every node that it may use has one near.",
            pod=name,
            labels=listed(dict.fromkeys(str(item.term.pods) for item in reasons), "or"),
        )
    else:
        cause = Message("Other pods' anti-affinity keeps `{pod}` off every node that it may use.", pod=name)
    workload = top_owner(store, key_of(pod)).name
    if (old := surged_pod(store, pod)) and old in in_the_way:
        surge = Message(
            "The update of {daemon_set} is stuck on its surge: with maxSurge, the old pod {old} stays until the new "
            "one is ready, and is in its way.",
            daemon_set=workload,
            old=old.name,
        )
        return paragraph(surge, cause)
    if in_the_way <= {*map(key_of, older_pods(store, pod))}:
        return paragraph(
            Message("The rollout of {deployment} is blocked by its own old pods.", deployment=workload), cause
        )
    return cause


def no_volume(store: Store, pod: str, reason: NoVolumeToBind, refusals: Refusals) -> str:
    if not reason.provisions or not reason.topologies or reason.selected_node:
        return Message(
            "`{pod}` waits for a volume: none that suits its claim {claim} is free on a node that it may use.",
            pod=pod,
            claim=reason.claim.name,
        )
    rules = [item for topology in reason.topologies for item in topology.requirements]
    key = next((item.key for item in rules if item.key == ZONE), rules[0].key)
    usable = {labels.get(key) for node in refusals if key in (labels := labels_of(store.node(node) or {}))}
    return Message(
        "The class {name} makes volumes only where {key} is {allowed}, and the nodes that `{pod}` may use "
        "have {usable}. It takes a node there, or a wider allowedTopologies.",
        name=reason.storage_class,
        key=key,
        allowed=listed(dict.fromkeys(value for item in rules if item.key == key for value in item.values), "or"),
        pod=pod,
        usable=listed(sorted(map(str, usable))) or Message("no such label"),
    )
