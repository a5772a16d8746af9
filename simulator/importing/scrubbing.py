"""Keeps only what scheduling needs. Fields are allowed by name, so one that nobody thought of is dropped."""

from __future__ import annotations

from collections import Counter
from typing import Any

from simulator.kube.objects import Manifest, MutableManifest, dig
from simulator.kube.pod_resources import ANY_ADDRESS
from simulator.messages import Message

# KEEP, one of the other markers, or a mapping of the fields to keep. For a list, it applies to each item.
AllowList = str | dict[str, Any]
KEEP, ADDRESS, ANNOTATIONS, VOLUME = "keep", "address", "annotations", "volume"


def fields(kept: str = "", **nested: AllowList) -> dict[str, Any]:
    return dict.fromkeys(kept.split(), KEEP) | nested


METADATA = fields(
    "name generateName namespace labels uid creationTimestamp generation ownerReferences deletionTimestamp "
    "deletionGracePeriodSeconds",
    annotations=ANNOTATIONS,
)
NEEDED_ANNOTATIONS = (
    "controller.kubernetes.io/pod-deletion-cost",
    "deployment.kubernetes.io/",
    "deprecated.daemonset.template.generation",
    "pv.kubernetes.io/bind-completed",
    "pv.kubernetes.io/bound-by-controller",
    "storageclass.kubernetes.io/is-default-class",
    "volume.beta.kubernetes.io/storage-class",
    "volume.kubernetes.io/selected-node",
)
CONTAINER = fields(
    "name image resources restartPolicy", ports=fields("containerPort hostPort protocol", hostIP=ADDRESS)
)
CLAIM_SPEC = fields("accessModes resources selector storageClassName volumeMode volumeName")
VOLUME_SOURCES = fields(
    "name persistentVolumeClaim emptyDir",
    ephemeral=fields(volumeClaimTemplate=fields(metadata=METADATA, spec=CLAIM_SPEC)),
    awsElasticBlockStore=fields("volumeID readOnly"),
    gcePersistentDisk=fields("pdName readOnly"),
    iscsi=fields("iqn lun readOnly", targetPortal=ADDRESS),
    rbd=fields("image pool readOnly", monitors=ADDRESS),
)
POD_SPEC = fields(
    "activeDeadlineSeconds affinity hostNetwork nodeName nodeSelector overhead preemptionPolicy priority "
    "priorityClassName resourceClaims resources restartPolicy runtimeClassName schedulerName schedulingGates "
    "terminationGracePeriodSeconds tolerations topologySpreadConstraints",
    containers=CONTAINER,
    initContainers=CONTAINER,
    volumes=VOLUME,
)
CONDITIONS = fields("type status reason lastTransitionTime lastUpdateTime")
STATE = fields(running=KEEP, waiting=fields("reason"), terminated=fields("exitCode reason"))
CONTAINER_STATUS = fields("name image ready restartCount started", state=STATE)
WORKLOAD = fields(
    spec=fields(
        "backoffLimit completionMode completions manualSelector minReadySeconds ordinals parallelism paused "
        "persistentVolumeClaimRetentionPolicy podManagementPolicy progressDeadlineSeconds replicas "
        "revisionHistoryLimit selector serviceName strategy suspend updateStrategy",
        template=fields(metadata=METADATA, spec=POD_SPEC),
        volumeClaimTemplates=fields(metadata=METADATA, spec=CLAIM_SPEC),
    ),
    status=fields(
        "active availableReplicas completionTime currentReplicas currentRevision failed observedGeneration "
        "readyReplicas replicas startTime succeeded updatedReplicas updateRevision",
        conditions=CONDITIONS,
    ),
)
ALLOW_LISTS: dict[str, dict[str, Any]] = {
    **dict.fromkeys(("DaemonSet", "Deployment", "Job", "ReplicaSet", "ReplicationController", "StatefulSet"), WORKLOAD),
    **dict.fromkeys(("LimitRange", "PodDisruptionBudget", "ResourceQuota"), fields("spec")),
    "Namespace": fields(),
    "Node": fields(
        spec=fields("taints unschedulable"),
        status=fields("allocatable capacity images", conditions=CONDITIONS, nodeInfo=fields("kubeletVersion")),
    ),
    "PersistentVolume": fields(
        spec=fields(
            "accessModes capacity claimRef nodeAffinity persistentVolumeReclaimPolicy storageClassName volumeMode",
            csi=fields("driver"),
        ),
        status=fields("phase"),
    ),
    "PersistentVolumeClaim": fields(spec=CLAIM_SPEC, status=fields("accessModes capacity phase")),
    "Pod": fields(
        spec=POD_SPEC,
        status=fields(
            "nominatedNodeName phase qosClass reason startTime",
            conditions=CONDITIONS,
            containerStatuses=CONTAINER_STATUS,
            initContainerStatuses=CONTAINER_STATUS,
        ),
    ),
    "PriorityClass": fields("globalDefault preemptionPolicy value"),
    "RuntimeClass": fields("handler overhead scheduling"),
    # A Service's selector decides the default spreading of its pods.
    "Service": fields(spec=fields("selector")),
    "StorageClass": fields("allowedTopologies provisioner reclaimPolicy volumeBindingMode"),
}
CATEGORIES = {
    name: category
    for category, names in {
        Message("Environment values"): "env envFrom",
        Message("Commands, arguments and probes"): "command args lifecycle livenessProbe readinessProbe startupProbe",
        Message(
            "Addresses"
        ): "addresses clusterIP externalIPs externalName hostAliases hostIP nfs podCIDR podIP providerID",
        Message("Annotations"): "annotations",
    }.items()
    for name in names.split()
}
OTHER = Message("Other fields that scheduling does not read")


class Scrubber:
    def __init__(self) -> None:
        self.dropped: Counter[Message] = Counter()
        self._addresses: dict[str, str] = {}

    def manifest(self, decoded: Manifest) -> Manifest:
        kind = decoded["kind"]
        result: MutableManifest = self.value(decoded, fields("apiVersion kind", metadata=METADATA) | ALLOW_LISTS[kind])
        if kind == "Service":
            result["spec"] = {**result.get("spec", {}), "clusterIP": "None"}
        elif kind == "PersistentVolume" and dig(result, "spec", "csi"):
            result["spec"]["csi"]["volumeHandle"] = "dropped"
        elif kind == "PersistentVolume":
            result["spec"] = {**result.get("spec", {}), "hostPath": {"path": "/dropped"}}
        return result

    def value(self, value: Any, allowed: AllowList) -> Any:
        if allowed == KEEP:
            return value
        if isinstance(value, list):
            return [self.value(item, allowed) for item in value]
        if isinstance(allowed, dict):
            for name in value.keys() - allowed.keys():
                self.count(name, len(value[name]) if name == "env" else 1)
            kept = {name: self.value(item, allowed[name]) for name, item in value.items() if name in allowed}
            return {name: item for name, item in kept.items() if item or name != "annotations"}
        if allowed == ANNOTATIONS:
            needed = {key: text for key, text in value.items() if key.startswith(NEEDED_ANNOTATIONS)}
            self.count("annotations", len(value) - len(needed))
            return needed
        return self.address(value) if allowed == ADDRESS else self.volume(value)

    def count(self, field: str, number: int) -> None:
        self.dropped[CATEGORIES.get(field, OTHER)] += number

    def address(self, address: str) -> str:
        """Clashes depend only on which addresses are equal, so each gets a made-up one."""
        if address == ANY_ADDRESS:
            return address
        self.count("addresses", 1)
        number = len(self._addresses) + 1
        return self._addresses.setdefault(address, f"198.18.{number // 256 % 256}.{number % 256}")

    def volume(self, volume: Manifest) -> Manifest:
        """A volume left without a source would become an emptyDir, which a drain treats differently."""
        kept: Manifest = self.value(volume, VOLUME_SOURCES)
        return {**kept, "projected": {}} if len(kept) == 1 < len(volume) else kept
