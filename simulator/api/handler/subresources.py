"""What serves each subresource. A kind's declaration in `kinds/` says which it has."""

from __future__ import annotations

from simulator.api.errors import unknown_resource
from simulator.api.handler import binding, eviction, exec, lease, log, objects, scale
from simulator.api.handler.scope import Endpoint
from simulator.api.kinds.registry import kind_named
from simulator.api.protocol import Verb
from simulator.api.rest_mapper import Resource

SUBRESOURCES: dict[str, dict[Verb, Endpoint]] = {
    "attach": {"create": exec.connect},
    "binding": {"create": binding.create},
    "eviction": {"create": eviction.create},
    "exec": {"create": exec.connect},
    "lease": {"get": lease.get},
    "log": {"get": log.get},
    "scale": {"get": scale.get, "update": scale.update, "patch": scale.patch},
    "status": objects.STATUS_ENDPOINTS,
}


def endpoints_of(resource: Resource, subresource: str) -> dict[Verb, Endpoint]:
    kind = kind_named(resource.stored_kind)
    if subresource not in ("status", *kind.subresources):
        raise unknown_resource(kind.instead_of_scaling if subresource == "scale" else "")
    return SUBRESOURCES[subresource]
