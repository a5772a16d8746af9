version: 1
title: A pod with no scheduler is bound by hand
nodes:
- name: node01
  cpu: 8
  memory: 16Gi
- name: node02
  cpu: 4
  memory: 8Gi
files:
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: lost
    spec:
      containers:
      - name: main
        image: nginx:1.27
      schedulerName: nobody
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: ghost
    spec:
      containers:
      - name: main
        image: nginx:1.27
      nodeName: node09
  b.yaml: |
    apiVersion: v1
    kind: Binding
    metadata:
      name: lost
    target:
      apiVersion: v1
      kind: Node
      name: node02
  n.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: node09
      labels:
        kubernetes.io/hostname: node09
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
- kubectl apply -f p.yaml
- kubectl get pods -o wide
- kubectl create -f b.yaml
- kubectl create -f b.yaml
- kubectl delete pod ghost --force
- kubectl apply -f n.yaml -f d.yaml
- kubectl get nodes
- kubectl get ds
