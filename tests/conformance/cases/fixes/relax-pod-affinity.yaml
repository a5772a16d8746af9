version: 1
title: Make the pod affinity for track=canary and app=db a preference
nodes:
- name: n1
  cpu: 2
  memory: 7931588Ki
  labels:
    topology.kubernetes.io/zone: c
    disk: ssd
    cores: many
  pods: 3
  resources:
    example.com/gpu: 4
  taints: []
  images:
    registry.example/model:2: 1800Mi
- name: n2
  cpu: 3920m
  memory: 16G
  labels:
    topology.kubernetes.io/zone: c
    disk: hdd
    cores: "16"
    rack: r2
  pods: 3
  resources:
    example.com/gpu: 2
  taints:
  - spot:NoExecute
  images:
    busybox:1.36: 4Mi
    redis:latest: 120Mi
    registry.example/model:2: 1800Mi
- name: n3
  cpu: 4
  memory: 8Gi
  labels:
    topology.kubernetes.io/zone: a
    disk: ssd
    cores: "16"
    rack: r2
  pods: 110
  resources:
    example.com/gpu: 1
  taints:
  - gpu=y:NoExecute
  - spot=x:NoExecute
  - team=y:PreferNoSchedule
  images:
    registry.example/model:2: 1800Mi
    busybox:1.36: 4Mi
    nginx:1.27: 190Mi
- name: n4
  cpu: 2
  memory: 7931588Ki
  labels:
    topology.kubernetes.io/zone: b
    disk: ssd
    cores: "8"
    rack: r1
  pods: 3
  resources:
    example.com/gpu: 1
  taints:
  - team:NoSchedule
  - gpu=y:NoExecute
  unschedulable: true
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
      resources:
        requests:
          cpu: 250m
          memory: 1Gi
      ports:
      - containerPort: 9100
        hostPort: 9100
        protocol: UDP
    nodeName: n1
  status:
    phase: Running
    startTime: "2025-01-01T00:19:00Z"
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
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
      ports:
      - containerPort: 443
        hostPort: 443
    nodeName: n1
  status:
    phase: Running
    startTime: "2025-01-01T00:31:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-2
    namespace: default
    labels:
      app: web
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 1200m
          memory: 64Mi
      ports:
      - containerPort: 80
        hostPort: 80
    nodeName: n1
  status:
    phase: Running
    startTime: "2025-01-01T00:10:00Z"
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
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 1200m
          memory: 64Mi
      ports:
      - containerPort: 9100
        hostPort: 9100
    tolerations:
    - operator: Exists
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
    name: old-4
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
          cpu: 1200m
          memory: 1Gi
    tolerations:
    - operator: Exists
    nodeName: n2
  status:
    phase: Running
    startTime: "2025-01-01T00:47:00Z"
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
      name: new
      namespace: default
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                track: canary
            topologyKey: kubernetes.io/hostname
          - labelSelector:
              matchLabels:
                app: db
            topologyKey: topology.kubernetes.io/zone
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchExpressions:
                - key: app
                  operator: NotIn
                  values:
                  - cache
                  - db
              topologyKey: kubernetes.io/hostname
            weight: 56
      containers:
      - image: nginx:1.27
        name: c0
        resources:
          requests:
            ephemeral-storage: 70Gi
      - image: nginx:1.27
        name: c1
        resources:
          requests:
            cpu: 50m
            memory: 200Mi
      initContainers:
      - image: busybox:1.36
        name: init0
        resources:
          requests:
            memory: 129e6
      tolerations:
      - effect: PreferNoSchedule
        key: spot
        value: "y"
      - effect: NoExecute
        key: spot
        operator: Exists
      - key: team
        operator: Exists
steps:
- kubectl apply -f pod.yaml
- kubectl patch pod new --type=json -p '[{"op":"add","path":"/spec/affinity/podAffinity/preferredDuringSchedulingIgnoredDuringExecution","value":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"track":"canary"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"db"}},"topologyKey":"topology.kubernetes.io/zone"}}]},{"op":"remove","path":"/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution"}]' --dry-run=client -o yaml | kubectl replace --force -f -
description: A fix that Podium offers for the decision mixed-30.
