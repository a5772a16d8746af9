"""How a pod looks: a small badge in its workload's colour."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, cast

from simulator.api.kinds.pods import pod_status
from simulator.api.store import Change
from simulator.explain.pending.workloads import is_waiting
from simulator.kube.objects import TEMPLATE_HASH, Key, controller_of, is_ready, is_terminating, key_of, labels_of
from simulator.kube.types import Pod
from simulator.messages import Message

ON_ITS_WAY = re.compile(r"ContainerCreating|PodInitializing|Init:\d+/\d+")
HUES = 7  # besides the grey of the system's own pods


Health = Literal["", "unready", "failing", "finished", "ending"]


class PodBadge(NamedTuple):
    key: Key
    label: str
    hue: int
    status: str  # empty while all is well
    health: Health
    marked: bool

    @property
    def is_unwell(self) -> bool:
        return self.health in ("unready", "failing")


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
        return PodBadge(key, label, self._hues.get(owner, 0), *state_of(pod), marked)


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


def state_of(pod: Pod) -> tuple[str, Health]:
    """The status is kubectl's, which calls a pod Running even when it is not ready."""
    if is_terminating(pod):
        return "Terminating", "ending"
    if is_ready(pod) or is_waiting(pod):
        return "", ""
    status, phase = pod_status(pod, 0), pod["status"].get("phase")
    if phase == "Succeeded":
        return "Completed", "finished"
    if phase == "Failed":
        return pod["status"].get("reason", status), "failing"
    if status in ("Running", "NotReady"):
        return Message("Not ready"), "unready"
    return status, "unready" if ON_ITS_WAY.fullmatch(status) else "failing"
