"""Plain defaults and dropped fields, as tables. A path is dotted, and passes through every item of a list."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from simulator.kube.objects import Manifest, MutableManifest, dig, template_path

ALL_CONTAINERS = ("containers", "initContainers", "ephemeralContainers")
MATCH = {"matchPolicy": "Equivalent", "namespaceSelector": {}, "objectSelector": {}}
ANY_SCOPE = {"scope": "*"}
TCP = {"protocol": "TCP"}
WEBHOOKS: dict[str, Manifest] = {
    "webhooks": {**MATCH, "failurePolicy": "Fail", "timeoutSeconds": 10},
    "webhooks.rules": ANY_SCOPE,
    "webhooks.clientConfig.service": {"port": 443},
}
SOURCES: dict[str, Manifest] = {
    "hostPath": {"type": ""},
    "iscsi": {"iscsiInterface": "default"},
    "rbd": {"pool": "rbd", "user": "admin", "keyring": "/etc/ceph/keyring"},
    "azureDisk": {"cachingMode": "ReadWrite", "fsType": "ext4", "kind": "Shared", "readOnly": False},
    "scaleIO": {"fsType": "xfs", "storageMode": "ThinProvisioned"},
}


def matching(path: str) -> dict[str, Manifest]:
    return {path: MATCH, f"{path}.resourceRules": ANY_SCOPE, f"{path}.excludeResourceRules": ANY_SCOPE}


DEFAULTS: dict[str, dict[str, Manifest]] = {
    "APIService": {"spec.service": {"port": 443}},
    "CSIDriver": {
        "spec": {
            **dict.fromkeys(("podInfoOnMount", "requiresRepublish", "seLinuxMount", "storageCapacity"), False),
            "attachRequired": True,
            "fsGroupPolicy": "ReadWriteOnceWithFSType",
            "volumeLifecycleModes": ["Persistent"],
        }
    },
    "CronJob": {"spec.jobTemplate": {"metadata": {}}},
    "CustomResourceDefinition": {
        "spec": {"conversion": {"strategy": "None"}},
        "spec.conversion.webhook.clientConfig.service": {"port": 443},
    },
    "EndpointSlice": {"endpoints": {"conditions": {}}, "ports": {"name": ""}},
    "FlowSchema": {"spec": {"matchingPrecedence": 1000}},
    "IngressClass": {"spec.parameters": {"scope": "Cluster"}},
    "MutatingWebhookConfiguration": {**WEBHOOKS, "webhooks": {**WEBHOOKS["webhooks"], "reinvocationPolicy": "Never"}},
    "NetworkPolicy": {"spec.ingress.ports": TCP, "spec.egress.ports": TCP},
    "PersistentVolume": {f"spec.{source}": values for source, values in SOURCES.items()},
    "PriorityLevelConfiguration": {
        "spec.limited": {"lendablePercent": 0, "nominalConcurrencyShares": 30, "limitResponse": {}},
        "spec.limited.limitResponse.queuing": {"handSize": 8, "queueLengthLimit": 50, "queues": 64},
        "spec.exempt": {"lendablePercent": 0, "nominalConcurrencyShares": 0},
    },
    "ResourceClaimTemplate": {"spec": {"metadata": {}}},
    "StatefulSet": {"spec.ordinals": {"start": 0}},
    "ValidatingAdmissionPolicy": {"spec": {"failurePolicy": "Fail"}, **matching("spec.matchConstraints")},
    "ValidatingAdmissionPolicyBinding": matching("spec.matchResources"),
    "ValidatingWebhookConfiguration": WEBHOOKS,
}
IN_CONTAINER: dict[str, Manifest] = {
    **{f"{probe}Probe.grpc": {"service": ""} for probe in ("liveness", "readiness", "startup")},
    **{f"lifecycle.{hook}.httpGet": {"path": "/", "scheme": "HTTP"} for hook in ("postStart", "preStop")},
    "env.valueFrom.resourceFieldRef": {"divisor": "0"},
}
IN_VOLUME: dict[str, Manifest] = {
    **SOURCES,
    **{source: {"defaultMode": 0o644} for source in ("configMap", "downwardAPI", "projected", "secret")},
    **{
        f"{files}.items.{reference}": values
        for files in ("downwardAPI", "projected.sources.downwardAPI")
        for reference, values in (("fieldRef", {"apiVersion": "v1"}), ("resourceFieldRef", {"divisor": "0"}))
    },
    "projected.sources.serviceAccountToken": {"expirationSeconds": 3600},
    "ephemeral.volumeClaimTemplate": {"metadata": {}},
    "ephemeral.volumeClaimTemplate.spec": {"resources": {}, "volumeMode": "Filesystem"},
}
# What Kubernetes 1.34 accepts and does not store, mostly because a feature is off.
GATED_IN_POD = [
    *"hostnameOverride containers.restartPolicy".split(),
    *(f"volumes.projected.sources.{source}" for source in ("clusterTrustBundle", "podCertificate")),
    *(
        f"{group}.{field}"
        for group in ALL_CONTAINERS
        for field in ("restartPolicyRules", "env.valueFrom.fileKeyRef", "lifecycle.stopSignal")
    ),
]
GATED_IN_CLAIM = ("requests.exactly.capacity", "requests.firstAvailable.capacity")
GATED_IN_DEVICE = (
    "allNodes allowMultipleAllocations bindingConditions bindingFailureConditions bindsToNode consumesCounters "
    "nodeName nodeSelector taints"
)
GATED = {
    "CSIDriver": ["spec.nodeAllocatableUpdatePeriodSeconds"],
    "DeviceClass": ["spec.extendedResourceName"],
    "EndpointSlice": ["endpoints.deprecatedTopology"],
    "HorizontalPodAutoscaler": ["spec.behavior.scaleDown.tolerance", "spec.behavior.scaleUp.tolerance"],
    "Lease": ["spec.preferredHolder", "spec.strategy"],
    "Node": ["spec.configSource"],
    "ResourceClaim": [f"spec.devices.{path}" for path in GATED_IN_CLAIM],
    "ResourceClaimTemplate": [f"spec.spec.devices.{path}" for path in GATED_IN_CLAIM],
    "ResourceSlice": [
        "spec.perDeviceNodeSelection",
        "spec.sharedCounters",
        *(f"spec.devices.{name}" for name in GATED_IN_DEVICE.split()),
    ],
    "ServiceAccount": [f"secrets.{name}" for name in "apiVersion fieldPath kind namespace resourceVersion uid".split()],
    "StatefulSet": ["spec.updateStrategy.rollingUpdate.maxUnavailable"],
}


def holders_at(value: Any, names: list[str]) -> Iterator[MutableManifest]:
    if isinstance(value, list):
        for item in value:
            yield from holders_at(item, names)
    elif not names:
        yield value
    elif names[0] in value:
        yield from holders_at(value[names[0]], names[1:])


def copied(value: Any) -> Any:
    """Several times faster than `deepcopy`, which a manifest does not need."""
    if isinstance(value, dict):
        return {name: copied(item) for name, item in value.items()}
    return [copied(item) for item in value] if isinstance(value, list) else value


def fill_from(table: dict[str, Manifest], root: MutableManifest) -> None:
    for path, values in table.items():
        if path.partition(".")[0] in root:
            for holder in holders_at(root, path.split(".")):
                holder.update({name: copied(value) for name, value in values.items() if name not in holder})


@lru_cache(maxsize=256)
def pod_path(kind: str) -> tuple[str, ...] | None:
    """As `template_path`, which leaves out the PodTemplate because no pod comes of one."""
    path = ("template",) if kind == "PodTemplate" else template_path(kind)
    return None if path is None else tuple(map(str, path))


def drop(paths: Iterable[str], root: MutableManifest) -> None:
    for path in paths:
        *names, field = path.split(".")
        for holder in holders_at(root, names) if not names or names[0] in root else ():
            holder.pop(field, None)


def drop_gated_fields(kind: str, manifest: MutableManifest) -> None:
    drop(GATED.get(kind, ()), manifest)
    if (path := pod_path(kind)) is not None:
        spec = dig(manifest, *path, "spec")
        for container in holders_at([spec.get(group, []) for group in ALL_CONTAINERS], []):
            if container.get("lifecycle", {}).keys() == {"stopSignal"}:
                del container["lifecycle"]
            if container.get("restartPolicy") != "Always":
                container.pop("restartPolicy", None)
        drop(GATED_IN_POD, spec)
        drop_image_volumes(spec)


def drop_image_volumes(spec: MutableManifest) -> None:
    """With their mounts."""
    names = {volume["name"] for volume in spec.get("volumes", ()) if "image" in volume}
    lists = [(spec, "volumes"), *((one, "volumeMounts") for group in ALL_CONTAINERS for one in spec.get(group, ()))]
    for holder, field in lists if names else ():
        if kept := [item for item in holder.pop(field, ()) if item["name"] not in names]:
            holder[field] = kept
