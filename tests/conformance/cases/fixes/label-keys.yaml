version: 1
title: Make the pod affinity for app=db a preference
nodes:
- name: n1
  cpu: 3920m
  memory: 8Gi
  labels:
    topology.kubernetes.io/zone: b
    disk: ssd
  pods: 110
  resources:
    example.com/gpu: 4
- name: n2
  cpu: 4
  memory: 7931588Ki
  labels:
    cores: "8"
    rack: r1
  pods: 110
- name: n3
  cpu: 4
  memory: 4Gi
  labels:
    topology.kubernetes.io/zone: c
    disk: ssd
    cores: many
    rack: r1
  pods: 110
- name: n4
  cpu: 3920m
  memory: 7931588Ki
  labels:
    topology.kubernetes.io/zone: b
    disk: ssd
    cores: "2"
  pods: 110
  resources:
    example.com/gpu: 4
- name: n5
  cpu: 4
  memory: 8Gi
  labels:
    topology.kubernetes.io/zone: b
    disk: ssd
    cores: "8"
    rack: r2
  pods: 3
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
    namespace: shop
    labels:
      app: web
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 700m
          memory: 1Gi
    nodeName: n1
  status:
    phase: Running
    startTime: "2025-01-01T00:45:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-1
    namespace: lab
    labels:
      app: cache
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 100m
          memory: 500M
    nodeName: n2
  status:
    phase: Running
    startTime: "2025-01-01T00:29:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-2
    namespace: shop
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
    startTime: "2025-01-01T00:02:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-3
    namespace: shop
    labels:
      app: db
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 700m
          memory: 1Gi
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - web
          topologyKey: kubernetes.io/hostname
    nodeName: n3
  status:
    phase: Running
    startTime: "2025-01-01T00:04:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-4
    namespace: default
    labels:
      app: db
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 1200m
          memory: 64Mi
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
    nodeName: n3
  status:
    phase: Running
    startTime: "2025-01-01T00:36:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-5
    namespace: lab
    labels:
      app: web
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 100m
          memory: 64Mi
    nodeName: n4
  status:
    phase: Running
    startTime: "2025-01-01T00:38:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-6
    namespace: default
    labels:
      app: cache
      track: canary
  spec:
    containers:
    - name: main
      image: nginx:1.27
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              track: stable
          topologyKey: rack
    nodeName: n4
  status:
    phase: Running
    startTime: "2025-01-01T00:08:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-7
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
          cpu: 700m
          memory: 64Mi
    nodeName: n5
  status:
    phase: Running
    startTime: "2025-01-01T00:27:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-8
    namespace: default
    labels:
      app: cache
  spec:
    containers:
    - name: main
      image: nginx:1.27
    nodeName: n5
  status:
    phase: Running
    startTime: "2025-01-01T00:17:00Z"
    conditions:
    - type: Ready
      status: "True"
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      labels:
        app: db
        track: canary
      name: new
      namespace: default
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: rack
                operator: In
                values:
                - r2
                - r1
              - key: topology.kubernetes.io/zone
                operator: Exists
            weight: 7
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: db
            topologyKey: topology.kubernetes.io/zone
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchExpressions:
              - key: app
                operator: NotIn
                values:
                - cache
            topologyKey: kubernetes.io/hostname
          - labelSelector:
              matchLabels:
                app: db
            topologyKey: topology.kubernetes.io/zone
      containers:
      - image: nginx:1.27
        name: c0
        resources:
          limits:
            cpu: '0.3'
            example.com/gpu: 1
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app: db
        maxSkew: 1
        minDomains: 2
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
      - labelSelector:
          matchLabels:
            app: db
        matchLabelKeys:
        - track
        maxSkew: 2
        nodeAffinityPolicy: Ignore
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
steps:
- kubectl apply -f pod.yaml
- kubectl patch pod new --type=json -p '[{"op":"add","path":"/spec/topologySpreadConstraints/1/matchLabelKeys","value":[]},{"op":"add","path":"/spec/affinity/podAffinity/preferredDuringSchedulingIgnoredDuringExecution","value":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"db"}},"topologyKey":"topology.kubernetes.io/zone"}}]},{"op":"remove","path":"/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution"}]' --dry-run=client -o yaml | kubectl replace --force -f -
description: A fix that Podium offers for the decision mixed-2.
