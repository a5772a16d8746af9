version: 1
title: A rollout with nowhere to go
description: The first solution of the exercise stalled-rollout.
nodes:
- name: controlplane
  role: control-plane
- name: node01
- name: node02
- name: node03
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
      replicas: 3
      selector:
        matchLabels:
          app: checkout
      template:
        metadata:
          labels:
            app: checkout
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels:
                    app: checkout
                topologyKey: kubernetes.io/hostname
          containers:
          - name: checkout
            image: nginx:1.27
steps:
- kubectl create -f start.yaml
- kubectl set image deployment/checkout -n harbor checkout=nginx:1.28
- 'kubectl patch deployment checkout -n harbor -p ''{"spec": {"strategy": {"rollingUpdate": {"maxUnavailable": 1}}}}'''
- kubectl get deployments -n harbor
