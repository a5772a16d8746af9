version: 2
title: A startup probe holds the others back, and restarts a container that never passes it
nodes:
- name: node01
  cpu: 2
files:
  pods.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: slow
      labels: {app: slow}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: main
        image: "busybox:1.36"
        command: [sleep, "3600"]
        startupProbe: {exec: {command: [test, -f, /tmp/up]}, periodSeconds: 2, failureThreshold: 100}
        livenessProbe: {exec: {command: [test, -f, /tmp/up]}, periodSeconds: 2, failureThreshold: 1}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: never
      labels: {app: never}
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: "nginx:1.27"
        startupProbe: {tcpSocket: {port: 81}, periodSeconds: 3, failureThreshold: 2}
steps:
- kubectl apply -f pods.yaml && kubectl wait pod/never --for=jsonpath='{.status.phase}'=Succeeded --timeout=150s && kubectl wait pod/slow --for=jsonpath='{.status.phase}'=Running --timeout=150s && sleep 10
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod slow -o jsonpath='{.status.containerStatuses[0].started} {.status.containerStatuses[0].ready}{"\n"}'
- kubectl get events --field-selector involvedObject.name=slow,reason=Unhealthy -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl get events --field-selector involvedObject.name=never,reason=Killing -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl get events --field-selector involvedObject.name=never,reason=Unhealthy -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl exec slow -- touch /tmp/up && kubectl wait pod/slow --for=condition=Ready --timeout=150s
- kubectl get pod slow -o jsonpath='{.status.containerStatuses[0].started} {.status.containerStatuses[0].restartCount}{"\n"}'
- kubectl get pod never -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
