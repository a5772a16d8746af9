version: 2
title: Imported cluster
kubernetes: "1.34"
snapshot: true
omitted: {Pod: 1}
clock: "2026-12-31T00:59:41Z"
objects:
- metadata:
    creationTimestamp: "2026-12-31T00:59:36Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: alder
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: alder
    uid: 43fb833a-9378-49f7-be31-bd2f874cfa73
  apiVersion: v1
  kind: Node
  spec: {}
  status:
    allocatable:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T00:59:36Z"
      status: "True"
      type: Ready
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- metadata:
    creationTimestamp: "2026-12-31T00:59:36Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: birch
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: b
    name: birch
    uid: ef8d9981-541a-4cf5-a2d5-75c1115f0260
  apiVersion: v1
  kind: Node
  spec: {}
  status:
    allocatable:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T00:59:36Z"
      status: "True"
      type: Ready
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- metadata:
    creationTimestamp: "2026-12-31T00:59:38Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: db-84667fc878
      statefulset.kubernetes.io/pod-name: db-0
    name: db-0
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 83d4cf26-7241-4dd1-a23e-98a47be7f71a
    uid: b17dafc3-4a75-49ef-a971-78cf56eebdd8
  apiVersion: v1
  kind: Pod
  spec:
    containers:
    - image: postgres:16
      name: main
      resources: {}
    nodeName: alder
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-db-0
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T00:59:39Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastTransitionTime: "2026-12-31T00:59:39Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-12-31T00:59:39Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-31T00:59:39Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-12-31T00:59:39Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: postgres:16
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T00:59:39Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-12-31T00:59:39Z"
- metadata:
    creationTimestamp: "2026-12-31T00:59:39Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: db-84667fc878
      statefulset.kubernetes.io/pod-name: db-1
    name: db-1
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 83d4cf26-7241-4dd1-a23e-98a47be7f71a
    uid: 56007c8b-3af2-48c1-afa8-5a6d8ec3b9df
  apiVersion: v1
  kind: Pod
  spec:
    containers:
    - image: postgres:16
      name: main
      resources: {}
    nodeName: birch
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-db-1
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T00:59:40Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastTransitionTime: "2026-12-31T00:59:40Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-12-31T00:59:40Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-31T00:59:40Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-12-31T00:59:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: postgres:16
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T00:59:40Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-12-31T00:59:40Z"
- metadata:
    creationTimestamp: "2026-12-31T00:59:40Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: db-84667fc878
      statefulset.kubernetes.io/pod-name: db-2
    name: db-2
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 83d4cf26-7241-4dd1-a23e-98a47be7f71a
    uid: 2afe9388-c07c-4acc-bd45-bc30a0751df6
  apiVersion: v1
  kind: Pod
  spec:
    containers:
    - image: postgres:16
      name: main
      resources: {}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-db-2
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T00:59:40Z"
      message: '0/2 nodes are available: 2 node(s) didn''t find available persistent volumes to bind. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- metadata:
    creationTimestamp: "2026-12-31T00:59:38Z"
    generation: 1
    name: db
    namespace: default
    uid: 83d4cf26-7241-4dd1-a23e-98a47be7f71a
  apiVersion: apps/v1
  kind: StatefulSet
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: db
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - image: postgres:16
          name: main
          resources: {}
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        storageClassName: local
        volumeMode: Filesystem
  status:
    availableReplicas: 2
    currentReplicas: 3
    currentRevision: db-84667fc878
    observedGeneration: 1
    readyReplicas: 2
    replicas: 3
    updateRevision: db-84667fc878
    updatedReplicas: 3
- metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T00:59:38Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-0
    namespace: default
    uid: 7c04b210-e594-4f04-815d-52e18e943b2c
  apiVersion: v1
  kind: PersistentVolumeClaim
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: disk-a
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T00:59:39Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-1
    namespace: default
    uid: 3261d2ea-4861-4c2a-aa42-09bfa4251192
  apiVersion: v1
  kind: PersistentVolumeClaim
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: disk-b
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- metadata:
    creationTimestamp: "2026-12-31T00:59:40Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-2
    namespace: default
    uid: ac7a8497-c2ae-4163-85a2-6cbe2e6ab0f5
  apiVersion: v1
  kind: PersistentVolumeClaim
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: local
    volumeMode: Filesystem
  status:
    phase: Pending
- metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T00:59:38Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: disk-a
    uid: 3216a21b-712b-496b-9846-c95b2182173c
  apiVersion: v1
  kind: PersistentVolume
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-db-0
      namespace: default
      resourceVersion: "105"
      uid: 7c04b210-e594-4f04-815d-52e18e943b2c
    hostPath:
      path: /dropped
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    phase: Bound
- metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T00:59:38Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: disk-b
    uid: c1074390-538b-416b-8fd1-52bec18c5352
  apiVersion: v1
  kind: PersistentVolume
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-db-1
      namespace: default
      resourceVersion: "121"
      uid: 3261d2ea-4861-4c2a-aa42-09bfa4251192
    hostPath:
      path: /dropped
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - b
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    phase: Bound
- metadata:
    creationTimestamp: "2026-12-31T00:59:38Z"
    name: local
    uid: d0b6243f-22d9-4627-90c2-dc8385146309
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  provisioner: kubernetes.io/no-provisioner
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- metadata:
    creationTimestamp: "2026-12-31T00:59:38Z"
    generation: 1
    name: db
    namespace: default
    uid: e22a9bab-38e5-4d94-8e19-ba807a2481ed
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: db
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T00:59:39Z"
      message: ""
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 2
    desiredHealthy: 2
    disruptionsAllowed: 0
    expectedPods: 3
    observedGeneration: 1
steps:
  - kubectl get pods -o wide
  - kubectl run after --image=nginx
  - kubectl delete pod db-0
