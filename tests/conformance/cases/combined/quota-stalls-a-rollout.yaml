version: 1
title: A quota stops the surge pod, a DaemonSet and a StatefulSet, until the namespace goes
nodes:
- {name: node01}
files:
  agent.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27"}
  db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      serviceName: db
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl create namespace team
- kubectl create quota few -n team --hard=pods=2,count/deployments.apps=3
- kubectl create deployment web -n team --image=nginx:1.27 --replicas=2
- kubectl set image deployment/web -n team nginx=nginx:1.28
- kubectl get deployment web -n team
- kubectl get deployment web -n team -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}' | sort
- kubectl apply -n team -f agent.yaml -f db.yaml
- kubectl get ds,sts -n team
- kubectl get events -n team --field-selector reason=FailedCreate,involvedObject.kind=StatefulSet -o custom-columns=MESSAGE:.message
- kubectl get quota -n team
- kubectl delete namespace team
- kubectl get all -n team
