version: 1
title: A StatefulSet updates from the top down to its partition, and stops at a pod that cannot start
nodes:
- {name: node01}
files:
  db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      serviceName: db
      updateStrategy: {rollingUpdate: {partition: 2}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f db.yaml
- kubectl set image statefulset/db main=nginx:1.28
- kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image,NODE:.spec.nodeName
- kubectl get sts db -o jsonpath='{.status}'
- kubectl delete pod db-0 --wait=false
- kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image,NODE:.spec.nodeName
- kubectl patch sts db -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}'
- kubectl rollout status statefulset/db
- kubectl get sts db -o jsonpath='{.status}'
- kubectl set resources statefulset db --requests=cpu=6
- kubectl rollout undo statefulset/db
- kubectl get sts db
- kubectl delete pod db-2 --wait=false
- kubectl rollout history statefulset/db
- kubectl get pod db-2 -o jsonpath='{.metadata.labels} {.metadata.generateName} {.spec.hostname} {.spec.subdomain}'
- kubectl get events --field-selector involvedObject.kind=StatefulSet -o custom-columns=REASON:.reason,MESSAGE:.message --no-headers | sort
