"""Keeps defaults that were added after the first release out of the hashes that name pods.

A hash covers what the user wrote and what the first release filled in. Any other field that defaulting adds is found
by comparing, and its key is marked, so a new default needs no entry here. Never add to the two tables.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product
from typing import Any, Self


def paths(*parts: str) -> frozenset[str]:
    """Every path that takes one word from each part."""
    return frozenset(map(".".join, product(*map(str.split, parts))))


WITH_HASHED_TEMPLATE = frozenset(("DaemonSet", "Deployment", "StatefulSet"))
CONTAINERS = "spec.containers spec.initContainers"
PROBES = "livenessProbe readinessProbe startupProbe"
RELEASED_TEMPLATE_DEFAULTS = frozenset().union(
    paths("metadata spec"),
    paths("spec", "containers dnsPolicy restartPolicy schedulerName securityContext terminationGracePeriodSeconds"),
    paths(CONTAINERS, "imagePullPolicy resources terminationMessagePath terminationMessagePolicy"),
    paths(CONTAINERS, "env.valueFrom.fieldRef.apiVersion ports.protocol"),
    paths(CONTAINERS, PROBES, "failureThreshold periodSeconds successThreshold timeoutSeconds"),
    paths(CONTAINERS, PROBES, "httpGet.path httpGet.scheme"),
    paths("spec.volumes", "configMap downwardAPI projected secret", "defaultMode"),
    paths("spec.volumes", "emptyDir hostPath.type iscsi.iscsiInterface rbd.keyring rbd.pool rbd.user"),
    paths("spec.volumes.ephemeral.volumeClaimTemplate.spec.volumeMode"),
)
RELEASED_POD_DEFAULTS = RELEASED_TEMPLATE_DEFAULTS.union(
    paths("metadata.namespace spec.enableServiceLinks"),
    paths(CONTAINERS, "ports.hostPort"),
    paths(f"spec {CONTAINERS}", "resources.requests resources.requests.*"),
)
# Two names of one field: writing either is writing both.
ALIASES = {"serviceAccount": "serviceAccountName", "serviceAccountName": "serviceAccount"}


class LaterDefault(str):
    """The key of a field that a later default filled in. The mark follows the key through copies and patches."""

    default: object

    @classmethod
    def of(cls, name: str, default: object) -> Self:
        key = cls(name)
        key.default = default
        return key


def is_later_default(name: str, value: object) -> bool:
    return isinstance(name, LaterDefault) and name.default == value


def with_later_defaults_marked(defaulted: Any, written: Any, released: frozenset[str], path: str = "") -> Any:
    """`written` is the same template or pod as it was before defaulting."""
    if isinstance(defaulted, list) and written:
        pairs = zip(defaulted, written, strict=True)
        return [with_later_defaults_marked(item, before, released, path) for item, before in pairs]
    if not isinstance(defaulted, dict):
        return defaulted
    marked, written = {}, written or {}
    for name, value in defaulted.items():
        if name in written or ALIASES.get(name) in written or f"{path}{name}" in released or f"{path}*" in released:
            marked[name] = with_later_defaults_marked(value, written.get(name), released, f"{path}{name}.")
        else:
            marked[LaterDefault.of(name, value)] = value
    return marked


def with_marks_of(old: Any, new: Any) -> Any:
    """A client that reads an object and sends it back repeats its defaults, without having chosen them."""
    if isinstance(old, list) and isinstance(new, list):
        earlier = dict(by_name(old))
        return [with_marks_of(earlier.get(name), item) for name, item in by_name(new)]
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    marks = {name: name for name in old if is_later_default(name, old[name])}
    return {marks.get(name, name): with_marks_of(old.get(name), value) for name, value in new.items()}


def by_name(items: list[Any]) -> Iterable[tuple[object, Any]]:
    return ((item.get("name", at) if isinstance(item, dict) else at, item) for at, item in enumerate(items))


def without_later_defaults(marked: Any) -> Any:
    if isinstance(marked, list):
        return [without_later_defaults(item) for item in marked]
    if not isinstance(marked, dict):
        return marked
    return {name: without_later_defaults(value) for name, value in marked.items() if not is_later_default(name, value)}
