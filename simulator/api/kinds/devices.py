"""Dynamic resource allocation."""

from __future__ import annotations

from simulator.api.kinds.defaults import fill
from simulator.api.kinds.field_tables import holders_at
from simulator.api.kinds.kind import AGE, NAME, Column, Kind, field, selectable
from simulator.devices.claims import CLAIM, SLICE, TEMPLATE, allocation_of, consumers_of
from simulator.kube.objects import Manifest, MutableManifest, is_terminating


def claim_state(claim: Manifest, _: float) -> str:
    states = {
        "deleted": is_terminating(claim),
        "allocated": allocation_of(claim) is not None,
        "reserved": consumers_of(claim),
    }
    return ",".join(name for name, holds in states.items() if holds) or "pending"


def claim_defaults(claim: MutableManifest) -> None:
    for request in claim.setdefault("spec", {}).setdefault("devices", {}).get("requests", ()):
        for body in (*holders_at(request, ["exactly"]), *request.get("firstAvailable", ())):
            fill(body, {"allocationMode": "ExactCount"})
            if body["allocationMode"] == "ExactCount" and not body.get("count"):
                body["count"] = 1
            for toleration in body.get("tolerations", ()):
                fill(toleration, {"operator": "Equal"})


KINDS = (
    Kind(CLAIM, columns=(NAME, Column("State", claim_state), AGE), defaults=claim_defaults),
    Kind(TEMPLATE, defaults=lambda template: claim_defaults(template["spec"])),
    Kind(
        SLICE,
        columns=(
            NAME,
            field("Node", "spec.nodeName"),
            field("Driver", "spec.driver"),
            field("Pool", "spec.pool.name"),
            AGE,
        ),
        selectable_fields=selectable("spec.nodeName", "spec.driver"),
    ),
)
