version: 2
title: Recreate waits for the old pod to end, and minReadySeconds delays availability
nodes:
- name: node01
  cpu: 2
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      minReadySeconds: 25
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: "busybox:1.36", command: [sleep, "3600"]}]
steps:
- kubectl apply -f web.yaml && kubectl wait deployment/web --for=jsonpath='{.status.readyReplicas}'=1 --timeout=150s
- kubectl get deployment web
- kubectl rollout status deployment/web --timeout=150s
- kubectl set env deployment/web MODE=fast
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get deployment web
- kubectl rollout status deployment/web --timeout=150s | tail -1
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
