version: 2
title: Why isn't it running?
description: >-
  Four pods get a node, and none of them works, each for a different reason. Click a pod to see the cause and a
  fix.
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1}
  - {name: worker-2}
objects:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {mode: fast}
files:
  web.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      labels: {app: web}
    spec:
      containers:
      - name: nginx
        image: nginx:1.277
        resources:
          requests: {cpu: 1, memory: 1Gi}
  cache.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: cache
      labels: {app: cache}
    spec:
      containers:
      - name: redis
        image: redis:7
        envFrom:
        - configMapRef: {name: setings}
        resources:
          requests: {cpu: 1, memory: 1Gi}
  db.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: db
      labels: {app: db}
    spec:
      containers:
      - name: postgres
        image: postgres:17
        resources:
          requests: {cpu: 1, memory: 1Gi}
  api.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: api
      labels: {app: api}
    spec:
      containers:
      - name: nginx
        image: nginx:1.27
        readinessProbe:
          httpGet: {path: /, port: 8080}
        resources:
          requests: {cpu: 1, memory: 1Gi}
steps:
  - run: kubectl apply -f web.yaml
    caption: The scheduler does not check that an image exists. The kubelet finds out when it tries to pull it.
  - run: kubectl apply -f cache.yaml
    caption: This image is pulled, but the container needs a ConfigMap, and its name is misspelt.
  - run: kubectl apply -f db.yaml
    caption: This container starts, and exits at once. Only its log says why.
  - run: kubectl apply -f api.yaml
    caption: This one keeps running, but its readiness probe tries a port on which nothing listens.
  - run: sleep 60; kubectl get pods
    caption: A minute later the kubelets are still trying. Click a pod to see how far it got.
