"""What a node's card shows at one beat."""

import re
from string import ascii_letters
from typing import NamedTuple

from playground.stage.census import Census
from playground.stage.chips import Chip, chip_of, is_system
from simulator.explain.narration.beats import Beat
from simulator.explain.narration.node_news import CORDON_TAINT, pressures_of
from simulator.kube.objects import CONTROL_PLANE, HOSTNAME, Manifest, is_ready, key_of, labels_of
from simulator.kube.pod_resources import Amounts, allocatable_of
from simulator.kube.quantity import BINARY, readable_text
from simulator.kube.taints import Taint, taints_of
from simulator.machine.machine import kubelet_reports

MOST_LABELS = 4
MOST_PODS = 8
MOST_BARS = 4
FEW_POD_SLOTS = 20
RESOURCE_NAMES = {"cpu": "CPU", "memory": "Memory", "pods": "Pods", "ephemeral-storage": "Disk"}
UNIT_SIZES = {"m": 1} | {suffix: 2**bits for suffix, bits in BINARY.items()}
ON_EVERY_NODE = re.compile(r"(beta\.)?kubernetes\.io/(os|arch)")
WELL_KNOWN_PREFIX = re.compile(r"(?<![\w.-])(node-role\.|node\.|topology\.)?kubernetes\.io/")


class Tag(NamedTuple):
    key: str
    text: str
    whole: str
    marked: bool  # the headline names it


class Bar(NamedTuple):
    name: str
    text: str
    used: int  # percent
    wanted: int
    overflows: bool


class Face(NamedTuple):
    troubles: tuple[str, ...]
    labels: tuple[Tag, ...]
    more_labels: int
    taints: tuple[Tag, ...]
    bars: tuple[Bar, ...]
    pods: tuple[Chip, ...]
    more_pods: int


def face_of(census: Census, node: Manifest, beat: Beat, wanted: Amounts, whole: bool = False) -> Face:
    """`wanted` is drawn on top of what is requested already. A face that is not `whole` keeps to what matters most."""
    name = node["metadata"]["name"]
    said = {word.strip("`.,:") for word in beat.headline.split()} if name in beat.nodes else set()
    labels = [tag(key, f"{key}={value}" if value else key, said) for key, value in labels_of(node).items()]
    pods = sorted(census.store.pods_on(name), key=lambda pod: (is_system(pod), pod["metadata"]["name"]))
    marked = set(beat.pods)
    shown = pods
    if not whole:
        labels = sorted(
            (item for item in labels if is_telling(item.key) or (item.marked and "=" in item.whole)),
            key=lambda item: not item.marked,
        )
        chosen = [pod for pod in pods if key_of(pod) in marked][:MOST_PODS]
        others = [pod for pod in pods if key_of(pod) not in marked and not is_system(pod)]
        kept = {id(pod) for pod in [*chosen, *others][:MOST_PODS]}
        shown = [pod for pod in pods if id(pod) in kept]
    label_count = len(labels) if whole else min(len(labels), MOST_LABELS)
    return Face(
        troubles=troubles_of(census, node),
        labels=tuple(labels[:label_count]),
        more_labels=len(labels) - label_count,
        taints=tuple(taint_tag(taint, said) for taint in taints_of(node) if whole or taint.key != CORDON_TAINT),
        bars=bars_of(allocatable_of(node), census.requested(name), wanted),
        pods=tuple(chip_of(pod, census.hues, key_of(pod) in marked) for pod in shown),
        more_pods=len(pods) - len(shown),
    )


def is_telling(label: str) -> bool:
    return label != HOSTNAME and not ON_EVERY_NODE.fullmatch(label) and not label.startswith("node-role.")


def short(text: str) -> str:
    return WELL_KNOWN_PREFIX.sub("", text)


def tag(key: str, whole: str, said: set[str]) -> Tag:
    return Tag(key, short(whole), whole, whole in said)


def taint_tag(taint: Taint, said: set[str]) -> Tag:
    """Everyone knows the control plane's key, and it is too long for a card."""
    whole = tag(taint.key, str(taint), said)
    return whole._replace(text=taint.effect) if taint.key == CONTROL_PLANE else whole


def troubles_of(census: Census, node: Manifest) -> tuple[str, ...]:
    signs = {
        "NotReady": not is_ready(node),
        "Kubelet down": not kubelet_reports(census.store, node["metadata"]["name"]),
        "Cordoned": node["spec"].get("unschedulable"),
    }
    return (*(name for name, holds in signs.items() if holds), *pressures_of(node))


def bars_of(room: Amounts, requested: Amounts, wanted: Amounts) -> tuple[Bar, ...]:
    special = [name for name in room if room[name] and "/" in name] + [name for name in wanted if name != "pods"]
    slots = room.get("pods", 0)
    crowded = ["pods"] if slots <= FEW_POD_SLOTS or requested.get("pods", 0) >= 0.9 * slots else []
    names = list(dict.fromkeys(["cpu", "memory", *special, *crowded]))[:MOST_BARS]
    return tuple(bar_of(name, room.get(name, 0), requested.get(name, 0), wanted.get(name, 0)) for name in names)


def bar_of(resource: str, room: int, used: int, wanted: int) -> Bar:
    def percent(amount: int) -> int:
        return min(100, -(-100 * amount // room)) if room > 0 else 100 * bool(amount)

    name = RESOURCE_NAMES.get(resource, resource.rpartition("/")[2])
    text = gauge_text(resource, room, [used, wanted] if wanted else [used])
    return Bar(name, text, percent(used), percent(used + wanted) - percent(used), used + wanted > room)


def gauge_text(resource: str, room: int, parts: list[int]) -> str:
    """In the unit of the room, which is said once: "0.5 + 1 of 8Gi"."""
    whole = readable_text(resource, room)
    unit = whole[len(whole.rstrip(ascii_letters)) :]
    size, digits = (UNIT_SIZES.get(unit, 1000), 3) if resource == "cpu" else (UNIT_SIZES.get(unit, 1), 2)
    amounts = (
        f"{part / size:.{digits}f}".rstrip("0").rstrip(".") if room else readable_text(resource, part) for part in parts
    )
    return f"{' + '.join(amounts)} of {whole}"
