version: 1
title: Orphaned pods and ReplicaSets are adopted again, and a foreground deletion takes them all
nodes:
- {name: node01}
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27"}
  old.yaml: |
    apiVersion: v1
    kind: ReplicationController
    metadata: {name: old}
    spec:
      replicas: 2
      selector: {app: old}
      template:
        metadata: {labels: {app: old}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f web.yaml
- kubectl delete deployment web --cascade=orphan
- kubectl get rs -o custom-columns=DESIRED:.spec.replicas,OWNER:.metadata.ownerReferences[0].kind
- kubectl apply -f web.yaml
- kubectl get rs -o custom-columns=DESIRED:.spec.replicas,OWNER:.metadata.ownerReferences[0].kind
- kubectl delete rs -l app=web --cascade=orphan
- kubectl get deployment web
- kubectl delete deployment web --cascade=foreground
- kubectl run stray --image=nginx:1.26 --labels=app=old
- kubectl apply -f old.yaml
- kubectl get pod stray -o jsonpath='{.metadata.ownerReferences[0].kind}'
- kubectl get rc old -o jsonpath='{.status}'
- kubectl run extra --image=nginx:1.26 --labels=app=old --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
- kubectl label pod stray app-
- kubectl delete rc old
