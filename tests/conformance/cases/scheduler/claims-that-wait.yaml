version: 1
title: Claims that wait for a consumer, for a driver, or for ever
nodes:
- {name: node01, labels: {topology.kubernetes.io/zone: a}}
- {name: node02, labels: {topology.kubernetes.io/zone: b}}
objects:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: cloud}
  provisioner: disk.example.com
  volumeBindingMode: WaitForFirstConsumer
  allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [b]}]}]
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: local}
  provisioner: kubernetes.io/no-provisioner
  volumeBindingMode: WaitForFirstConsumer
files:
  cloud.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: cloud}
    spec: {storageClassName: cloud, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: wrong-zone}
    spec:
      nodeSelector: {topology.kubernetes.io/zone: a}
      containers: [{name: main, image: nginx}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: cloud}}]
  driverless.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: driverless}
    spec:
      containers: [{name: main, image: nginx}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: cloud}}]
  two.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: big}
    spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: little}
    spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: two-claims}
    spec:
      containers: [{name: main, image: nginx}]
      volumes:
      - {name: big, persistentVolumeClaim: {claimName: big}}
      - {name: little, persistentVolumeClaim: {claimName: little}}
  volume.yaml: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-SIZE}
    spec:
      storageClassName: local
      accessModes: [ReadWriteOnce]
      capacity: {storage: SIZEGi}
      local: {path: /mnt/SIZE}
      nodeAffinity:
        required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node01]}]}]}
steps:
- kubectl apply -f cloud.yaml
- kubectl apply -f driverless.yaml
- kubectl get pvc cloud -o jsonpath='{.metadata.annotations.volume\.kubernetes\.io/selected-node}'
- kubectl apply -f two.yaml
- sed s/SIZE/10/ volume.yaml | kubectl apply -f -
- sed s/SIZE/2/ volume.yaml | kubectl apply -f -
- kubectl get pvc -o custom-columns=NAME:.metadata.name,VOLUME:.spec.volumeName
