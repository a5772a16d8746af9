"""The ServiceAccount plugin: a pod's account must exist, and gives it a token and its image pull secrets."""

from __future__ import annotations

from simulator.api.admission.refusal import AdmissionError
from simulator.api.store import Store
from simulator.kube.hashing import name_suffix
from simulator.kube.objects import MIRROR_ANNOTATION, Key, Manifest, annotations_of
from simulator.kube.pod_resources import CONTAINER_LISTS
from simulator.kube.service_accounts import DEFAULT_ACCOUNT, ROOT_CA, TOKEN_PATH, TOKEN_VOLUME_PREFIX
from simulator.messages import Message

OWN_NAMESPACE = {"fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.namespace"}, "path": "namespace"}
TOKEN_PROJECTION = {
    "defaultMode": 0o644,
    "sources": [
        {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
        {"configMap": {"items": [{"key": "ca.crt", "path": "ca.crt"}], "name": ROOT_CA}},
        {"downwardAPI": {"items": [OWN_NAMESPACE]}},
    ],
}


def with_service_account(store: Store, pod: Manifest) -> Manifest:
    if MIRROR_ANNOTATION in annotations_of(pod):
        return pod
    name = pod["spec"].get("serviceAccountName") or DEFAULT_ACCOUNT
    account = account_named(store, pod["metadata"]["namespace"], name)
    spec = {**pod["spec"], "serviceAccount": name, "serviceAccountName": name}
    if "imagePullSecrets" in account:
        spec.setdefault("imagePullSecrets", account["imagePullSecrets"])
    if spec.get("automountServiceAccountToken", account.get("automountServiceAccountToken", True)):
        spec |= token_fields(spec, pod["metadata"])
    return {**pod, "spec": spec}


def account_named(store: Store, namespace: str, name: str) -> Manifest:
    """The real plugin waits a moment for the default account of a new namespace, so that one is never missing."""
    account = store.get(Key("ServiceAccount", namespace, name))
    if account is None and name != DEFAULT_ACCOUNT:
        raise AdmissionError(
            f'error looking up service account {namespace}/{name}: serviceaccount "{name}" not found',
            ("spec", "serviceAccountName"),
            Message(
                "Create it first: kubectl create serviceaccount {name} -n {namespace}", name=name, namespace=namespace
            ),
        )
    return account or {}


def token_fields(spec: Manifest, metadata: Manifest) -> Manifest:
    """A workload's pods all get the same name for the volume, so that they can go on sharing one spec."""
    volumes = spec.get("volumes", [])
    present = next((item["name"] for item in volumes if item["name"].startswith(TOKEN_VOLUME_PREFIX)), None)
    name = present or TOKEN_VOLUME_PREFIX + name_suffix(metadata["namespace"], metadata.get("generateName", ""))
    mount = {"mountPath": TOKEN_PATH, "name": name, "readOnly": True}
    fields = {
        group: [with_mount(container, mount) for container in spec[group]] for group in CONTAINER_LISTS if group in spec
    }
    is_needed = any(containers != spec[group] for group, containers in fields.items())
    if is_needed and not present:
        fields["volumes"] = [*volumes, {"name": name, "projected": TOKEN_PROJECTION}]
    return fields


def with_mount(container: Manifest, mount: Manifest) -> Manifest:
    mounts = container.get("volumeMounts", [])
    is_taken = any(item.get("mountPath") == mount["mountPath"] for item in mounts)
    return container if is_taken else {**container, "volumeMounts": [*mounts, mount]}
