version: 1
title: Listing and describing volumes and claims
nodes:
- name: controlplane
  role: control-plane
- name: node01
files:
  storage.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: local
      annotations: {storageclass.kubernetes.io/is-default-class: "true"}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
    ---
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce, ReadOnlyMany]
      storageClassName: local
      local: {path: /mnt/disk}
      nodeAffinity:
        required:
          nodeSelectorTerms:
          - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node01]}]
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 500Mi}}
steps:
- k apply -f storage.yaml
- k get sc,pv,pvc -o wide
- k describe sc local
- k describe pv disk
- k describe pvc data | sed '/^Events/q'
- k run user --image=nginx --overrides='{"spec":{"volumes":[{"name":"d","persistentVolumeClaim":{"claimName":"data"}}]}}'
- k describe pvc data | sed '/^Events/q'
- k describe po user | grep -A5 ^Volumes
- k get pv --sort-by=.spec.capacity.storage
- k delete pvc data --wait=false
- k get pvc
- k delete po user
- k delete pv disk
- k get pv
