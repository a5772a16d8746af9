version: 2
title: Room in the cluster, but not on a node
description: >-
  The workers have 4 free CPUs between them, and a pod that asks for 2 stays Pending. A pod needs all its room
  on one node.
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1}
  - {name: worker-2}
  - {name: worker-3}
objects:
  - apiVersion: v1
    kind: Pod
    metadata: {name: api, labels: {app: api}}
    spec:
      nodeName: worker-1
      containers: [{name: api, image: nginx, resources: {requests: {cpu: 2500m, memory: 2Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: search, labels: {app: search}}
    spec:
      nodeName: worker-2
      containers: [{name: search, image: nginx, resources: {requests: {cpu: 3, memory: 4Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: queue, labels: {app: queue}}
    spec:
      nodeName: worker-3
      containers: [{name: queue, image: redis, resources: {requests: {cpu: 2500m, memory: 1Gi}}}]
files:
  report.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: report
      labels: {app: report}
    spec:
      containers:
      - name: report
        image: registry.k8s.io/pause
        resources:
          requests: {cpu: 2, memory: 1Gi}
steps:
  - kubectl apply -f report.yaml
