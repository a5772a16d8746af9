"""One request for a resource, with all that serving it needs."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from msgspec import Struct

from simulator.api.custom.definitions import as_served
from simulator.api.errors import STATUS, ApiError
from simulator.api.intake import check_address
from simulator.api.protocol import LogText, Options, Request, Response, Stream
from simulator.api.resources import resource_of
from simulator.api.rest_mapper import Resource
from simulator.api.server import ApiServer
from simulator.api.store import Store
from simulator.kube.objects import Key, Manifest, with_field
from simulator.kube.types import Pod
from simulator.messages import Message

CREATED = Response(201, {**STATUS, "status": "Success", "code": 201})


class Containers(Protocol):
    """Each gives None for a container that is not there to ask."""

    def log(self, uid: str, container: str, options: Options) -> LogText | None: ...

    def exec(self, uid: str, container: str, options: Options) -> Stream | None: ...

    def attach(self, uid: str, container: str) -> Stream | None: ...


class KubeletClient(Struct, frozen=True):
    """What the server asks of a node's kubelet, for logs, exec and metrics."""

    answers: Callable[[Store, str], bool]
    log_of: Callable[[Store, Pod], tuple[str, ...] | None]  # None unless it is one of the control plane's
    containers: Containers | None = None  # where they run


class RequestScope(NamedTuple):
    api: ApiServer
    kubelets: KubeletClient
    resource: Resource
    request: Request

    @property
    def options(self) -> Options:
        return self.request.options

    @property
    def namespace(self) -> str:
        return self.request.namespace if self.resource.namespaced else ""

    @property
    def key(self) -> Key:
        return Key(self.resource.stored_kind, self.namespace, self.request.name)

    def served(self, stored: Manifest) -> Manifest:
        return as_served(self.api, self.resource, stored)

    def asking(self, options: Options) -> "RequestScope":
        return self._replace(request=self.request._replace(options=options))

    def pod(self, key: Key) -> Pod:
        if pod := self.api.store.pod(key):
            return pod
        raise resource_of(self.api.store, "Pod").not_found(key.name)

    def body_as(self, resource: Resource) -> Manifest:
        """The body, once it agrees with the address. The address fills in what it leaves out."""
        if not isinstance(self.request.body, dict):
            raise ApiError("BadRequest", "the body of the request is not an object")
        body: Manifest = {"apiVersion": resource.api_version, "kind": resource.kind, **self.request.body}
        check_type(body, resource)
        metadata = {} if body.get("metadata") is None else body["metadata"]
        if not isinstance(metadata, dict):
            return body  # decoding will name the fault
        check_address(metadata, self.namespace, self.request.name)
        return with_field(body, ("metadata", "namespace"), self.namespace) if self.namespace else body


def check_type(body: Manifest, resource: Resource) -> None:
    kind, version = body["kind"], resource.api_version
    if body["apiVersion"] != version:
        message = (
            f"the API version in the data ({body['apiVersion']}) does not match the expected API version ({version})"
        )
        raise ApiError("BadRequest", message, path=("apiVersion",))
    if kind != resource.kind:
        message = (
            f'{kind} in version "{resource.version}" cannot be handled as a {resource.kind}: '
            f'no kind "{kind}" is registered for version "{version}" in scheme "pkg/api/legacyscheme/scheme.go:30"'
        )
        raise ApiError("BadRequest", message, path=("kind",), hint=Message("Write kind: {kind}.", kind=resource.kind))


Endpoint = Callable[[RequestScope], Response]
