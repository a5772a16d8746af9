version: 2
title: The disk is in the wrong zone
description: >-
  The database's volume can be reached only from zone a, and zone a is full.
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-2, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-3, labels: {topology.kubernetes.io/zone: b}}
objects:
  - apiVersion: v1
    kind: Pod
    metadata: {name: batch, labels: {app: batch}}
    spec:
      nodeName: worker-1
      containers: [{name: batch, image: registry.k8s.io/pause, resources: {requests: {cpu: 3, memory: 2Gi}}}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-a}
    spec:
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      hostPath: {path: /mnt/data}
      nodeAffinity:
        required:
          nodeSelectorTerms:
            - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]
files:
  db.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: data
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: db
      labels: {app: db}
    spec:
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
      containers:
      - name: db
        image: postgres
        env: [{name: POSTGRES_PASSWORD, value: example}]
        resources:
          requests: {cpu: 2, memory: 2Gi}
        volumeMounts:
        - {name: data, mountPath: /data}
steps:
  - kubectl apply -f db.yaml
