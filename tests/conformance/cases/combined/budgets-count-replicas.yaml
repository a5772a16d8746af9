version: 1
title: Budgets count a workload's replicas, and a drain stops when a replacement has no room
nodes:
- {name: node01, cpu: 4}
- {name: node02, cpu: 1, unschedulable: true}
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27", resources: {requests: {cpu: 1}}}
steps:
- kubectl apply -f web.yaml
- kubectl create pdb web --selector=app=web --max-unavailable=25%
- kubectl create pdb nobody --selector=app=nobody --min-available=1
- kubectl get pdb web -o jsonpath='{.status.expectedPods} {.status.desiredHealthy} {.status.currentHealthy} {.status.disruptionsAllowed}'
- kubectl get pdb web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl uncordon node02
- kubectl drain node01 --timeout=8s > /dev/null 2>&1
- kubectl get pdb
- kubectl get pdb web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl uncordon node01
- kubectl run bare --image=nginx:1.27 --labels=app=bare --overrides='{"spec":{"nodeName":"node01"}}'
- kubectl create pdb bare --selector=app=bare --max-unavailable=1
- kubectl get pdb bare -o jsonpath='{.status.expectedPods} {.status.desiredHealthy} {.status.currentHealthy} {.status.disruptionsAllowed}'
- kubectl get pdb bare -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
