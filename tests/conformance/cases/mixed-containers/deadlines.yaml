version: 2
title: A pod and a Job that run past their deadlines
nodes:
- name: node01
  cpu: 2
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: late
    spec:
      terminationGracePeriodSeconds: 1
      activeDeadlineSeconds: 12
      containers:
      - name: main
        image: busybox:1.36
        command:
        - sh
        - -c
        - sleep 3600
  job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: slow
    spec:
      activeDeadlineSeconds: 12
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
            - sleep 3600
steps:
- kubectl apply -f pod.yaml && kubectl wait pod/late --for=jsonpath='{.status.phase}'=Failed --timeout=100s && sleep 8
- 'kubectl get pod late -o jsonpath=''{.status.reason}: {.status.message}{"\n"}'''
- kubectl get events --field-selector involvedObject.name=late,reason=DeadlineExceeded -o jsonpath='{.items[0].type} {.items[0].message}{"\n"}'
- kubectl get pod late -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}{"\n"}'
- kubectl apply -f job.yaml && kubectl wait job/slow --for=condition=Failed --timeout=100s && sleep 8
- kubectl get job slow -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}{"\n"}'
- kubectl get pods -l job-name=slow
