version: 1
title: Draining with slips and selectors
nodes:
- name: controlplane
  role: control-plane
- name: node01
files:
  all.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: main, image: "busybox:1.36"}]
    ---
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      serviceName: db
      replicas: 1
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}, annotations: {a: b}}
        spec:
          priorityClassName: system-node-critical
          containers: [{name: main, image: "redis:7", ports: [{containerPort: 6379}]}]
steps:
- k apply -f all.yaml
- k run bare --image=nginx --overrides='{"spec":{"volumes":[{"name":"v","emptyDir":{}}]}}'
- k run plain --image=nginx
- k drain
- k drain ghost
- k drain node node01
- k cordon node node01
- k cordon node/node01 --dry-run=client
- k uncordon node01
- k cordon -l kubernetes.io/os=linux
- k uncordon node01 controlplane
- k cordon node01 -l a=b
- k drain node01 --ignore-daemonset
- k drain node01 --delete-local-data
- k drain node01 --dry-run=client 2>&1 | grep '^cannot' | sort
- k drain node01 --ignore-daemonsets --force --delete-emptydir-data --dry-run=server
- k drain node01 --pod-selector run=plain --force --grace-period=0
- k drain node01 --ignore-daemonsets --force --delete-emptydir-data
- k describe no node01 | sed -n '/^Non-terminated/,/^Events/p' | grep -v Events
- k describe no controlplane | sed -n '/^Name/,/^Annotations/p' | grep -v Annotations
- k uncordon node01
- k delete no node01 --dry-run=client
