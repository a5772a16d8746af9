"""One change of a fix: a shell line that a user could type."""

from __future__ import annotations

import json
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import unified_diff
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

from simulator.api.store import Store
from simulator.explain.pending.suitable_nodes import SuitableNodes, misspelt_labels, suitable_nodes
from simulator.explain.pending.workloads import PodOrWorkload, template_of
from simulator.kube.objects import FieldPath, Key, Manifest, dig, template_path, with_field
from simulator.kube.selectors import pod_selecting_terms
from simulator.kube.types import Pod, PodSpec
from simulator.manifests.writing import to_yaml
from simulator.messages import Message
from simulator.scheduler.report import Reason
from simulator.simulation import Simulation

Edits = Mapping[Any, Any]  # by path in the pod's spec; None removes the field
NOBODY = 65534  # a user that is not root
REPLACING = "--dry-run=client -o yaml | kubectl replace --force -f -"  # after a patch of what cannot change
NOISE = ("imagePullPolicy:", "terminationMessage")  # defaults that nobody typed
NEW_NODES, MORE_STORAGE = "node", "storage"  # categories whose lines stand in for work outside Kubernetes


class Harm(IntEnum):
    RESTORES = 1  # puts something back as it should be
    ADDS = 2  # a label or a toleration that was forgotten
    ADJUSTS = 3  # a number
    GROWS = 4  # a new node
    RELAXES = 5  # a rule becomes a preference, a request is cut, or the pod goes to a node that is kept for others
    DROPS = 6  # a rule goes
    DISRUPTS = 7  # another pod goes, or the control plane opens to all


class ProposedChange(NamedTuple):
    title: Message  # in lower case, since it may follow another: whoever shows it capitalises the first
    line: str
    harm: Harm
    category: str  # shared by changes that differ only in their node
    touches: frozenset[FieldPath] = frozenset()  # no two changes of one fix edit the same field
    specs: tuple[Manifest, Manifest] | None = None  # the pod's, before and after

    @property
    def diff(self) -> str:
        return spec_diff(*self.specs) if self.specs else ""


@dataclass(frozen=True)
class FixContext:
    """`workload` is the object to edit: the pod's top owner, or the pod itself."""

    simulation: Simulation
    workload: PodOrWorkload
    pod: Pod | None
    original: PodOrWorkload  # the workload before any change of this fix
    peers: Sequence[Pod] = ()  # the waiting pods that the fix should help, this one among them
    reasons: Mapping[str, Sequence[Reason]] = field(default_factory=dict)  # why each node refuses the pod

    @property
    def spec(self) -> PodSpec:
        return template_of(self.workload)["spec"]

    @property
    def store(self) -> Store:
        return self.simulation.api.store

    @property
    def pod_spec(self) -> PodSpec:
        return self.pod["spec"] if self.pod else self.spec

    @cached_property
    def suitable(self) -> SuitableNodes:
        return suitable_nodes(self.store, self.pod_spec)

    @cached_property
    def pods(self) -> list[Pod]:
        return self.store.all("Pod")

    @cached_property
    def misspelt(self) -> dict[str, str]:
        return misspelt_labels(self.store, self.pod_spec)

    def get(self, kind: str, name: str, namespace: str = "") -> Manifest:
        return self.store.get(Key(kind, namespace, name)) or {}

    def edit(
        self, title: Message, harm: Harm, category: str, edits: Edits, *, in_place: bool = False
    ) -> list[ProposedChange]:
        """`in_place` is for the few fields that a live pod may change. A Job's template cannot change at all."""
        kind, before = self.workload["kind"], self.spec
        after: Manifest = before
        operations = []
        root = "".join(f"/{part}" for part in (*(template_path(kind) or ()), "spec"))
        for path, value in {**({} if in_place or kind != "Pod" else merged_label_keys(before)), **edits}.items():
            if operation := patch_operation(after, path, value):
                operations.append({**operation, "path": root + operation["path"]})
                after = with_field(after, path, value)
        if kind == "Job" or after == before:
            return []
        patch = patching(self.workload, operations, "--type=json")
        if kind == "Pod" and not in_place:
            patch += f" {REPLACING}"
        elif kind not in ("Pod", "Deployment", "DaemonSet") and self.pod:
            patch += f" && {kubectl('delete', *name_of(self.pod))}"  # these do not replace a pod that is not ready
        return [ProposedChange(title, patch, harm, category, frozenset(edits), (before, after))]


def kubectl(*words: str) -> str:
    return shlex.join(("kubectl", *words))


def name_of(manifest: Manifest) -> list[str]:
    """Even `default` is named, since the terminal's context may be any namespace."""
    namespace = manifest["metadata"].get("namespace")
    return [manifest["kind"].lower(), manifest["metadata"]["name"], *(("-n", namespace) if namespace else ())]


def patching(manifest: Manifest, patch: object, *flags: str) -> str:
    return kubectl("patch", *name_of(manifest), *flags, "-p", json.dumps(patch, separators=(",", ":")))


def creating(*manifests: Manifest) -> str:
    text = "---\n".join(to_yaml(manifest, sort_keys=False) for manifest in manifests)
    return f"kubectl create -f - <<'EOF'\n{text}EOF"


def merged_label_keys(spec: PodSpec) -> Edits:
    """A live pod has these in its selectors already, and the API server refuses a copy that has them twice."""
    return {(*path, "matchLabelKeys"): [] for path, term in pod_selecting_terms(spec) if "matchLabelKeys" in term}


def patch_operation(spec: Manifest, path: FieldPath, value: Any) -> Manifest | None:
    old = dig(spec, *path)
    if old == value:
        return None
    if isinstance(old, list) and isinstance(value, list) and value[:-1] == old:
        path, value = (*path, "-"), value[-1]
    while value is not None and dig(spec, *path[:-1]) is None:
        path, value = path[:-1], {path[-1]: value}
    pointer = "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in path)
    return {"op": "remove", "path": pointer} if value is None else {"op": "add", "path": pointer, "value": value}


def spec_diff(before: Manifest, after: Manifest) -> str:
    names = [name for name in {**before, **after} if before.get(name) != after.get(name)]
    sides = (to_yaml({"spec": {name: side[name] for name in names if name in side}}) for side in (before, after))
    lines = (text.replace("spec: {}", "spec:").splitlines() for text in sides)
    old, new = ([line for line in side if not line.strip().startswith(NOISE)] for side in lines)
    return "\n".join("  ..." if line.startswith("@@") else line for line in list(unified_diff(old, new, n=3))[3:])
