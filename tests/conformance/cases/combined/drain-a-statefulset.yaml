version: 1
title: A drain moves a StatefulSet within its budget, past a DaemonSet and a Job that backs off
nodes:
- {name: node01}
- {name: node02, unschedulable: true}
files:
  db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      serviceName: db
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27"}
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
  batch.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: batch}
    spec:
      template:
        metadata: {labels: {app: batch}}
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f db.yaml -f agent.yaml -f batch.yaml
- kubectl create pdb db --selector=app=db --max-unavailable=1
- kubectl create pdb agent --selector=app=agent --max-unavailable=1
- kubectl get pdb
- kubectl get pdb agent -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl uncordon node02
- kubectl drain node01 --ignore-daemonsets --pod-selector=app=batch
- kubectl get job batch -o jsonpath='{.status.failed}'
- sleep 11
- kubectl drain node01 --ignore-daemonsets > /dev/null 2>&1
- kubectl get sts,ds
- kubectl scale sts db --replicas=0
- kubectl get sts db -o jsonpath='{.status}'
- kubectl get pdb db
