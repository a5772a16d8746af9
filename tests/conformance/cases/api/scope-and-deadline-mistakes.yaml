version: 1
title: Refused quota scopes, limit ranges and deadlines in templates
nodes:
- name: node01
  cpu: 4
  memory: 8Gi
files:
  a.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: a
    spec:
      hard:
        pods: '1'
      scopes:
      - BestEffort
      - NotBestEffort
  b.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: b
    spec:
      hard:
        cpu: '1'
      scopes:
      - BestEffort
  c.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: c
    spec:
      hard:
        pods: '1'
      scopeSelector:
        matchExpressions:
        - scopeName: BestEffort
          operator: In
          values:
          - x
  d.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: d
    spec:
      hard:
        pods: '1'
      scopeSelector:
        matchExpressions:
        - scopeName: PriorityClass
          operator: In
  e.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: e
    spec:
      hard:
        pods: '1'
      scopeSelector:
        matchExpressions:
        - scopeName: PriorityClass
          operator: Exists
          values:
          - x
  f.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: f
    spec:
      hard:
        services: '1'
      scopeSelector:
        matchExpressions:
        - scopeName: PriorityClass
          operator: Exists
  g.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: g
    spec:
      hard:
        requests.ephemeral-storage: 1Gi
      scopes:
      - NotTerminating
  h.yaml: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: h
    spec:
      limits:
      - type: PersistentVolumeClaim
  i.yaml: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: i
    spec:
      limits:
      - type: Container
        maxLimitRequestRatio:
          cpu: 500m
  j.yaml: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: j
    spec:
      limits:
      - type: Container
      - type: Container
  k.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: k
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: k
      template:
        metadata:
          labels:
            app: k
        spec:
          containers:
          - name: main
            image: nginx:1.27
          activeDeadlineSeconds: 5
  l.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: l
    spec:
      selector:
        matchLabels:
          app: l
      template:
        metadata:
          labels:
            app: l
        spec:
          containers:
          - name: main
            image: nginx:1.27
          activeDeadlineSeconds: 5
  m.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: m
    spec:
      replicas: 1
      serviceName: m
      selector:
        matchLabels:
          app: m
      template:
        metadata:
          labels:
            app: m
        spec:
          containers:
          - name: main
            image: nginx:1.27
          activeDeadlineSeconds: 5
steps:
- kubectl create -f a.yaml
- kubectl create -f b.yaml
- kubectl create -f c.yaml
- kubectl create -f d.yaml
- kubectl create -f e.yaml
- kubectl create -f f.yaml
- kubectl create -f g.yaml
- kubectl create -f h.yaml
- kubectl create -f i.yaml
- kubectl create -f j.yaml
- kubectl create -f k.yaml
- kubectl create -f l.yaml
- kubectl create -f m.yaml
