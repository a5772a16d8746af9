version: 1
title: Preemption spares pods under a budget while it can
nodes:
- name: node01
  cpu: 4
  memory: 8Gi
  labels:
    pool: a
- name: node02
  cpu: 4
  memory: 8Gi
  labels:
    pool: b
objects:
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: low
  value: 10
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: mid
  value: 100
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: high
  value: 1000
files:
  w.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: db
    spec:
      replicas: 2
      selector:
        matchLabels:
          app: db
      template:
        metadata:
          labels:
            app: db
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests:
                cpu: '2'
          priorityClassName: low
          nodeSelector:
            pool: a
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 2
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
                cpu: '2'
          priorityClassName: mid
          nodeSelector:
            pool: b
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: db
    spec:
      selector:
        matchLabels:
          app: db
      minAvailable: 100%
  u.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: urgent
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: urgent
      template:
        metadata:
          labels:
            app: urgent
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests:
                cpu: '2'
          priorityClassName: high
steps:
- kubectl apply -f w.yaml
- kubectl apply -f u.yaml
- kubectl get pdb
- kubectl scale deployment urgent --replicas=3
- kubectl get pdb
- kubectl get pdb db -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl get events --field-selector reason=Preempted -o custom-columns=MESSAGE:.message
- kubectl delete priorityclass low
- kubectl delete deployment urgent
- kubectl get deploy
