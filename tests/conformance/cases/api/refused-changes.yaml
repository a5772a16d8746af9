version: 1
title: Changes that the API server refuses
nodes:
- name: node01
files:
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
  solo.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: solo
    spec:
      containers:
      - name: main
        image: nginx:1.27
      tolerations:
      - key: a
        operator: Exists
  unknown.yaml: |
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
          nodeselector:
            a: b
  bool.yaml: |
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
          nodeSelector:
            a: true
  number.yaml: |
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
          nodeSelector:
            a: 1
  list.yaml: |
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
          tolerations:
            key: a
  text.yaml: |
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
      replicas: '2'
  struct.yaml: |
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
          affinity:
          - a
  selector.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: new
      template:
        metadata:
          labels:
            app: new
        spec:
          containers:
          - name: main
            image: x
  toleration.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: solo
    spec:
      containers:
      - name: main
        image: nginx:1.27
      tolerations:
      - key: b
        operator: Exists
steps:
- kubectl apply -f web.yaml
- kubectl apply -f solo.yaml
- kubectl apply -f unknown.yaml
- kubectl apply -f bool.yaml
- kubectl apply -f number.yaml
- kubectl apply -f list.yaml
- kubectl apply -f text.yaml
- kubectl apply -f struct.yaml
- kubectl apply -f selector.yaml
- kubectl apply -f toleration.yaml
- 'kubectl patch deploy web -p ''{"spec":{"replica":2}}'' '
- 'kubectl patch deploy web -p ''{"spec":{"replicas":"2"}}'' '
- 'kubectl patch deploy web -p ''{"spec":{"template":{"spec":{"nodeSelector":{"a":true}}}}}'' '
- 'kubectl patch deploy web -p ''{"spec":{"template":{"spec":{"nodeSelector":{"a":1}}}}}'' '
- 'kubectl patch deploy web -p ''{"spec":{"template":{"spec":{"tolerations":{"key":"a"}}}}}'' '
- 'kubectl patch deploy web -p ''{"spec":{"template":{"spec":{"affinity":["a"]}}}}'' '
- 'kubectl patch deploy web -p ''{"spec":{"template":{"spec":{"nodeSelector":"a=b"}}}}'' '
- 'kubectl patch deploy web -p ''{"spec":{"template":{"spec":{"containers":[{"image":"x"}]}}}}'' '
- 'kubectl patch deploy web -p ''[{"op":"add","path":"/spec/replicas","value":2}]'' '
- 'kubectl patch deploy web --type=json -p ''{"spec":{"replicas":2}}'' '
- 'kubectl patch deploy web --type=json -p ''[{"op":"replace","path":"/spec/template/spec/priorityClassName","value":"system-node-critical"}]'' '
- 'kubectl patch deploy web --type=json -p ''[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"operator":"Exists"}}]'' '
- 'kubectl patch pod solo -p ''{"spec":{"containers":[{"name":"extra","image":"x"}]}}'' '
- 'kubectl patch pod solo -p ''{"spec":{"containers":[{"name":"main","resources":{"requests":{"cpu":"1"}}}]}}'' '
- 'kubectl patch node node01 -p ''{"spec":{"taints":[{"key":"a","effect":"Never"}]}}'' '
- kubectl delete namespace default
- kubectl delete priorityclass system-node-critical
- kubectl get pods -l 'a=b=c'
- kubectl get pods -l 'a b'
- kubectl get pods -l 'a in (b'
- kubectl get pods -l 'a=b,'
- kubectl get pods -l 'a:b'
