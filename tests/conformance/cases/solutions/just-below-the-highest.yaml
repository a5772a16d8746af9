version: 1
title: Just below the highest
description: The first solution of the exercise just-below-the-highest.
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
  value: 900
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: customer-facing
  value: 750000
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: urgent
  value: 80000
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
  patch.yaml: |
    spec:
      template:
        spec:
          priorityClassName: checkout-priority
steps:
- kubectl create -f start.yaml
- kubectl get priorityclass --sort-by=.value
- kubectl create priorityclass checkout-priority --value=749999
- kubectl patch deployment checkout -n harbor --type merge --patch-file patch.yaml
- kubectl get deployments -n harbor
