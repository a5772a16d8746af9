"""What a node's card shows at one beat."""

import re
from collections.abc import Iterator
from itertools import islice
from string import ascii_letters
from typing import NamedTuple

from playground.stage.cluster_cursor import ClusterCursor
from playground.stage.device_slots import DeviceSlot
from playground.stage.pod_badges import PodBadge, is_system
from simulator.explain.narration.beats import Beat
from simulator.explain.narration.node_summaries import pressures_of
from simulator.explain.narration.wording import values_in
from simulator.kube.csi import attach_limits
from simulator.kube.objects import CONTROL_PLANE, HOSTNAME, Key, is_ready, key_of, labels_of
from simulator.kube.pod_resources import Amounts, allocatable_of, pod_requests
from simulator.kube.quantity import BINARY, readable_text
from simulator.kube.taints import CORDON, Taint, taints_of
from simulator.kube.types import Node, Pod
from simulator.machine.machine import kubelet_reports
from simulator.messages import Message
from simulator.scheduler.node_disks import disks_used_by

MOST_LABELS = 4
MOST_PODS = 8
MOST_BARS = 4
MOST_DEVICES = 4
MOST_CLASSES = 2
FEW_POD_SLOTS = 20
RESOURCE_NAMES = {
    "cpu": Message("CPU"),
    "memory": Message("Memory"),
    "pods": Message("Pods"),
    "ephemeral-storage": Message("Disk"),
}
KUBELET_DOWN = Message("Kubelet down")
CORDONED = Message("Cordoned")
UNIT_SIZES = {"m": 1} | {suffix: 2**bits for suffix, bits in BINARY.items()}
PLATFORM_LABEL = re.compile(r"(beta\.)?kubernetes\.io/(os|arch)")
WELL_KNOWN_PREFIX = re.compile(r"(?<![\w.-])(node-role\.|node\.|topology\.)?kubernetes\.io/")


class Tag(NamedTuple):
    key: str
    text: str
    whole: str
    marked: bool  # the headline names it


class Bar(NamedTuple):
    name: str
    text: Message
    used: int  # percent
    wanted: int
    overflows: bool
    hint: Message = Message("What the pods here request, of what the node can give")


class CardBody(NamedTuple):
    problems: tuple[str, ...]
    labels: tuple[Tag, ...]
    more_labels: int
    taints: tuple[Tag, ...]
    bars: tuple[Bar, ...]
    storage: tuple[Message, ...]
    pods: tuple[PodBadge, ...]
    more_pods: int
    devices: tuple[DeviceSlot, ...]
    device_count: int
    devices_held: int


def card_body(cursor: ClusterCursor, node: Node, beat: Beat, tried: Pod | None, whole: bool = False) -> CardBody:
    """What `tried` needs is drawn on top of what is used. Unless `whole`, only the main labels and pods show."""
    name = node["metadata"]["name"]
    mentioned = values_in(beat.headline) if name in beat.nodes else set()
    labels = [tag(key, f"{key}={value}" if value else key, mentioned) for key, value in labels_of(node).items()]
    pods = sorted(cursor.store.pods_on(name), key=lambda pod: (is_system(pod), pod["metadata"]["name"]))
    marked = set(beat.pods)
    shown = pods
    if not whole:
        labels = sorted(
            (item for item in labels if distinguishes_nodes(item.key) or (item.marked and "=" in item.whole)),
            key=lambda item: not item.marked,
        )
        chosen = [pod for pod in pods if key_of(pod) in marked][:MOST_PODS]
        others = [pod for pod in pods if key_of(pod) not in marked and not is_system(pod)]
        kept = {id(pod) for pod in [*chosen, *others][:MOST_PODS]}
        shown = [pod for pod in pods if id(pod) in kept]
    wanted = {**pod_requests(tried["spec"]), "pods": 1} if tried else {}
    devices = cursor.devices(name)
    telling = sorted(devices, key=lambda slot: (marked.isdisjoint(slot.pods), not slot.claim))[:MOST_DEVICES]
    label_count = len(labels) if whole else min(len(labels), MOST_LABELS)
    return CardBody(
        problems=problems_of(cursor, node),
        labels=tuple(labels[:label_count]),
        more_labels=len(labels) - label_count,
        taints=tuple(taint_tag(taint, mentioned) for taint in taints_of(node) if whole or taint.key != CORDON.key),
        bars=(*bars_of(allocatable_of(node), cursor.requested(name), wanted), *volume_bars(cursor, name, tried)),
        storage=tuple(islice(free_storage(cursor, node), None if whole else MOST_CLASSES)),
        pods=tuple(cursor.badges.of(pod, key_of(pod) in marked) for pod in shown),
        more_pods=len(pods) - len(shown),
        devices=tuple(slot for slot in devices if whole or slot in telling),
        device_count=len(devices),
        devices_held=sum(bool(slot.claim) for slot in devices),
    )


def is_on_every_node(label: str) -> bool:
    return label == HOSTNAME or bool(PLATFORM_LABEL.fullmatch(label))


def distinguishes_nodes(label: str) -> bool:
    return not is_on_every_node(label) and not label.startswith("node-role.")


def short(text: str) -> str:
    return WELL_KNOWN_PREFIX.sub("", text)


def tag(key: str, whole: str, mentioned: set[str]) -> Tag:
    return Tag(key, short(whole), whole, whole in mentioned)


def taint_tag(taint: Taint, mentioned: set[str]) -> Tag:
    """Everyone knows the control plane's key, and it is too long for a card."""
    whole = tag(taint.key, str(taint), mentioned)
    return whole._replace(text=taint.effect) if taint.key == CONTROL_PLANE else whole


def problems_of(cursor: ClusterCursor, node: Node) -> tuple[str, ...]:
    conditions = {
        "NotReady": not is_ready(node),
        KUBELET_DOWN: not kubelet_reports(cursor.store, node["metadata"]["name"]),
        CORDONED: node["spec"].get("unschedulable"),
    }
    return (*(name for name, holds in conditions.items() if holds), *pressures_of(node))


def bars_of(allocatable: Amounts, requested: Amounts, wanted: Amounts) -> tuple[Bar, ...]:
    extended = [name for name, amount in allocatable.items() if amount and "/" in name]
    asked = [name for name in wanted if name != "pods"]
    slots = allocatable.get("pods", 0)
    crowded = ["pods"] if slots <= FEW_POD_SLOTS or requested.get("pods", 0) >= 0.9 * slots else []
    names = list(dict.fromkeys(["cpu", "memory", *extended, *asked, *crowded]))[:MOST_BARS]
    return tuple(bar_of(name, allocatable.get(name, 0), requested.get(name, 0), wanted.get(name, 0)) for name in names)


def volume_bars(cursor: ClusterCursor, node: str, tried: Pod | None) -> Iterator[Bar]:
    """One for each driver with an attach limit."""
    limits = attach_limits(cursor.store.get(Key("CSINode", "", node)))
    wanted = (
        dict(disks_used_by(key_of(tried), tried["spec"].get("volumes", ()), cursor.store)) if tried and limits else {}
    )
    for driver, limit in islice(limits.items(), MOST_BARS):
        disks = cursor.disks(node)
        bar = bar_of("volumes", limit, disks.used(driver), len(disks.new_among(wanted, driver)))
        name = Message("Volumes ({driver})", driver=driver) if len(limits) > 1 else Message("Volumes")
        yield bar._replace(
            name=name, hint=Message("The volumes of {driver} here, of those it can attach", driver=driver)
        )


def free_storage(cursor: ClusterCursor, node: Node) -> Iterator[Message]:
    for item in cursor.capacities(node):
        if item.free is not None:
            yield Message("{size} free in {name}", size=readable_text("storage", item.free), name=item.storage_class)


def bar_of(resource: str, allocatable: int, used: int, wanted: int) -> Bar:
    def percent(amount: int) -> int:
        return min(100, -(-100 * amount // allocatable)) if allocatable > 0 else 100 * bool(amount)

    name = RESOURCE_NAMES.get(resource, resource.rpartition("/")[2])
    text = gauge_text(resource, allocatable, [used, wanted] if wanted else [used])
    return Bar(name, text, percent(used), percent(used + wanted) - percent(used), used + wanted > allocatable)


def gauge_text(resource: str, allocatable: int, parts: list[int]) -> Message:
    """In the unit of the allocatable amount, which is written once: "0.5 + 1 of 8Gi"."""
    whole = readable_text(resource, allocatable)
    unit = whole[len(whole.rstrip(ascii_letters)) :]
    size, digits = (UNIT_SIZES.get(unit, 1000), 3) if resource == "cpu" else (UNIT_SIZES.get(unit, 1), 2)
    amounts = (
        f"{part / size:.{digits}f}".rstrip("0").rstrip(".") if allocatable else readable_text(resource, part)
        for part in parts
    )
    return Message("{requested} of {allocatable}", requested=" + ".join(amounts), allocatable=whole)
