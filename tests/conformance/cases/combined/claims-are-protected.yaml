version: 1
title: A claim in use outlives its deletion, and volumes go to the claims that name them
nodes:
- {name: node01}
objects:
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: cloud}, provisioner: ebs.csi.aws.com}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: small}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /mnt/small}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: medium}
  spec:
    capacity: {storage: 3Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /mnt/medium}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: large}
  spec:
    capacity: {storage: 8Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /mnt/large}
files:
  named.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: named}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      resources: {requests: {storage: 1Gi}}
      volumeName: large
  claims.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: fits}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      resources: {requests: {storage: 2Gi}}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: classless}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: huge}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      resources: {requests: {storage: 50Gi}}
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
    metadata: {name: wrong}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      resources: {requests: {storage: 9Gi}}
      volumeName: small
  reader.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: reader}
    spec:
      selector: {matchLabels: {app: reader}}
      template:
        metadata: {labels: {app: reader}}
        spec:
          volumes: [{name: data, persistentVolumeClaim: {claimName: fits}}]
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f named.yaml
- kubectl apply -f claims.yaml
- kubectl get pvc
- kubectl get pv
- kubectl apply -f reader.yaml
- kubectl delete pvc fits --wait=false
- kubectl delete pv medium --wait=false
- kubectl get pvc,pv
- kubectl delete deployment reader
- kubectl get pvc,pv
- kubectl get events --field-selector involvedObject.kind=PersistentVolumeClaim -o custom-columns=REASON:.reason,MESSAGE:.message --no-headers | sort
