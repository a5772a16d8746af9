version: 1
title: Tolerate spot:NoSchedule and gpu:NoSchedule
nodes:
- name: n1
  cpu: 8
  memory: 4Gi
  labels:
    topology.kubernetes.io/zone: c
    disk: ssd
    cores: "16"
  pods: 110
  resources:
    example.com/gpu: 2
  taints:
  - spot:NoSchedule
  - team=y:PreferNoSchedule
  - gpu:NoSchedule
  role: control-plane
- name: n2
  cpu: 3920m
  memory: 8Gi
  labels:
    topology.kubernetes.io/zone: b
    disk: ssd
    cores: "8"
    rack: r1
  pods: 3
  resources:
    example.com/gpu: 4
  taints:
  - spot=y:NoSchedule
  - gpu=x:NoExecute
  - team:NoExecute
- name: n3
  cpu: 2
  memory: 8Gi
  labels:
    disk: hdd
    cores: "16"
    rack: r2
  pods: 110
  resources:
    example.com/gpu: 2
  taints:
  - spot=x:NoSchedule
  - gpu=y:NoExecute
- name: n4
  cpu: 3920m
  memory: 7931588Ki
  labels:
    topology.kubernetes.io/zone: a
    disk: ssd
    cores: "8"
  pods: 3
  taints: []
- name: n5
  cpu: 3920m
  memory: 7931588Ki
  labels:
    topology.kubernetes.io/zone: b
    disk: ssd
    cores: many
    rack: r1
  pods: 110
  taints:
  - team:PreferNoSchedule
  - spot:NoExecute
- name: n6
  cpu: 2
  memory: 16G
  labels:
    topology.kubernetes.io/zone: b
    disk: hdd
    cores: "2"
    rack: r2
  pods: 3
  resources:
    example.com/gpu: 1
  taints: []
- name: n7
  cpu: 4
  memory: 4Gi
  labels:
    topology.kubernetes.io/zone: c
    disk: ssd
    cores: "16"
  pods: 110
  resources:
    example.com/gpu: 1
  taints:
  - team:PreferNoSchedule
  - gpu=y:NoSchedule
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
      app: cache
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 700m
          memory: 500M
    tolerations:
    - operator: Exists
    nodeName: n1
  status:
    phase: Running
    startTime: "2025-01-01T00:42:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-1
    namespace: lab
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
          memory: 500M
    tolerations:
    - operator: Exists
    nodeName: n1
  status:
    phase: Running
    startTime: "2025-01-01T00:32:00Z"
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
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 51
          podAffinityTerm:
            labelSelector:
              matchLabels:
                track: canary
            topologyKey: kubernetes.io/hostname
            namespaceSelector: {}
    tolerations:
    - operator: Exists
    nodeName: n2
  status:
    phase: Running
    startTime: "2025-01-01T00:35:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-3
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
          cpu: 1200m
          memory: 500M
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: NotIn
              values:
              - web
              - db
          topologyKey: kubernetes.io/hostname
        - labelSelector:
            matchLabels:
              app: cache
          topologyKey: kubernetes.io/hostname
    tolerations:
    - operator: Exists
    nodeName: n2
  status:
    phase: Running
    startTime: "2025-01-01T00:25:00Z"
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
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 1200m
          memory: 500M
    tolerations:
    - operator: Exists
    nodeName: n3
  status:
    phase: Running
    startTime: "2025-01-01T00:01:00Z"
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
    nodeName: n4
  status:
    phase: Running
    startTime: "2025-01-01T00:52:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-6
    namespace: lab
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
    tolerations:
    - operator: Exists
    nodeName: n5
  status:
    phase: Running
    startTime: "2025-01-01T00:11:00Z"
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
      track: canary
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 1200m
          memory: 500M
    tolerations:
    - operator: Exists
    nodeName: n5
  status:
    phase: Running
    startTime: "2025-01-01T00:56:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-8
    namespace: lab
    labels:
      app: db
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 250m
          memory: 1Gi
    tolerations:
    - operator: Exists
    nodeName: n5
  status:
    phase: Running
    startTime: "2025-01-01T00:15:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-9
    namespace: default
    labels:
      app: web
      track: canary
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 100m
          memory: 1Gi
    nodeName: n6
  status:
    phase: Running
    startTime: "2025-01-01T00:24:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-10
    namespace: default
    labels:
      app: db
  spec:
    containers:
    - name: main
      image: nginx:1.27
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 80
          podAffinityTerm:
            labelSelector:
              matchExpressions:
              - key: app
                operator: NotIn
                values:
                - web
                - cache
            topologyKey: rack
    nodeName: n6
  status:
    phase: Running
    startTime: "2025-01-01T00:53:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-11
    namespace: shop
    labels:
      app: cache
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 1200m
          memory: 500M
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 94
          podAffinityTerm:
            labelSelector:
              matchLabels:
                app: cache
            topologyKey: rack
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 88
          podAffinityTerm:
            labelSelector:
              matchLabels:
                app: db
            topologyKey: kubernetes.io/hostname
            namespaces:
            - shop
            - default
    nodeName: n6
  status:
    phase: Running
    startTime: "2025-01-01T00:40:00Z"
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
      name: new
      namespace: default
    spec:
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  track: stable
              topologyKey: kubernetes.io/hostname
            weight: 83
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: cache
              topologyKey: topology.kubernetes.io/zone
            weight: 24
      containers:
      - image: nginx:1.27
        name: c0
        resources:
          limits:
            example.com/gpu: 1
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
      - effect: PreferNoSchedule
        key: gpu
        value: "y"
      - key: team
        operator: Exists
steps:
- kubectl apply -f pod.yaml
- kubectl patch pod new --type=json -p '[{"op":"add","path":"/spec/tolerations","value":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists"},{"effect":"PreferNoSchedule","key":"gpu","value":"y"},{"key":"team","operator":"Exists"},{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300},{"operator":"Exists","key":"spot","effect":"NoSchedule"},{"operator":"Exists","key":"gpu","effect":"NoSchedule"}]}]'
description: A fix that Podium offers for the decision mixed-12.
