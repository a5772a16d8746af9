"""The values that the API server fills in. Each function changes a freshly decoded manifest in place."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy

from simulator.kube.later_defaults import RELEASED_TEMPLATE_DEFAULTS, WITH_HASHED_TEMPLATE, with_later_defaults_marked
from simulator.kube.objects import Manifest, dig, labels_of, template_path
from simulator.kube.pod_resources import container_peak, containers_of
from simulator.kube.quantity import exact_text

POD_SPEC: Manifest = {
    "dnsPolicy": "ClusterFirst",
    "restartPolicy": "Always",
    "schedulerName": "default-scheduler",
    "securityContext": {},
    "terminationGracePeriodSeconds": 30,
}
CONTAINER: Manifest = {"terminationMessagePath": "/dev/termination-log", "terminationMessagePolicy": "File"}
PROBE: Manifest = {"failureThreshold": 3, "periodSeconds": 10, "successThreshold": 1, "timeoutSeconds": 1}
FILE_MODE: Manifest = {"defaultMode": 0o644}
VOLUME_SOURCES: dict[str, Manifest] = {
    "configMap": FILE_MODE,
    "downwardAPI": FILE_MODE,
    "hostPath": {"type": ""},
    "iscsi": {"iscsiInterface": "default"},
    "projected": FILE_MODE,
    "rbd": {"pool": "rbd", "user": "admin", "keyring": "/etc/ceph/keyring"},
    "secret": FILE_MODE,
}


def fill(holder: Manifest | None, defaults: Manifest) -> None:
    if holder is not None:
        holder.update({name: value for name, value in defaults.items() if name not in holder})


def pod_spec(spec: Manifest) -> None:
    fill(spec, POD_SPEC | {"containers": []})
    if account := spec.get("serviceAccountName") or spec.get("serviceAccount"):
        spec["serviceAccountName"] = spec["serviceAccount"] = account
    for item in containers_of(spec):
        container(item)
    for volume in spec.get("volumes", ()):
        if volume.keys() == {"name"}:
            volume["emptyDir"] = {}
        for source, defaults in VOLUME_SOURCES.items():
            fill(volume.get(source), defaults)
        fill(dig(volume, "ephemeral", "volumeClaimTemplate", "spec"), {"volumeMode": "Filesystem"})


def container(item: Manifest) -> None:
    image = item.get("image", "")
    tag = image.partition("@")[0].rpartition("/")[2].partition(":")[2]
    floats = tag == "latest" or (bool(image) and not tag and "@" not in image)
    fill(item, CONTAINER | {"imagePullPolicy": "Always" if floats else "IfNotPresent", "resources": {}})
    for port in item.get("ports", ()):
        fill(port, {"protocol": "TCP"})
    for name in ("livenessProbe", "readinessProbe", "startupProbe"):
        fill(item.get(name), PROBE)
        fill(dig(item, name, "httpGet"), {"path": "/", "scheme": "HTTP"})
    for variable in item.get("env", ()):
        fill(dig(variable, "valueFrom", "fieldRef"), {"apiVersion": "v1"})


def with_pod_defaults(spec: Manifest) -> Manifest:
    """What only a pod gets, and not a template. It copies, since a template's spec is already stored."""

    def completed(item: Manifest) -> Manifest:
        resources = item.get("resources", {})
        if limits := resources.get("limits"):
            item = {**item, "resources": {**resources, "requests": limits | resources.get("requests", {})}}
        if spec.get("hostNetwork") and "ports" in item:
            item = {**item, "ports": [{"hostPort": port["containerPort"], **port} for port in item["ports"]]}
        return item

    groups: Manifest = {
        name: [completed(item) for item in spec[name]] for name in ("initContainers", "containers") if name in spec
    }
    result: Manifest = {"enableServiceLinks": True, **spec, **groups}
    if limits := dig(spec, "resources", "limits"):
        peak = container_peak(result, "requests")
        summed = {name: exact_text(name, peak[name]) for name in ("cpu", "memory") if name in peak}
        result["resources"] = {**spec["resources"], "requests": limits | summed | spec["resources"].get("requests", {})}
    return result


def pod(manifest: Manifest) -> None:
    manifest["spec"] = with_pod_defaults(manifest["spec"])


def strategy(spec: Manifest, name: str, rolling: Manifest) -> None:
    fill(spec.setdefault(name, {}), {"type": "RollingUpdate"})
    if spec[name]["type"] == "RollingUpdate":
        fill(spec[name].setdefault("rollingUpdate", {}), rolling)


def deployment(manifest: Manifest) -> None:
    fill(manifest["spec"], {"progressDeadlineSeconds": 600, "replicas": 1, "revisionHistoryLimit": 10})
    strategy(manifest["spec"], "strategy", {"maxSurge": "25%", "maxUnavailable": "25%"})


def daemon_set(manifest: Manifest) -> None:
    fill(manifest["spec"], {"revisionHistoryLimit": 10})
    strategy(manifest["spec"], "updateStrategy", {"maxSurge": 0, "maxUnavailable": 1})


def stateful_set(manifest: Manifest) -> None:
    spec = manifest["spec"]
    fill(spec, {"podManagementPolicy": "OrderedReady", "replicas": 1, "revisionHistoryLimit": 10, "serviceName": ""})
    fill(spec.setdefault("persistentVolumeClaimRetentionPolicy", {}), {"whenDeleted": "Retain", "whenScaled": "Retain"})
    if "type" not in spec.setdefault("updateStrategy", {}) or "rollingUpdate" in spec["updateStrategy"]:
        strategy(spec, "updateStrategy", {"partition": 0})
    for claim in spec.get("volumeClaimTemplates", ()):
        claim.update(apiVersion="v1", kind="PersistentVolumeClaim", status={"phase": "Pending"})
        fill(claim, {"metadata": {}})
        fill(claim.setdefault("spec", {}), {"volumeMode": "Filesystem"})


def labelled_like_template(manifest: Manifest) -> None:
    if labels := labels_of(manifest["spec"]["template"]):
        fill(manifest["metadata"], {"labels": labels})


def replication_controller(manifest: Manifest) -> None:
    fill(manifest["spec"], {"replicas": 1, "selector": labels_of(manifest["spec"]["template"])})
    labelled_like_template(manifest)


def job(manifest: Manifest) -> None:
    spec = manifest["spec"]
    if "parallelism" not in spec:
        fill(spec, {"completions": 1, "parallelism": 1})
    fill(spec, {"backoffLimit": 6, "completionMode": "NonIndexed", "manualSelector": False, "suspend": False})
    fill(spec, {"podReplacementPolicy": "Failed" if "podFailurePolicy" in spec else "TerminatingOrFailed"})
    for rule in dig(spec, "podFailurePolicy", "rules") or ():
        for pattern in rule.get("onPodConditions", ()):
            pattern["status"] = pattern.get("status") or "True"
    labelled_like_template(manifest)


def service(manifest: Manifest) -> None:
    spec = manifest["spec"]
    fill(spec, {"sessionAffinity": "None", "type": "ClusterIP"})
    if spec["type"] != "ExternalName":
        fill(spec, {"internalTrafficPolicy": "Cluster", "ipFamilies": ["IPv4"], "ipFamilyPolicy": "SingleStack"})
    if spec["type"] in ("NodePort", "LoadBalancer"):
        fill(spec, {"externalTrafficPolicy": "Cluster"})
    if spec["type"] == "LoadBalancer":
        fill(spec, {"allocateLoadBalancerNodePorts": True})
    for port in spec.get("ports", ()):
        fill(port, {"protocol": "TCP"})
        port["targetPort"] = port.get("targetPort") or port["port"]


def limit_range(manifest: Manifest) -> None:
    for item in manifest["spec"].setdefault("limits", []):
        if item["type"] == "Container":
            if default := item.get("max", {}) | item.get("default", {}):
                item["default"] = default
            if request := item.get("min", {}) | default | item.get("defaultRequest", {}):
                item["defaultRequest"] = request


def namespace(manifest: Manifest) -> None:
    metadata = manifest["metadata"]
    metadata["labels"] = labels_of(manifest) | {"kubernetes.io/metadata.name": metadata.get("name", "")}
    fill(manifest["spec"], {"finalizers": ["kubernetes"]})


def node(manifest: Manifest) -> None:
    status = manifest.setdefault("status", {})
    if "capacity" in status:
        fill(status, {"allocatable": status["capacity"]})


def secret(manifest: Manifest) -> None:
    from base64 import b64encode

    fill(manifest, {"type": "Opaque"})
    if plain := manifest.pop("stringData", None):
        manifest["data"] = manifest.get("data", {}) | {key: b64encode(plain[key].encode()).decode() for key in plain}


def in_spec(**defaults: object) -> Callable[[Manifest], None]:
    return lambda manifest: fill(manifest["spec"], defaults)


def at_top(**defaults: object) -> Callable[[Manifest], None]:
    return lambda manifest: fill(manifest, defaults)


DEFAULTS: dict[str, Callable[[Manifest], None]] = {
    "CronJob": in_spec(
        concurrencyPolicy="Allow", failedJobsHistoryLimit=1, successfulJobsHistoryLimit=3, suspend=False
    ),
    "DaemonSet": daemon_set,
    "Deployment": deployment,
    "HorizontalPodAutoscaler": in_spec(minReplicas=1),
    "Job": job,
    "LimitRange": limit_range,
    "Namespace": namespace,
    "NetworkPolicy": in_spec(podSelector={}, policyTypes=["Ingress"]),
    "Node": node,
    "PersistentVolume": in_spec(persistentVolumeReclaimPolicy="Retain", volumeMode="Filesystem"),
    "PersistentVolumeClaim": in_spec(resources={}, volumeMode="Filesystem"),
    "Pod": pod,
    "PriorityClass": at_top(preemptionPolicy="PreemptLowerPriority"),
    "ReplicaSet": in_spec(replicas=1),
    "ReplicationController": replication_controller,
    "Secret": secret,
    "Service": service,
    "StatefulSet": stateful_set,
    "StorageClass": at_top(reclaimPolicy="Delete", volumeBindingMode="Immediate"),
}


def apply_defaults(kind: str, manifest: Manifest) -> None:
    """Pods are named from their template's hash, so a template records which of its fields are later defaults."""
    written = deepcopy(dig(manifest, "spec", "template")) if kind in WITH_HASHED_TEMPLATE else None
    fill_defaults(kind, manifest)
    if kind in WITH_HASHED_TEMPLATE:
        spec = manifest["spec"]
        spec["template"] = with_later_defaults_marked(spec["template"], written, RELEASED_TEMPLATE_DEFAULTS)


def fill_defaults(kind: str, manifest: Manifest) -> None:
    if (path := template_path(kind)) is not None:
        template = manifest
        for name in path:
            template = template.setdefault(str(name), {})
        template.setdefault("metadata", {})
        pod_spec(template.setdefault("spec", {}))
    if kind in DEFAULTS:
        DEFAULTS[kind](manifest)
