"""The kinds that set rules for pods."""

from __future__ import annotations

from simulator.api.kinds.defaults import at_top
from simulator.api.kinds.kind import AGE, CREATED_AT, NAME, Column, Kind, field, flag, number
from simulator.kube.objects import Manifest, MutableManifest, dig


def limit_range_defaults(manifest: MutableManifest) -> None:
    for item in manifest["spec"].setdefault("limits", []):
        if item["type"] == "Container":
            if default := item.get("max", {}) | item.get("default", {}):
                item["default"] = default
            if request := item.get("min", {}) | default | item.get("defaultRequest", {}):
                item["defaultRequest"] = request


def quota_column(name: str, *, of_limits: bool) -> Column:
    def cell(quota: Manifest, _: float) -> str:
        hard, used = (dig(quota, "status", side) or {} for side in ("hard", "used"))
        shown = (resource for resource in sorted(hard) if resource.startswith("limits.") == of_limits)
        return ", ".join(f"{resource}: {used.get(resource, 0)}/{hard[resource]}" for resource in shown)

    return Column(name, cell)


KINDS = (
    Kind("LimitRange", columns=(NAME, CREATED_AT), defaults=limit_range_defaults),
    Kind(
        "ResourceQuota",
        columns=(NAME, quota_column("Request", of_limits=False), quota_column("Limit", of_limits=True), AGE),
    ),
    Kind(
        "PodDisruptionBudget",
        columns=(
            NAME,
            field("Min Available", "spec.minAvailable", "N/A"),
            field("Max Unavailable", "spec.maxUnavailable", "N/A"),
            number("Allowed Disruptions", "status.disruptionsAllowed"),
            AGE,
        ),
    ),
    Kind(
        "PriorityClass",
        columns=(
            NAME,
            number("Value", "value"),
            flag("Global-Default", "globalDefault"),
            AGE,
            field("PreemptionPolicy", "preemptionPolicy"),
        ),
        defaults=at_top(preemptionPolicy="PreemptLowerPriority"),
    ),
    Kind("RuntimeClass", columns=(NAME, field("Handler", "handler"), AGE)),
)
