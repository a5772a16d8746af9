version: 1
title: Let the scheduler make room
description: The first solution of the exercise make-room.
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
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: batch
  value: 100
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: essential
  value: 5000
files:
  database.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: database
      namespace: harbor
      labels:
        app: database
    spec:
      nodeName: node01
      priorityClassName: essential
      containers:
      - name: database
        image: nginx:1.27
        resources:
          requests:
            cpu: 3500m
  start.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: ledger
      namespace: harbor
    spec:
      replicas: 2
      selector:
        matchLabels:
          app: ledger
      template:
        metadata:
          labels:
            app: ledger
        spec:
          priorityClassName: batch
          containers:
          - name: ledger
            image: nginx:1.27
            resources:
              requests:
                cpu: 1800m
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: checkout
      namespace: harbor
    spec:
      replicas: 1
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
                cpu: 2
  patch.yaml: |
    spec:
      template:
        spec:
          priorityClassName: checkout-priority
steps:
- kubectl get priorityclass essential -o name
- kubectl create -f database.yaml
- kubectl create -f start.yaml
- kubectl create priorityclass checkout-priority --value=1000
- kubectl patch deployment checkout -n harbor --type merge --patch-file patch.yaml
- kubectl get deployments -n harbor
