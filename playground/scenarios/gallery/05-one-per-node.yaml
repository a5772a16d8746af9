version: 2
title: Five replicas, four workers
description: >-
  Required anti-affinity allows one replica on each node, so the fifth has nowhere to go.
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1}
  - {name: worker-2}
  - {name: worker-3}
  - {name: worker-4}
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 5
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: web}
          containers:
          - name: web
            image: nginx
            resources:
              requests: {cpu: 500m, memory: 512Mi}
steps:
  - kubectl apply -f web.yaml
