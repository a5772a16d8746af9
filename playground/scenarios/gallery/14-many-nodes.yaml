version: 2
title: Forty replicas on thirty-six nodes
description: >-
  A larger cluster is drawn as a heat map. Step through one cycle, or skip to the result.
nodes:
  - {name: worker-01, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-02, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-03, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-04, cpu: 8, memory: 16Gi, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-05, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-06, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-07, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-08, cpu: 8, memory: 16Gi, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-09, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-10, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-11, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-12, cpu: 8, memory: 16Gi, labels: {topology.kubernetes.io/zone: a}}
  - {name: worker-13, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-14, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-15, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-16, cpu: 8, memory: 16Gi, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-17, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-18, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-19, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-20, cpu: 8, memory: 16Gi, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-21, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-22, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-23, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-24, cpu: 8, memory: 16Gi, labels: {topology.kubernetes.io/zone: b}}
  - {name: worker-25, labels: {topology.kubernetes.io/zone: c}}
  - {name: worker-26, labels: {topology.kubernetes.io/zone: c}}
  - {name: worker-27, labels: {topology.kubernetes.io/zone: c}}
  - {name: worker-28, cpu: 8, memory: 16Gi, labels: {topology.kubernetes.io/zone: c}}
  - {name: worker-29, labels: {topology.kubernetes.io/zone: c}}
  - {name: worker-30, labels: {topology.kubernetes.io/zone: c}}
  - {name: worker-31, labels: {topology.kubernetes.io/zone: c}}
  - {name: worker-32, cpu: 8, memory: 16Gi, labels: {topology.kubernetes.io/zone: c}}
  - {name: worker-33, labels: {topology.kubernetes.io/zone: c}}
  - {name: worker-34, labels: {topology.kubernetes.io/zone: c}}
  - {name: worker-35, labels: {topology.kubernetes.io/zone: c}}
  - {name: worker-36, cpu: 8, memory: 16Gi, labels: {topology.kubernetes.io/zone: c}}
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 40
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
