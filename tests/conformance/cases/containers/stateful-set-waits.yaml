version: 2
title: A StatefulSet starts each pod once the one before is ready
nodes:
- name: node01
  cpu: 2
files:
  db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      serviceName: db
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          terminationGracePeriodSeconds: 25
          containers: [{name: main, image: "busybox:1.36", command: [sleep, "3600"], readinessProbe: {exec: {command: [test, -f, /tmp/ready]}, periodSeconds: 2}}]
steps:
- kubectl apply -f db.yaml && sleep 3 && kubectl wait pod/db-0 --for=jsonpath='{.status.phase}'=Running --timeout=150s && sleep 5
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl rollout status statefulset/db --timeout=3s
- kubectl exec db-0 -- touch /tmp/ready && kubectl wait pod/db-1 --for=create --timeout=150s && kubectl wait pod/db-1 --for=jsonpath='{.status.phase}'=Running --timeout=150s
- kubectl exec db-1 -- touch /tmp/ready && kubectl rollout status statefulset/db --timeout=150s | tail -1
- kubectl scale statefulset db --replicas=0
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl wait pod/db-1 --for=delete --timeout=150s
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl delete pod db-0 --force --grace-period=0
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
