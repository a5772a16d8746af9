"""How a pod looks: a small badge in its workload's colour."""

from collections import Counter
from collections.abc import Iterable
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


class PodBadges:
    """Gives each pod of a scenario one colour and one label, for all its frames."""

    def __init__(self, log: Iterable[Change]) -> None:
        pods = [cast("Pod", change.new) for change in log if change.key.kind == "Pod" and brings_owner(change)]
        # Controllers take the colours in turn as they appear, so each keeps its own, and a rollout brings a new one.
        owners = dict.fromkeys(owner_of(pod) for pod in pods if not is_system(pod))
        self._hues = {owner: 1 + index % HUES for index, owner in enumerate(owners)}
        self._namespaces_using = Counter(name for _, name in owners)

    def of(self, pod: Pod, marked: bool = False) -> PodBadge:
        key, template, owner = key_of(pod), labels_of(pod).get(TEMPLATE_HASH, ""), owner_of(pod)
        label = key.name.replace(f"-{template}-", f"-{template[:3]}…") if template else key.name
        if self._namespaces_using[owner[1]] > 1:
            label = f"{key.namespace}/{label}"
        return PodBadge(key, label, self._hues.get(owner, 0), status_of(pod), marked)


def brings_owner(change: Change) -> bool:
    """Whether the object is new, or is adopted or orphaned."""
    old, new = change.old, change.new
    if not old or not new:
        return not old
    return bool(old["metadata"].get("ownerReferences") != new["metadata"].get("ownerReferences"))


def is_system(pod: Pod) -> bool:
    return pod["metadata"]["namespace"] == "kube-system"


def owner_of(pod: Pod) -> tuple[str, str]:
    """Its namespace and name. A bare pod is its own owner."""
    return pod["metadata"]["namespace"], (controller_of(pod) or pod["metadata"])["name"]


def status_of(pod: Pod) -> str:
    if is_terminating(pod):
        return "Terminating"
    phase = pod["status"].get("phase")
    if phase == "Failed":
        return pod["status"].get("reason", phase)
    return "Completed" if phase == "Succeeded" else ""
