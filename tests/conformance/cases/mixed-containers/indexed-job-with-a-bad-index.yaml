version: 2
title: One index fails for good while the others complete
nodes:
- name: node01
  cpu: 2
files:
  job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: shards
    spec:
      completions: 4
      parallelism: 4
      completionMode: Indexed
      backoffLimitPerIndex: 0
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 1
          containers:
          - name: main
            image: busybox:1.36
            command:
            - sh
            - -c
            - echo "shard $JOB_COMPLETION_INDEX on $(hostname)"; [ "$JOB_COMPLETION_INDEX" != 2 ]
steps:
- kubectl apply -f job.yaml && kubectl wait job/shards --for=condition=Failed --timeout=100s
- kubectl get job shards -o jsonpath='{.status.completedIndexes} / {.status.failedIndexes} / {.status.succeeded} {.status.failed}{"\n"}'
- kubectl get job shards -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}{"\n"}'
- kubectl logs -l job-name=shards | sort
- kubectl get jobs --no-headers | awk '{print $1, $2, $3}'
