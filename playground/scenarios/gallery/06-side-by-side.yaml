version: 2
title: A web replica beside each cache
description: >-
  Anti-affinity keeps two caches apart. Affinity then puts one web replica next to each of them.
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1}
  - {name: worker-2}
  - {name: worker-3}
  - {name: worker-4}
files:
  cache.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cache
    spec:
      replicas: 2
      selector:
        matchLabels: {app: cache}
      template:
        metadata:
          labels: {app: cache}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: cache}
          containers:
          - name: cache
            image: redis
            resources:
              requests: {cpu: 500m, memory: 1Gi}
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 2
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: cache}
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
  - kubectl apply -f cache.yaml
  - kubectl apply -f web.yaml
