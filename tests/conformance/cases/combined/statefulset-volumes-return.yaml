version: 1
title: A StatefulSet finds its volumes again
nodes:
- name: node01
  cpu: 8
  memory: 16Gi
- name: node02
  cpu: 4
  memory: 8Gi
objects:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: local
  provisioner: kubernetes.io/no-provisioner
  volumeBindingMode: WaitForFirstConsumer
  reclaimPolicy: Delete
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: big
  spec:
    capacity:
      storage: 9Gi
    accessModes:
    - ReadWriteOnce
    storageClassName: local
    local:
      path: /mnt/big
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node01
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: small
  spec:
    capacity:
      storage: 2Gi
    accessModes:
    - ReadWriteOnce
    storageClassName: local
    local:
      path: /mnt/small
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node02
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: log
  spec:
    capacity:
      storage: 1Gi
    accessModes:
    - ReadWriteOnce
    storageClassName: local
    local:
      path: /mnt/log
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node02
files:
  s.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
    spec:
      replicas: 2
      serviceName: db
      volumeClaimTemplates:
      - metadata:
          name: data
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 2Gi
          storageClassName: local
      - metadata:
          name: log
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          storageClassName: local
      selector:
        matchLabels:
          app: db
      template:
        metadata:
          labels:
            app: db
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests:
                cpu: '1'
  v.yaml: |
    apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: log2
    spec:
      capacity:
        storage: 1Gi
      accessModes:
      - ReadWriteOnce
      storageClassName: local
      local:
        path: /mnt/log2
      nodeAffinity:
        required:
          nodeSelectorTerms:
          - matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values:
              - node01
steps:
- kubectl apply -f s.yaml
- kubectl get pvc
- kubectl get events --field-selector reason=WaitForPodScheduled -o custom-columns=MESSAGE:.message --no-headers | sort -u
- kubectl apply -f v.yaml
- kubectl drain node02 --ignore-daemonsets
- kubectl delete pvc data-db-0 log-db-0 --wait=false
- kubectl get pv
- kubectl delete pod db-0
- kubectl uncordon node02
- kubectl get pvc
- kubectl patch sts db --type=json -p '[{"op":"replace","path":"/spec/volumeClaimTemplates/0/spec/resources/requests/storage","value":"3Gi"}]'
