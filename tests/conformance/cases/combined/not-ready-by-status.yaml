version: 1
title: A node whose status says NotReady is tainted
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
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: agent
    spec:
      selector:
        matchLabels:
          app: agent
      template:
        metadata:
          labels:
            app: agent
        spec:
          containers:
          - name: main
            image: nginx:1.27
steps:
- kubectl apply -f w.yaml
- kubectl patch node node03 --subresource=status -p '{"status":{"conditions":[{"type":"MemoryPressure","status":"True"}]}}'
- kubectl get node node03 -o jsonpath='{.spec.taints[*].key}'
- kubectl patch node node02 --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"False"}]}}' && sleep 7
- kubectl get nodes
- kubectl get node node02 -o jsonpath='{.spec.taints[*].effect}'
- kubectl get deploy,ds
- kubectl scale deployment web --replicas=4
