version: 1
title: A DaemonSet rolls one node at a time, surges, or waits for deletions
nodes:
- {name: node01}
- {name: node02}
- {name: node03}
files:
  agent.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers:
          - {name: main, image: "nginx:1.27", resources: {requests: {cpu: 1}}}
steps:
- kubectl apply -f agent.yaml
- kubectl get ds agent -o jsonpath='{.status} {.metadata.annotations.deprecated\.daemonset\.template\.generation}'
- kubectl patch ds agent -p '{"spec":{"updateStrategy":{"type":"OnDelete"}}}'
- kubectl set image ds/agent main=nginx:1.28
- kubectl delete pod --field-selector spec.nodeName=node02
- kubectl get ds agent
- kubectl patch ds agent -p '{"spec":{"updateStrategy":{"type":"RollingUpdate","rollingUpdate":{"maxSurge":1,"maxUnavailable":0}}}}'
- kubectl get ds agent
- kubectl get pods --field-selector spec.nodeName=node01 -o jsonpath='{.items[0].metadata.labels.pod-template-generation} {.items[0].spec.tolerations}'
- kubectl rollout undo ds/agent
- kubectl rollout history ds/agent
- kubectl get controllerrevisions --sort-by=.revision -o custom-columns=NAME:.metadata.name,REVISION:.revision,APP:.metadata.labels.app
- kubectl patch ds agent -p '{"spec":{"updateStrategy":{"rollingUpdate":{"maxSurge":"100%"}},"template":{"spec":{"containers":[{"name":"main","resources":{"requests":{"cpu":"3500m"}}}]}}}}'
- kubectl get ds agent
- kubectl delete ds agent
