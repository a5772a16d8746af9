version: 1
title: A drain that never ends
description: The first solution of the exercise drain-that-hangs. Whether the drain has to retry is a race, so only its last line is kept.
nodes:
- name: controlplane
  role: control-plane
- name: node01
- name: node02
  unschedulable: true
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: harbor
files:
  start.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: checkout
      namespace: harbor
    spec:
      replicas: 2
      selector:
        matchLabels:
          app: checkout
      template:
        metadata:
          labels:
            app: checkout
        spec:
          containers:
          - name: checkout
            image: nginx:1.27
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: checkout
      namespace: harbor
    spec:
      minAvailable: 2
      selector:
        matchLabels:
          app: checkout
steps:
- kubectl create -f start.yaml
- kubectl uncordon node02
- kubectl scale deployment checkout -n harbor --replicas=3
- kubectl drain node01 --ignore-daemonsets 2>/dev/null | tail -n 1
- kubectl get deployments -n harbor
