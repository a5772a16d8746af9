version: 1
title: A released volume binds again only when its claimRef is cleared
nodes:
- name: node01
  cpu: 4
  memory: 8Gi
files:
  v.yaml: |
    apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: small
    spec:
      capacity:
        storage: 1Gi
      accessModes:
      - ReadWriteOnce
      nfs:
        server: nfs.example
        path: /small
    ---
    apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: shared
    spec:
      capacity:
        storage: 2Gi
      accessModes:
      - ReadWriteOnce
      - ReadWriteMany
      nfs:
        server: nfs.example
        path: /shared
    ---
    apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: gold
      labels:
        tier: gold
    spec:
      capacity:
        storage: 9Gi
      accessModes:
      - ReadWriteOnce
      nfs:
        server: nfs.example
        path: /gold
    ---
    apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: kept
    spec:
      capacity:
        storage: 5Gi
      accessModes:
      - ReadWriteOnce
      nfs:
        server: nfs.example
        path: /kept
      claimRef:
        namespace: default
        name: later
    ---
    apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: block
    spec:
      capacity:
        storage: 3Gi
      accessModes:
      - ReadWriteOnce
      nfs:
        server: nfs.example
        path: /block
      volumeMode: Block
      persistentVolumeReclaimPolicy: Delete
  c.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: data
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
      name: picky
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      selector:
        matchLabels:
          tier: gold
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: raw
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeMode: Block
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: huge
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 50Gi
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: named
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 4Gi
      volumeName: shared
  later.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: later
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
    spec:
      containers:
      - name: main
        image: nginx:1.27
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: named
        persistentVolumeClaim:
          claimName: named
  again.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: again
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeName: small
steps:
- kubectl apply -f v.yaml -f c.yaml
- kubectl get pv,pvc
- kubectl apply -f p.yaml -f later.yaml
- kubectl get events --field-selector reason=VolumeMismatch -o custom-columns=MESSAGE:.message --no-headers | sort -u
- kubectl get events --field-selector reason=FailedBinding -o custom-columns=MESSAGE:.message --no-headers | sort -u
- kubectl delete pod app; k delete pvc data raw
- kubectl get pv
- kubectl apply -f again.yaml
- kubectl get pvc again
- kubectl patch pv small -p '{"spec":{"claimRef":null}}'
- kubectl get pvc again
- kubectl patch pvc again -p '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}'
