"""A pod's spec, and the little of it that may change afterwards."""

from __future__ import annotations

from simulator.api.validation import containers, faults, placement
from simulator.api.validation.faults import Faults, duplicate, each, forbidden, invalid, required, supported, syntax
from simulator.api.validation.storage import POD_SOURCES, SPELLED
from simulator.kube.names import dns_label_errors, label_key_errors, subdomain_errors
from simulator.kube.objects import FieldPath, Manifest, dig, with_field
from simulator.kube.selectors import REQUIRED
from simulator.kube.types import PodSpec
from simulator.messages import Message, paragraph

DNS_POLICIES = ("ClusterFirstWithHostNet", "ClusterFirst", "Default", "None")
UPDATABLE = (
    "`spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,"
    "`spec.tolerations` (only additions to existing tolerations),"
    "`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)"
)
RECREATE = Message("To change it, make the pod anew: kubectl replace --force -f FILE")
RESIZE = Message(
    "To change CPU or memory in place, give kubectl patch or edit --subresource=resize (in a scenario of version 2). "
    "Or make the pod anew: kubectl replace --force -f FILE"
)
NEEDED_IN_SOURCE = {
    "configMap": "name",
    "ephemeral": "volumeClaimTemplate",
    "hostPath": "path",
    "persistentVolumeClaim": "claimName",
}
NODE_TERMS = ("affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms")


def named_items(path: FieldPath, spec: PodSpec, field: str) -> Faults:
    seen = set()
    for at, item in each(path, spec, field):
        if field == "schedulingGates":
            yield from syntax(at, item["name"], label_key_errors)
        elif item["name"]:
            yield from syntax((*at, "name"), item["name"], dns_label_errors)
        else:
            yield required((*at, "name"))
        if item["name"] in seen:
            yield duplicate(at if field == "schedulingGates" else (*at, "name"), item["name"])
        seen.add(item["name"])


def volumes(path: FieldPath, spec: PodSpec) -> Faults:
    yield from named_items(path, spec, "volumes")
    for at, item in each(path, spec, "volumes"):
        yield from volume(at, item)


def volume(path: FieldPath, item: Manifest) -> Faults:
    given = [source for source in POD_SOURCES if source in item]
    if not given:
        yield required(path, "must specify a volume type")
    elif (field := NEEDED_IN_SOURCE.get(given[0])) and item[given[0]].get(field, "") == "":
        yield required((*path, given[0], field))
    for source in given[1:]:
        yield forbidden((*path, SPELLED.get(source, source)), "may not specify more than 1 volume type")


def pod_spec(path: FieldPath, spec: PodSpec) -> Faults:
    yield from volumes(path, spec)
    yield from containers.containers(path, spec)
    yield from containers.pod_level_resources((*path, "resources"), spec)
    yield from supported((*path, "restartPolicy"), spec["restartPolicy"], ("Always", "OnFailure", "Never"))
    yield from supported((*path, "dnsPolicy"), spec["dnsPolicy"], DNS_POLICIES)
    yield from faults.labels((*path, "nodeSelector"), spec.get("nodeSelector"))
    yield from placement.affinity((*path, "affinity"), spec.get("affinity", {}))
    yield from named_items(path, spec, "schedulingGates")
    yield from placement.spread_constraints(path, spec)
    for field in ("serviceAccountName", "nodeName"):
        yield from syntax((*path, field), dig(spec, field), subdomain_errors)
    yield from placement.tolerations(path, spec)
    for field in ("priorityClassName", "runtimeClassName"):
        yield from syntax((*path, field), dig(spec, field), subdomain_errors)
    yield from supported((*path, "preemptionPolicy"), spec.get("preemptionPolicy"), ("PreemptLowerPriority", "Never"))


def pod(manifest: Manifest, old: Manifest | None) -> Faults:
    spec = manifest["spec"]
    yield from pod_spec(("spec",), spec)
    if old:
        yield from pod_update(spec, old["spec"])
    elif "nodeName" in spec and "schedulingGates" in spec:
        yield forbidden(("spec", "nodeName"), "cannot be set until all schedulingGates have been cleared")


def lasting_tolerations(spec: Manifest) -> set[frozenset[tuple[str, str]]]:
    return {frozenset(with_field(item, ("tolerationSeconds",), None).items()) for item in spec.get("tolerations", ())}


def pod_update(spec: Manifest, old: Manifest) -> Faults:
    for group in ("containers", "initContainers"):
        if len(spec.get(group, ())) != len(old.get(group, ())):
            yield forbidden(("spec", group), "pod updates may not add or remove containers", RECREATE)
            return
    deadline, earlier = spec.get("activeDeadlineSeconds"), old.get("activeDeadlineSeconds")
    if earlier and (deadline is None or deadline > earlier):
        why = (
            "must be less than or equal to previous value"
            if deadline
            else "must not update from a positive integer to nil value"
        )
        yield invalid(("spec", "activeDeadlineSeconds"), deadline, why)
    if not lasting_tolerations(old) <= lasting_tolerations(spec):
        why = "existing toleration can not be modified except its tolerationSeconds"
        yield forbidden(("spec", "tolerations"), why, RECREATE)
    old_gates = {gate["name"] for gate in old.get("schedulingGates", ())}
    for at, gate in each(("spec",), spec, "schedulingGates"):
        if gate["name"] not in old_gates:
            yield forbidden((*at, "name"), f"only deletion is allowed, but found new scheduling gate '{gate['name']}'")
    gated = "schedulingGates" in old
    if gated:
        yield from narrowing(spec, old)
    before, after = fixed_part(old, gated=gated), fixed_part(spec, gated=gated)
    if changed := sorted(name for name in {*before, *after} if before.get(name) != after.get(name)):
        is_resize = without_in_containers(before, "resources") == without_in_containers(after, "resources")
        hint = RESIZE if is_resize else paragraph(Message("This changes spec.{field}.", field=changed[0]), RECREATE)
        yield forbidden(("spec",), f"pod updates may not change fields other than {UPDATABLE}", hint)


def without_in_containers(spec: Manifest, field: str) -> Manifest:
    groups = ("containers", "initContainers")
    return {**spec, **{group: [with_field(item, (field,), None) for item in spec.get(group, ())] for group in groups}}


def fixed_part(spec: Manifest, *, gated: bool) -> Manifest:
    free = ["activeDeadlineSeconds", "tolerations", "schedulingGates", *(["nodeSelector"] if gated else [])]
    fixed = without_in_containers({name: value for name, value in spec.items() if name not in free}, "image")
    return with_field(fixed, ("affinity", "nodeAffinity"), None) if gated else fixed


def narrowing(spec: Manifest, old: Manifest) -> Faults:
    """While a pod is gated, its choice of nodes may be narrowed but not widened."""
    if not spec.get("nodeSelector", {}).items() >= old.get("nodeSelector", {}).items():
        why = "only additions to spec.nodeSelector are allowed (no mutations or deletions)"
        yield invalid(("spec", "nodeSelector"), spec.get("nodeSelector"), why)
    old_terms, terms = dig(old, *NODE_TERMS) or [], dig(spec, *NODE_TERMS) or []
    if old_terms and len(terms) != len(old_terms):
        yield invalid(
            ("spec", *NODE_TERMS), terms, "no additions/deletions to non-empty NodeSelectorTerms list are allowed"
        )
        return
    for index, (before, after) in enumerate(zip(old_terms, terms, strict=False)):
        extended = before and all(after.get(name, [])[: len(rules)] == rules for name, rules in before.items())
        if before != after and not extended:
            yield invalid(("spec", *NODE_TERMS, index), after, "only additions are allowed (no mutations or deletions)")
