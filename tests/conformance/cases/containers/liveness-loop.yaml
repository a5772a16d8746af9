version: 2
title: A liveness probe that always fails ends in CrashLoopBackOff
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
      containers: [{name: main, image: "nginx:1.27", livenessProbe: {httpGet: {path: /healthz, port: 80}, initialDelaySeconds: 2, periodSeconds: 2, failureThreshold: 2}}]
steps:
- kubectl apply -f app.yaml && kubectl wait pod/app --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CrashLoopBackOff --timeout=150s
- kubectl get pod app -o jsonpath='{.status.containerStatuses[0].restartCount} {.status.containerStatuses[0].lastState.terminated.reason} {.status.containerStatuses[0].lastState.terminated.exitCode} {.status.containerStatuses[0].state.waiting.message}{"\n"}'
- kubectl get events --field-selector involvedObject.name=app,reason!=FailedMount -o custom-columns=T:.type,R:.reason --no-headers | sort -u
- kubectl get events --field-selector involvedObject.name=app,reason=Killing -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl get pod app -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
