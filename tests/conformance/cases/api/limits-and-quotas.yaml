version: 1
title: Limit ranges and quotas of every sort
nodes:
- name: node01
files:
  bounds.yaml: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: bounds
    spec:
      limits:
      - type: Container
        min:
          memory: 64Mi
        max:
          cpu: 2
        maxLimitRequestRatio:
          cpu: 4
      - type: Pod
        max:
          cpu: 3
  plain.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: plain
    spec:
      containers:
      - name: main
        image: nginx:1.27
  small.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: small
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            memory: 1Mi
            cpu: 100m
          limits:
            cpu: 3
  ratio.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: ratio
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            cpu: 100m
  two.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: two
    spec:
      containers:
      - name: a
        image: x
      - name: b
        image: x
  counts.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: counts
    spec:
      hard:
        pods: 2
        count/deployments.apps: 0
        requests.memory: 1G
        limits.cpu: 2500m
        configmaps: 0
  more.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: more
    spec:
      containers:
      - name: main
        image: nginx:1.27
  heavy.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: heavy
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            memory: 1Gi
          limits:
            cpu: 500m
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: main
            image: nginx:1.27
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
steps:
- kubectl apply -f bounds.yaml
- kubectl apply -f plain.yaml
- kubectl apply -f small.yaml
- kubectl apply -f ratio.yaml
- kubectl apply -f two.yaml
- kubectl apply -f counts.yaml
- kubectl apply -f more.yaml
- kubectl apply -f heavy.yaml
- kubectl apply -f web.yaml
- kubectl apply -f settings.yaml
- kubectl get pod plain -o jsonpath='{.spec.containers[0].resources}{.metadata.annotations.kubernetes\.io/limit-ranger}'
- kubectl get quota counts -o jsonpath='{.status}'
