version: 1
title: Every key, and every kind of step · Café
description: Ties, a profile, a file, an edit, a new node and an eviction.
kubernetes: "1.35"
seed: 7
clock: "2026-03-01T12:00:00Z"
nodes:
- name: cp
  role: control-plane
- name: a
  cpu: 4
  memory: 8Gi
  pods: 20
  labels:
    disk: ssd
  images:
    nginx:1.27: 190Mi
  resources:
    example.com/gpu: 1
- name: b
- name: c
- name: d
  taints:
  - spot:PreferNoSchedule
- name: e
  unschedulable: true
  pressure:
  - disk
scheduler:
  profiles:
  - schedulerName: default-scheduler
    plugins:
      score:
        enabled:
        - name: ImageLocality
          weight: 5
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
usage:
  web:
    memory: 1Gi
files:
  note.txt: |
    kept
setup:
- kubectl run early --image=busybox -n shop
steps:
- run: kubectl create deployment web --image=nginx:1.27 --replicas=6
  caption: Six replicas.
  notes: Ask where they go.
- write: big.yaml
  text: |
    {apiVersion: v1, kind: Pod, metadata: {name: big}, spec: {containers: [{name: main, image: x, resources: {requests: {cpu: 6}}}]}}
- kubectl apply -f big.yaml
- node:
    name: f
    cpu: 8
- run: kubectl edit namespace shop
  saved: |
    {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {team: red}}}
- kubectl scale deployment web --replicas=3
- kubectl taint node a repair:NoExecute
- kubectl set image deployment/web nginx=nginx:1.28
exercise:
  task: Label the node **b** with `ready=yes`.
  checks:
  - title: The node has the label
    of: node/b
    has:
      metadata:
        labels:
          ready: "yes"
variant: 3
digest: 375c8b7cdc8f0cc5
