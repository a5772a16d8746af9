version: 2
title: A command that does not exist is tried again and again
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
      containers: [{name: main, image: "busybox:1.36", command: [/app/server]}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: hook
      labels: {app: hook}
    spec:
      containers: [{name: main, image: "nginx:1.27", lifecycle: {postStart: {exec: {command: [sh, -c, 'sleep 2; exit 1']}}}}]
steps:
- kubectl apply -f app.yaml && kubectl wait pod/app --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=RunContainerError --timeout=150s && kubectl wait pod/app --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CrashLoopBackOff --timeout=150s && kubectl wait pod/hook --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CrashLoopBackOff --timeout=150s
- kubectl get pod app -o jsonpath='{.status.phase} {.status.containerStatuses[0].lastState.terminated.reason} {.status.containerStatuses[0].lastState.terminated.exitCode} {.status.containerStatuses[0].lastState.terminated.startedAt}{"\n"}'
- kubectl get events --field-selector involvedObject.name=app,reason!=FailedMount -o custom-columns=T:.type,R:.reason --no-headers | sort -u
- kubectl get pod hook -o jsonpath='{.status.phase} {.status.containerStatuses[0].lastState.terminated.reason}{"\n"}'
- kubectl get events --field-selector involvedObject.name=hook,reason!=FailedMount -o custom-columns=T:.type,R:.reason --no-headers | sort -u
- kubectl delete pod app hook
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
