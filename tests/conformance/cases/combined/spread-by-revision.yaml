version: 1
title: matchLabelKeys spreads each revision on its own
nodes:
- name: node01
  cpu: 16
  memory: 32Gi
  labels:
    topology.kubernetes.io/zone: a
- name: node02
  cpu: 8
  memory: 16Gi
  labels:
    topology.kubernetes.io/zone: b
- name: node03
  cpu: 4
  memory: 8Gi
  labels:
    topology.kubernetes.io/zone: c
files:
  w.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 3
      strategy:
        rollingUpdate:
          maxSurge: 100%
          maxUnavailable: 0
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
            resources:
              requests:
                cpu: '1'
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels:
                app: web
            matchLabelKeys:
            - pod-template-hash
            nodeTaintsPolicy: Honor
  m.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
    spec:
      replicas: 4
      selector:
        matchLabels:
          app: api
      template:
        metadata:
          labels:
            app: api
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests:
                cpu: 100m
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels:
                app: api
            minDomains: 4
steps:
- kubectl apply -f w.yaml
- kubectl set image deployment web main=nginx:1.28
- kubectl get pods -o jsonpath='{.items[0].spec.topologySpreadConstraints[0].labelSelector.matchExpressions[0].key}'
- kubectl taint node node03 x=1:NoSchedule
- kubectl scale deployment web --replicas=5
- kubectl apply -f m.yaml
- kubectl label node node03 topology.kubernetes.io/zone-
- kubectl rollout restart deployment web
