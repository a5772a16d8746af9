version: 1
title: A missing PriorityClass and a LimitRange stop workloads from creating pods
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
          priorityClassName: gold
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
          priorityClassName: gold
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
          priorityClassName: gold
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f web.yaml -f batch.yaml -f agent.yaml
- kubectl get deployment,rs,job,ds -o name
- kubectl get rs -o jsonpath='{range .items[0].status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl get events --field-selector reason=FailedCreate -o custom-columns=KIND:.involvedObject.kind,MESSAGE:.message --no-headers | sort -u
- kubectl get ds agent -o jsonpath='{.status}'
- kubectl get job batch -o jsonpath='{.status}'
- kubectl patch deployment web --type=json -p '[{"op":"remove","path":"/spec/template/spec/priorityClassName"}]'
- kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}' | sort
- kubectl get deployment web -o jsonpath='{.status.replicas} {.status.updatedReplicas} {.status.unavailableReplicas}'
- kubectl scale deployment web --replicas=0
- kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}' | sort
- kubectl set image deployment/web main=nginx:1.28
- kubectl get rs --sort-by='.metadata.annotations.deployment\.kubernetes\.io/revision' -o custom-columns='REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas'
