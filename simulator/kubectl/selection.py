"""Listing a kind by -n, -A, -l and --field-selector."""

from __future__ import annotations

import re
from collections.abc import Callable

from simulator.api.errors import ApiError
from simulator.api.resources import Resource
from simulator.kube.go_format import go_text
from simulator.kube.objects import Manifest, dig, key_of, labels_of
from simulator.kube.selector_syntax import parse_selector
from simulator.kube.selectors import Selector
from simulator.kubectl.call import Call
from simulator.kubectl.errors import KubectlError

INVOLVED = ("kind", "namespace", "name", "uid", "apiVersion", "resourceVersion", "fieldPath")
SELECTABLE_FIELDS = {
    "Pod": (
        *("spec.nodeName", "spec.restartPolicy", "spec.schedulerName", "spec.serviceAccountName", "spec.hostNetwork"),
        *("status.phase", "status.podIP", "status.nominatedNodeName"),
    ),
    "Node": ("spec.unschedulable",),
    "Namespace": ("status.phase",),
    "Secret": ("type",),
    "Service": ("spec.clusterIP", "spec.type"),
    "ReplicaSet": ("status.replicas",),
    "Job": ("status.successful",),
    "Event": (*(f"involvedObject.{field}" for field in INVOLVED), "reason", "reportingComponent", "source", "type"),
}
STORED_AS = {"source": "source.component", "status.successful": "status.succeeded"}
WHEN_UNSET = {"spec.unschedulable": "false", "spec.hostNetwork": "false", "status.successful": "0"}
DEPRECATIONS = {"ComponentStatus": "v1.19+", "Endpoints": "v1.33+; use discovery.k8s.io/v1 EndpointSlice"}
NOT_KEPT_UP = {
    "ComponentStatus": "Try kubectl get pods -n kube-system.",
    "Lease": "kubectl describe node shows when a kubelet last reported.",
    **dict.fromkeys(("Endpoints", "EndpointSlice"), "kubectl describe service lists the pods behind a Service."),
}
FIELD_TERM = re.compile(r"(.*?)(!=|==|=)(.*)", re.DOTALL)


def client_selector(text: str) -> Selector:
    try:
        return parse_selector(text)
    except ValueError as error:
        raise KubectlError(str(error)) from error


def listed(call: Call, resource: Resource) -> list[Manifest]:
    if "list" not in resource.verbs:
        raise ApiError("MethodNotAllowed", "the server does not allow this method on the requested resource")
    if resource.kind in DEPRECATIONS:
        call.warn(f"Warning: v1 {resource.kind} is deprecated in {DEPRECATIONS[resource.kind]}")
    if resource.kind in NOT_KEPT_UP:
        call.api.notice(
            f"Podium does not simulate the {resource.plural} that a cluster keeps. {NOT_KEPT_UP[resource.kind]}"
        )
    matches = chooser(call, resource)
    found = call.api.all(resource.stored_kind, scope(call, resource))
    call.api.budget.spend(3 * len(found))
    if resource.kind == "Event":
        call.api.budget.spend(20 * len(found))
        found = sorted(found, key=lambda event: str(key_of(event)))
    return list(filter(matches, found))


def scope(call: Call, resource: Resource) -> str | None:
    return call.namespace if resource.namespaced and not call.on("all-namespaces") else None


def chooser(call: Call, resource: Resource) -> Callable[[Manifest], bool]:
    labels, fields = call.selector, call.text("field-selector")
    try:
        selector, terms = parse_selector(labels), field_terms(resource, fields)
    except ValueError as error:
        kind = f"{resource.group}/{resource.api_version.rpartition('/')[2]}, Resource={resource.plural}"
        message = f'Unable to find "{kind}" that match label selector "{labels}", field selector "{fields}": {error}'
        choices = ", ".join(("metadata.name", *SELECTABLE_FIELDS.get(resource.kind, ())))
        hint = f"These can be chosen by: {choices}." if "field" in str(error) else ""
        raise ApiError("BadRequest", message, hint=hint) from error

    def matches(item: Manifest) -> bool:
        call.api.budget.spend(len(terms) + len(selector.requirements))
        held = ((field_text(item, field) == value) == (operator != "!=") for field, operator, value in terms)
        return selector.matches(labels_of(item)) and all(held)

    return matches


def field_terms(resource: Resource, text: str) -> list[tuple[str, ...]]:
    terms = []
    for part in sorted(filter(None, text.split(","))):
        found = FIELD_TERM.match(part)
        if not found:
            raise ValueError(f"invalid selector: '{text}'; can't understand '{part}'")
        if found[1] not in ("metadata.name", "metadata.namespace", *SELECTABLE_FIELDS.get(resource.kind, ())):
            if resource.kind in SELECTABLE_FIELDS:
                raise ValueError(f"field label not supported: {found[1]}")
            raise ValueError(f'"{found[1]}" is not a known field selector: only "metadata.name", "metadata.namespace"')
        terms.append(found.groups())
    return terms


def field_text(item: Manifest, field: str) -> str:
    value = dig(item, *STORED_AS.get(field, field).split("."))
    return WHEN_UNSET.get(field, "") if value is None else go_text(value)
