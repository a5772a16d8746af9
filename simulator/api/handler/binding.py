"""A Binding, with which a user does the scheduler's last step by hand. It is acted on, and never stored."""

from __future__ import annotations

from simulator.api.errors import ApiError, conflict_text
from simulator.api.handler.scope import CREATED, RequestScope
from simulator.api.intake import decode_body
from simulator.api.protocol import Response
from simulator.api.rest_mapper import Resource
from simulator.api.validation.faults import required, supported
from simulator.kube.objects import Key, Manifest, is_terminating
from simulator.kube.types import Pod

BINDING = Resource("Binding", "v1", "bindings", "binding", namespaced=True)


def create(scope: RequestScope) -> Response:
    api = scope.api
    binding, _ = decode_body(BINDING, scope.body_as(BINDING), scope.options.field_validation, api.budget)
    node, metadata = target_node(binding), binding["metadata"]
    key = Key("Pod", metadata["namespace"], metadata.get("name", ""))
    check_bindable(scope.pod(key))
    if not scope.options.dry_run:
        api.bind(key, node)
    return CREATED


def target_node(binding: Manifest) -> str:
    target = binding.get("target", {})
    faults = list(supported(("target", "kind"), target.get("kind") or "Node", ("Node", "<empty>")))
    if not target.get("name"):
        faults.append(required(("target", "name")))
    if faults:
        raise ApiError("", faults[0].text, path=faults[0].path)
    return str(target["name"])


def check_bindable(pod: Pod) -> None:
    name, spec = pod["metadata"]["name"], pod["spec"]
    obstacles = {
        "is being deleted, cannot be assigned to a host": is_terminating(pod),
        f'is already assigned to node "{spec.get("nodeName")}"': spec.get("nodeName"),
        "has non-empty .spec.schedulingGates": spec.get("schedulingGates"),
    }
    if why := next((why for why, holds in obstacles.items() if holds), None):
        raise ApiError("Conflict", conflict_text("pods/binding", name, f"pod {name} {why}"))
