version: 1
title: A quota on storage stops a StatefulSet at its claims
nodes:
- name: node01
  cpu: 4
  memory: 8Gi
objects:
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
  spec:
    hard:
      requests.storage: 6Gi
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: one
  spec:
    capacity:
      storage: 5Gi
    accessModes:
    - ReadWriteOnce
    nfs:
      server: nfs.example
      path: /one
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
          name: d
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 4Gi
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
steps:
- kubectl apply -f s.yaml
- kubectl get events --field-selector reason=FailedCreate -o custom-columns=MESSAGE:.message --no-headers | sort -u
- kubectl get sts,quota
- kubectl patch pvc d-db-0 -p '{"spec":{"resources":{"requests":{"storage":"5Gi"}}}}'
- kubectl patch pvc d-db-0 -p '{"spec":{"resources":{"requests":{"storage":"1Gi"}}}}'
