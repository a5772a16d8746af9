"""The fields that an import keeps, for each kind. One that nobody thought of is dropped."""

from __future__ import annotations

from typing import Any

# KEEP, one of the other markers, or a mapping of the fields to keep. For a list, it applies to each item.
AllowList = str | dict[str, Any]
KEEP, ADDRESS, ANNOTATIONS, KEYS, STAND_IN, VOLUME = "keep", "address", "annotations", "keys", "stand-in", "volume"
HANDLE = "handle"


def fields(kept: str = "", **nested: AllowList) -> dict[str, Any]:
    return dict.fromkeys(kept.split(), KEEP) | nested


METADATA = fields(
    "name generateName namespace labels uid creationTimestamp generation ownerReferences deletionTimestamp "
    "deletionGracePeriodSeconds finalizers",
    annotations=ANNOTATIONS,
)
NEEDED_ANNOTATIONS = (  # prefixes
    "batch.kubernetes.io/job-completion-index",
    "cluster-autoscaler.kubernetes.io/safe-to-evict",
    "cluster-autoscaler.kubernetes.io/scale-down-disabled",
    "controller.kubernetes.io/pod-deletion-cost",
    "deployment.kubernetes.io/desired-replicas",
    "deployment.kubernetes.io/max-replicas",
    "deployment.kubernetes.io/revision",
    "deprecated.daemonset.template.generation",
    "kubernetes.io/config.mirror",
    "kubernetes.io/config.source",
    "pv.kubernetes.io/bind-completed",
    "pv.kubernetes.io/bound-by-controller",
    "pv.kubernetes.io/provisioned-by",
    "storageclass.beta.kubernetes.io/is-default-class",
    "storageclass.kubernetes.io/is-default-class",
    "volume.beta.kubernetes.io/storage-class",
    "volume.kubernetes.io/selected-node",
    "volume.kubernetes.io/storage-provisioner",
)
CONTAINER = fields(
    "name image resizePolicy resources restartPolicy", ports=fields("containerPort hostPort protocol", hostIP=ADDRESS)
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
    "priorityClassName readinessGates resourceClaims resources restartPolicy runtimeClassName schedulerName "
    "schedulingGates terminationGracePeriodSeconds tolerations topologySpreadConstraints",
    containers=CONTAINER,
    initContainers=CONTAINER,
    volumes=VOLUME,
)
CONDITIONS = fields("type status reason message lastHeartbeatTime lastTransitionTime lastUpdateTime")
STATE = fields(
    running=KEEP,
    waiting=fields("reason message"),
    terminated=fields("exitCode finishedAt message reason signal startedAt", containerID=STAND_IN),
)
CONTAINER_STATUS = fields(
    "name allocatedResources image ready resources restartCount started",
    state=STATE,
    lastState=STATE,
    containerID=STAND_IN,
)
WORKLOAD_SPEC = fields(
    "activeDeadlineSeconds backoffLimit completionMode completions manualSelector minReadySeconds ordinals parallelism "
    "paused persistentVolumeClaimRetentionPolicy podManagementPolicy progressDeadlineSeconds replicas "
    "revisionHistoryLimit selector serviceName strategy suspend updateStrategy",
    template=fields(metadata=METADATA, spec=POD_SPEC),
    volumeClaimTemplates=fields(metadata=METADATA, spec=CLAIM_SPEC),
)
WORKLOAD = fields(
    spec=WORKLOAD_SPEC,
    status=fields(
        "active availableReplicas completedIndexes completionTime currentNumberScheduled currentReplicas "
        "currentRevision desiredNumberScheduled failed fullyLabeledReplicas numberAvailable numberMisscheduled "
        "numberReady numberUnavailable observedGeneration ready readyReplicas replicas startTime succeeded "
        "unavailableReplicas updatedNumberScheduled updatedReplicas updateRevision",
        conditions=CONDITIONS,
    ),
)
DEVICE_CLAIM_SPEC = fields(devices=fields("constraints requests"))  # a driver's configuration is dropped
ALLOW_LISTS: dict[str, dict[str, Any]] = {
    **dict.fromkeys(("DaemonSet", "Deployment", "Job", "ReplicaSet", "ReplicationController", "StatefulSet"), WORKLOAD),
    "ConfigMap": fields(binaryData=KEYS, data=KEYS),
    "CronJob": fields(
        spec=fields(
            "concurrencyPolicy failedJobsHistoryLimit schedule startingDeadlineSeconds successfulJobsHistoryLimit "
            "suspend timeZone",
            jobTemplate=fields(metadata=METADATA, spec=WORKLOAD_SPEC),
        ),
        status=fields("active lastScheduleTime lastSuccessfulTime"),
    ),
    "CSIDriver": fields(spec=fields("attachRequired storageCapacity volumeLifecycleModes")),
    "CSINode": fields(spec=fields(drivers=fields("allocatable name topologyKeys", nodeID=STAND_IN))),
    "CSIStorageCapacity": fields("capacity maximumVolumeSize nodeTopology storageClassName"),
    "DeviceClass": fields(spec=fields("extendedResourceName selectors")),
    "Event": fields(
        "count eventTime firstTimestamp lastTimestamp message reason reportingComponent series source type",
        involvedObject=fields("apiVersion fieldPath kind name namespace uid"),
    ),
    "HorizontalPodAutoscaler": fields(
        spec=fields("behavior maxReplicas metrics minReplicas scaleTargetRef targetCPUUtilizationPercentage"),
        status=fields("currentMetrics currentReplicas desiredReplicas lastScaleTime", conditions=CONDITIONS),
    ),
    "LimitRange": fields("spec"),
    "Namespace": fields(),
    "Node": fields(
        spec=fields("taints unschedulable"),
        status=fields("allocatable capacity images", conditions=CONDITIONS, nodeInfo=fields("kubeletVersion")),
    ),
    "PersistentVolume": fields(
        spec=fields(
            "accessModes capacity claimRef nodeAffinity persistentVolumeReclaimPolicy storageClassName volumeMode",
            csi=fields("driver", volumeHandle=HANDLE),
        ),
        status=fields("phase"),
    ),
    "PersistentVolumeClaim": fields(
        spec=CLAIM_SPEC, status=fields("accessModes capacity phase", conditions=CONDITIONS)
    ),
    "Pod": fields(
        spec=POD_SPEC,
        status=fields(
            "extendedResourceClaimStatus message nominatedNodeName phase qosClass reason "
            "resourceClaimStatuses startTime",
            conditions=CONDITIONS,
            containerStatuses=CONTAINER_STATUS,
            initContainerStatuses=CONTAINER_STATUS,
        ),
    ),
    "PodDisruptionBudget": fields(
        "spec",
        status=fields(
            "currentHealthy desiredHealthy disruptionsAllowed expectedPods observedGeneration", conditions=CONDITIONS
        ),
    ),
    "PriorityClass": fields("globalDefault preemptionPolicy value"),
    "ResourceClaim": fields(
        spec=DEVICE_CLAIM_SPEC,
        status=fields(
            "reservedFor",
            allocation=fields("nodeSelector", devices=fields(results=fields("adminAccess device driver pool request"))),
        ),
    ),
    "ResourceClaimTemplate": fields(spec=fields(spec=DEVICE_CLAIM_SPEC)),
    "ResourceQuota": fields("spec status"),
    "ResourceSlice": fields(spec=fields("allNodes devices driver nodeName nodeSelector perDeviceNodeSelection pool")),
    "RuntimeClass": fields("handler overhead scheduling"),
    "Secret": fields("type", data=KEYS),
    # A Service's selector decides the default spreading of its pods.
    "Service": fields(spec=fields("selector")),
    "StorageClass": fields("allowedTopologies provisioner reclaimPolicy volumeBindingMode"),
    "VolumeAttachment": fields(
        spec=fields("attacher nodeName", source=fields("persistentVolumeName")),
        status=fields("attached", detachError=fields("message time")),
    ),
}
