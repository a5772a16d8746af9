version: 1
title: Lower the pod's requests to fit in 3.5Gi memory
nodes:
- name: n1
  cpu: 3920m
  memory: 8Gi
  labels:
    disk: hdd
    rack: r2
  pods: 3
  images:
    redis:latest: 120Mi
    nginx:1.27: 190Mi
- name: n2
  cpu: 3920m
  memory: 7931588Ki
  labels:
    topology.kubernetes.io/zone: a
    cores: "8"
    rack: r2
  pods: 110
  resources:
    example.com/gpu: 2
  images:
    redis:latest: 120Mi
    busybox:1.36: 4Mi
- name: n3
  cpu: 8
  memory: 4Gi
  labels:
    disk: hdd
    cores: "2"
    rack: r2
  pods: 3
  resources:
    example.com/gpu: 2
- name: n4
  cpu: 8
  memory: 16G
  labels:
    topology.kubernetes.io/zone: a
    disk: hdd
    cores: many
    rack: r1
  pods: 110
  resources:
    example.com/gpu: 4
- name: n5
  cpu: 2
  memory: 16G
  labels:
    topology.kubernetes.io/zone: b
    disk: ssd
    cores: "16"
  pods: 110
  resources:
    example.com/gpu: 1
- name: n6
  cpu: 4
  memory: 7931588Ki
  labels:
    topology.kubernetes.io/zone: a
    disk: ssd
    cores: "8"
    rack: r1
  pods: 110
  resources:
    example.com/gpu: 2
  images:
    busybox:1.36: 4Mi
    nginx:1.27: 190Mi
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels:
      team: red
- apiVersion: v1
  kind: Namespace
  metadata:
    name: lab
    labels:
      team: blue
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-0
    namespace: default
    labels:
      app: web
  spec:
    containers:
    - name: main
      image: nginx:1.27
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: cache
          topologyKey: topology.kubernetes.io/zone
    nodeName: n2
  status:
    phase: Running
    startTime: "2025-01-01T00:58:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-1
    namespace: default
    labels:
      app: cache
      track: canary
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 100m
          memory: 500M
    nodeName: n3
  status:
    phase: Running
    startTime: "2025-01-01T00:12:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-2
    namespace: default
    labels:
      app: db
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 100m
          memory: 64Mi
      ports:
      - containerPort: 9100
        hostPort: 9100
    nodeName: n4
  status:
    phase: Running
    startTime: "2025-01-01T00:03:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-3
    namespace: default
    labels:
      app: db
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
      ports:
      - containerPort: 80
        hostPort: 80
    nodeName: n4
  status:
    phase: Running
    startTime: "2025-01-01T00:43:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-4
    namespace: default
    labels:
      app: cache
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 100m
          memory: 1Gi
    nodeName: n5
  status:
    phase: Running
    startTime: "2025-01-01T00:24:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-5
    namespace: default
    labels:
      app: db
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 100m
          memory: 64Mi
      ports:
      - containerPort: 9100
        hostPort: 9100
        hostIP: 0.0.0.0
    nodeName: n5
  status:
    phase: Running
    startTime: "2025-01-01T00:28:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-6
    namespace: default
    labels:
      app: db
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 250m
          memory: 500M
    nodeName: n5
  status:
    phase: Running
    startTime: "2025-01-01T00:13:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-7
    namespace: default
    labels:
      app: cache
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 700m
          memory: 1Gi
      ports:
      - containerPort: 9100
        hostPort: 9100
    nodeName: n6
  status:
    phase: Running
    startTime: "2025-01-01T00:19:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-8
    namespace: lab
    labels:
      app: web
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 700m
          memory: 500M
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: db
          topologyKey: topology.kubernetes.io/zone
        - topologyKey: rack
    nodeName: n6
  status:
    phase: Running
    startTime: "2025-01-01T00:08:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-9
    namespace: shop
    labels:
      app: web
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 250m
          memory: 1Gi
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 77
          podAffinityTerm:
            labelSelector:
              matchExpressions:
              - key: app
                operator: Exists
            topologyKey: kubernetes.io/hostname
            namespaceSelector: {}
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: db
          topologyKey: rack
    nodeName: n6
  status:
    phase: Running
    startTime: "2025-01-01T00:52:00Z"
    conditions:
    - type: Ready
      status: "True"
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      labels:
        app: cache
        track: stable
      name: new
      namespace: default
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: DoesNotExist
              - key: topology.kubernetes.io/zone
                operator: NotIn
                values:
                - a
                - c
            weight: 38
          - preference:
              matchExpressions:
              - key: disk
                operator: NotIn
                values:
                - hdd
              - key: cores
                operator: Lt
                values:
                - '8'
            weight: 63
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cores
                operator: Lt
                values:
                - '6'
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: db
              topologyKey: rack
            weight: 39
      containers:
      - image: nginx:1.27
        name: c0
        resources:
          requests:
            memory: 129e6
      - image: busybox:1.36
        name: helper
      initContainers:
      - image: busybox:1.36
        name: init0
        resources:
          requests:
            memory: 5Gi
      - image: busybox:1.36
        name: init1
        resources:
          requests:
            cpu: '1'
            ephemeral-storage: 10Gi
            memory: 1.5Gi
steps:
- kubectl apply -f pod.yaml
- kubectl patch pod new --type=json -p '[{"op":"add","path":"/spec/containers/0/resources/requests/memory","value":"64Mi"},{"op":"add","path":"/spec/initContainers/0/resources/requests/memory","value":"3584Mi"},{"op":"add","path":"/spec/initContainers/1/resources/requests/memory","value":"1Gi"}]' --dry-run=client -o yaml | kubectl replace --force -f -
description: A fix that Podium offers for the decision mixed-5.
