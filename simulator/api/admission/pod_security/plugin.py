"""Refuses the pods that break their namespace's standard, and warns of the workloads that would make them."""

from __future__ import annotations

import re

from simulator.api.admission.pod_security.standards import LATEST, LEVELS, Standard
from simulator.api.admission.refusal import AdmissionError
from simulator.api.errors import FieldError, InvalidError
from simulator.api.store import Store
from simulator.api.validation.faults import invalid
from simulator.kube.objects import Key, Manifest, MapKey, dig, labels_of, template_path
from simulator.kube.pod_resources import containers_of
from simulator.limits import Budget

PREFIX = "pod-security.kubernetes.io/"
MODES = ("enforce", "audit", "warn")
VERSION = re.compile(r"latest|v1\.(0|[1-9][0-9]{0,8})")
CONTAINER_COST = 60


def label_faults(labels: dict[str, str], mode: str) -> list[FieldError]:
    level, version = f"{PREFIX}{mode}", f"{PREFIX}{mode}-version"
    rules = {
        level: labels.get(level, "privileged") not in LEVELS and f"must be one of {', '.join(LEVELS)}",
        version: not VERSION.fullmatch(labels.get(version, LATEST)) and 'must be "latest" or "v1.x"',
    }
    return [invalid(("metadata", "labels", MapKey(key)), labels[key], why) for key, why in rules.items() if why]


def enforced_by(labels: dict[str, str]) -> Standard:
    """A level that cannot be read counts as the strictest."""
    level = labels.get(f"{PREFIX}enforce", "privileged")
    return Standard(level if level in LEVELS else "restricted", version_in(labels, "enforce", LATEST))


def warned_by(labels: dict[str, str]) -> Standard:
    """Without a level of its own, it follows the enforced one."""
    level = labels.get(f"{PREFIX}warn")
    if level is None:
        enforced = enforced_by(labels)
        return Standard(enforced.level, version_in(labels, "warn", enforced.version))
    return Standard(level if level in LEVELS else "privileged", version_in(labels, "warn", LATEST))


def version_in(labels: dict[str, str], mode: str, unset: str) -> str:
    version = labels.get(f"{PREFIX}{mode}-version", unset)
    return version if VERSION.fullmatch(version) else LATEST


def images_of(pod: Manifest) -> list[str | None]:
    return [container.get("image") for container in containers_of(pod["spec"])]


class PodSecurity:
    def __init__(self, store: Store, budget: Budget) -> None:
        self.store, self.budget = store, budget

    def check(self, kind: str, manifest: Manifest, old: Manifest | None) -> list[str]:
        """Returns the warnings. Raises AdmissionError for a pod, and InvalidError for a namespace's labels."""
        if kind == "Namespace":
            return self.check_namespace(manifest, old)
        path = template_path(kind)
        if path is None or (old and kind == "Pod" and images_of(old) == images_of(manifest)):
            return []
        namespace = manifest["metadata"]["namespace"]
        labels, pod = labels_of(self.store.get(Key("Namespace", "", namespace)) or {}), dig(manifest, *path)
        if kind == "Pod" and (report := self.report(enforced_by(labels), pod)):
            raise AdmissionError(f"violates {report}")
        report = self.report(warned_by(labels), pod)
        return [f"would violate {report}"] if report else []

    def report(self, standard: Standard, pod: Manifest) -> str:
        if not standard.strictness:
            return ""
        self.budget.spend(CONTAINER_COST * len(containers_of(pod["spec"])))
        return standard.report(pod)

    def check_namespace(self, namespace: Manifest, old: Manifest | None) -> list[str]:
        name, labels, before = namespace["metadata"]["name"], labels_of(namespace), labels_of(old or {})
        faults, old_faults = ([item for mode in MODES for item in label_faults(one, mode)] for one in (labels, before))
        if faults and faults != old_faults:
            raise InvalidError("Namespace", "", name, faults)
        new, former = enforced_by(labels), enforced_by(before)
        is_no_stricter = new.version == former.version and new.strictness <= former.strictness
        return [] if is_no_stricter or not new.strictness else self.existing_pod_warnings(name, new)

    def existing_pod_warnings(self, namespace: str, standard: Standard) -> list[str]:
        offenders: dict[str, list[str]] = {}
        for pod in self.store.all("Pod", namespace):
            self.budget.spend(CONTAINER_COST * len(containers_of(pod["spec"])))
            if reasons := ", ".join(violation.reason for violation in standard.violations(pod)):
                offenders.setdefault(reasons, []).append(pod["metadata"]["name"])
        lines = sorted(f"{first}{and_others(len(rest))}: {reasons}" for reasons, (first, *rest) in offenders.items())
        title = f'existing pods in namespace "{namespace}" violate the new PodSecurity enforce level {standard}'
        return [title, *lines] if lines else []


def and_others(count: int) -> str:
    return f" (and {count} other pod{'s' * (count > 1)})" if count else ""
