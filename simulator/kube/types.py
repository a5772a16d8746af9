"""The fields of the manifests that the code reads most. scripts/write_types.py writes this file."""

from collections.abc import Mapping
from typing import Any, TypedDict


class OwnerReference(TypedDict, total=False):
    apiVersion: str
    blockOwnerDeletion: bool
    controller: bool
    kind: str
    name: str
    uid: str


class ObjectMeta(TypedDict, total=False):
    annotations: dict[str, str]
    creationTimestamp: str
    deletionGracePeriodSeconds: int
    deletionTimestamp: str
    finalizers: list[str]
    generateName: str
    generation: int
    labels: dict[str, str]
    managedFields: list[Mapping[str, Any]]
    name: str
    namespace: str
    ownerReferences: list[OwnerReference]
    resourceVersion: str
    selfLink: str
    uid: str


class NodeAffinity(TypedDict, total=False):
    preferredDuringSchedulingIgnoredDuringExecution: list[Mapping[str, Any]]
    requiredDuringSchedulingIgnoredDuringExecution: Mapping[str, Any]


class PodAffinityTerm(TypedDict, total=False):
    labelSelector: Mapping[str, Any]
    matchLabelKeys: list[str]
    mismatchLabelKeys: list[str]
    namespaceSelector: Mapping[str, Any]
    namespaces: list[str]
    topologyKey: str


class WeightedPodAffinityTerm(TypedDict, total=False):
    podAffinityTerm: PodAffinityTerm
    weight: int


class PodAffinity(TypedDict, total=False):
    preferredDuringSchedulingIgnoredDuringExecution: list[WeightedPodAffinityTerm]
    requiredDuringSchedulingIgnoredDuringExecution: list[PodAffinityTerm]


class PodAntiAffinity(TypedDict, total=False):
    preferredDuringSchedulingIgnoredDuringExecution: list[WeightedPodAffinityTerm]
    requiredDuringSchedulingIgnoredDuringExecution: list[PodAffinityTerm]


class Affinity(TypedDict, total=False):
    nodeAffinity: NodeAffinity
    podAffinity: PodAffinity
    podAntiAffinity: PodAntiAffinity


class ContainerPort(TypedDict, total=False):
    containerPort: int
    hostIP: str
    hostPort: int
    name: str
    protocol: str


class ResourceRequirements(TypedDict, total=False):
    claims: list[Mapping[str, Any]]
    limits: dict[str, str]
    requests: dict[str, str]


class Container(TypedDict, total=False):
    args: list[str]
    command: list[str]
    env: list[Mapping[str, Any]]
    envFrom: list[Mapping[str, Any]]
    image: str
    imagePullPolicy: str
    lifecycle: Mapping[str, Any]
    livenessProbe: Mapping[str, Any]
    name: str
    ports: list[ContainerPort]
    readinessProbe: Mapping[str, Any]
    resizePolicy: list[Mapping[str, Any]]
    resources: ResourceRequirements
    restartPolicy: str
    restartPolicyRules: list[Mapping[str, Any]]
    securityContext: Mapping[str, Any]
    startupProbe: Mapping[str, Any]
    stdin: bool
    stdinOnce: bool
    terminationMessagePath: str
    terminationMessagePolicy: str
    tty: bool
    volumeDevices: list[Mapping[str, Any]]
    volumeMounts: list[Mapping[str, Any]]
    workingDir: str


class Toleration(TypedDict, total=False):
    effect: str
    key: str
    operator: str
    tolerationSeconds: int
    value: str


class TopologySpreadConstraint(TypedDict, total=False):
    labelSelector: Mapping[str, Any]
    matchLabelKeys: list[str]
    maxSkew: int
    minDomains: int
    nodeAffinityPolicy: str
    nodeTaintsPolicy: str
    topologyKey: str
    whenUnsatisfiable: str


class PodSpec(TypedDict, total=False):
    activeDeadlineSeconds: int
    affinity: Affinity
    automountServiceAccountToken: bool
    containers: list[Container]
    dnsConfig: Mapping[str, Any]
    dnsPolicy: str
    enableServiceLinks: bool
    ephemeralContainers: list[Mapping[str, Any]]
    hostAliases: list[Mapping[str, Any]]
    hostIPC: bool
    hostNetwork: bool
    hostPID: bool
    hostUsers: bool
    hostname: str
    hostnameOverride: str
    imagePullSecrets: list[Mapping[str, Any]]
    initContainers: list[Container]
    nodeName: str
    nodeSelector: dict[str, str]
    os: Mapping[str, Any]
    overhead: dict[str, str]
    preemptionPolicy: str
    priority: int
    priorityClassName: str
    readinessGates: list[Mapping[str, Any]]
    resourceClaims: list[Mapping[str, Any]]
    resources: ResourceRequirements
    restartPolicy: str
    runtimeClassName: str
    schedulerName: str
    schedulingGates: list[Mapping[str, Any]]
    securityContext: Mapping[str, Any]
    serviceAccount: str
    serviceAccountName: str
    setHostnameAsFQDN: bool
    shareProcessNamespace: bool
    subdomain: str
    terminationGracePeriodSeconds: int
    tolerations: list[Toleration]
    topologySpreadConstraints: list[TopologySpreadConstraint]
    volumes: list[Mapping[str, Any]]


class ContainerStatus(TypedDict, total=False):
    allocatedResources: dict[str, str]
    allocatedResourcesStatus: list[Mapping[str, Any]]
    containerID: str
    image: str
    imageID: str
    lastState: Mapping[str, Any]
    name: str
    ready: bool
    resources: ResourceRequirements
    restartCount: int
    started: bool
    state: Mapping[str, Any]
    stopSignal: str
    user: Mapping[str, Any]
    volumeMounts: list[Mapping[str, Any]]


class PodStatus(TypedDict, total=False):
    conditions: list[Mapping[str, Any]]
    containerStatuses: list[ContainerStatus]
    ephemeralContainerStatuses: list[ContainerStatus]
    extendedResourceClaimStatus: Mapping[str, Any]
    hostIP: str
    hostIPs: list[Mapping[str, Any]]
    initContainerStatuses: list[ContainerStatus]
    message: str
    nominatedNodeName: str
    observedGeneration: int
    phase: str
    podIP: str
    podIPs: list[Mapping[str, Any]]
    qosClass: str
    reason: str
    resize: str
    resourceClaimStatuses: list[Mapping[str, Any]]
    startTime: str


class Pod(TypedDict, total=False):
    apiVersion: str
    kind: str
    metadata: ObjectMeta
    spec: PodSpec
    status: PodStatus


class NodeSpec(TypedDict, total=False):
    configSource: Mapping[str, Any]
    externalID: str
    podCIDR: str
    podCIDRs: list[str]
    providerID: str
    taints: list[Mapping[str, Any]]
    unschedulable: bool


class NodeStatus(TypedDict, total=False):
    addresses: list[Mapping[str, Any]]
    allocatable: dict[str, str]
    capacity: dict[str, str]
    conditions: list[Mapping[str, Any]]
    config: Mapping[str, Any]
    daemonEndpoints: Mapping[str, Any]
    features: Mapping[str, Any]
    images: list[Mapping[str, Any]]
    nodeInfo: Mapping[str, Any]
    phase: str
    runtimeHandlers: list[Mapping[str, Any]]
    volumesAttached: list[Mapping[str, Any]]
    volumesInUse: list[str]


class Node(TypedDict, total=False):
    apiVersion: str
    kind: str
    metadata: ObjectMeta
    spec: NodeSpec
    status: NodeStatus


class PersistentVolumeClaimSpec(TypedDict, total=False):
    accessModes: list[str]
    dataSource: Mapping[str, Any]
    dataSourceRef: Mapping[str, Any]
    resources: Mapping[str, Any]
    selector: Mapping[str, Any]
    storageClassName: str
    volumeAttributesClassName: str
    volumeMode: str
    volumeName: str


class PersistentVolumeClaimStatus(TypedDict, total=False):
    accessModes: list[str]
    allocatedResourceStatuses: dict[str, str]
    allocatedResources: dict[str, str]
    capacity: dict[str, str]
    conditions: list[Mapping[str, Any]]
    currentVolumeAttributesClassName: str
    modifyVolumeStatus: Mapping[str, Any]
    phase: str


class PersistentVolumeClaim(TypedDict, total=False):
    apiVersion: str
    kind: str
    metadata: ObjectMeta
    spec: PersistentVolumeClaimSpec
    status: PersistentVolumeClaimStatus


class PersistentVolumeSpec(TypedDict, total=False):
    accessModes: list[str]
    awsElasticBlockStore: Mapping[str, Any]
    azureDisk: Mapping[str, Any]
    azureFile: Mapping[str, Any]
    capacity: dict[str, str]
    cephfs: Mapping[str, Any]
    cinder: Mapping[str, Any]
    claimRef: Mapping[str, Any]
    csi: Mapping[str, Any]
    fc: Mapping[str, Any]
    flexVolume: Mapping[str, Any]
    flocker: Mapping[str, Any]
    gcePersistentDisk: Mapping[str, Any]
    glusterfs: Mapping[str, Any]
    hostPath: Mapping[str, Any]
    iscsi: Mapping[str, Any]
    local: Mapping[str, Any]
    mountOptions: list[str]
    nfs: Mapping[str, Any]
    nodeAffinity: Mapping[str, Any]
    persistentVolumeReclaimPolicy: str
    photonPersistentDisk: Mapping[str, Any]
    portworxVolume: Mapping[str, Any]
    quobyte: Mapping[str, Any]
    rbd: Mapping[str, Any]
    scaleIO: Mapping[str, Any]
    storageClassName: str
    storageos: Mapping[str, Any]
    volumeAttributesClassName: str
    volumeMode: str
    vsphereVolume: Mapping[str, Any]


class PersistentVolumeStatus(TypedDict, total=False):
    lastPhaseTransitionTime: str
    message: str
    phase: str
    reason: str


class PersistentVolume(TypedDict, total=False):
    apiVersion: str
    kind: str
    metadata: ObjectMeta
    spec: PersistentVolumeSpec
    status: PersistentVolumeStatus


class PodTemplateSpec(TypedDict, total=False):
    metadata: ObjectMeta
    spec: PodSpec


class DeploymentSpec(TypedDict, total=False):
    minReadySeconds: int
    paused: bool
    progressDeadlineSeconds: int
    replicas: int
    revisionHistoryLimit: int
    selector: Mapping[str, Any]
    strategy: Mapping[str, Any]
    template: PodTemplateSpec


class DeploymentStatus(TypedDict, total=False):
    availableReplicas: int
    collisionCount: int
    conditions: list[Mapping[str, Any]]
    observedGeneration: int
    readyReplicas: int
    replicas: int
    terminatingReplicas: int
    unavailableReplicas: int
    updatedReplicas: int


class Deployment(TypedDict, total=False):
    apiVersion: str
    kind: str
    metadata: ObjectMeta
    spec: DeploymentSpec
    status: DeploymentStatus


class ReplicaSetSpec(TypedDict, total=False):
    minReadySeconds: int
    replicas: int
    selector: Mapping[str, Any]
    template: PodTemplateSpec


class ReplicaSetStatus(TypedDict, total=False):
    availableReplicas: int
    conditions: list[Mapping[str, Any]]
    fullyLabeledReplicas: int
    observedGeneration: int
    readyReplicas: int
    replicas: int
    terminatingReplicas: int


class ReplicaSet(TypedDict, total=False):
    apiVersion: str
    kind: str
    metadata: ObjectMeta
    spec: ReplicaSetSpec
    status: ReplicaSetStatus


class DaemonSetSpec(TypedDict, total=False):
    minReadySeconds: int
    revisionHistoryLimit: int
    selector: Mapping[str, Any]
    template: PodTemplateSpec
    updateStrategy: Mapping[str, Any]


class DaemonSetStatus(TypedDict, total=False):
    collisionCount: int
    conditions: list[Mapping[str, Any]]
    currentNumberScheduled: int
    desiredNumberScheduled: int
    numberAvailable: int
    numberMisscheduled: int
    numberReady: int
    numberUnavailable: int
    observedGeneration: int
    updatedNumberScheduled: int


class DaemonSet(TypedDict, total=False):
    apiVersion: str
    kind: str
    metadata: ObjectMeta
    spec: DaemonSetSpec
    status: DaemonSetStatus


class StatefulSetSpec(TypedDict, total=False):
    minReadySeconds: int
    ordinals: Mapping[str, Any]
    persistentVolumeClaimRetentionPolicy: Mapping[str, Any]
    podManagementPolicy: str
    replicas: int
    revisionHistoryLimit: int
    selector: Mapping[str, Any]
    serviceName: str
    template: PodTemplateSpec
    updateStrategy: Mapping[str, Any]
    volumeClaimTemplates: list[PersistentVolumeClaim]


class StatefulSetStatus(TypedDict, total=False):
    availableReplicas: int
    collisionCount: int
    conditions: list[Mapping[str, Any]]
    currentReplicas: int
    currentRevision: str
    observedGeneration: int
    readyReplicas: int
    replicas: int
    updateRevision: str
    updatedReplicas: int


class StatefulSet(TypedDict, total=False):
    apiVersion: str
    kind: str
    metadata: ObjectMeta
    spec: StatefulSetSpec
    status: StatefulSetStatus


class JobSpec(TypedDict, total=False):
    activeDeadlineSeconds: int
    backoffLimit: int
    backoffLimitPerIndex: int
    completionMode: str
    completions: int
    managedBy: str
    manualSelector: bool
    maxFailedIndexes: int
    parallelism: int
    podFailurePolicy: Mapping[str, Any]
    podReplacementPolicy: str
    selector: Mapping[str, Any]
    successPolicy: Mapping[str, Any]
    suspend: bool
    template: PodTemplateSpec
    ttlSecondsAfterFinished: int


class JobStatus(TypedDict, total=False):
    active: int
    completedIndexes: str
    completionTime: str
    conditions: list[Mapping[str, Any]]
    failed: int
    failedIndexes: str
    ready: int
    startTime: str
    succeeded: int
    terminating: int
    uncountedTerminatedPods: Mapping[str, Any]


class Job(TypedDict, total=False):
    apiVersion: str
    kind: str
    metadata: ObjectMeta
    spec: JobSpec
    status: JobStatus
