"""More nodes: of a pool that suits the pod, and as many as its whole group needs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, cycle, islice

from simulator.api.dump import workload_of
from simulator.devices.claims import SLICE
from simulator.devices.publishing import slices_like, slices_on
from simulator.explain.fixes.change import NEW_NODES, FixContext, Harm, ProposedChange, creating, kubectl
from simulator.explain.fixes.node_changes import alternatives
from simulator.explain.fixes.storage_limit_changes import limits_like
from simulator.explain.narration.wording import amount_text, node_count
from simulator.explain.pending.devices import pods_for_a_new_node
from simulator.explain.pending.satisfying import label_changes
from simulator.explain.pending.suitable_nodes import barring_taints
from simulator.explain.pending.workloads import daemon_node
from simulator.kube.csi import csi_node
from simulator.kube.node_pools import Pool, group_label, group_of, new_names, node_like, pools_of, size_of, zone_of
from simulator.kube.objects import CONTROL_PLANE, HOSTNAME, ZONE, dig, labels_of, with_field
from simulator.kube.pod_resources import Amounts, added, allocatable_of, footprint, host_ports, larger, pod_requests
from simulator.kube.quantity import exact_text
from simulator.kube.selectors import REQUIRED, Requirement, required_node_affinity
from simulator.kube.types import Node, Pod, PodSpec
from simulator.messages import Message, listed
from simulator.scheduler.device_reasons import ClaimElsewhere, NoDevices, UnusableDeviceClaim
from simulator.scheduler.plugins.inter_pod_affinity import AffinityUnmet
from simulator.scheduler.plugins.node_affinity import EnforcedMismatch
from simulator.scheduler.plugins.node_resources_fit import Shortage
from simulator.scheduler.plugins.pod_topology_spread import TooSkewed
from simulator.scheduler.plugins.volume_binding import NoVolumeToBind, VolumeOutOfReach
from simulator.scheduler.plugins.volume_zone import WrongZone
from simulator.scheduler.report import Reason
from simulator.scheduler.storage import UnusableClaim
from simulator.starting_cluster import blank_node

MOST_NEW_NODES = 100
MOST_POOLS = 3
LabelChanges = dict[str, str | None]


def more_nodes(context: FixContext, spec: PodSpec) -> Iterator[tuple[str, ProposedChange]]:
    """Each change comes with the name of its first node."""
    workers = [node for node in context.store.all("Node") if CONTROL_PLANE not in labels_of(node)]
    selected = [node for node in workers if node["metadata"]["name"] in context.suitable.selected]
    tolerated = [
        node for node in selected or workers if not barring_taints(node, spec) and pods_served(context, node) != 0
    ]
    requests = pod_requests(spec)

    def rank(pool: Pool) -> tuple[bool, bool, int]:
        sizes = (allocatable_of(node) for node in pool.nodes)
        is_too_small = all(any(size.get(name, 0) < amount for name, amount in requests.items()) for size in sizes)
        return pool.nodes[0]["metadata"]["name"] in context.suitable.spare_devices, is_too_small, -len(pool.nodes)

    pools = sorted(pools_of(tolerated), key=rank)[:MOST_POOLS]
    # Where the pod picks out nodes that it does not tolerate, a node without their taint is not what it needs.
    picks_nodes = 0 < len(selected) < len(workers)
    options = [grow(context, spec, pool) for pool in pools] if pools or picks_nodes else [grow(context, spec, None)]
    return filter(None, options)


def grow(context: FixContext, spec: PodSpec, pool: Pool | None) -> tuple[str, ProposedChange] | None:
    models = nearest_models(context, pool) if pool else [blank_node("node")]
    model = models[0]
    names = new_names(group_of(model) or model["metadata"]["name"], context.store.node)
    first = next(names)
    if (changes := missing_labels(context, spec, model, first)) is None:
        return None
    usual, daemons = allocatable_of(model), daemon_requests(context, model)
    size = reduce(larger, (added(daemons, footprint(pod)) for pod in context.peers), usual)
    room = {name: amount - daemons.get(name, 0) for name, amount in size.items()}
    if served := pods_served(context, model):
        room["pods"] = min(room["pods"], served)
    copied = models_to_copy(context, [model] if changes else models, room)[:MOST_NEW_NODES]
    new = [first, *islice(names, len(copied) - 1)]
    grown = {name: amount for name, amount in size.items() if amount > usual.get(name, 0)}
    nodes = [new_node(like, name, changes, grown) for name, like in zip(new, copied, strict=True)]
    limits, raised = limits_like(context, model)
    drivers = [csi_node(name, limits) for name in new if limits]  # first, or the node would take any number of volumes
    published = context.store.all(SLICE) if pool else []
    own = (slices_on(published, like["metadata"]["name"]) for like in copied)
    slices = list(chain.from_iterable(map(slices_like, own, new)))
    if daemons:  # a real node gets its DaemonSets' pods before it takes any other
        line = creating(*drivers, *(with_field(node, ("spec", "unschedulable"), True) for node in nodes), *slices)
        line += f"\n{kubectl('uncordon', *new)}"
    else:
        line = creating(*drivers, *nodes, *slices)
    extras = [f"{key}={value}" for key, value in changes.items() if value is not None]
    extras += [amount_text(name, amount) for name, amount in grown.items()]
    extras += [Message("an attach limit of {count}", count=count) for count in raised.values()]
    title = title_for(len(new), model if pool else None, listed(extras))
    return first, ProposedChange(title, line, Harm.GROWS, NEW_NODES)


def models_to_copy(context: FixContext, models: list[Node], room: Amounts) -> list[Node]:
    """One for each new node. Pods that must be spread over zones need room in each."""
    pods, constraints = context.peers, context.pod_spec.get("topologySpreadConstraints", ())
    if not any((item["topologyKey"], item["whenUnsatisfiable"]) == (ZONE, "DoNotSchedule") for item in constraints):
        return list(islice(cycle(models), nodes_needed(pods, room)))
    zones = max(len(models), len({zone_of(node) for node in context.suitable.tolerated.values()}))
    return [model for turn, model in enumerate(models) for _ in range(nodes_needed(pods[turn::zones], room))]


def pods_served(context: FixContext, model: Node) -> int | None:
    return pods_for_a_new_node(context.reasons.get(model["metadata"]["name"], ()))


def nodes_needed(pods: Sequence[Pod], room: Amounts) -> int:
    """The largest pods are packed first. One with a host port or an anti-affinity is kept from its siblings."""

    def share_of_room(pod: Pod) -> float:
        return max(amount / (room[name] or 1) for name, amount in footprint(pod).items())

    nodes: list[Amounts] = []
    for pod in sorted(pods, key=share_of_room, reverse=True):
        is_alone = host_ports(pod["spec"]) or dig(pod["spec"], "affinity", "podAntiAffinity", REQUIRED)
        needs = footprint(pod) | ({str(workload_of(pod)): 1} if is_alone else {})
        for index, used in enumerate(nodes):
            if all(used.get(name, 0) + amount <= room.get(name, 1) for name, amount in needs.items()):
                nodes[index] = added(used, needs)
                break
        else:
            nodes.append(needs)
        if len(nodes) == MOST_NEW_NODES:
            break
    return len(nodes)


def nearest_models(context: FixContext, pool: Pool) -> list[Node]:
    """One for each zone where only a lack of room keeps the pod away, or else the fewest other things.

    A full zone that spreading rules out for now will have its turn, so it counts, and comes last.
    """

    def kinds_on(node: Node) -> set[type]:
        kinds = map(type, context.reasons.get(node["metadata"]["name"], ()))
        return {Shortage if kind is NoDevices else kind for kind in kinds}

    def other_blockers(node: Node) -> int:
        return len(kinds - {Shortage, TooSkewed} if Shortage in (kinds := kinds_on(node)) else kinds)

    fewest = min(map(other_blockers, pool.nodes))
    models = Pool(pool.name, tuple(node for node in pool.nodes if other_blockers(node) == fewest)).models()
    models.sort(key=lambda node: TooSkewed in kinds_on(node))
    return [node for node in models if size_of(node) == size_of(models[0])]


def missing_labels(context: FixContext, spec: PodSpec, model: Node, name: str) -> LabelChanges | None:
    """None when no new node could meet the rules of the pod and its volumes."""
    reasons = context.reasons.get(model["metadata"]["name"]) or next(iter(context.reasons.values()), [])
    if any(isinstance(reason, AffinityUnmet | UnusableClaim | UnusableDeviceClaim) for reason in reasons):
        return None
    also = [requirement for reason in reasons for requirement in needed_labels(reason)]
    labels, (selector, terms) = labels_of(node_like(model, name)), required_node_affinity(spec)
    options = (label_changes((*selector.requirements, *term, *also), labels) for term in alternatives(terms, name))
    forbidden = {HOSTNAME, CONTROL_PLANE, *context.misspelt}
    return next((changes for changes in options if changes is not None and forbidden.isdisjoint(changes)), None)


def needed_labels(reason: Reason) -> tuple[Requirement, ...]:
    """What a new node must be labelled with, beside the pod's own rules, to escape this reason."""
    match reason:
        case VolumeOutOfReach(terms=terms) | ClaimElsewhere(terms=terms) | EnforcedMismatch(unmet_terms=terms):
            return next(iter(alternatives(terms, "")), ())
        case WrongZone():
            return (Requirement(reason.key, "In", reason.values),)
        case NoVolumeToBind(topologies=[first, *_]):
            return first.requirements
    return ()


def daemon_requests(context: FixContext, model: Node) -> Amounts:
    """Going by the model's own daemon pods, waiting or not, since a dump may lack the DaemonSets themselves."""
    name = model["metadata"]["name"]
    candidates = (pod for pod in context.pods if pod["spec"].get("nodeName", name) == name)
    daemons = {workload_of(pod): pod for pod in candidates if daemon_node(pod) == name}.values()
    return reduce(added, map(footprint, daemons), {})


def new_node(model: Node, name: str, changes: LabelChanges, grown: Amounts) -> Node:
    node, more = node_like(model, name), {resource: exact_text(resource, amount) for resource, amount in grown.items()}
    labels = {key: value for key, value in {**labels_of(node), **changes}.items() if value is not None}
    return {
        **node,
        "metadata": {"name": name, "labels": labels},
        "status": {"capacity": {**node["status"]["allocatable"], **more}},
    }


def title_for(number: int, model: Node | None, extras: str) -> Message:
    nodes = Message("a node") if number == 1 else node_count(number)
    if model is None:
        if extras:
            return Message("add {nodes}, with {extras}", nodes=nodes, extras=extras)
        return Message("add {nodes}", nodes=nodes)
    name = model["metadata"]["name"]
    if extras:
        return Message("add {nodes} like {model}, with {extras}", nodes=nodes, model=name, extras=extras)
    if group_label(model):
        return Message("add {nodes} to the pool {pool}", nodes=nodes, pool=group_of(model))
    return Message("add {nodes} like {model}", nodes=nodes, model=name)
