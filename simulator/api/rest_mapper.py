"""A resource, and finding one by its kind or by a name. The server and its clients share this."""

from collections.abc import Collection, Iterable
from functools import cached_property

from msgspec import Struct

from simulator.api.errors import ApiError, status_details, unknown_resource
from simulator.kube.objects import Manifest, stored_kind
from simulator.kube.schema import definition_for
from simulator.messages import Message


class Resource(Struct, frozen=True, dict=True):
    kind: str
    api_version: str
    plural: str
    singular: str
    namespaced: bool
    short_names: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ("create", "delete", "deletecollection", "get", "list", "patch", "update", "watch")

    @property
    def group(self) -> str:
        return self.api_version.rpartition("/")[0]

    @property
    def version(self) -> str:
        return self.api_version.rpartition("/")[2]

    @property
    def group_version_kind(self) -> Manifest:
        return {"group": self.group, "version": self.version, "kind": self.kind}

    @property
    def list_type(self) -> Manifest:
        return {"apiVersion": self.api_version, "kind": f"{self.kind}List"}

    @cached_property
    def stored_kind(self) -> str:
        """The `kind` of its keys in the store."""
        return stored_kind(self.api_version, self.kind)

    @cached_property
    def fields(self) -> Collection[str]:
        """Those at the top of its objects. Empty for a custom resource."""
        definition = definition_for(self.api_version, self.kind)
        return frozenset(definition["properties"] if definition else ())

    @property
    def qualified_kind(self) -> str:
        return f"{self.kind}.{self.group}" if self.group else self.kind

    @property
    def qualified_plural(self) -> str:
        return f"{self.plural}.{self.group}" if self.group else self.plural

    @property
    def qualified_singular(self) -> str:
        return f"{self.kind.lower()}.{self.group}" if self.group else self.kind.lower()

    def details(self, name: str) -> Manifest:
        """For a Status about one of its objects."""
        return status_details(self.group, self.plural, name)

    def not_found(self, name: str, hint: str = "") -> ApiError:
        return ApiError(
            "NotFound", f'{self.qualified_plural} "{name}" not found', details=self.details(name), hint=hint
        )


SCALE = Resource("Scale", "autoscaling/v1", "scales", "scale", namespaced=True)


def by_kind(resources: Iterable[Resource], api_version: str, kind: str) -> Resource:
    """Raises an ApiError with the reason NoMatch."""
    hint, is_in_known_group = "", False
    for resource in resources:
        if resource.kind == kind and resource.api_version == api_version:
            return resource
        if not hint and resource.kind.lower() == kind.lower():
            hint = Message(
                "Write apiVersion: {version} and kind: {kind}.", version=resource.api_version, kind=resource.kind
            )
        is_in_known_group |= resource.group.endswith(".k8s.io") and api_version.startswith(f"{resource.group}/")
    if is_in_known_group and not hint:
        hint = Message("Podium serves the kinds that Kubernetes 1.34 serves by default, and no newer one.")
    raise ApiError("NoMatch", f'no matches for kind "{kind}" in version "{api_version}"', path=("kind",), hint=hint)


def by_stored_kind(resources: Iterable[Resource], kind: str) -> Resource:
    for resource in resources:
        if kind.startswith(resource.kind) and resource.stored_kind == kind:
            return resource
    raise unknown_resource()


def by_name(resources: Iterable[Resource], name: str) -> Resource | None:
    """By any name that kubectl takes: po, pod, Pods, deployments.apps, deployment.v1.apps."""
    word, _, rest = name.lower().partition(".")
    for resource in resources:
        in_group = resource.group.startswith(rest) or rest == f"{resource.version}.{resource.group}"
        is_short_name = word in resource.short_names and name.startswith(word)  # only these heed the case
        if in_group and (is_short_name or word in (resource.plural, resource.singular, resource.kind.lower())):
            return resource
    return None
