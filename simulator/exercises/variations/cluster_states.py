"""Compares what two answers left behind, and writes the commands that lead from one state to another."""

from __future__ import annotations

import json
from collections.abc import Iterable
from shlex import quote
from typing import Any

from simulator.api.resources import resource_named
from simulator.api.store import Store
from simulator.exercises.checks.equivalence import canonical
from simulator.exercises.checks.objects import NOT_COMPARED
from simulator.exercises.exercise import Exercise
from simulator.kube.objects import Key, Manifest, controller_of, is_terminating, key_of, labels_of
from simulator.scenario import Step
from simulator.simulation import Simulation

# Admission reads these when a pod is made, and never again.
ADMISSION_KINDS = ("PriorityClass", "LimitRange", "ResourceQuota", "RuntimeClass")


def chosen_fields(manifest: Manifest) -> dict[str, Any]:
    return {name: item for name, item in manifest.items() if name not in NOT_COMPARED}


def meaning_of(manifest: Manifest | None) -> Any:
    return manifest and [canonical(labels_of(manifest), "labels"), canonical(chosen_fields(manifest))]


def changed_keys(before: Store, after: Store) -> list[Key]:
    """Of objects that nothing owns. `after` grew from `before`."""
    keys = dict.fromkeys(change.key for change in after.changes_since(before.revision))
    return [
        key
        for key in keys
        if not controller_of(after.get(key) or before.get(key) or {"metadata": {}})
        and meaning_of(before.get(key)) != meaning_of(after.get(key))
    ]


def outcome_of(attempt: Simulation, start: Store, exercise: Exercise) -> object:
    """Equal for two answers that leave the same objects, the same pods on the same nodes, and the same answer files."""
    store = attempt.api.store
    objects = {key: meaning_of(store.get(key)) for key in changed_keys(start, store)}
    pods = [(pod["status"].get("phase"), canonical(pod["spec"])) for pod in store.all("Pod") if not is_terminating(pod)]
    return objects, sorted(map(repr, pods)), [attempt.terminal.files.get(check.file) for check in exercise.checks]


def kubectl(verb: str, key: Key, *words: str) -> Step:
    where = ["-n", key.namespace] if key.namespace else []
    return Step(run=" ".join(map(quote, ["kubectl", verb, key.kind.lower(), key.name, *where, *words])))


def is_served(key: Key) -> bool:
    return resource_named(Store(), key.kind.lower()) is not None


def restoring(wanted: Store, keys: Iterable[Key], now: Store) -> list[Step]:
    """Makes these objects as they are in `wanted`. A policy is made again, since most of its fields cannot change."""
    steps = []
    for key in filter(is_served, keys):
        manifest, exists = wanted.get(key), now.get(key) is not None
        if exists and manifest is not None and "spec" in manifest and key.kind not in ADMISSION_KINDS:
            fields = {"/metadata/labels": labels_of(manifest), "/spec": manifest["spec"]}
            patch = [{"op": "add", "path": path, "value": value} for path, value in fields.items()]
            steps.append(kubectl("patch", key, "--type=json", "-p", json.dumps(patch)))
            continue
        if exists:
            steps.append(kubectl("delete", key))
        if manifest is not None:
            steps.append(creating(manifest))
    return steps


def creating(manifest: Manifest) -> Step:
    key = key_of(manifest)
    metadata = {"name": key.name, "labels": labels_of(manifest)} | (
        {"namespace": key.namespace} if key.namespace else {}
    )
    written = {"apiVersion": manifest["apiVersion"], "kind": manifest["kind"], "metadata": metadata}
    return Step(
        run=f"kubectl create -f - <<'END_OF_FILE'\n{json.dumps(written | chosen_fields(manifest))}\nEND_OF_FILE"
    )
