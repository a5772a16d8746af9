version: 2
title: A DaemonSet's rollout follows readiness, and a crashing pod is deleted at once
nodes:
- name: node01
  cpu: 2
files:
  d.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: main, image: "busybox:1.36", command: [sh, -c, 'test -n "$MODE" && sleep 3600']}]
steps:
- kubectl apply -f d.yaml && sleep 3 && kubectl wait pods --all --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CrashLoopBackOff --timeout=150s
- kubectl get daemonset agent --no-headers | awk '{print $2, $3, $4, $5, $6}'
- kubectl set env daemonset/agent MODE=fast && kubectl rollout status daemonset/agent --timeout=25s | tail -1
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl rollout restart daemonset/agent
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl rollout status daemonset/agent --timeout=150s | tail -1
- kubectl delete daemonset agent && sleep 2
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl wait pods --all --for=delete --timeout=100s
