version: 1
title: Follow the volume
description: The first solution of the exercise follow-the-volume.
nodes:
- name: controlplane
  role: control-plane
- name: node01
- name: node02
- name: node03
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: harbor
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: local
  provisioner: kubernetes.io/no-provisioner
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: checkout-disk
  spec:
    storageClassName: local
    capacity:
      storage: 5Gi
    accessModes:
    - ReadWriteOnce
    local:
      path: /mnt/disk
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node02
files:
  checkout-data.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: checkout-data
      namespace: harbor
    spec:
      storageClassName: local
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 5Gi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: checkout
      namespace: harbor
      labels:
        app: checkout
    spec:
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: checkout-data
      containers:
      - name: checkout
        image: nginx:1.27
        volumeMounts:
        - name: data
          mountPath: /data
steps:
- kubectl apply -f checkout-data.yaml
- kubectl get pvc -n harbor
