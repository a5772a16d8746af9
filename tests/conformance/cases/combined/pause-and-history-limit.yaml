version: 1
title: A paused Deployment scales but does not roll, and old revisions are pruned
nodes:
- {name: node01}
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      revisionHistoryLimit: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f web.yaml
- kubectl rollout pause deployment/web
- kubectl set image deployment/web main=nginx:1.28
- kubectl scale deployment web --replicas=3
- kubectl get deployment web
- kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl rollout resume deployment/web
- kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl set image deployment/web main=nginx:1.29
- kubectl get rs --sort-by='.metadata.annotations.deployment\.kubernetes\.io/revision' -o custom-columns='REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas'
- kubectl rollout undo deployment/web
- kubectl get rs -o jsonpath='{.items[*].metadata.annotations.deployment\.kubernetes\.io/revision-history}'
- kubectl rollout history deployment/web
- kubectl get deployment web -o jsonpath='{.metadata.generation} {.status.observedGeneration}'
