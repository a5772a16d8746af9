version: 1
title: Names that conflict, a name that no node has, a label that is no number, and no nodes at all
nodes:
- {name: node01, labels: {cores: "8"}}
- {name: node02}
files:
  conflict.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: conflict}
    spec:
      containers: [{name: main, image: nginx}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchFields:
              - {key: metadata.name, operator: In, values: [node01]}
              - {key: metadata.name, operator: In, values: [node02]}
  absent.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: absent}
    spec:
      containers: [{name: main, image: nginx}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node09]}]}]
  required-word.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: required-word}
    spec:
      containers: [{name: main, image: nginx}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: [four]}]}]
  preferred-word.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: preferred-word}
    spec:
      containers: [{name: main, image: nginx}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - {weight: 1, preference: {matchExpressions: [{key: cores, operator: Gt, values: [four]}]}}
steps:
- kubectl apply -f conflict.yaml
- kubectl apply -f absent.yaml
- kubectl apply -f required-word.yaml
- kubectl apply -f preferred-word.yaml
- kubectl delete pod preferred-word required-word conflict
- kubectl delete node node01 node02
