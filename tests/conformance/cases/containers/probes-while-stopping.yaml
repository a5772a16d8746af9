version: 2
title: A terminating pod is probed for readiness, not for liveness, and a probe has its own grace period
nodes:
- name: node01
  cpu: 2
files:
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
      labels: {app: app}
    spec:
      terminationGracePeriodSeconds: 120
      containers:
      - name: main
        image: "busybox:1.36"
        command: [sh, -c, 'touch /tmp/ok; sleep 3600']
        readinessProbe: {exec: {command: [test, -f, /tmp/ok]}, periodSeconds: 2}
        livenessProbe: {exec: {command: [test, -f, /tmp/ok]}, initialDelaySeconds: 5, periodSeconds: 2, terminationGracePeriodSeconds: 1}
steps:
- kubectl apply -f p.yaml && kubectl wait pod/app --for=condition=Ready --timeout=150s
- kubectl exec app -- rm /tmp/ok && kubectl wait pod/app --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 --timeout=60s && kubectl wait pod/app --for=condition=Ready --timeout=150s
- kubectl delete pod app --wait=false && sleep 10
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod app -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl describe pod app | grep -E '^(Status|Termination Grace Period):'
- kubectl exec app -- rm /tmp/ok && sleep 15
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get events --field-selector involvedObject.name=app,reason=Killing -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl wait pod/app --for=delete --timeout=150s
