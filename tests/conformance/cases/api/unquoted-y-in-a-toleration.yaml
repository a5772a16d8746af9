version: 1
title: An unquoted y as the value of a toleration
description: kubectl reads y as a boolean, so the API server refuses the pod.
nodes:
- name: node01
  taints:
  - spot=y:NoSchedule
files:
  pod.yaml: "apiVersion: v1\nkind: Pod\nmetadata:\n  labels:\n    app: cache\n  name:\
    \ new\n  namespace: default\nspec:\n  affinity:\n    nodeAffinity:\n      preferredDuringSchedulingIgnoredDuringExecution:\n\
    \      - preference:\n          matchExpressions:\n          - key: cores\n  \
    \          operator: NotIn\n            values:\n            - '8'\n         \
    \   - '2'\n          - key: kubernetes.io/hostname\n            operator: Exists\n\
    \        weight: 79\n      - preference:\n          matchExpressions:\n      \
    \    - key: cores\n            operator: Lt\n            values:\n           \
    \ - '16'\n          - key: cores\n            operator: In\n            values:\n\
    \            - '16'\n            - '2'\n        weight: 26\n  containers:\n  -\
    \ image: nginx:1.27\n    name: c0\n    resources:\n      requests:\n        cpu:\
    \ 1500m\n  initContainers:\n  - image: busybox:1.36\n    name: init0\n    resources:\n\
    \      requests:\n        cpu: '3'\n        memory: 5Gi\n    restartPolicy: Always\n\
    \  - image: busybox:1.36\n    name: init1\n    resources:\n      requests:\n \
    \       cpu: '0.3'\n        memory: 129e6\n  tolerations:\n  - key: team\n   \
    \ value: y\n  - key: spot\n    operator: Exists\n  - key: team\n    value: y\n\
    \  topologySpreadConstraints:\n  - labelSelector:\n      matchLabels:\n      \
    \  app: db\n    matchLabelKeys:\n    - track\n    maxSkew: 2\n    topologyKey:\
    \ rack\n    whenUnsatisfiable: DoNotSchedule\n"
  quoted.yaml: "apiVersion: v1\nkind: Pod\nmetadata:\n  labels:\n    app: cache\n\
    \  name: new\n  namespace: default\nspec:\n  affinity:\n    nodeAffinity:\n  \
    \    preferredDuringSchedulingIgnoredDuringExecution:\n      - preference:\n \
    \         matchExpressions:\n          - key: cores\n            operator: NotIn\n\
    \            values:\n            - '8'\n            - '2'\n          - key: kubernetes.io/hostname\n\
    \            operator: Exists\n        weight: 79\n      - preference:\n     \
    \     matchExpressions:\n          - key: cores\n            operator: Lt\n  \
    \          values:\n            - '16'\n          - key: cores\n            operator:\
    \ In\n            values:\n            - '16'\n            - '2'\n        weight:\
    \ 26\n  containers:\n  - image: nginx:1.27\n    name: c0\n    resources:\n   \
    \   requests:\n        cpu: 1500m\n  initContainers:\n  - image: busybox:1.36\n\
    \    name: init0\n    resources:\n      requests:\n        cpu: '3'\n        memory:\
    \ 5Gi\n    restartPolicy: Always\n  - image: busybox:1.36\n    name: init1\n \
    \   resources:\n      requests:\n        cpu: '0.3'\n        memory: 129e6\n \
    \ tolerations:\n  - key: team\n    value: \"y\"\n  - key: spot\n    operator:\
    \ Exists\n  - key: team\n    value: \"y\"\n  topologySpreadConstraints:\n  - labelSelector:\n\
    \      matchLabels:\n        app: db\n    matchLabelKeys:\n    - track\n    maxSkew:\
    \ 2\n    topologyKey: rack\n    whenUnsatisfiable: DoNotSchedule\n"
steps:
- kubectl apply -f pod.yaml
- kubectl apply -f quoted.yaml
