version: 2
title: A rollout stalls on a failing readiness probe, passes its deadline, and a budget holds
nodes:
- name: node01
  cpu: 2
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      progressDeadlineSeconds: 45
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: "nginx:1.27", readinessProbe: {httpGet: {path: /, port: 80}, periodSeconds: 2}}]
steps:
- kubectl apply -f web.yaml && kubectl rollout status deployment/web --timeout=150s | tail -1
- kubectl create pdb web --selector=app=web --min-available=2
- kubectl patch deployment web --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/readinessProbe/httpGet/path","value":"/healthz"}]' && kubectl rollout status deployment/web --timeout=150s | tail -1
- kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}{"\n"}{end}'
- kubectl get pods --no-headers | awk '{print $2, $3}' | sort
- kubectl get pdb web -o jsonpath='{.status.currentHealthy} {.status.expectedPods} {.status.disruptionsAllowed}{"\n"}'
- kubectl drain node01 --timeout=20s 2>/dev/null | grep -c evicted; kubectl uncordon node01 && sleep 20
- kubectl rollout undo deployment/web && kubectl rollout status deployment/web --timeout=150s | tail -1 && sleep 10
- kubectl get deployment web --no-headers | awk '{print $2, $3, $4}'
