version: 1
title: A namespace goes with its claims, quota and budget
nodes:
- name: node01
  cpu: 4
  memory: 8Gi
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: team
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: v
  spec:
    capacity:
      storage: 1Gi
    accessModes:
    - ReadWriteOnce
    nfs:
      server: nfs.example
      path: /v
files:
  a.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
      namespace: team
    spec:
      replicas: 1
      serviceName: db
      volumeClaimTemplates:
      - metadata:
          name: d
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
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
    ---
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: q
      namespace: team
    spec:
      hard:
        pods: '5'
    ---
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: j
      namespace: team
    spec:
      template:
        spec:
          containers:
          - name: main
            image: nginx:1.27
          restartPolicy: Never
steps:
- kubectl apply -f a.yaml
- kubectl create pdb db -n team --selector=app=db --min-available=1
- kubectl delete namespace team
- kubectl get pv
- kubectl create namespace team
- kubectl apply -f a.yaml
- kubectl get pvc -n team
