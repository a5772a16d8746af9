version: 2
title: A toleration does not attract
description: >-
  A taint keeps ordinary pods off the GPU node. A toleration lets a pod in, but only a selector makes it go
  there.
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1, cpu: 8, memory: 16Gi}
  - {name: worker-2, taints: ["gpu=true:NoSchedule"], labels: {gpu: "true"}}
files:
  notebook.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: notebook
      labels: {app: notebook}
    spec:
      tolerations:
      - key: gpu
        operator: Exists
        effect: NoSchedule
      containers:
      - name: notebook
        image: registry.k8s.io/pause
        resources:
          requests: {cpu: 1, memory: 2Gi}
  train.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: train
      labels: {app: train}
    spec:
      nodeSelector:
        gpu: "true"
      tolerations:
      - key: gpu
        operator: Exists
        effect: NoSchedule
      containers:
      - name: train
        image: registry.k8s.io/pause
        resources:
          requests: {cpu: 2, memory: 4Gi}
steps:
  - run: kubectl apply -f notebook.yaml
    caption: This pod tolerates the taint, and still lands on the roomier node.
  - run: kubectl apply -f train.yaml
    caption: This one also selects the GPU node.
