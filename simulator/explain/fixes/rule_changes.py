"""Changes to a pod's own rules and requests."""

from __future__ import annotations

import sys
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

from simulator.api.validation.containers import is_extended
from simulator.api.validation.policies import HIGHEST_USER_PRIORITY
from simulator.explain.fixes.change import FixContext, Harm, ProposedChange
from simulator.explain.narration.wording import amount_text
from simulator.kube.objects import FieldPath, Manifest, dig, with_field
from simulator.kube.pod_resources import containers_of, pod_requests
from simulator.kube.quantity import amount_of, exact_text, is_bytes
from simulator.kube.selectors import PREFERRED, REQUIRED
from simulator.kube.types import Pod, PodSpec
from simulator.messages import Message, listed
from simulator.scheduler.plugins.node_affinity import SelectorMismatch
from simulator.scheduler.plugins.node_resources_fit import Shortage
from simulator.scheduler.plugins.pod_topology_spread import MissingTopologyLabel, TooSkewed
from simulator.scheduler.pod_info import AffinityTerm

MAX_WEIGHT = 100
SPREAD = "topologySpreadConstraints"


def relax_node_rules(context: FixContext, reason: SelectorMismatch) -> Iterator[ProposedChange]:
    if reason.unmet_selector:
        unmet = {item.key for item in reason.unmet_selector}
        kept = {key: value for key, value in context.spec.get("nodeSelector", {}).items() if key not in unmet}
        title = Message("drop {labels} from the nodeSelector", labels=listed(reason.unmet_selector))
        yield from context.edit(title, Harm.DROPS, "drop selector", {("nodeSelector",): kept or None})
    elif rules := dig(context.spec, "affinity", "nodeAffinity"):
        terms = dig(rules, REQUIRED, "nodeSelectorTerms") or ()
        preferred = [*rules.get(PREFERRED, ()), *({"weight": MAX_WEIGHT, "preference": term} for term in terms if term)]
        title = (
            Message("make the required node affinity a preference")
            if preferred
            else Message("drop the required node affinity")
        )
        alone = not preferred and len(context.spec["affinity"]) == 1
        edits = {
            ("affinity",) if alone else ("affinity", "nodeAffinity"): {PREFERRED: preferred} if preferred else None
        }
        yield from context.edit(title, Harm.RELAXES, "relax node affinity", edits)


def relax_pod_rules(context: FixContext, terms: Sequence[AffinityTerm]) -> list[ProposedChange]:
    """The terms are all affinity, or all anti-affinity."""
    kind = "podAntiAffinity" if terms[0].is_anti else "podAffinity"
    rules, indexes = dig(context.spec, "affinity", kind) or {}, {term.field[-1] for term in terms}
    kept = [term for index, term in enumerate(rules.get(REQUIRED, ())) if index not in indexes]
    moved = [term for index, term in enumerate(rules.get(REQUIRED, ())) if index in indexes]
    preferred = [*rules.get(PREFERRED, ()), *({"weight": MAX_WEIGHT, "podAffinityTerm": term} for term in moved)]
    edits: dict[FieldPath, object] = {
        ("affinity", kind, PREFERRED): preferred,
        ("affinity", kind, REQUIRED): kept or None,
    }
    selectors = listed(dict.fromkeys(str(term.pods) for term in terms))
    if kind == "podAntiAffinity":
        title = Message("make the anti-affinity for {selectors} a preference", selectors=selectors)
    else:
        title = Message("make the pod affinity for {selectors} a preference", selectors=selectors)
    return context.edit(title, Harm.RELAXES, f"relax {kind}", edits)


def search_all_namespaces(context: FixContext, terms: Sequence[AffinityTerm]) -> list[ProposedChange]:
    """Offered only when the pods that it looks for run somewhere."""
    pods = context.store.all("Pod")
    elsewhere = [pod for pod in pods if pod["metadata"]["namespace"] not in terms[0].pods.namespaces]
    if not any(terms[0].pods.selector.matches(pod["metadata"].get("labels", {})) for pod in elsewhere):
        return []
    edits: dict[FieldPath, Manifest] = {
        (*term.field[1:], "namespaceSelector"): {} for term in terms if dig(context.spec, *term.field[1:])
    }
    return context.edit(Message("let the pod affinity look in all namespaces"), Harm.ADJUSTS, "namespaces", edits)


def relax_spreading(context: FixContext, reason: TooSkewed | MissingTopologyLabel) -> Iterator[ProposedChange]:
    at = reason.field[1:3]
    if at[:1] != (SPREAD,) or not (constraint := dig(context.spec, *at)):
        return
    key = reason.topology_key
    if isinstance(reason, TooSkewed):
        if constraint.get("nodeTaintsPolicy") != "Honor":
            title = Message("leave tainted nodes out of the spreading over {key}", key=key)
            yield from context.edit(title, Harm.ADJUSTS, "honor taints", {(*at, "nodeTaintsPolicy"): "Honor"})
        if reason.unmet_min_domains > 1:
            title = Message("drop minDomains from the spreading over {key}", key=key)
            yield from context.edit(title, Harm.ADJUSTS, "minDomains", {(*at, "minDomains"): None})
        skew = reason.count - reason.minimum
        yield from context.edit(
            Message("raise maxSkew over {key} to {skew}", key=key, skew=skew),
            Harm.ADJUSTS,
            "skew",
            {(*at, "maxSkew"): skew},
        )
    edits = {(*at, "minDomains"): None, (*at, "whenUnsatisfiable"): "ScheduleAnyway"}
    yield from context.edit(
        Message("make the spreading over {key} a preference", key=key), Harm.RELAXES, "relax spread", edits
    )


def rounded_down(resource: str, amount: int) -> int:
    units = (100, 10) if resource == "cpu" else (64 * 2**20, 2**20) if is_bytes(resource) else (1,)
    return next((amount // unit * unit for unit in units if amount >= unit), 0)


def capped_requests(spec: PodSpec, resource: str, cap: int) -> dict[FieldPath, str]:
    """The requests above `cap`, by their path in the spec, lowered to it."""
    groups = ("containers", "initContainers")
    holders: list[FieldPath] = [
        (),
        *((group, index) for group in groups for index in range(len(dig(spec, group) or ()))),
    ]
    paths = ((*holder, "resources", "requests", resource) for holder in holders)
    return {path: exact_text(resource, cap) for path in paths if amount_of(resource, dig(spec, *path) or "0") > cap}


def highest_cap(spec: PodSpec, shortage: Shortage) -> int:
    def overflows(cap: int) -> bool:
        lowered: Any = spec
        for path, text in capped_requests(spec, shortage.resource, cap).items():
            lowered = with_field(lowered, path, text)
        return pod_requests(lowered)[shortage.resource] > shortage.allocatable - shortage.used

    first_too_high = bisect_left(range(min(shortage.requested, sys.maxsize)), True, key=overflows)
    return rounded_down(shortage.resource, first_too_high - 1)


def lower_requests(context: FixContext, pod: Pod, shortages: Sequence[Shortage]) -> list[ProposedChange]:
    """Only the largest requests are lowered, and no further than the node needs."""
    edits: dict[FieldPath, str] = {}
    caps = []
    for shortage in shortages:
        name = shortage.resource
        if name == "pods" or not (cap := highest_cap(pod["spec"], shortage)):
            return []
        caps.append(amount_text(name, cap))
        for path, text in capped_requests(pod["spec"], name, cap).items():
            if dig(context.spec, *path[:-3]) is not None:
                sides = ("requests", "limits") if is_extended(name) else ("requests",)
                edits |= {(*path[:-2], side, name): text for side in sides}
    if len(containers_of(pod["spec"])) > 1:
        title = Message("request at most {amounts} a container", amounts=listed(caps))
    else:
        title = Message("request at most {amounts}", amounts=listed(caps))
    return context.edit(title, Harm.ADJUSTS, "requests", edits)


def raise_priority(context: FixContext, pod: Pod, node: str) -> list[ProposedChange]:
    """To the lowest class that outranks the pods on the node. The system's classes are for node agents."""
    store, is_agent = context.store, context.workload["kind"] == "DaemonSet"
    priorities = [item["spec"].get("priority", 0) for item in (pod, *store.pods_on(node))]
    floor = max((priority for priority in priorities if priority <= HIGHEST_USER_PRIORITY), default=0)
    usable = [
        (item["value"], item["metadata"]["name"])
        for item in store.all("PriorityClass")
        if item["preemptionPolicy"] != "Never"
        and floor < item["value"]
        and (is_agent or item["value"] <= HIGHEST_USER_PRIORITY)
    ]
    if not usable:
        return []
    edits = {("priority",): None, ("preemptionPolicy",): None, ("priorityClassName",): min(usable)[1]}
    return context.edit(
        Message("give the pod the PriorityClass {name}, so that it preempts", name=min(usable)[1]),
        Harm.DISRUPTS,
        "priority",
        edits,
    )


def free_host_ports(context: FixContext, fields: Sequence[FieldPath]) -> list[ProposedChange]:
    if context.spec.get("hostNetwork"):
        ports = {(*field[1:5], "hostPort"): None for field in fields}
        return context.edit(
            Message("stop using the host's network"), Harm.DROPS, "ports", {("hostNetwork",): None, **ports}
        )
    numbers = listed(dig(context.spec, *field[1:5], "hostPort") for field in fields)
    edits = {(*field[1:5], "hostPort"): None for field in fields}
    return context.edit(Message("stop asking for the host port {ports}", ports=numbers), Harm.DROPS, "ports", edits)
