version: 1
title: Two apart, two beside them
description: The first solution of the exercise apart-and-beside.
nodes:
- name: controlplane
  role: control-plane
- name: node01
  labels:
    topology.kubernetes.io/zone: east
- name: node02
  labels:
    topology.kubernetes.io/zone: east
- name: node03
  labels:
    topology.kubernetes.io/zone: west
- name: node04
  labels:
    topology.kubernetes.io/zone: west
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: harbor
files:
  checkout.yaml: |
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
  ledger.yaml: |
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
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels:
                    app: checkout
                topologyKey: kubernetes.io/hostname
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels:
                    app: ledger
                topologyKey: kubernetes.io/hostname
          containers:
          - name: ledger
            image: nginx:1.27
steps:
- kubectl apply -f checkout.yaml
- kubectl apply -f ledger.yaml
- kubectl get deployments -n harbor
