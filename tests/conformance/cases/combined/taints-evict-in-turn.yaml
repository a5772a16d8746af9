version: 1
title: Tolerations run out in turn, a lifted taint cancels an eviction, and node taints are put right
nodes:
- {name: node01}
- {name: node02, unschedulable: true}
files:
  db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      serviceName: db
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          tolerations: [{key: repair, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - {weight: 100, preference: {matchFields: [{key: metadata.name, operator: In, values: [node02]}]}}
          containers:
          - {name: main, image: "nginx:1.27"}
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          tolerations: [{key: repair, operator: Exists, effect: NoExecute, tolerationSeconds: 600}]
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f db.yaml -f web.yaml
- kubectl uncordon node02
- kubectl taint node node01 repair=yes:NoExecute
- sleep 6
- kubectl taint node node01 repair-
- kubectl get events --field-selector reason=TaintManagerEviction -o custom-columns=MESSAGE:.message --no-headers | sort
- kubectl taint node node01 node.kubernetes.io/disk-pressure:NoSchedule
- kubectl cordon node02
- kubectl taint node node02 node.kubernetes.io/unschedulable-
- kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key
- kubectl label node node01 beta.kubernetes.io/os-
- kubectl get node node01 --show-labels
- kubectl delete node node01
- kubectl get deployment web
- kubectl delete pod -l app=web
