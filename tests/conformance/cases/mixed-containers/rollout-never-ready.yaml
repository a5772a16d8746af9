version: 2
title: A probe on the wrong port stalls a rollout past its deadline, while the old pods serve
nodes:
- name: node01
  cpu: 2
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 2
      progressDeadlineSeconds: 30
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          terminationGracePeriodSeconds: 1
          containers:
          - name: web
            image: nginx:1.27
            readinessProbe:
              tcpSocket:
                port: 80
              periodSeconds: 2
steps:
- kubectl apply -f web.yaml && kubectl wait deploy/web --for=condition=Available --timeout=100s && kubectl create pdb web --selector=app=web --min-available=2
- kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"web","readinessProbe":{"tcpSocket":{"port":8080}}}]}}}}' && sleep 45
- kubectl rollout status deploy/web
- kubectl get deploy web --no-headers | awk '{print $2, $3, $4}'
- kubectl get pdb web -o jsonpath='{.status.currentHealthy} {.status.expectedPods} {.status.disruptionsAllowed}{"\n"}'
- kubectl rollout undo deploy/web && sleep 15
- kubectl get pods --no-headers | awk '{print $2, $3}'
