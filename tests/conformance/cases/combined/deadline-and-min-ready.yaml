version: 1
title: A rollout waits for minReadySeconds, and a stalled one passes its deadline
nodes:
- {name: node01}
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      minReadySeconds: 5
      progressDeadlineSeconds: 8
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f web.yaml
- kubectl get deployment web
- kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- sleep 6
- kubectl get deployment web
- kubectl set resources deployment web --requests=cpu=6
- kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- sleep 10
- kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl rollout status deployment/web
- kubectl get events --field-selector involvedObject.kind=Deployment -o custom-columns=REASON:.reason,MESSAGE:.message --no-headers | sort
