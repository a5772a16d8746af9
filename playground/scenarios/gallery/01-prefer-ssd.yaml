version: 2
title: Pods that prefer SSDs
description: >-
  A database would like an SSD, and so would two web replicas that refuse to share a node. See how a preference
  outweighs an emptier node.
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1, labels: {topology.kubernetes.io/zone: a, disk: ssd}}
  - {name: worker-2, labels: {topology.kubernetes.io/zone: a, disk: hdd}}
  - {name: worker-3, labels: {topology.kubernetes.io/zone: b, disk: ssd}}
  - {name: worker-4, labels: {topology.kubernetes.io/zone: b, disk: ssd}}
objects:
  - apiVersion: v1
    kind: Pod
    metadata: {name: cache, labels: {app: cache}}
    spec:
      nodeName: worker-1
      containers: [{name: cache, image: redis, resources: {requests: {cpu: 1, memory: 1Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: logs, labels: {app: logs}}
    spec:
      nodeName: worker-3
      containers: [{name: logs, image: registry.k8s.io/pause, resources: {requests: {cpu: 500m, memory: 512Mi}}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: batch, labels: {app: batch}}
    spec:
      nodeName: worker-4
      containers: [{name: batch, image: registry.k8s.io/pause, resources: {requests: {cpu: 3500m, memory: 2Gi}}}]
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 2
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 50
                preference:
                  matchExpressions:
                  - key: disk
                    operator: In
                    values: [ssd]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: web}
          containers:
          - name: web
            image: nginx
            resources:
              requests: {cpu: 1, memory: 1Gi}
  db.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: db
      labels: {app: db}
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 50
            preference:
              matchExpressions:
              - key: disk
                operator: In
                values: [ssd]
      containers:
      - name: db
        image: postgres
        env: [{name: POSTGRES_PASSWORD, value: example}]
        resources:
          requests: {cpu: 2, memory: 2Gi}
steps:
  - kubectl apply -f db.yaml
