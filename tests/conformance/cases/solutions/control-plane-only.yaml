version: 1
title: On the control plane only
description: The first solution of the exercise control-plane-only.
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
files:
  checkout.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: checkout
      namespace: harbor
      labels:
        app: checkout
    spec:
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
      nodeSelector:
        node-role.kubernetes.io/control-plane: ''
      containers:
      - name: checkout
        image: httpd:2.4
steps:
- kubectl apply -f checkout.yaml
- kubectl get pods -n harbor
