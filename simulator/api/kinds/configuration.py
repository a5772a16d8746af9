"""Config maps, secrets, service accounts, roles and their bindings."""

from __future__ import annotations

from simulator.api.kinds.defaults import fill
from simulator.api.kinds.kind import AGE, CREATED_AT, NAME, Column, Kind, field, selectable
from simulator.kube.objects import Manifest, MutableManifest, dig

RBAC = "rbac.authorization.k8s.io"


def secret_defaults(manifest: MutableManifest) -> None:
    from base64 import b64encode  # only here, to keep start-up short

    fill(manifest, {"type": "Opaque"})
    if plain := manifest.pop("stringData", None):
        manifest["data"] = manifest.get("data", {}) | {key: b64encode(plain[key].encode()).decode() for key in plain}


def binding_defaults(manifest: MutableManifest) -> None:
    manifest["roleRef"]["apiGroup"] = manifest["roleRef"]["apiGroup"] or RBAC
    for subject in manifest.get("subjects", ()):
        if subject["kind"] in ("User", "Group") and not subject.get("apiGroup"):
            subject["apiGroup"] = RBAC


def size(name: str, *keys: str) -> Column:
    return Column(name, lambda item, _: sum(len(item.get(key, ())) for key in keys), type="integer")


def subjects(name: str, kind: str) -> Column:
    def cell(binding: Manifest, _: float) -> str:
        named = (subject for subject in binding.get("subjects", ()) if subject.get("kind") == kind)
        return ", ".join("/".join(filter(None, (one.get("namespace"), one.get("name")))) for one in named)

    return Column(name, cell, wide=True)


BINDING_COLUMNS = (
    NAME,
    Column("Role", lambda binding, _: f"{dig(binding, 'roleRef', 'kind')}/{dig(binding, 'roleRef', 'name')}"),
    AGE,
    subjects("Users", "User"),
    subjects("Groups", "Group"),
    subjects("ServiceAccounts", "ServiceAccount"),
)
KINDS = (
    Kind("ConfigMap", columns=(NAME, size("Data", "data", "binaryData"), AGE)),
    Kind(
        "Secret",
        columns=(NAME, field("Type", "type", "Opaque"), size("Data", "data"), AGE),
        defaults=secret_defaults,
        selectable_fields=selectable("type"),
    ),
    Kind("ServiceAccount", columns=(NAME, size("Secrets", "secrets"), AGE)),
    Kind("Role", columns=(NAME, CREATED_AT)),
    Kind("ClusterRole", columns=(NAME, CREATED_AT)),
    Kind("RoleBinding", columns=BINDING_COLUMNS, defaults=binding_defaults),
    Kind("ClusterRoleBinding", columns=BINDING_COLUMNS, defaults=binding_defaults),
)
