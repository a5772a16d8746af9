"""How a pod looks: a small badge in its workload's colour."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, cast

from simulator.api.store import Change
from simulator.kube.objects import TEMPLATE_HASH, Key, controller_of, is_terminating, key_of, labels_of
from simulator.kube.types import Pod

HUES = 7  # besides the grey of the system's own pods


class PodBadge(NamedTuple):
    key: Key
    label: str
    hue: int
    status: str  # empty while all is well
    marked: bool


def pod_badge(pod: Pod, hues: Mapping[str, int], marked: bool = False) -> PodBadge:
    key, template = key_of(pod), labels_of(pod).get(TEMPLATE_HASH, "")
    label = key.name.replace(f"-{template}-", f"-{template[:3]}…") if template else key.name
    return PodBadge(key, label, 0 if is_system(pod) else hues[owner_name(pod)], status_of(pod), marked)


def is_system(pod: Pod) -> bool:
    return pod["metadata"]["namespace"] == "kube-system"


def owner_name(pod: Pod) -> str:
    """A bare pod is its own owner."""
    return str((controller_of(pod) or pod["metadata"])["name"])


def hues_in(log: Iterable[Change]) -> dict[str, int]:
    """Controllers take the colours in turn as they appear, so each keeps its own, and a rollout brings a new one."""
    pods = (cast("Pod", change.new) for change in log if change.key.kind == "Pod" and change.new)
    owners = dict.fromkeys(owner_name(pod) for pod in pods if not is_system(pod))
    return {owner: 1 + index % HUES for index, owner in enumerate(owners)}


def status_of(pod: Pod) -> str:
    if is_terminating(pod):
        return "Terminating"
    phase = pod["status"].get("phase")
    if phase == "Failed":
        return pod["status"].get("reason", phase)
    return "Completed" if phase == "Succeeded" else ""
