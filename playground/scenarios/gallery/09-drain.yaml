version: 2
title: Drain a node for maintenance
description: >-
  A drain cordons the node and evicts its pods one at a time, as fast as the disruption budget allows.
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1}
  - {name: worker-2}
  - {name: worker-3}
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 6
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: web
            image: nginx
            resources:
              requests: {cpu: 500m, memory: 512Mi}
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: web
    spec:
      minAvailable: 5
      selector:
        matchLabels: {app: web}
steps:
  - kubectl apply -f web.yaml
  - kubectl drain worker-1 --ignore-daemonsets
