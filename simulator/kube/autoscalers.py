"""Reads a HorizontalPodAutoscaler of either API version as one of autoscaling/v2."""

from __future__ import annotations

import json

from msgspec import Struct

from simulator.kube.go_format import compact_json
from simulator.kube.objects import Manifest, annotations_of, dig, with_field

AUTOSCALER = "HorizontalPodAutoscaler"
UNKNOWN = "<unknown>"
SOURCE_FIELDS = {
    "ContainerResource": "containerResource",
    "External": "external",
    "Object": "object",
    "Pods": "pods",
    "Resource": "resource",
}
# autoscaling/v1 keeps its conditions in an annotation.
CONDITIONS = "autoscaling.alpha.kubernetes.io/conditions"
DEFAULT_UTILIZATION = 80


class Metric(Struct, frozen=True):
    type: str
    source: Manifest  # such as the entry's `resource`
    current: Manifest  # from the status; empty while it is unknown

    @property
    def target(self) -> Manifest:
        return self.source.get("target") or {}

    @property
    def resource(self) -> str:
        """Empty for a custom or external metric."""
        return str(self.source.get("name", ""))

    @property
    def name(self) -> str:
        return self.resource or str(dig(self.source, "metric", "name") or "")

    @property
    def is_utilization(self) -> bool:
        return bool(self.resource) and "averageValue" not in self.target

    @property
    def texts(self) -> tuple[str, str]:
        """The current value and the target."""
        if self.is_utilization:
            current, target = (side.get("averageUtilization") for side in (self.current, self.target))
            return UNKNOWN if current is None else f"{current}%", "<auto>" if target is None else f"{target}%"
        field = "averageValue" if "averageValue" in self.target else "value"
        return str(self.current.get(field, UNKNOWN)), str(self.target.get(field, "<nil>"))


def is_v1(autoscaler: Manifest) -> bool:
    return bool(autoscaler["apiVersion"] == "autoscaling/v1")


def cpu_metric(utilization: int = DEFAULT_UTILIZATION) -> Manifest:
    target = {"averageUtilization": utilization, "type": "Utilization"}
    return {"resource": {"name": "cpu", "target": target}, "type": "Resource"}


def source_of(entry: Manifest | None) -> Manifest:
    return dig(entry, SOURCE_FIELDS.get(dig(entry, "type"), "")) or {}


def metrics_of(autoscaler: Manifest) -> list[Metric]:
    spec, status = autoscaler["spec"], autoscaler.get("status", {})
    entries = spec.get("metrics") or [cpu_metric(spec.get("targetCPUUtilizationPercentage", DEFAULT_UTILIZATION))]
    currents = [source_of(entry).get("current") for entry in status.get("currentMetrics") or ()]
    if "currentCPUUtilizationPercentage" in status:
        currents = [{"averageUtilization": status["currentCPUUtilizationPercentage"]}]
    return [Metric(entry["type"], source_of(entry), dig(currents, index) or {}) for index, entry in enumerate(entries)]


def status_of(autoscaler: Manifest) -> Manifest:
    status: Manifest = autoscaler.get("status", {})
    if not is_v1(autoscaler):
        return status
    try:
        found = json.loads(annotations_of(autoscaler).get(CONDITIONS, ""))
        fields = ("lastTransitionTime", "message", "reason", "status", "type")
        return {**status, "conditions": [{name: str(entry[name]) for name in fields} for entry in found]}
    except (ValueError, TypeError, KeyError, RecursionError):
        return status


def with_status(autoscaler: Manifest, status: Manifest) -> Manifest:
    if not is_v1(autoscaler):
        return {**autoscaler, "status": status}
    older = {"currentReplicas": 0} | {name: status[name] for name in status.keys() - {"conditions", "currentMetrics"}}
    if "currentMetrics" in status:
        used = dig(status, "currentMetrics", 0, "resource", "current", "averageUtilization")
        older = dict(with_field(older, ("currentCPUUtilizationPercentage",), used))
    noted = with_field(autoscaler, ("metadata", "annotations", CONDITIONS), compact_json(status["conditions"]))
    return {**noted, "status": dict(sorted(older.items()))}
