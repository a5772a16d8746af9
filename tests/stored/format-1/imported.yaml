version: 1
title: Imported cluster
kubernetes: "1.34"
clock: "2026-12-25T20:13:05Z"
objects:
- metadata:
    creationTimestamp: "2026-12-25T20:12:43Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      disk: ssd
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: alder
      kubernetes.io/os: linux
    name: alder
    uid: 160ddffe-d93f-4f3e-97c2-128d28620b6b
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
    - status: "True"
      type: Ready
    nodeInfo:
      kubeletVersion: v1.34.3
- metadata:
    creationTimestamp: "2026-12-25T20:12:43Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: birch
      kubernetes.io/os: linux
    name: birch
    uid: 0c1a9f4f-ec92-45a4-a95a-0f5598d43c68
  apiVersion: v1
  kind: Node
  spec: {}
  status:
    allocatable:
      cpu: 1900m
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "2"
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    conditions:
    - status: "True"
      type: Ready
    nodeInfo:
      kubeletVersion: v1.34.3
- metadata:
    creationTimestamp: "2026-12-25T20:12:43Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: control-plane
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    name: control-plane
    uid: e110cf10-de48-4cb8-944a-927747d508ef
  apiVersion: v1
  kind: Node
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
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
    - status: "True"
      type: Ready
    nodeInfo:
      kubeletVersion: v1.34.3
- metadata:
    creationTimestamp: "2026-12-25T20:12:46Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 5d6bb58f99
      pod-template-generation: "1"
    name: agent-9jjqg
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 93c09a3a-0c45-4d4b-84b2-3a357d67b0ff
    uid: cbf5a7df-c9d7-4e34-8e76-93445700be0b
    namespace: shop
  apiVersion: v1
  kind: Pod
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - birch
    containers:
    - image: agent:1
      name: main
      ports:
      - containerPort: 9100
        hostIP: 198.18.0.1
        hostPort: 9100
        protocol: TCP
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
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: agent:1
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:12:46Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-12-25T20:12:46Z"
- metadata:
    creationTimestamp: "2026-12-25T20:12:46Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 5d6bb58f99
      pod-template-generation: "1"
    name: agent-b97wn
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 93c09a3a-0c45-4d4b-84b2-3a357d67b0ff
    uid: 77fce7a0-3054-488f-ae2b-3b2cf3dfb0d4
    namespace: shop
  apiVersion: v1
  kind: Pod
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - alder
    containers:
    - image: agent:1
      name: main
      ports:
      - containerPort: 9100
        hostIP: 198.18.0.1
        hostPort: 9100
        protocol: TCP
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
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: agent:1
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:12:46Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-12-25T20:12:46Z"
- metadata:
    creationTimestamp: "2026-12-25T20:12:46Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: db-6c94fb6879
      statefulset.kubernetes.io/pod-name: db-0
    name: db-0
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: c4070454-cb22-4673-91af-769135198aec
    uid: 44d2fc74-5fbb-48c7-a467-79da4038788f
    namespace: shop
  apiVersion: v1
  kind: Pod
  spec:
    containers:
    - image: db:1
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
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: db:1
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:12:46Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-12-25T20:12:46Z"
- metadata:
    creationTimestamp: "2026-12-25T20:13:04Z"
    generateName: report-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 6aa415ed-141e-409d-b301-670c3464deb8
      batch.kubernetes.io/job-name: report
      controller-uid: 6aa415ed-141e-409d-b301-670c3464deb8
      job-name: report
    name: report-lj6tv
    uid: 86105551-569b-4a81-acad-39c8a96885e9
    namespace: shop
  apiVersion: v1
  kind: Pod
  spec:
    containers:
    - image: report:1
      name: report
      resources: {}
    nodeName: alder
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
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
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T20:13:04Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastTransitionTime: "2026-12-25T20:13:04Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-12-25T20:13:04Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T20:13:04Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-12-25T20:13:04Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: report:1
      name: report
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:13:04Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-12-25T20:13:04Z"
- metadata:
    creationTimestamp: "2026-12-25T20:12:46Z"
    generation: 1
    name: stuck
    uid: 89e624ea-d6da-489a-a9d5-53ca7b5164a4
    namespace: shop
  apiVersion: v1
  kind: Pod
  spec:
    containers:
    - image: nginx:1.27
      name: main
      resources: {}
    nodeSelector:
      disk: nvme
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
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- metadata:
    creationTimestamp: "2026-12-25T20:12:52Z"
    generateName: web-79847d6684-
    generation: 1
    labels:
      app: web
      pod-template-hash: 79847d6684
    name: web-79847d6684-8ng2k
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-79847d6684
      uid: 06cab0ab-93b4-43f3-bf57-5f94c874ddbd
    uid: e897b4b3-1633-4c90-aab2-d40d16b9807d
    namespace: shop
  apiVersion: v1
  kind: Pod
  spec:
    containers:
    - image: nginx:1.27
      name: main
      resources:
        requests:
          cpu: 500m
    nodeName: birch
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: gold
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
    - name: keys
      projected: {}
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:12:52Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T20:12:52Z"
- metadata:
    creationTimestamp: "2026-12-25T20:12:52Z"
    generateName: web-79847d6684-
    generation: 1
    labels:
      app: web
      pod-template-hash: 79847d6684
    name: web-79847d6684-k2qbd
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-79847d6684
      uid: 06cab0ab-93b4-43f3-bf57-5f94c874ddbd
    uid: 95b6117d-2e1a-457f-979b-6b5ce2fe8354
    namespace: shop
  apiVersion: v1
  kind: Pod
  spec:
    containers:
    - image: nginx:1.27
      name: main
      resources:
        requests:
          cpu: 500m
    nodeName: alder
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: gold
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
    - name: keys
      projected: {}
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: ContainersReady
    - lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:12:52Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T20:12:52Z"
- metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-25T20:12:46Z"
    generation: 2
    name: web
    uid: c5f8aa51-1516-4c3d-9318-13133bc9be6f
    namespace: shop
  apiVersion: apps/v1
  kind: Deployment
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: nginx:1.27
          name: main
          resources:
            requests:
              cpu: 500m
        priorityClassName: gold
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        volumes:
        - name: keys
          projected: {}
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      lastUpdateTime: "2026-12-25T20:12:46Z"
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      lastUpdateTime: "2026-12-25T20:12:53Z"
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T20:12:46Z"
    generation: 3
    labels:
      app: web
      pod-template-hash: 6b8966d7b7
    name: web-6b8966d7b7
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: c5f8aa51-1516-4c3d-9318-13133bc9be6f
    uid: d3eea3df-d6b9-4074-aca9-b6796ab502fe
    namespace: shop
  apiVersion: apps/v1
  kind: ReplicaSet
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: web
        pod-template-hash: 6b8966d7b7
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 6b8966d7b7
        annotations:
          podium/differed-in-dropped-fields: web-6b8966d7b7
      spec:
        containers:
        - image: nginx:1.27
          name: main
          resources:
            requests:
              cpu: 500m
        priorityClassName: gold
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        volumes:
        - name: keys
          projected: {}
  status:
    observedGeneration: 3
    replicas: 0
- metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-25T20:12:52Z"
    generation: 2
    labels:
      app: web
      pod-template-hash: 79847d6684
    name: web-79847d6684
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: c5f8aa51-1516-4c3d-9318-13133bc9be6f
    uid: 06cab0ab-93b4-43f3-bf57-5f94c874ddbd
    namespace: shop
  apiVersion: apps/v1
  kind: ReplicaSet
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
        pod-template-hash: 79847d6684
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 79847d6684
      spec:
        containers:
        - image: nginx:1.27
          name: main
          resources:
            requests:
              cpu: 500m
        priorityClassName: gold
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
        volumes:
        - name: keys
          projected: {}
  status:
    availableReplicas: 2
    observedGeneration: 2
    readyReplicas: 2
    replicas: 2
- metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-25T20:12:46Z"
    generation: 1
    name: agent
    uid: 93c09a3a-0c45-4d4b-84b2-3a357d67b0ff
    namespace: shop
  apiVersion: apps/v1
  kind: DaemonSet
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: agent
    template:
      metadata:
        labels:
          app: agent
      spec:
        containers:
        - image: agent:1
          name: main
          ports:
          - containerPort: 9100
            hostIP: 198.18.0.1
            hostPort: 9100
            protocol: TCP
          resources: {}
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    observedGeneration: 1
- metadata:
    creationTimestamp: "2026-12-25T20:12:46Z"
    generation: 1
    name: db
    uid: c4070454-cb22-4673-91af-769135198aec
    namespace: shop
  apiVersion: apps/v1
  kind: StatefulSet
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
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
        - image: db:1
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
        volumeMode: Filesystem
  status:
    availableReplicas: 1
    currentReplicas: 1
    currentRevision: db-6c94fb6879
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: db-6c94fb6879
    updatedReplicas: 1
- metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-25T20:12:46Z"
    name: data
    uid: 7841f19c-78f6-4285-90da-e6dffe09d1fc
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
      namespace: shop
      resourceVersion: "124"
      uid: 7405d8fc-1e10-4c90-80e3-e1c41c7a00bd
    persistentVolumeReclaimPolicy: Retain
    volumeMode: Filesystem
    hostPath:
      path: /dropped
  status:
    phase: Bound
- metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-25T20:12:46Z"
    labels:
      app: db
    name: data-db-0
    uid: 7405d8fc-1e10-4c90-80e3-e1c41c7a00bd
    namespace: shop
  apiVersion: v1
  kind: PersistentVolumeClaim
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    volumeMode: Filesystem
    volumeName: data
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- metadata:
    creationTimestamp: "2026-12-25T20:12:44Z"
    generation: 1
    name: gold
    uid: ab8eaa0b-2794-4437-816d-ef124b70b905
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  preemptionPolicy: PreemptLowerPriority
  value: 1000
- metadata:
    creationTimestamp: "2026-12-25T20:12:41Z"
    generation: 1
    name: system-cluster-critical
    uid: 8b66723f-6cda-4e0e-b8a7-c2b50972697f
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- metadata:
    creationTimestamp: "2026-12-25T20:12:41Z"
    generation: 1
    name: system-node-critical
    uid: 0a0609a4-9e2f-4803-8c4c-c09b367fe060
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- metadata:
    creationTimestamp: "2026-12-25T20:12:58Z"
    generation: 1
    name: web
    uid: 498a68f6-908b-4e68-881e-6a8d1797b3dc
    namespace: shop
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: web
- metadata:
    creationTimestamp: "2026-12-25T20:12:41Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    uid: 3a1a4864-6c17-4f0a-8ab3-e0bad63db3bf
  apiVersion: v1
  kind: Namespace
- metadata:
    creationTimestamp: "2026-12-25T20:12:41Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    uid: a9022597-080d-47fb-a3aa-30e04402d731
  apiVersion: v1
  kind: Namespace
- metadata:
    creationTimestamp: "2026-12-25T20:12:41Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    uid: bb466109-6355-445d-837a-ba0032bb1198
  apiVersion: v1
  kind: Namespace
- metadata:
    creationTimestamp: "2026-12-25T20:12:40Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    uid: 17c3767c-d88d-405a-8514-3fd0a43827e7
  apiVersion: v1
  kind: Namespace
- metadata:
    creationTimestamp: "2026-12-25T20:12:45Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    uid: edc2b14a-b9df-4e1f-98cd-e83df501b3c2
  apiVersion: v1
  kind: Namespace
steps:
- kubectl label node birch disk=nvme
- kubectl drain birch --ignore-daemonsets --force
digest: b365b6008c7fd71e
