apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T08:50:54Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: node-a
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: a
    name: node-a
    resourceVersion: "99"
    uid: 3fbd4da4-3baa-4b0c-9311-d144cc98e3f1
  spec: {}
  status:
    allocatable:
      cpu: "2"
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "2"
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T08:50:54Z"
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
    creationTimestamp: "2026-12-31T08:50:54Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: node-b
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: b
    name: node-b
    resourceVersion: "100"
    uid: de1cd4f8-bf04-4d7a-bb20-572d941bc694
  spec: {}
  status:
    allocatable:
      cpu: "2"
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "2"
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T08:50:54Z"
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
    creationTimestamp: "2026-12-31T08:50:54Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: node-c
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: c
    name: node-c
    resourceVersion: "103"
    uid: d6b744ed-af53-4026-b9b8-fbba89a6121d
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: "2026-12-31T08:50:54Z"
    unschedulable: true
  status:
    allocatable:
      cpu: "2"
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "2"
      ephemeral-storage: 100Gi
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T08:50:54Z"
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
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T08:50:52Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "18"
    uid: 35bd34ea-b5a7-442d-bfdd-78b6f8a4db22
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T08:50:52Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "31"
    uid: c118ca42-6c09-4f3c-aa46-d3b3786c7108
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T08:50:52Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "11"
    uid: 995650af-f136-4449-b798-ba069d8e4998
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T08:50:51Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "4"
    uid: 108254b3-487b-4e4d-b07e-975c6cda0b83
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T08:50:54Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "104"
    uid: ea1383e5-91bf-4c22-8097-0150a87c6e0f
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T08:50:56Z"
    generateName: metrics-6f674865ff-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 6f674865ff
    name: metrics-6f674865ff-dbfln
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-6f674865ff
      uid: 0c46cd5f-c2b2-42b9-b1c2-33997e8e4444
    resourceVersion: "140"
    uid: d1fe7100-f831-4130-838a-36cd7a2458e3
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: nginx
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-l4gmf
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-b
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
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
    - name: kube-api-access-l4gmf
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:56Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:56Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:56Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:56Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:56Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: nginx
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T08:50:56Z"
    phase: Running
    podIP: 10.244.100.33
    podIPs:
    - ip: 10.244.100.33
    qosClass: BestEffort
    startTime: "2026-12-31T08:50:56Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T08:50:57Z"
    generateName: checkout-767fd66478-
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 767fd66478
    name: checkout-767fd66478-2l6td
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: checkout-767fd66478
      uid: b8c7dc72-90aa-4deb-ab32-16781c03c626
    resourceVersion: "149"
    uid: b64ed79d-abd5-496d-b83c-4d08f9400d8c
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: checkout
      resources:
        requests:
          cpu: 1500m
          memory: 2Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-b7ffh
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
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
    - name: kube-api-access-b7ffh
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:57Z"
      message: '0/3 nodes are available: 1 node(s) were unschedulable, 2 Insufficient
        cpu. no new claims to deallocate, preemption: 0/3 nodes are available: 1 Preemption
        is not helpful for scheduling, 2 No preemption victims found for incoming
        pod.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T08:50:55Z"
    generateName: web-84d6498975-
    generation: 1
    labels:
      app: web
      pod-template-hash: 84d6498975
    name: web-84d6498975-bjsdz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-84d6498975
      uid: d50dccb2-964d-4a7f-b0b7-fc03a85a8658
    resourceVersion: "125"
    uid: fb415e82-3501-4c09-b6e3-2e13a6536308
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 800m
          memory: 1Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-28484
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-b
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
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
    - name: kube-api-access-28484
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:55Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:55Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:55Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:55Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:55Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T08:50:55Z"
    phase: Running
    podIP: 10.244.102.182
    podIPs:
    - ip: 10.244.102.182
    qosClass: Burstable
    startTime: "2026-12-31T08:50:55Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T08:50:55Z"
    generateName: web-84d6498975-
    generation: 1
    labels:
      app: web
      pod-template-hash: 84d6498975
    name: web-84d6498975-q8w7w
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-84d6498975
      uid: d50dccb2-964d-4a7f-b0b7-fc03a85a8658
    resourceVersion: "122"
    uid: 60e7dff2-f018-432a-9a6f-ea72466abc99
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 800m
          memory: 1Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2fksp
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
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
    - name: kube-api-access-2fksp
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:55Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:55Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:55Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:55Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:50:55Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T08:50:55Z"
    phase: Running
    podIP: 10.244.54.16
    podIPs:
    - ip: 10.244.54.16
    qosClass: Burstable
    startTime: "2026-12-31T08:50:55Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T08:50:56Z"
    generation: 1
    labels:
      app: metrics
    name: metrics
    namespace: default
    resourceVersion: "143"
    uid: 1e53b7d5-64c9-4056-b018-74936568afef
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: metrics
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: metrics
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: nginx
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-31T08:50:56Z"
      lastUpdateTime: "2026-12-31T08:50:56Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T08:50:56Z"
      lastUpdateTime: "2026-12-31T08:50:56Z"
      message: ReplicaSet "metrics-6f674865ff" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"checkout","namespace":"shop"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"checkout"}},"template":{"metadata":{"labels":{"app":"checkout"}},"spec":{"containers":[{"image":"nginx:1.27","name":"checkout","resources":{"requests":{"cpu":"1500m","memory":"2Gi"}}}]}}}}
    creationTimestamp: "2026-12-31T08:50:57Z"
    generation: 1
    name: checkout
    namespace: shop
    resourceVersion: "155"
    uid: c4ff6283-5b1b-42ac-9e1d-cffc2ff03c0b
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: checkout
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: checkout
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: checkout
          resources:
            requests:
              cpu: 1500m
              memory: 2Gi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T08:50:57Z"
      lastUpdateTime: "2026-12-31T08:50:57Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-31T08:50:57Z"
      lastUpdateTime: "2026-12-31T08:50:57Z"
      message: ReplicaSet "checkout-767fd66478" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx:1.27","name":"web","resources":{"requests":{"cpu":"800m","memory":"1Gi"}}}]}}}}
    creationTimestamp: "2026-12-31T08:50:55Z"
    generation: 1
    name: web
    namespace: shop
    resourceVersion: "128"
    uid: 6f578527-7e85-4f9b-8c79-f028be7ee51b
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
          imagePullPolicy: IfNotPresent
          name: web
          resources:
            requests:
              cpu: 800m
              memory: 1Gi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T08:50:55Z"
      lastUpdateTime: "2026-12-31T08:50:55Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T08:50:55Z"
      lastUpdateTime: "2026-12-31T08:50:55Z"
      message: ReplicaSet "web-84d6498975" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T08:50:56Z"
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 6f674865ff
    name: metrics-6f674865ff
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: metrics
      uid: 1e53b7d5-64c9-4056-b018-74936568afef
    resourceVersion: "142"
    uid: 0c46cd5f-c2b2-42b9-b1c2-33997e8e4444
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: metrics
        pod-template-hash: 6f674865ff
    template:
      metadata:
        labels:
          app: metrics
          pod-template-hash: 6f674865ff
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: nginx
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T08:50:57Z"
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 767fd66478
    name: checkout-767fd66478
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: checkout
      uid: c4ff6283-5b1b-42ac-9e1d-cffc2ff03c0b
    resourceVersion: "154"
    uid: b8c7dc72-90aa-4deb-ab32-16781c03c626
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: checkout
        pod-template-hash: 767fd66478
    template:
      metadata:
        labels:
          app: checkout
          pod-template-hash: 767fd66478
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: checkout
          resources:
            requests:
              cpu: 1500m
              memory: 2Gi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T08:50:55Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 84d6498975
    name: web-84d6498975
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 6f578527-7e85-4f9b-8c79-f028be7ee51b
    resourceVersion: "127"
    uid: d50dccb2-964d-4a7f-b0b7-fc03a85a8658
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
        pod-template-hash: 84d6498975
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 84d6498975
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: web
          resources:
            requests:
              cpu: 800m
              memory: 1Gi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
kind: List
metadata:
  resourceVersion: ""
