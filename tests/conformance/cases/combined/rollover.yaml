version: 1
title: A stalled rollout is overtaken by a third revision
nodes:
- name: node01
  cpu: 4
  memory: 8Gi
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 4
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests:
                cpu: 500m
steps:
- kubectl apply -f web.yaml
- kubectl set resources deployment web --requests=cpu=9
- kubectl rollout status deployment web --timeout=1s
- kubectl set resources deployment web --requests=cpu=10
- kubectl get rs
- kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl scale deployment web --replicas=1
- kubectl get rs
- kubectl rollout undo deployment web --to-revision=1
- kubectl rollout history deployment web
- kubectl get deploy,rs
- kubectl get events --field-selector reason=ScalingReplicaSet -o custom-columns=MESSAGE:.message --no-headers | sort -u | wc -l
