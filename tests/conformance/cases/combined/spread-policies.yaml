version: 1
title: Spread that ignores or honours selectors, and counts other workloads
nodes:
- name: node01
  cpu: 16
  memory: 32Gi
  labels:
    pool: x
    topology.kubernetes.io/zone: a
- name: node02
  cpu: 8
  memory: 16Gi
  labels:
    pool: x
    topology.kubernetes.io/zone: b
- name: node03
  cpu: 4
  memory: 8Gi
  labels:
    topology.kubernetes.io/zone: c
- name: node04
  cpu: 32
  memory: 64Gi
files:
  a.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: a
    spec:
      replicas: 4
      selector:
        matchLabels:
          app: a
      template:
        metadata:
          labels:
            app: a
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests:
                cpu: 100m
          nodeSelector:
            pool: x
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels:
                app: a
            nodeAffinityPolicy: Ignore
  b.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: b
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: b
      template:
        metadata:
          labels:
            app: b
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests:
                cpu: '1'
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels:
                app: a
  c.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: c
    spec:
      replicas: 4
      selector:
        matchLabels:
          app: c
      template:
        metadata:
          labels:
            app: c
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests:
                cpu: '1'
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels:
                app: c
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels:
                app: c
  d.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: d
    spec:
      replicas: 2
      selector:
        matchLabels:
          app: d
      template:
        metadata:
          labels:
            app: d
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests:
                cpu: '1'
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
steps:
- kubectl apply -f a.yaml
- kubectl apply -f b.yaml
- kubectl label node node03 pool=x
- kubectl apply -f c.yaml
- kubectl drain node02
- kubectl apply -f d.yaml
- kubectl uncordon node02
