version: 1
title: Claims wait for a driver that is not there, take a late default class, or lose their volume
nodes:
- {name: node01}
objects:
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: cloud}, provisioner: ebs.csi.aws.com, volumeBindingMode: WaitForFirstConsumer}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: manual}, provisioner: kubernetes.io/no-provisioner}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk}
  spec:
    capacity: {storage: 2Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /mnt/disk}
    persistentVolumeReclaimPolicy: Delete
files:
  claims.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: plain}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: cloud}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: cloud
      resources: {requests: {storage: 1Gi}}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: none}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      resources: {requests: {storage: 9Gi}}
  reader.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: reader}
    spec:
      selector: {matchLabels: {app: reader}}
      template:
        metadata: {labels: {app: reader}}
        spec:
          volumes: [{name: data, persistentVolumeClaim: {claimName: cloud}}]
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f claims.yaml
- kubectl annotate storageclass manual storageclass.kubernetes.io/is-default-class=true
- kubectl get pvc
- kubectl apply -f reader.yaml
- kubectl get pods
- kubectl get pvc cloud -o jsonpath='{.metadata.annotations.volume\.kubernetes\.io/selected-node}'
- kubectl delete pvc plain
- kubectl get pv
- kubectl get pv disk -o jsonpath='{.status.message}'
- kubectl get events --field-selector involvedObject.name=none -o custom-columns=REASON:.reason,MESSAGE:.message
