"""One change of a fix: a shell line that a user could type."""

from __future__ import annotations

import json
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import unified_diff
from enum import IntEnum
from typing import Any, NamedTuple

from simulator.api.store import Store
from simulator.explain.pending.workloads import PodOrWorkload, template_of
from simulator.kube.objects import FieldPath, Key, Manifest, dig, template_path, with_field
from simulator.kube.selectors import pod_selecting_terms
from simulator.kube.types import Pod, PodSpec
from simulator.manifests.writing import to_yaml
from simulator.messages import Message
from simulator.simulation import Simulation

Edits = Mapping[Any, Any]  # by path in the pod's spec; None removes the field
NOISE = ("imagePullPolicy:", "terminationMessage")  # defaults that nobody typed


class Harm(IntEnum):
    RESTORES = 1  # puts something back as it should be
    ADDS = 2  # a label or a toleration
    ADJUSTS = 3  # a number, or a label's value
    GROWS = 4  # a new node
    RELAXES = 5  # a rule becomes a preference, or a taint goes
    DROPS = 6  # a rule goes
    DISRUPTS = 7  # another pod goes, or the control plane opens to all


class ProposedChange(NamedTuple):
    title: Message  # in lower case, since it may follow another: whoever shows it capitalises the first
    line: str
    harm: Harm
    category: str  # shared by changes that differ only in their node
    diff: str = ""
    touches: frozenset[FieldPath] = frozenset()  # no two changes of one fix edit the same field


@dataclass(frozen=True)
class FixContext:
    """`workload` is the object to edit: the pod's top owner, or the pod itself."""

    simulation: Simulation
    workload: PodOrWorkload
    pod: Pod | None
    original: PodOrWorkload  # the workload before any change of this fix

    @property
    def spec(self) -> PodSpec:
        return template_of(self.workload)["spec"]

    @property
    def store(self) -> Store:
        return self.simulation.api.store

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
        patch = kubectl(
            "patch", *name_of(self.workload), "--type=json", "-p", json.dumps(operations, separators=(",", ":"))
        )
        if kind == "Pod" and not in_place:
            patch += " --dry-run=client -o yaml | kubectl replace --force -f -"
        elif kind not in ("Pod", "Deployment", "DaemonSet") and self.pod:
            patch += f" && {kubectl('delete', *name_of(self.pod))}"  # these do not replace a pod that is not ready
        return [ProposedChange(title, patch, harm, category, spec_diff(before, after), frozenset(edits))]


def kubectl(*words: str) -> str:
    return shlex.join(("kubectl", *words))


def name_of(manifest: Manifest) -> list[str]:
    """Even `default` is named, since the terminal's context may be any namespace."""
    namespace = manifest["metadata"].get("namespace")
    return [manifest["kind"].lower(), manifest["metadata"]["name"], *(("-n", namespace) if namespace else ())]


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
