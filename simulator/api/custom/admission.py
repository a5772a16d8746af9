"""What the API server does with a decoded custom resource before it stores it."""

from __future__ import annotations

from itertools import chain, islice

from simulator.api.custom.definitions import CustomVersion, custom_version
from simulator.api.custom.pruning import Pruner, prune
from simulator.api.rest_mapper import Resource
from simulator.api.trusted import TrustedApi
from simulator.api.validation.faults import Faults, invalid
from simulator.api.validation.objects import MOST_FAULTS, all_faults, refuse_for
from simulator.kube.go_format import GO_TYPES, go_text
from simulator.kube.objects import Manifest, dig, path_text, with_field


def admit_custom(api: TrustedApi, resource: Resource, manifest: Manifest) -> Manifest:
    """A new one. A status that has a subresource starts from its default."""
    if not (version := custom_version(api, resource)):
        return manifest
    if "status" in version.subresources:
        manifest, _ = prune(with_field(manifest, ("status",), None), version.schema, api.budget)
    check_custom(api, resource, manifest)
    return with_field(manifest, ("metadata", "generation"), 1)


def check_custom(
    api: TrustedApi, resource: Resource, manifest: Manifest, old: Manifest | None = None, subresource: str = ""
) -> None:
    if not (version := custom_version(api, resource)):
        return
    from simulator.api.custom.validation import NEW, Validator  # to keep start-up short

    validator = Validator(api.budget, body_starts_at=int(subresource == "status"))
    found = chain(validator.check(manifest, old or NEW, version.schema, ()), replica_faults(version, manifest))
    if causes := sorted(islice(found, MOST_FAULTS), key=lambda fault: fault.type == "Duplicate value"):  # those last
        refuse_for(resource, manifest, chain(all_faults(resource, manifest, old), causes))
    for caveat in (*sorted(validator.unchecked), *version.caveats):
        api.notice(caveat)


def refuse_nulls(api: TrustedApi, resource: Resource, applied: Manifest) -> None:
    """Any other write drops a null that is not allowed. A server-side apply is refused for it."""
    if version := custom_version(api, resource):
        from simulator.api.custom.validation import NEW, Validator

        pruner, validator = Pruner(api.budget), Validator(api.budget)
        pruner.pruned_fields(applied, version.schema, ())
        nulls = ((path, schema) for path, schema in pruner.nulls if path != ("status",))
        refuse_for(
            resource, applied, (fault for path, schema in nulls for fault in validator.check(None, NEW, schema, path))
        )


def replica_faults(version: CustomVersion, manifest: Manifest) -> Faults:
    for name in ("specReplicas", "statusReplicas") if "scale" in version.subresources else ():
        count = dig(manifest, *(path := version.scale_path(name)))
        field = f".{path_text(path)}"
        if count is not None and type(count) is not int:
            found = f"{go_text(count)} is of the type {GO_TYPES[type(count)]}"
            yield invalid(path, 0, f"{field} accessor error: {found}, expected int64")._replace(field=field)
        elif count and count < 0:
            yield invalid(path, count, "should be a non-negative integer")._replace(field=field)


def has_new_content(api: TrustedApi, resource: Resource, manifest: Manifest, old: Manifest) -> bool:
    """Whether a custom resource's generation rises. More than its spec counts."""
    if not (version := custom_version(api, resource)):
        return False
    ignored = {"apiVersion", "metadata"} | (version.subresources.keys() & {"status"})
    return any(manifest.get(name) != old.get(name) for name in {*manifest, *old} - ignored)
