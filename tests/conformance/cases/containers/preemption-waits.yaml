version: 2
title: A pod that preempts waits for its victim's grace period
nodes:
- name: node01
  cpu: 2
files:
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: low
      labels: {app: low}
    spec:
      terminationGracePeriodSeconds: 60
      containers: [{name: main, image: "busybox:1.36", command: [sleep, "3600"], resources: {requests: {cpu: 1500m}}}]
  h.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: high
      labels: {app: high}
    spec:
      priorityClassName: high
      containers: [{name: main, image: "nginx:1.27", resources: {requests: {cpu: 1500m}}}]
steps:
- kubectl create priorityclass high --value=1000 && kubectl apply -f p.yaml && kubectl wait pod/low --for=condition=Ready --timeout=150s
- kubectl apply -f h.yaml && sleep 10 && kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}' && kubectl get pod high -o jsonpath='{.status.nominatedNodeName}{"\n"}' && kubectl get pod low -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}' && kubectl wait pod/high --for=condition=Ready --timeout=150s
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
