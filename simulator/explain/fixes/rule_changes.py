"""Changes to a pod's own rules and requests."""

from __future__ import annotations

import sys
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from simulator.api.validation.containers import is_extended
from simulator.api.validation.policies import HIGHEST_USER_PRIORITY
from simulator.explain.fixes.change import Change, Harm, Situation
from simulator.kube.objects import FieldPath, Manifest, dig, with_field
from simulator.kube.pod_resources import containers_of, pod_requests
from simulator.kube.quantity import amount_of, exact_text, is_bytes, readable_text
from simulator.kube.selectors import PREFERRED, REQUIRED
from simulator.messages import listed
from simulator.scheduler.plugins.node_affinity import SelectorMismatch
from simulator.scheduler.plugins.node_resources_fit import Shortage
from simulator.scheduler.plugins.pod_topology_spread import MissingTopologyLabel, TooSkewed
from simulator.scheduler.pod_info import AffinityTerm
from simulator.scheduler.wording import resource_name

STRONGEST = 100
SPREAD = "topologySpreadConstraints"


def relax_node_rules(situation: Situation, reason: SelectorMismatch) -> Iterator[Change]:
    if reason.unmet_selector:
        unmet = {item.key for item in reason.unmet_selector}
        kept = {key: value for key, value in situation.spec.get("nodeSelector", {}).items() if key not in unmet}
        title = f"Drop {listed(reason.unmet_selector)} from the nodeSelector"
        yield from situation.edit(title, Harm.DROPS, "drop selector", {("nodeSelector",): kept or None})
    elif rules := dig(situation.spec, "affinity", "nodeAffinity"):
        terms = dig(rules, REQUIRED, "nodeSelectorTerms") or ()
        wishes = [*rules.get(PREFERRED, ()), *({"weight": STRONGEST, "preference": term} for term in terms if term)]
        title = "Make the required node affinity a preference" if wishes else "Drop the required node affinity"
        alone = not wishes and len(situation.spec["affinity"]) == 1
        edits = {("affinity",) if alone else ("affinity", "nodeAffinity"): {PREFERRED: wishes} if wishes else None}
        yield from situation.edit(title, Harm.RELAXES, "relax node affinity", edits)


def relax_pod_rules(situation: Situation, terms: Sequence[AffinityTerm]) -> list[Change]:
    """The terms are all affinity, or all anti-affinity."""
    kind, noun = ("podAntiAffinity", "anti-affinity") if terms[0].anti else ("podAffinity", "pod affinity")
    rules, indexes = dig(situation.spec, "affinity", kind) or {}, {term.field[-1] for term in terms}
    kept = [term for index, term in enumerate(rules.get(REQUIRED, ())) if index not in indexes]
    moved = [term for index, term in enumerate(rules.get(REQUIRED, ())) if index in indexes]
    wishes = [*rules.get(PREFERRED, ()), *({"weight": STRONGEST, "podAffinityTerm": term} for term in moved)]
    edits: dict[FieldPath, object] = {("affinity", kind, PREFERRED): wishes, ("affinity", kind, REQUIRED): kept or None}
    title = f"Make the {noun} for {listed(dict.fromkeys(str(term.pods) for term in terms))} a preference"
    return situation.edit(title, Harm.RELAXES, f"relax {kind}", edits)


def search_all_namespaces(situation: Situation, terms: Sequence[AffinityTerm]) -> list[Change]:
    """Offered only when the pods that it looks for run somewhere."""
    pods = situation.simulation.api.store.all("Pod")
    elsewhere = [pod for pod in pods if pod["metadata"]["namespace"] not in terms[0].pods.namespaces]
    if not any(terms[0].pods.selector.matches(pod["metadata"].get("labels", {})) for pod in elsewhere):
        return []
    edits: dict[FieldPath, Manifest] = {
        (*term.field[1:], "namespaceSelector"): {} for term in terms if dig(situation.spec, *term.field[1:])
    }
    return situation.edit("Let the pod affinity look in all namespaces", Harm.ADJUSTS, "namespaces", edits)


def relax_spreading(situation: Situation, reason: TooSkewed | MissingTopologyLabel) -> Iterator[Change]:
    at = reason.field[1:3]
    if at[:1] != (SPREAD,) or not (constraint := dig(situation.spec, *at)):
        return
    key = reason.topology_key
    if isinstance(reason, TooSkewed):
        if constraint.get("nodeTaintsPolicy") != "Honor":
            title = f"Leave tainted nodes out of the spreading over {key}"
            yield from situation.edit(title, Harm.ADJUSTS, "honor taints", {(*at, "nodeTaintsPolicy"): "Honor"})
        if reason.unmet_min_domains > 1:
            title = f"Drop minDomains from the spreading over {key}"
            yield from situation.edit(title, Harm.ADJUSTS, "minDomains", {(*at, "minDomains"): None})
        skew = reason.count - reason.minimum
        yield from situation.edit(f"Raise maxSkew over {key} to {skew}", Harm.ADJUSTS, "skew", {(*at, "maxSkew"): skew})
    edits = {(*at, "minDomains"): None, (*at, "whenUnsatisfiable"): "ScheduleAnyway"}
    yield from situation.edit(f"Make the spreading over {key} a preference", Harm.RELAXES, "relax spread", edits)


def rounded_down(resource: str, amount: int) -> int:
    units = (100, 10) if resource == "cpu" else (64 * 2**20, 2**20) if is_bytes(resource) else (1,)
    return next((amount // unit * unit for unit in units if amount >= unit), 0)


def capped_requests(spec: Manifest, resource: str, cap: int) -> dict[FieldPath, str]:
    """The requests above `cap`, by their path in the spec, lowered to it."""
    groups = ("containers", "initContainers")
    holders: list[FieldPath] = [(), *((group, index) for group in groups for index in range(len(spec.get(group, ()))))]
    paths = ((*holder, "resources", "requests", resource) for holder in holders)
    return {path: exact_text(resource, cap) for path in paths if amount_of(resource, dig(spec, *path) or "0") > cap}


def highest_cap(spec: Manifest, shortage: Shortage) -> int:
    def overflows(cap: int) -> bool:
        lowered = spec
        for path, text in capped_requests(spec, shortage.resource, cap).items():
            lowered = with_field(lowered, path, text)
        return pod_requests(lowered)[shortage.resource] > shortage.allocatable - shortage.used

    first_too_high = bisect_left(range(min(shortage.requested, sys.maxsize)), True, key=overflows)
    return rounded_down(shortage.resource, first_too_high - 1)


def lower_requests(situation: Situation, pod: Manifest, shortages: Sequence[Shortage]) -> list[Change]:
    """Only the largest requests are lowered, and no further than the node needs."""
    edits: dict[FieldPath, str] = {}
    caps = []
    for shortage in shortages:
        name = shortage.resource
        if name == "pods" or not (cap := highest_cap(pod["spec"], shortage)):
            return []
        caps.append(f"{readable_text(name, cap)} {resource_name(name)}")
        for path, text in capped_requests(pod["spec"], name, cap).items():
            if dig(situation.spec, *path[:-3]) is not None:
                sides = ("requests", "limits") if is_extended(name) else ("requests",)
                edits |= {(*path[:-2], side, name): text for side in sides}
    each = " a container" if len(containers_of(pod["spec"])) > 1 else ""
    return situation.edit(f"Request at most {listed(caps)}{each}", Harm.ADJUSTS, "requests", edits)


def raise_priority(situation: Situation, pod: Manifest, node: str) -> list[Change]:
    """To the lowest class that outranks the pods on the node. The system's classes are for node agents."""
    store, is_agent = situation.simulation.api.store, situation.workload["kind"] == "DaemonSet"
    rivals = [item["spec"].get("priority", 0) for item in (pod, *store.pods_on(node))]
    floor = max((priority for priority in rivals if priority <= HIGHEST_USER_PRIORITY), default=0)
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
    return situation.edit(
        f"Give the pod the PriorityClass {min(usable)[1]}, so that it preempts", Harm.DISRUPTS, "priority", edits
    )


def free_host_ports(situation: Situation, fields: Sequence[FieldPath]) -> list[Change]:
    if situation.spec.get("hostNetwork"):
        ports = {(*field[1:5], "hostPort"): None for field in fields}
        return situation.edit("Stop using the host's network", Harm.DROPS, "ports", {("hostNetwork",): None, **ports})
    numbers = listed(dig(situation.spec, *field[1:5], "hostPort") for field in fields)
    edits = {(*field[1:5], "hostPort"): None for field in fields}
    return situation.edit(f"Stop asking for the host port {numbers}", Harm.DROPS, "ports", edits)
