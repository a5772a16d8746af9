version: 2
title: Too many failed indexes, a deleted pod, an ignored exit code and a deadline
nodes:
- name: node01
  cpu: 2
files:
  jobs.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: most}
    spec:
      completions: 4
      parallelism: 1
      completionMode: Indexed
      backoffLimitPerIndex: 0
      maxFailedIndexes: 1
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: "busybox:1.36", command: ["false"]}]
    ---
    apiVersion: batch/v1
    kind: Job
    metadata: {name: late}
    spec:
      activeDeadlineSeconds: 20
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 5
          containers: [{name: main, image: "busybox:1.36", command: [sleep, "3600"]}]
    ---
    apiVersion: batch/v1
    kind: Job
    metadata: {name: queue}
    spec:
      parallelism: 2
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: "busybox:1.36", command: [sleep, "3"]}]
  killed.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: killed}
    spec:
      podFailurePolicy:
        rules: [{action: FailJob, onExitCodes: {operator: In, values: [137]}}]
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 20
          containers: [{name: main, image: "busybox:1.36", command: [sleep, "3600"]}]
steps:
- kubectl apply -f jobs.yaml && kubectl wait job/most job/late --for=condition=Failed --timeout=200s && kubectl wait job/queue --for=condition=Complete --timeout=100s && sleep 10
- kubectl get jobs -o jsonpath='{range .items[*]}{.metadata.name} succeeded={.status.succeeded} failed={.status.failed} lost={.status.failedIndexes}{"\n"}{range .status.conditions[*]}{.type} {.reason} {.message}{"\n"}{end}{end}'
- kubectl describe job queue | grep -E '^(Completions|Duration|Pods St)'; kubectl delete -f jobs.yaml --cascade=foreground
- kubectl apply -f killed.yaml && sleep 5 && kubectl wait pod -l job-name=killed --for=condition=Ready --timeout=100s
- kubectl delete pod -l job-name=killed --wait=false && sleep 3 && kubectl get job killed -o jsonpath='active={.status.active} terminating={.status.terminating} failed={.status.failed}{"\n"}'
- kubectl wait job/killed --for=condition=Failed --timeout=100s && sleep 5 && kubectl get job killed -o jsonpath='{.status.failed} {.status.conditions[1].message}{"\n"}'
