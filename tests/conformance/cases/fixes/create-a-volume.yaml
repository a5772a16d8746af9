version: 1
title: Create a volume for the claim data
nodes:
- name: n1
  cpu: 2
  memory: 16G
  labels:
    topology.kubernetes.io/zone: a
    disk: hdd
    cores: "16"
    rack: r1
- name: n2
  cpu: 4
  memory: 8Gi
  labels:
    topology.kubernetes.io/zone: c
    disk: hdd
    cores: many
    rack: r1
- name: n3
  cpu: 2
  memory: 16G
  labels:
    topology.kubernetes.io/zone: b
    disk: ssd
    rack: r1
- name: n4
  cpu: 8
  memory: 7931588Ki
  labels:
    cores: "2"
    rack: r1
- name: n5
  cpu: 3920m
  memory: 7931588Ki
  labels:
    topology.kubernetes.io/zone: b
    disk: hdd
    cores: "16"
- name: n6
  cpu: 2
  memory: 4Gi
  labels:
    topology.kubernetes.io/zone: a
    disk: hdd
    cores: "16"
    rack: r2
- name: n7
  cpu: 2
  memory: 4Gi
  labels:
    topology.kubernetes.io/zone: c
    disk: ssd
    cores: many
    rack: r2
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
  kind: PersistentVolumeClaim
  metadata:
    name: data
  spec:
    accessModes:
    - ReadWriteOnce
    storageClassName: manual
    resources:
      requests:
        storage: 5Gi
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
          cpu: 250m
          memory: 64Mi
    nodeName: n2
  status:
    phase: Running
    startTime: "2025-01-01T00:14:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-1
    namespace: default
    labels:
      app: db
      track: canary
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 1200m
          memory: 500M
    nodeName: n3
  status:
    phase: Running
    startTime: "2025-01-01T00:23:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-2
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
          memory: 64Mi
    nodeName: n3
  status:
    phase: Running
    startTime: "2025-01-01T00:17:00Z"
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
      resources:
        requests:
          cpu: 700m
          memory: 64Mi
    nodeName: n4
  status:
    phase: Running
    startTime: "2025-01-01T00:51:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-4
    namespace: lab
    labels:
      app: db
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
    nodeName: n4
  status:
    phase: Running
    startTime: "2025-01-01T00:42:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-5
    namespace: lab
    labels:
      app: db
      track: canary
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 700m
          memory: 500M
    nodeName: n5
  status:
    phase: Running
    startTime: "2025-01-01T00:16:00Z"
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
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 700m
          memory: 500M
    nodeName: n5
  status:
    phase: Running
    startTime: "2025-01-01T00:03:00Z"
    conditions:
    - type: Ready
      status: "True"
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-7
    namespace: default
    labels:
      app: db
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 700m
          memory: 64Mi
    nodeName: n6
  status:
    phase: Running
    startTime: "2025-01-01T00:55:00Z"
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
      track: stable
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests:
          cpu: 1200m
          memory: 1Gi
    nodeName: n6
  status:
    phase: Running
    startTime: "2025-01-01T00:13:00Z"
    conditions:
    - type: Ready
      status: "True"
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      labels:
        app: web
      name: new
      namespace: default
    spec:
      containers:
      - image: nginx:1.27
        name: main
        resources:
          requests:
            cpu: '0.5'
            memory: 1Gi
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
steps:
- kubectl apply -f pod.yaml
- |-
  kubectl create -f - <<'EOF'
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: data-volume-1
  spec:
    capacity:
      storage: 5Gi
    accessModes:
    - ReadWriteOnce
    storageClassName: manual
    volumeMode: Filesystem
    hostPath:
      path: /mnt/data-volume-1
  EOF
description: A fix that Podium offers for the decision volumes-1.
