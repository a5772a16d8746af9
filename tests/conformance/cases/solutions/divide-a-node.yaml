version: 1
title: Divide a node among the replicas
description: The first solution of the exercise divide-a-node.
nodes:
- name: controlplane
  role: control-plane
- name: node01
  labels:
    pool: checkout
- name: node02
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: harbor
- apiVersion: v1
  kind: Pod
  metadata:
    name: log-agent
    namespace: harbor
    labels:
      app: log-agent
  spec:
    nodeName: node01
    containers:
    - name: log-agent
      image: nginx:1.27
      resources:
        requests:
          cpu: 1
          memory: 2Gi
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
          nodeSelector:
            pool: checkout
          containers:
          - name: checkout
            image: nginx:1.27
            resources:
              requests:
                cpu: 2500m
                memory: 4Gi
steps:
- kubectl create -f start.yaml
- kubectl scale deployment checkout -n harbor --replicas=0
- kubectl set resources deployment checkout -n harbor --requests=cpu=900m,memory=1800Mi
- kubectl scale deployment checkout -n harbor --replicas=3
- kubectl get deployments -n harbor
