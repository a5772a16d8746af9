version: 2
title: Limits for each index, a success policy, restarts in place and a time to live
nodes:
- name: node01
  cpu: 2
files:
  jobs.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: each}
    spec:
      completions: 3
      parallelism: 3
      completionMode: Indexed
      backoffLimitPerIndex: 1
      podFailurePolicy:
        rules: [{action: FailIndex, onExitCodes: {containerName: main, operator: In, values: [2]}}]
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: "busybox:1.36", command: [sh, -c, 'exit $JOB_COMPLETION_INDEX']}]
    ---
    apiVersion: batch/v1
    kind: Job
    metadata: {name: leader}
    spec:
      completions: 2
      parallelism: 2
      completionMode: Indexed
      successPolicy: {rules: [{succeededIndexes: "0"}]}
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 2
          containers: [{name: main, image: "busybox:1.36", command: [sh, -c, 'sleep ${JOB_COMPLETION_INDEX}005']}]
    ---
    apiVersion: batch/v1
    kind: Job
    metadata: {name: again}
    spec:
      backoffLimit: 2
      template:
        spec:
          restartPolicy: OnFailure
          containers: [{name: main, image: "busybox:1.36", command: [sh, -c, 'exit 1']}]
    ---
    apiVersion: batch/v1
    kind: Job
    metadata: {name: fatal}
    spec:
      podFailurePolicy:
        rules: [{action: FailJob, onExitCodes: {operator: NotIn, values: [1]}}]
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: "busybox:1.36", command: [sh, -c, 'exit 42']}]
    ---
    apiVersion: batch/v1
    kind: Job
    metadata: {name: brief}
    spec:
      ttlSecondsAfterFinished: 5
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: "busybox:1.36", command: ["true"]}]
steps:
- kubectl apply -f jobs.yaml && kubectl wait job/each job/again job/fatal --for=condition=Failed --timeout=200s && kubectl wait job/leader --for=condition=Complete --timeout=100s && sleep 15
- kubectl get jobs --no-headers | awk '{print $1, $2, $3}'
- kubectl get jobs -o jsonpath='{range .items[*]}{.metadata.name} succeeded={.status.succeeded} failed={.status.failed} done={.status.completedIndexes} lost={.status.failedIndexes}{"\n"}{range .status.conditions[*]}{.type} {.reason} {.message}{"\n"}{end}{end}'
- kubectl get pods -l job-name=each -o jsonpath='{range .items[*]}{.metadata.annotations}{"\n"}{end}' | sort
- kubectl describe job each | grep -E '^(Parall|Compl.*(ons|Mode|Indexes)|Backoff|Max|Pods St|Failed)'
- kubectl get events --field-selector involvedObject.kind=Job --no-headers -o custom-columns=A:.involvedObject.name,T:.type,R:.reason,M:.message | sort
