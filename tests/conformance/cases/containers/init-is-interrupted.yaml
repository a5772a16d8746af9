version: 2
title: A pod is deleted, or has its image mended, while it initialises
nodes:
- name: node01
  cpu: 2
files:
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: gone, finalizers: [example.com/keep]}
    spec:
      terminationGracePeriodSeconds: 2
      initContainers: [{name: wait, image: "busybox:1.36", command: [sleep, "3600"]}]
      containers: [{name: main, image: "nginx:1.27"}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: mended
      labels: {app: mended}
    spec:
      initContainers: [{name: setup, image: "busybox:1.366", command: ["true"]}]
      containers: [{name: main, image: "nginx:1.27"}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: late
      labels: {app: late}
    spec:
      activeDeadlineSeconds: 25
      terminationGracePeriodSeconds: 2
      initContainers: [{name: wait, image: "busybox:1.36", command: [sleep, "3600"]}]
      containers: [{name: main, image: "nginx:1.27"}]
steps:
- kubectl apply -f p.yaml && kubectl wait pod/late --for=jsonpath='{.status.phase}'=Failed --timeout=150s && sleep 10
- kubectl get pods late --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod late -o jsonpath='{.status.reason} {.status.containerStatuses[0].state.waiting.reason} {.status.containerStatuses[0].state.terminated.reason} {.status.initContainerStatuses[0].state.terminated.exitCode}{"\n"}'
- kubectl get pod gone -o jsonpath='{.status.initContainerStatuses[0].started} {.status.initContainerStatuses[0].ready}{"\n"}'
- kubectl delete pod gone --wait=false && kubectl wait pod/gone --for=jsonpath='{.status.phase}'=Failed --timeout=150s && sleep 5
- kubectl get pods gone --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod gone -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl get pod gone -o jsonpath='{.status.containerStatuses[0].state.waiting.reason} {.status.containerStatuses[0].state.terminated.reason}{"\n"}'
- kubectl set image pod/mended setup=busybox:1.36 && kubectl wait pod/mended --for=condition=Ready --timeout=150s
- kubectl set image pod/mended setup=busybox:1.28 && sleep 15
- kubectl get pods mended --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod mended -o jsonpath='{.status.initContainerStatuses[0].restartCount}{"\n"}'
