"""A watch. It answers at once with the changes so far, and the client asks again from the version that it is given."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.errors import ApiError
from simulator.api.events import event_manifests
from simulator.api.handler.listing import Selection, version_of
from simulator.api.handler.scope import RequestScope
from simulator.api.handler.tables import as_asked
from simulator.api.protocol import Response
from simulator.kube.go_format import quoted
from simulator.kube.objects import Manifest
from simulator.kube.selectors import INTEGER


def watch(scope: RequestScope) -> Response:
    selection, current = Selection(scope), version_of(scope)

    def is_watched(item: Manifest) -> bool:
        metadata = item["metadata"]
        is_addressed = scope.namespace in ("", metadata.get("namespace")) and scope.request.name in (
            "",
            metadata["name"],
        )
        return is_addressed and bool(selection.among([item]))

    found = changes(scope, start_of(scope.options.resource_version, current))
    items = [{"type": change, "object": as_asked(scope, item)} for change, item in found if is_watched(item)]
    return Response(
        200, {"apiVersion": "v1", "kind": "List", "metadata": {"resourceVersion": str(current)}, "items": items}
    )


def start_of(version: str, current: int) -> int:
    if version and not INTEGER.fullmatch(version):
        raise ApiError("BadRequest", f"invalid resource version: {quoted(version)}")
    if not 0 <= (start := int(version or current)) <= current:
        raise ApiError("Expired", f"too old resource version: {start} ({current})")
    return start


def changes(scope: RequestScope, start: int) -> Iterator[tuple[str, Manifest]]:
    api, kind = scope.api, scope.resource.stored_kind
    if kind == "Event":
        yield from (("ADDED", event) for event in event_manifests(api.events[start:], api.clock.now))
        return
    for change in api.store.changes_since(start):
        if change.key.kind == kind and (item := change.new or change.old):
            yield "DELETED" if not change.new else "MODIFIED" if change.old else "ADDED", item
