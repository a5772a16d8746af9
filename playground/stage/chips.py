"""How a pod looks: a small chip in its workload's colour."""

from typing import NamedTuple

from simulator.api.hashing import stable_hash
from simulator.api.objects import Key, Manifest, annotations_of, controller_of, is_terminating, key_of, labels_of
from simulator.api.store import Store

HUES = 7  # besides the grey of the system's own pods
REVISION = "deployment.kubernetes.io/revision"


class Chip(NamedTuple):
    key: Key
    label: str
    hue: int
    status: str  # empty while all is well
    marked: bool


def chip_of(store: Store, pod: Manifest, marked: bool = False) -> Chip:
    key, template = key_of(pod), labels_of(pod).get("pod-template-hash", "")
    label = key.name.replace(f"-{template}-", f"-{template[:3]}…") if template else key.name
    return Chip(key, label, 0 if is_system(pod) else hue_of(store, pod), status_of(pod), marked)


def is_system(pod: Manifest) -> bool:
    return bool(pod["metadata"]["namespace"] == "kube-system")


def hue_of(store: Store, pod: Manifest) -> int:
    """Each revision of a Deployment takes the next colour, so that a rollout can be followed."""
    metadata, owner = pod["metadata"], controller_of(pod)
    if not owner:
        return 1 + stable_hash(labels_of(pod).get("app") or metadata["name"]) % HUES
    maker = store.get(Key(owner["kind"], metadata["namespace"], owner["name"])) or {}
    workload = owner["name"].removesuffix(f"-{labels_of(pod).get('pod-template-hash')}")
    revision = annotations_of(maker).get(REVISION, "")
    return 1 + (stable_hash(workload) + sum(revision.encode()[-1:])) % HUES


def status_of(pod: Manifest) -> str:
    if is_terminating(pod):
        return "Terminating"
    phase = pod["status"].get("phase")
    if phase == "Failed":
        return str(pod["status"].get("reason", phase))
    return "Completed" if phase == "Succeeded" else ""
