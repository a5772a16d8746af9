version: 1
title: Describing each kind of workload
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
- k create deploy web --image nginx -r 2 --port 80
- k describe deploy web | grep -v CreationTimestamp
- k describe rs | sed '/^Events/q'
- k apply -f all.yaml
- k describe ds agent
- k describe sts db | grep -v CreationTimestamp
- k create job once --image=busybox -- sleep 100
- k describe job once | grep -vE 'Start Time|Pods Statuses'
- k create cj tick --image=busybox --schedule='0 0 29 2 *' -- date
- k describe cj tick
- k get cj,job -o wide
- k get sts,ds -owide
- k get controllerrevisions --no-headers | wc -l
- k rollout history ds/agent
- k set image ds/agent main=busybox:1.37
- k rollout history ds agent --revision=2
- k rollout undo ds agent
- k rollout history ds agent
- k rollout status sts db
- k rollout restart sts/db
- k rollout status sts/db
- k rollout undo sts/db
- k rollout pause ds/agent
- k scale ds agent --replicas=2
- k scale sts db --replicas 0
