"""Finds the endpoint that serves a request, and turns a refusal into a Status."""

from msgspec import Struct

from simulator.api.custom.definitions import custom_version, declared_kind, is_served
from simulator.api.errors import ApiError, method_not_allowed, unknown_resource
from simulator.api.handler import discovery, metrics, objects, reviews
from simulator.api.handler.scope import KubeletClient, RequestScope
from simulator.api.protocol import METRICS, Request, Response
from simulator.api.resources import resource_at
from simulator.api.server import ApiServer

COLLECTION_VERBS = ("list", "watch", "deletecollection")


class Handler(Struct, frozen=True):
    api: ApiServer
    kubelets: KubeletClient

    def handle(self, request: Request) -> Response:
        """Only a LimitError is raised: it is no answer of the API, and its step is undone."""
        try:
            return self._serve(request)
        except ApiError as error:
            return error.response()

    def _serve(self, request: Request) -> Response:
        if request.path:
            return discovery.serve(self.api, request)
        is_metrics = request.api_version == METRICS
        if is_metrics and (request.resource not in metrics.MEASURED or request.subresource):
            raise unknown_resource()
        resource = resource_at(self.api.store, "v1" if is_metrics else request.api_version, request.resource)
        if not is_served(self.api, resource):
            raise unknown_resource()
        if request.subresource:
            from simulator.api.handler.subresources import endpoints_of

            endpoints = endpoints_of(self.api, resource, request.name, request.subresource)
        elif request.api_version in reviews.GROUPS:
            endpoints = reviews.ENDPOINTS
        else:
            endpoints = metrics.ENDPOINTS if is_metrics else objects.ENDPOINTS
        if request.verb not in endpoints or (request.verb in COLLECTION_VERBS and request.verb not in resource.verbs):
            raise method_not_allowed()
        if not request.name and (request.subresource or request.verb not in ("create", *COLLECTION_VERBS)):
            raise ApiError("BadRequest", "name must be provided")
        try:
            response = endpoints[request.verb](RequestScope(self.api, self.kubelets, resource, request))
        except ApiError as error:
            response = error.response()
        if version := custom_version(self.api, resource):
            response = response._replace(notices=(*response.notices, *version.caveats))
        deprecation = declared_kind(self.api, resource).deprecation
        return response._replace(warnings=(deprecation, *response.warnings)) if deprecation else response
