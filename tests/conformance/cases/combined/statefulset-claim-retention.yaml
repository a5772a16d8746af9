version: 1
title: A StatefulSet deletes claims as its retention policy says, and their volumes are released
nodes:
- {name: node01, cpu: 8, memory: 16Gi}
- {name: node02}
objects:
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: big}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /mnt/big}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node02]}]
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: small}
  spec:
    capacity: {storage: 2Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /mnt/small}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node01]}]
files:
  db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      serviceName: db
      ordinals: {start: 1}
      persistentVolumeClaimRetentionPolicy: {whenScaled: Delete, whenDeleted: Delete}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], storageClassName: manual, resources: {requests: {storage: 1Gi}}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f db.yaml
- kubectl get pvc --show-labels
- kubectl scale sts db --replicas=1
- kubectl get pv
- kubectl scale sts db --replicas=2
- kubectl get pvc
- kubectl patch pv big -p '{"spec":{"claimRef":null}}'
- kubectl get pvc data-db-2 -o jsonpath='{.metadata.annotations} {.metadata.finalizers} {.metadata.ownerReferences[*].kind} {.status}'
- kubectl delete sts db
- kubectl get pvc,pv
