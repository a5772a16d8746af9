version: 2
title: A node goes silent
description: >-
  A kubelet stops. The node turns NotReady and is tainted, and its pods move only when their five-minute
  toleration runs out.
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
      replicas: 3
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
              requests: {cpu: 1, memory: 1Gi}
steps:
  - kubectl apply -f web.yaml
  - ssh worker-2 sudo systemctl stop kubelet
  - run: sleep 60
    caption: The control plane has missed the node's heartbeats.
  - run: sleep 300
    caption: The toleration runs out, and the pod is replaced.
