version: 1
title: A Job counts deleted pods as failures, and gives up at its limit or its deadline
nodes:
- {name: node01}
files:
  indexed.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: indexed}
    spec:
      completions: 3
      parallelism: 2
      completionMode: Indexed
      template:
        metadata: {labels: {app: indexed}}
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: "nginx:1.27"}
  brittle.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: brittle}
    spec:
      backoffLimit: 0
      template:
        metadata: {labels: {app: brittle}}
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: "nginx:1.27"}
  late.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: late}
    spec:
      activeDeadlineSeconds: 6
      template:
        metadata: {labels: {app: late}}
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: "nginx:1.27"}
steps:
- kubectl apply -f indexed.yaml
- kubectl get pods -o custom-columns='HOST:.spec.hostname,INDEX:.metadata.labels.batch\.kubernetes\.io/job-completion-index,ENV:.spec.containers[0].env[0].name'
- kubectl patch job indexed -p '{"spec":{"suspend":true}}'
- kubectl get job indexed -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl get job indexed -o jsonpath='{.status.failed}/{.status.active}/{.status.ready}'
- kubectl patch job indexed -p '{"spec":{"suspend":false}}'
- kubectl get job indexed -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl apply -f brittle.yaml
- kubectl delete pod -l app=brittle
- sleep 2
- kubectl get job brittle -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl get job brittle -o jsonpath='{.status.failed}/{.status.active}/{.status.ready}/{.status.terminating}/{.status.uncountedTerminatedPods}'
- kubectl delete job indexed
- kubectl apply -f late.yaml
- sleep 8
- kubectl get job late -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl get jobs -o custom-columns=NAME:.metadata.name,FAILED:.status.failed
- kubectl get events --field-selector involvedObject.kind=Job -o custom-columns=REASON:.reason,MESSAGE:.message --no-headers | sort | grep -v SuccessfulCreate | grep -v SuccessfulDelete
