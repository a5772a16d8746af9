# The manual uses this dump: move it to docs/examples/cluster.yaml after recording.
title: The only node with room is still cordoned
nodes:
  - {name: node-a, cpu: 2, labels: {pool: general, topology.kubernetes.io/zone: a}}
  - {name: node-b, cpu: 2, labels: {pool: general, topology.kubernetes.io/zone: b}}
  - {name: node-c, cpu: 2, labels: {pool: general, topology.kubernetes.io/zone: c}}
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
          containers: [{name: web, image: "nginx:1.27", resources: {requests: {cpu: 800m, memory: 1Gi}}}]
  checkout.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: checkout}
    spec:
      replicas: 1
      selector: {matchLabels: {app: checkout}}
      template:
        metadata: {labels: {app: checkout}}
        spec:
          containers: [{name: checkout, image: "nginx:1.27", resources: {requests: {cpu: 1500m, memory: 2Gi}}}]
steps:
  - kubectl cordon node-c && kubectl create namespace shop
  - kubectl -n shop apply -f web.yaml && kubectl -n shop rollout status deployment/web
  - kubectl create deployment metrics --image=nginx:1.27 && kubectl rollout status deployment/metrics
  - kubectl -n shop apply -f checkout.yaml
  - kubectl get nodes,ns,pods,deploy,rs -A -o yaml
