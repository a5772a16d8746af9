version: 1
title: Each kind of rollout lands its new pods beside those that are still there
nodes:
- {name: a1, labels: {topology.kubernetes.io/zone: a}, cpu: 8}
- {name: b1, labels: {topology.kubernetes.io/zone: b}, cpu: 6}
- {name: c1, labels: {topology.kubernetes.io/zone: c}}
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
          containers:
          - {name: main, image: "nginx:1.27", resources: {requests: {cpu: 1}}}
  api.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27", resources: {requests: {cpu: 1}}}
steps:
- kubectl apply -f web.yaml
- kubectl set image deployment/web main=nginx:1.28
- kubectl patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
- kubectl rollout restart deployment/web
- kubectl delete deployment web
- kubectl apply -f api.yaml
- kubectl set image deployment/api main=nginx:1.28
- kubectl rollout undo deployment/api
- kubectl get events --field-selector involvedObject.kind=Deployment -o custom-columns=REASON:.reason,MESSAGE:.message --no-headers | sort | grep api
