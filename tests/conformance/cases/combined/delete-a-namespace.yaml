version: 1
title: A finalizer holds a namespace, which takes no new pods
nodes:
- name: node01
  cpu: 4
  memory: 8Gi
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: team
files:
  all.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: team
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
                cpu: '1'
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: held
      namespace: team
      finalizers:
      - example.com/hold
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            cpu: '1'
  big.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: big
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            cpu: '4'
steps:
- kubectl apply -f all.yaml -f big.yaml
- kubectl delete namespace team --wait=false && sleep 7
- kubectl get ns team
- kubectl get all -n team
- kubectl run late --image=nginx -n team
- kubectl patch pod held -n team --type=merge -p '{"metadata":{"finalizers":null}}'
- kubectl delete ns default
