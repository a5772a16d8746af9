version: 1
title: Zone labels on volumes, a late default class and allowed topologies
nodes:
- name: node01
  cpu: 16
  memory: 32Gi
  labels:
    topology.kubernetes.io/zone: a
- name: node02
  cpu: 8
  memory: 16Gi
  labels:
    topology.kubernetes.io/zone: b
- name: node03
  cpu: 4
  memory: 8Gi
  labels:
    topology.kubernetes.io/zone: c
objects:
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: zonal
    labels:
      topology.kubernetes.io/zone: b__c
  spec:
    capacity:
      storage: 1Gi
    accessModes:
    - ReadWriteOnce
    storageClassName: z
    nfs:
      server: nfs.example
      path: /zonal
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: lost
    labels:
      topology.kubernetes.io/zone: d
  spec:
    capacity:
      storage: 2Gi
    accessModes:
    - ReadWriteOnce
    storageClassName: y
    nfs:
      server: nfs.example
      path: /lost
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: gone
  spec:
    capacity:
      storage: 1Gi
    accessModes:
    - ReadWriteOnce
    storageClassName: x
    local:
      path: /mnt/gone
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node09
files:
  p.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: zonal
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      storageClassName: z
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: lost
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      storageClassName: y
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: gone
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      storageClassName: x
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: bare
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: empty
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      storageClassName: ''
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: zonal
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            cpu: '1'
      volumes:
      - name: zonal
        persistentVolumeClaim:
          claimName: zonal
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: lost
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            cpu: '1'
      volumes:
      - name: lost
        persistentVolumeClaim:
          claimName: lost
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: gone
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            cpu: '1'
      volumes:
      - name: gone
        persistentVolumeClaim:
          claimName: gone
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: bare
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            cpu: '1'
      volumes:
      - name: bare
        persistentVolumeClaim:
          claimName: bare
  s.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: std
      annotations:
        storageclass.kubernetes.io/is-default-class: 'true'
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  v.yaml: |
    apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: late
    spec:
      capacity:
        storage: 1Gi
      accessModes:
      - ReadWriteOnce
      storageClassName: std
      local:
        path: /mnt/late
      nodeAffinity:
        required:
          nodeSelectorTerms:
          - matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values:
              - node03
steps:
- kubectl apply -f p.yaml
- kubectl apply -f s.yaml
- kubectl get pvc,sc
- kubectl apply -f v.yaml
- kubectl delete pv zonal --wait=false
- kubectl get pv
- kubectl get events --field-selector involvedObject.kind=PersistentVolumeClaim -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message --no-headers | sort -u
