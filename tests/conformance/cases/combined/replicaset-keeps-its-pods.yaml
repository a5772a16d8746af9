version: 1
title: A bare ReplicaSet ignores a new template, and a parallel StatefulSet rolls past nothing
nodes:
- {name: node01}
files:
  old.yaml: |
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: old}
    spec:
      replicas: 2
      selector: {matchLabels: {app: old}}
      template:
        metadata: {labels: {app: old}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27"}
  db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      serviceName: db
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f old.yaml
- kubectl set image rs/old main=nginx:1.28
- kubectl scale rs old --replicas=3
- kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image,NODE:.spec.nodeName | sort -k2
- kubectl get rs old -o jsonpath='{.status}'
- kubectl delete rs old
- kubectl apply -f db.yaml
- kubectl patch sts db -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
- kubectl get sts db -o jsonpath='{.status}'
- kubectl rollout undo sts/db
- kubectl scale sts db --replicas=1
- kubectl delete sts db --cascade=orphan
- kubectl apply -f db.yaml
- kubectl rollout history sts/db
- kubectl patch sts db -p '{"spec":{"updateStrategy":{"type":"OnDelete","rollingUpdate":null}}}'
- kubectl set image sts/db main=nginx:1.28
- kubectl delete pod db-1 --wait=false
- kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image,NODE:.spec.nodeName
- kubectl get sts db -o jsonpath='{.status}'
