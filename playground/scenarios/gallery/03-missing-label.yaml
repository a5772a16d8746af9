version: 2
title: A selector that no node matches
description: >-
  The pod asks for disk=ssd, and the only SSD is labelled disktype=ssd. Label a node, and the pod is tried again
  at once.
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1, labels: {disktype: ssd}}
  - {name: worker-2, labels: {disk: hdd}}
files:
  db.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: db
      labels: {app: db}
    spec:
      nodeSelector:
        disk: ssd
      containers:
      - name: db
        image: postgres
        env: [{name: POSTGRES_PASSWORD, value: example}]
        resources:
          requests: {cpu: 1, memory: 2Gi}
steps:
  - kubectl apply -f db.yaml
