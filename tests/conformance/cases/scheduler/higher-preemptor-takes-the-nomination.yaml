version: 1
title: A more important pod takes over a nominated node
nodes:
- {name: node01, cpu: 4}
- {name: node02, cpu: 1}
objects:
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: top}, value: 2000}
files:
  victim.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: victim, finalizers: [example.com/hold]}
    spec: {containers: [{name: main, image: nginx, resources: {requests: {cpu: 2}}}]}
  urgent.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: urgent}
    spec: {priorityClassName: high, containers: [{name: main, image: nginx, resources: {requests: {cpu: 3}}}]}
  top.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: top}
    spec: {priorityClassName: top, containers: [{name: main, image: nginx, resources: {requests: {cpu: 3}}}]}
steps:
- kubectl apply -f victim.yaml
- kubectl apply -f urgent.yaml
- kubectl apply -f top.yaml
- kubectl get pods urgent top -o custom-columns=NAME:.metadata.name,NOMINATED:.status.nominatedNodeName
- kubectl patch pod victim --type=json -p '[{"op":"remove","path":"/metadata/finalizers"}]'
