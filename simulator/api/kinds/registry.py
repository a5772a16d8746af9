"""Every declared kind. Any other has no defaults, and the columns Name and Age."""

from __future__ import annotations

from simulator.api.kinds import (
    autoscalers,
    cluster,
    configuration,
    defaults,
    devices,
    extensions,
    network,
    pods,
    policies,
    storage,
    workloads,
)
from simulator.api.kinds.field_tables import DEFAULTS, copied, fill_from, pod_path
from simulator.api.kinds.kind import Kind
from simulator.kube.later_defaults import RELEASED_TEMPLATE_DEFAULTS, WITH_HASHED_TEMPLATE, with_later_defaults_marked
from simulator.kube.objects import MutableManifest, dig

MODULES = (autoscalers, cluster, configuration, devices, extensions, network, pods, policies, storage, workloads)
KINDS: dict[str, Kind] = {kind.name: kind for module in MODULES for kind in module.KINDS}


def kind_named(stored_kind: str) -> Kind:
    return KINDS.get(stored_kind) or Kind(stored_kind)


def apply_defaults(kind: str, manifest: MutableManifest) -> None:
    """Pods are named from their template's hash, so a template records which of its fields are later defaults."""
    written = copied(dig(manifest, "spec", "template")) if kind in WITH_HASHED_TEMPLATE else None
    fill_defaults(kind, manifest)
    if kind in WITH_HASHED_TEMPLATE:
        spec = manifest["spec"]
        spec["template"] = with_later_defaults_marked(spec["template"], written, RELEASED_TEMPLATE_DEFAULTS)


def fill_defaults(kind: str, manifest: MutableManifest) -> None:
    if (path := pod_path(kind)) is not None:
        template = manifest
        for name in path:
            template = template.setdefault(name, {})
        template.setdefault("metadata", {})
        defaults.pod_spec(template.setdefault("spec", {}))
    if kind in DEFAULTS:
        fill_from(DEFAULTS[kind], manifest)
    if kind in KINDS and (own := KINDS[kind].defaults):
        own(manifest)
