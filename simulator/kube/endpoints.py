"""The labels that tie Endpoints and EndpointSlices to their Service, and to the controller that keeps them."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.kube.objects import Manifest, labels_of

SERVICE_NAME = "kubernetes.io/service-name"
HEADLESS = "service.kubernetes.io/headless"
ENDPOINTS_MANAGER = "endpoints.kubernetes.io/managed-by"
SLICE_MANAGER = "endpointslice.kubernetes.io/managed-by"
SKIP_MIRROR = "endpointslice.kubernetes.io/skip-mirror"
ENDPOINTS_CONTROLLER = "endpoint-controller"
SLICE_CONTROLLER = "endpointslice-controller.k8s.io"
MIRRORING_CONTROLLER = "endpointslicemirroring-controller.k8s.io"
MOST_LISTED = 3


def is_kept_by_controller(item: Manifest) -> bool:
    labels = labels_of(item)
    managers = (ENDPOINTS_CONTROLLER, SLICE_CONTROLLER, MIRRORING_CONTROLLER)
    return labels.get(ENDPOINTS_MANAGER if item["kind"] == "Endpoints" else SLICE_MANAGER) in managers


def first_few(items: Sequence[str]) -> str:
    """Such as "a,b,c + 2 more..."."""
    more = len(items) - MOST_LISTED
    return ",".join(items[:MOST_LISTED]) + (f" + {more} more..." if more > 0 else "")


def host_port(address: str, port: object) -> str:
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"
