"""A node's Lease. A real one is renewed every ten seconds, so Podium stores none, and works it out when asked."""

from __future__ import annotations

from simulator.api.handler.scope import RequestScope
from simulator.api.protocol import Response
from simulator.api.resources import resource_of
from simulator.kube.objects import condition_of


def get(scope: RequestScope) -> Response:
    api, name = scope.api, scope.request.name
    ready, leases = condition_of(api.get(scope.key), "Ready") or {}, resource_of(api.store, "Lease")
    if not api.settings.kubeadm:
        raise leases.not_found(name)
    renewed = ready.get("lastHeartbeatTime") if ready.get("status") == "Unknown" else api.clock.timestamp
    metadata, spec = {"name": name, "namespace": "kube-node-lease"}, {"holderIdentity": name, "renewTime": renewed}
    return Response(200, {"apiVersion": leases.api_version, "kind": leases.kind, "metadata": metadata, "spec": spec})
