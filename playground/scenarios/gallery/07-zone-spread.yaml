version: 2
title: Spread over three zones
description: >-
  No zone may lead another by more than one replica, so the one small zone holds all of them back.
nodes:
  - {name: worker-1, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-4, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-5, cpu: 1, memory: 2Gi, labels: {topology.kubernetes.io/zone: c}}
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
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: web}
          containers:
          - name: web
            image: nginx
            resources:
              requests: {cpu: 1, memory: 1Gi}
steps:
  - kubectl apply -f web.yaml
