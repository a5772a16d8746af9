"""Clients see other resource versions and times than the scenario holds. All that comes in or goes out is converted."""

from typing import Any, NamedTuple, Self

from playground.kubeapi import resource_versions, times
from playground.scenarios.models import Workspace
from simulator.api.protocol import Request, Response


class Edge(NamedTuple):
    base: int  # added to each resource version
    shift: int  # seconds added to each time

    @classmethod
    def of(cls, workspace: Workspace) -> Self:
        return cls(workspace.discarded_histories * resource_versions.VERSIONS_PER_HISTORY, workspace.time_shift)

    def inward_body(self, body: Any) -> Any:
        return times.shifted_body(resource_versions.inward_body(body, self.base), -self.shift)

    def inward_request(self, request: Request) -> Request:
        options = resource_versions.inward_options(request.options, self.base)
        if options.since is not None and not options.followed_run:  # a followed log goes on from the cluster's own time
            options = options._replace(since=options.since - self.shift)
        return request._replace(options=options, body=self.inward_body(request.body))

    def outward(self, response: Response, *, has_timestamps: bool = False) -> Response:
        if has_timestamps and isinstance(response.body, str):
            return response._replace(body=times.shifted_log(response.body, self.shift))
        return response._replace(body=self.outward_body(response.body))

    def outward_body(self, body: Any) -> Any:
        """An object, a list, a Table, or the events of a watch."""
        if not isinstance(body, dict):
            return body
        body = resource_versions.outward_body(body, self.base)
        if "name" in body.get("metadata", ()):  # an object, whose own fields may have any names
            return times.shifted_body(body, self.shift)
        lists = {name: list(map(self.outward_body, body[name])) for name in ("items", "rows") if body.get(name)}
        return {**body, **lists, **({"object": self.outward_body(body["object"])} if "object" in body else {})}
