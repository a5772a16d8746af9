apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T20:12:43Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      disk: ssd
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: alder
      kubernetes.io/os: linux
    name: alder
    resourceVersion: "87"
    uid: 160ddffe-d93f-4f3e-97c2-128d28620b6b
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
    - lastHeartbeatTime: "2026-12-25T20:12:43Z"
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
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
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T20:12:43Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: birch
      kubernetes.io/os: linux
    name: birch
    resourceVersion: "219"
    uid: 0c1a9f4f-ec92-45a4-a95a-0f5598d43c68
  spec: {}
  status:
    addresses:
    - address: 203.0.113.7
      type: InternalIP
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
    - lastHeartbeatTime: "2026-12-25T20:12:43Z"
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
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
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T20:12:43Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: control-plane
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    name: control-plane
    resourceVersion: "89"
    uid: e110cf10-de48-4cb8-944a-927747d508ef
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
    - lastHeartbeatTime: "2026-12-25T20:12:43Z"
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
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
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T20:12:46Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 5d6bb58f99
      pod-template-generation: "1"
    name: agent-9jjqg
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 93c09a3a-0c45-4d4b-84b2-3a357d67b0ff
    resourceVersion: "149"
    uid: cbf5a7df-c9d7-4e34-8e76-93445700be0b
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
    - args:
      - hunter2
      image: agent:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9100
        hostIP: 203.0.113.7
        hostPort: 9100
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: birch
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: agent:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:12:46Z"
    phase: Running
    podIP: 10.244.0.2
    podIPs:
    - ip: 10.244.0.2
    qosClass: BestEffort
    startTime: "2026-12-25T20:12:46Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T20:12:46Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 5d6bb58f99
      pod-template-generation: "1"
    name: agent-b97wn
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 93c09a3a-0c45-4d4b-84b2-3a357d67b0ff
    resourceVersion: "145"
    uid: 77fce7a0-3054-488f-ae2b-3b2cf3dfb0d4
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
    - args:
      - hunter2
      image: agent:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9100
        hostIP: 203.0.113.7
        hostPort: 9100
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: alder
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: agent:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:12:46Z"
    phase: Running
    podIP: 10.244.0.2
    podIPs:
    - ip: 10.244.0.2
    qosClass: BestEffort
    startTime: "2026-12-25T20:12:46Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T20:12:46Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: db-6c94fb6879
      statefulset.kubernetes.io/pod-name: db-0
    name: db-0
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: c4070454-cb22-4673-91af-769135198aec
    resourceVersion: "151"
    uid: 44d2fc74-5fbb-48c7-a467-79da4038788f
  spec:
    containers:
    - env:
      - name: PASSWORD
        value: hunter2
      image: db:1
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-0
    nodeName: alder
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: db:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:12:46Z"
    phase: Running
    podIP: 10.244.0.2
    podIPs:
    - ip: 10.244.0.2
    qosClass: BestEffort
    startTime: "2026-12-25T20:12:46Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T20:13:04Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: report-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 6aa415ed-141e-409d-b301-670c3464deb8
      batch.kubernetes.io/job-name: report
      controller-uid: 6aa415ed-141e-409d-b301-670c3464deb8
      job-name: report
    name: report-lj6tv
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: report
      uid: 6aa415ed-141e-409d-b301-670c3464deb8
    resourceVersion: "212"
    uid: 86105551-569b-4a81-acad-39c8a96885e9
  spec:
    containers:
    - command:
      - echo
      - hunter2
      image: report:1
      imagePullPolicy: IfNotPresent
      name: report
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: alder
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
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
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:13:04Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:13:04Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:13:04Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:13:04Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:13:04Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: report:1
      imageID: ""
      lastState: {}
      name: report
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:13:04Z"
    phase: Running
    podIP: 10.244.0.2
    podIPs:
    - ip: 10.244.0.2
    qosClass: BestEffort
    startTime: "2026-12-25T20:13:04Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"name":"stuck","namespace":"shop"},"spec":{"containers":[{"image":"nginx:1.27","name":"main"}],"nodeSelector":{"disk":"nvme"}}}
    creationTimestamp: "2026-12-25T20:12:46Z"
    generation: 1
    name: stuck
    namespace: shop
    resourceVersion: "130"
    uid: 89e624ea-d6da-489a-a9d5-53ca7b5164a4
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      disk: nvme
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:46Z"
      message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
        didn''t match Pod''s node affinity/selector. preemption: 0/3 nodes are available:
        3 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T20:12:52Z"
    generateName: web-79847d6684-
    generation: 1
    labels:
      app: web
      pod-template-hash: 79847d6684
    name: web-79847d6684-8ng2k
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-79847d6684
      uid: 06cab0ab-93b4-43f3-bf57-5f94c874ddbd
    resourceVersion: "188"
    uid: e897b4b3-1633-4c90-aab2-d40d16b9807d
  spec:
    containers:
    - command:
      - serve
      - --password=hunter2
      env:
      - name: PASSWORD
        value: hunter2-again
      image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 500m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /hunter2
        name: keys
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostAliases:
    - hostnames:
      - hunter2
      ip: 203.0.113.7
    nodeName: birch
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: gold
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
      secret:
        defaultMode: 420
        secretName: hunter2
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:12:52Z"
    phase: Running
    podIP: 10.244.0.2
    podIPs:
    - ip: 10.244.0.2
    qosClass: Burstable
    startTime: "2026-12-25T20:12:52Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T20:12:52Z"
    generateName: web-79847d6684-
    generation: 1
    labels:
      app: web
      pod-template-hash: 79847d6684
    name: web-79847d6684-k2qbd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-79847d6684
      uid: 06cab0ab-93b4-43f3-bf57-5f94c874ddbd
    resourceVersion: "168"
    uid: 95b6117d-2e1a-457f-979b-6b5ce2fe8354
  spec:
    containers:
    - command:
      - serve
      - --password=hunter2
      env:
      - name: PASSWORD
        value: hunter2-again
      image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 500m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /hunter2
        name: keys
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostAliases:
    - hostnames:
      - hunter2
      ip: 203.0.113.7
    nodeName: alder
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: gold
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
      secret:
        defaultMode: 420
        secretName: hunter2
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T20:12:52Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T20:12:52Z"
    phase: Running
    podIP: 10.244.0.2
    podIPs:
    - ip: 10.244.0.2
    qosClass: Burstable
    startTime: "2026-12-25T20:12:52Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"owner":"hunter2"},"name":"web","namespace":"shop"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"command":["serve","--password=hunter2"],"env":[{"name":"PASSWORD","value":"hunter2"}],"image":"nginx:1.27","name":"main","resources":{"requests":{"cpu":"500m"}},"volumeMounts":[{"mountPath":"/hunter2","name":"keys"}]}],"hostAliases":[{"hostnames":["hunter2"],"ip":"203.0.113.7"}],"priorityClassName":"gold","volumes":[{"name":"keys","secret":{"secretName":"hunter2"}}]}}}}
      owner: hunter2
    creationTimestamp: "2026-12-25T20:12:46Z"
    generation: 2
    name: web
    namespace: shop
    resourceVersion: "201"
    uid: c5f8aa51-1516-4c3d-9318-13133bc9be6f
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
        - command:
          - serve
          - --password=hunter2
          env:
          - name: PASSWORD
            value: hunter2-again
          image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 500m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /hunter2
            name: keys
        dnsPolicy: ClusterFirst
        hostAliases:
        - hostnames:
          - hunter2
          ip: 203.0.113.7
        priorityClassName: gold
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        volumes:
        - name: keys
          secret:
            defaultMode: 420
            secretName: hunter2
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      lastUpdateTime: "2026-12-25T20:12:46Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T20:12:46Z"
      lastUpdateTime: "2026-12-25T20:12:53Z"
      message: ReplicaSet "web-79847d6684" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
      owner: hunter2
    creationTimestamp: "2026-12-25T20:12:46Z"
    generation: 3
    labels:
      app: web
      pod-template-hash: 6b8966d7b7
    name: web-6b8966d7b7
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: c5f8aa51-1516-4c3d-9318-13133bc9be6f
    resourceVersion: "199"
    uid: d3eea3df-d6b9-4074-aca9-b6796ab502fe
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
      spec:
        containers:
        - command:
          - serve
          - --password=hunter2
          env:
          - name: PASSWORD
            value: hunter2
          image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 500m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /hunter2
            name: keys
        dnsPolicy: ClusterFirst
        hostAliases:
        - hostnames:
          - hunter2
          ip: 203.0.113.7
        priorityClassName: gold
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        volumes:
        - name: keys
          secret:
            defaultMode: 420
            secretName: hunter2
  status:
    observedGeneration: 3
    replicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "2"
      owner: hunter2
    creationTimestamp: "2026-12-25T20:12:52Z"
    generation: 2
    labels:
      app: web
      pod-template-hash: 79847d6684
    name: web-79847d6684
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: c5f8aa51-1516-4c3d-9318-13133bc9be6f
    resourceVersion: "191"
    uid: 06cab0ab-93b4-43f3-bf57-5f94c874ddbd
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
        - command:
          - serve
          - --password=hunter2
          env:
          - name: PASSWORD
            value: hunter2-again
          image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 500m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /hunter2
            name: keys
        dnsPolicy: ClusterFirst
        hostAliases:
        - hostnames:
          - hunter2
          ip: 203.0.113.7
        priorityClassName: gold
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        volumes:
        - name: keys
          secret:
            defaultMode: 420
            secretName: hunter2
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 2
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{},"name":"agent","namespace":"shop"},"spec":{"selector":{"matchLabels":{"app":"agent"}},"template":{"metadata":{"labels":{"app":"agent"}},"spec":{"containers":[{"args":["hunter2"],"image":"agent:1","name":"main","ports":[{"containerPort":9100,"hostIP":"203.0.113.7","hostPort":9100}]}]}}}}
    creationTimestamp: "2026-12-25T20:12:46Z"
    generation: 1
    name: agent
    namespace: shop
    resourceVersion: "150"
    uid: 93c09a3a-0c45-4d4b-84b2-3a357d67b0ff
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
        - args:
          - hunter2
          image: agent:1
          imagePullPolicy: IfNotPresent
          name: main
          ports:
          - containerPort: 9100
            hostIP: 203.0.113.7
            hostPort: 9100
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
    observedGeneration: 1
    updatedNumberScheduled: 2
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"db","namespace":"shop"},"spec":{"selector":{"matchLabels":{"app":"db"}},"template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"env":[{"name":"PASSWORD","value":"hunter2"}],"image":"db:1","name":"main"}]}},"volumeClaimTemplates":[{"metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}}
    creationTimestamp: "2026-12-25T20:12:46Z"
    generation: 1
    name: db
    namespace: shop
    resourceVersion: "152"
    uid: c4070454-cb22-4673-91af-769135198aec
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
    serviceName: ""
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - env:
          - name: PASSWORD
            value: hunter2
          image: db:1
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 1
    collisionCount: 0
    currentReplicas: 1
    currentRevision: db-6c94fb6879
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: db-6c94fb6879
    updatedReplicas: 1
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolume","metadata":{"annotations":{},"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"capacity":{"storage":"1Gi"},"nfs":{"path":"/hunter2","server":"203.0.113.7"}}}
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-25T20:12:46Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: data
    resourceVersion: "133"
    uid: 7841f19c-78f6-4285-90da-e6dffe09d1fc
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
    nfs:
      path: /hunter2
      server: 203.0.113.7
    persistentVolumeReclaimPolicy: Retain
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-25T20:12:46Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-25T20:12:46Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-0
    namespace: shop
    resourceVersion: "141"
    uid: 7405d8fc-1e10-4c90-80e3-e1c41c7a00bd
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
- apiVersion: scheduling.k8s.io/v1
  description: hunter2
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T20:12:44Z"
    generation: 1
    name: gold
    resourceVersion: "90"
    uid: ab8eaa0b-2794-4437-816d-ef124b70b905
  preemptionPolicy: PreemptLowerPriority
  value: 1000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T20:12:41Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "63"
    uid: 8b66723f-6cda-4e0e-b8a7-c2b50972697f
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T20:12:41Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "61"
    uid: 0a0609a4-9e2f-4803-8c4c-c09b367fe060
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-25T20:12:58Z"
    generation: 1
    name: web
    namespace: shop
    resourceVersion: "204"
    uid: 498a68f6-908b-4e68-881e-6a8d1797b3dc
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: web
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T20:12:58Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 2
    desiredHealthy: 1
    disruptionsAllowed: 1
    expectedPods: 2
    observedGeneration: 1
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T20:12:41Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "27"
    uid: 3a1a4864-6c17-4f0a-8ab3-e0bad63db3bf
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T20:12:41Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "32"
    uid: a9022597-080d-47fb-a3aa-30e04402d731
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T20:12:41Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "20"
    uid: bb466109-6355-445d-837a-ba0032bb1198
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T20:12:40Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "10"
    uid: 17c3767c-d88d-405a-8514-3fd0a43827e7
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T20:12:45Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "91"
    uid: edc2b14a-b9df-4e1f-98cd-e83df501b3c2
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  data:
    password: aHVudGVyMg==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-25T20:13:10Z"
    name: keys
    namespace: shop
    resourceVersion: "216"
    uid: c74c1247-5677-4234-9729-25a332b043a7
  type: Opaque
kind: List
metadata:
  resourceVersion: ""
