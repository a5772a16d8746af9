version: 2
title: A pod is stopped at its deadline
nodes:
- name: node01
  cpu: 2
files:
  app.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
      labels: {app: app}
    spec:
      activeDeadlineSeconds: 30
      containers: [{name: main, image: "nginx:1.27"}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: stuck
      labels: {app: stuck}
    spec:
      activeDeadlineSeconds: 30
      containers: [{name: main, image: "nginx:1.277"}]
steps:
- kubectl apply -f app.yaml && kubectl wait pod/app --for=jsonpath='{.status.phase}'=Failed --timeout=150s && kubectl wait pod/stuck --for=jsonpath='{.status.phase}'=Failed --timeout=150s && sleep 10
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod app -o jsonpath='{.status.reason} {.status.message} {.status.containerStatuses[0].state.terminated.reason} {.status.containerStatuses[0].state.terminated.exitCode}{"\n"}'
- kubectl get pod stuck -o jsonpath='{.status.reason} {.status.containerStatuses[0].state.terminated.reason} {.status.containerStatuses[0].state.terminated.exitCode} {.status.containerStatuses[0].state.waiting.reason}{"\n"}'
- kubectl get pod app -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl get events --field-selector involvedObject.name=app,reason=DeadlineExceeded -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl describe pod app | grep -E '^(Status|Reason|Message):'
