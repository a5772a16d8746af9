version: 2
title: A trap runs on SIGTERM, after the preStop hook, and a finalizer shows the final status
nodes:
- name: node01
  cpu: 2
files:
  app.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: app, finalizers: [example.com/keep]}
    spec:
      containers:
      - name: main
        image: "busybox:1.36"
        command: [sh, -c, 'trap "echo leaving; exit 0" TERM; while true; do sleep 1; done']
        lifecycle: {preStop: {exec: {command: [sleep, "20"]}}}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: deaf, finalizers: [example.com/keep]}
    spec:
      terminationGracePeriodSeconds: 3
      containers: [{name: main, image: "busybox:1.36", command: [sleep, "3600"]}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: never, finalizers: [example.com/keep]}
    spec:
      containers: [{name: main, image: "nginx:1.277"}]
steps:
- kubectl apply -f app.yaml && kubectl wait pod/app pod/deaf --for=condition=Ready --timeout=150s
- kubectl delete pod app deaf never --wait=false && kubectl wait pod/deaf --for=jsonpath='{.status.phase}'=Failed --timeout=150s
- kubectl get pods app --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl wait pod/app --for=jsonpath='{.status.phase}'=Succeeded --timeout=150s && sleep 5
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod deaf -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode} {.status.containerStatuses[0].state.terminated.reason}{"\n"}'
- kubectl get pod never -o jsonpath='{.status.phase} {.status.containerStatuses[0].state.terminated.reason} {.status.containerStatuses[0].state.waiting.reason}{"\n"}'
- kubectl get pod deaf -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl get pod app -o jsonpath='{.metadata.deletionGracePeriodSeconds}{"\n"}'
- kubectl describe pod deaf | grep -E '^(Status|Termination Grace Period):'
- kubectl patch pod app -p '{"metadata":{"finalizers":null}}' && sleep 3
- kubectl get pods --no-headers | awk '{print $1, $2, $3}'
