"""Namespaces, quotas, limit ranges, disruption budgets and priority classes."""

from __future__ import annotations

from simulator.kube.display import UNSET, joined, pairs, selector_text
from simulator.kube.objects import Manifest, annotations_of, dig
from simulator.kubectl.call import Call
from simulator.kubectl.describers.lines import Lines, cells, fields, identity, indented, marks, ruled

SCOPES = {
    "Terminating": (
        "Matches all pods that have an active deadline. "
        "These pods have a limited lifespan on a node before being actively terminated by the system."
    ),
    "NotTerminating": (
        "Matches all pods that do not have an active deadline. "
        "These pods usually include long running pods whose container command is not expected to terminate."
    ),
    "BestEffort": (
        "Matches all pods that do not have resource requirements set. These pods have a best effort quality of service."
    ),
    "NotBestEffort": (
        "Matches all pods that have at least one resource requirement set. "
        "These pods have a burstable or guaranteed quality of service."
    ),
}
BOUNDS = {
    "Min": "min",
    "Max": "max",
    "Default Request": "defaultRequest",
    "Default Limit": "default",
    "Max Limit/Request Ratio": "maxLimitRequestRatio",
}
BUDGET_COUNTS = {
    "Allowed disruptions": "disruptionsAllowed",
    "Current": "currentHealthy",
    "Desired": "desiredHealthy",
    "Total": "expectedPods",
}


def namespace(call: Call, item: Manifest) -> Lines:
    quotas, ranges = (call.client.all(kind, item["metadata"]["name"]) for kind in ("ResourceQuota", "LimitRange"))
    yield from fields({**identity(item), **marks(item), "Status": dig(item, "status", "phase")})
    yield ""
    yield "Resource Quotas" if quotas else "No resource quota."
    for one in quotas:
        yield f"  Name:\t{one['metadata']['name']}"
        yield from indented((*scope_lines(one), "Resource\tUsed\tHard", "--------\t---\t---", *usage_rows(one)))
    yield ""
    yield "Resource Limits" if ranges else "No LimitRange resource."
    if ranges:
        rows = (row for one in ranges for row in bound_rows(one))
        yield from indented((*ruled("Type", "Resource", *BOUNDS), *rows), " ")


def scope_lines(item: Manifest) -> Lines:
    if scopes := sorted(dig(item, "spec", "scopes") or ()):
        yield f"Scopes:\t{', '.join(scopes)}"
        yield from (f" * {SCOPES[scope]}" for scope in scopes if scope in SCOPES)


def usage_rows(item: Manifest) -> Lines:
    hard, used = (dig(item, "status", field) or {} for field in ("hard", "used"))
    return (cells(name, used.get(name, 0), amount) for name, amount in sorted(hard.items()))


def quota(_: Call, item: Manifest) -> Lines:
    yield from fields(identity(item))
    yield from (*scope_lines(item), *ruled("Resource", "Used", "Hard"), *usage_rows(item))


def bound_rows(item: Manifest) -> Lines:
    for limit in dig(item, "spec", "limits") or ():
        for name in sorted({name for field in BOUNDS.values() for name in limit.get(field, ())}):
            yield cells(limit.get("type"), name, *(dig(limit, field, name) or "-" for field in BOUNDS.values()))


def limit_range(_: Call, item: Manifest) -> Lines:
    yield from (*fields(identity(item)), *ruled("Type", "Resource", *BOUNDS), *bound_rows(item))


def budget(_: Call, item: Manifest) -> Lines:
    spec = item.get("spec", {})
    yield from fields(
        {
            **identity(item),
            "Min available": spec.get("minAvailable"),
            "Max unavailable": spec.get("maxUnavailable"),
            "Selector": selector_text(spec["selector"]) if "selector" in spec else UNSET,
        }
    )
    yield "Status:"
    yield from fields({title: dig(item, "status", field) or 0 for title, field in BUDGET_COUNTS.items()}, "    ")


def priority_class(_: Call, item: Manifest) -> Lines:
    return fields(
        {
            **identity(item),
            "Value": item.get("value", 0),
            "GlobalDefault": item.get("globalDefault", False),
            "PreemptionPolicy": item.get("preemptionPolicy"),
            "Description": item.get("description", ""),
            "Annotations": joined(pairs(annotations_of(item))),
        }
    )
