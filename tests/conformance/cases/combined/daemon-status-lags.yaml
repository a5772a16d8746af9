version: 1
title: A DaemonSet wakes only for a pod to start or delete
nodes:
- name: node01
  cpu: 16
  memory: 32Gi
  labels:
    topology.kubernetes.io/zone: a
- name: node02
  cpu: 8
  memory: 16Gi
  labels:
    topology.kubernetes.io/zone: b
- name: node03
  cpu: 4
  memory: 8Gi
  labels:
    topology.kubernetes.io/zone: c
files:
  d.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: agent
    spec:
      selector:
        matchLabels:
          app: agent
      template:
        metadata:
          labels:
            app: agent
        spec:
          containers:
          - name: main
            image: nginx:1.27
steps:
- kubectl apply -f d.yaml
- kubectl taint node node01 x=1:NoSchedule
- kubectl get ds
- kubectl delete node node03
- kubectl get ds
- kubectl taint node node02 x=1:NoExecute
- kubectl get ds
