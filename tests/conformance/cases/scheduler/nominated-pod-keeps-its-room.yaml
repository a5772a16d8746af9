version: 1
title: A nominated pod keeps its room while its victim lingers
description: A finalizer holds the victim. Pods of lower or equal priority stay out of the room; a higher one may take it.
nodes:
- {name: node01, cpu: 4}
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
  small.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec: {containers: [{name: main, image: nginx, resources: {requests: {cpu: 1}}}]}
  top.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: top}
    spec: {priorityClassName: top, containers: [{name: main, image: nginx, resources: {requests: {cpu: 500m}}}]}
steps:
- kubectl apply -f victim.yaml
- kubectl apply -f urgent.yaml
- kubectl get pod urgent -o jsonpath='{.status.nominatedNodeName}'
- kubectl get pod victim -o jsonpath='{.status.conditions[?(@.type=="DisruptionTarget")].message}'
- kubectl apply -f small.yaml
- kubectl apply -f top.yaml
- kubectl patch pod victim --type=json -p '[{"op":"remove","path":"/metadata/finalizers"}]'
