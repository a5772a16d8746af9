version: 2
title: An urgent pod makes room
description: >-
  Every worker is full of batch work. A pod with a higher priority evicts as little of it as it can.
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1}
  - {name: worker-2}
objects:
  - apiVersion: v1
    kind: Pod
    metadata: {name: render, labels: {app: render}}
    spec:
      nodeName: worker-1
      containers: [{name: render, image: registry.k8s.io/pause, resources: {requests: {cpu: 2, memory: 2Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: encode, labels: {app: encode}}
    spec:
      nodeName: worker-1
      containers: [{name: encode, image: registry.k8s.io/pause, resources: {requests: {cpu: 2, memory: 2Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: crawl, labels: {app: crawl}}
    spec:
      nodeName: worker-2
      containers: [{name: crawl, image: registry.k8s.io/pause, resources: {requests: {cpu: 1500m, memory: 1Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: index, labels: {app: index}}
    spec:
      nodeName: worker-2
      containers: [{name: index, image: registry.k8s.io/pause, resources: {requests: {cpu: 1500m, memory: 1Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: backup, labels: {app: backup}}
    spec:
      nodeName: worker-2
      containers: [{name: backup, image: registry.k8s.io/pause, resources: {requests: {cpu: 1, memory: 1Gi}}}]
files:
  checkout.yaml: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: urgent
    value: 1000
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: checkout
      labels: {app: checkout}
    spec:
      priorityClassName: urgent
      containers:
      - name: checkout
        image: nginx
        resources:
          requests: {cpu: 2, memory: 1Gi}
steps:
  - kubectl apply -f checkout.yaml
