"""How a pod looks: a small chip in its workload's colour."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from simulator.api.store import Change
from simulator.kube.objects import TEMPLATE_HASH, Key, Manifest, controller_of, is_terminating, key_of, labels_of

HUES = 7  # besides the grey of the system's own pods


class Chip(NamedTuple):
    key: Key
    label: str
    hue: int
    status: str  # empty while all is well
    marked: bool


def chip_of(pod: Manifest, hues: Mapping[str, int], marked: bool = False) -> Chip:
    key, template = key_of(pod), labels_of(pod).get(TEMPLATE_HASH, "")
    label = key.name.replace(f"-{template}-", f"-{template[:3]}…") if template else key.name
    return Chip(key, label, 0 if is_system(pod) else hues[family_of(pod)], status_of(pod), marked)


def is_system(pod: Manifest) -> bool:
    return bool(pod["metadata"]["namespace"] == "kube-system")


def family_of(pod: Manifest) -> str:
    return str((controller_of(pod) or pod["metadata"])["name"])


def hues_in(log: Iterable[Change]) -> dict[str, int]:
    """Families take the colours in turn as they appear, so each keeps its own, and a rollout brings a new one."""
    pods = (change.new for change in log if change.key.kind == "Pod" and change.new and not is_system(change.new))
    return {family: 1 + index % HUES for index, family in enumerate(dict.fromkeys(map(family_of, pods)))}


def status_of(pod: Manifest) -> str:
    if is_terminating(pod):
        return "Terminating"
    phase = pod["status"].get("phase")
    if phase == "Failed":
        return str(pod["status"].get("reason", phase))
    return "Completed" if phase == "Succeeded" else ""
