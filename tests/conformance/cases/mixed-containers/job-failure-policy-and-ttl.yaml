version: 2
title: An exit code fails a Job at once, and its time to live removes it
nodes:
- name: node01
  cpu: 2
files:
  job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: strict
    spec:
      backoffLimit: 6
      ttlSecondsAfterFinished: 25
      podFailurePolicy:
        rules:
        - action: FailJob
          onExitCodes:
            containerName: main
            operator: In
            values:
            - 42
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
            - echo bad input; exit 42
steps:
- kubectl apply -f job.yaml && kubectl wait job/strict --for=condition=Failed --timeout=100s
- kubectl get job strict -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}{"\n"}'
- kubectl get job strict -o jsonpath='{.status.failed}{"\n"}'
- sleep 40
- kubectl get jobs,pods
