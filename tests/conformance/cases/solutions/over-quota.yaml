version: 1
title: Replicas that never appear
description: The first solution of the exercise over-quota.
nodes:
- name: controlplane
  role: control-plane
- name: node01
- name: node02
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: harbor
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: team
    namespace: harbor
  spec:
    hard:
      requests.cpu: '2'
files:
  start.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: checkout
      namespace: harbor
    spec:
      replicas: 4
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
            resources:
              requests:
                cpu: 1
steps:
- kubectl create -f start.yaml
- kubectl scale deployment checkout -n harbor --replicas=0
- kubectl set resources deployment checkout -n harbor --requests=cpu=500m
- kubectl scale deployment checkout -n harbor --replicas=4
- kubectl get deployments -n harbor
