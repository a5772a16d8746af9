version: 1
title: A Job is drained, preempted and replaced
nodes:
- name: node01
  cpu: 8
  memory: 16Gi
- name: node02
  cpu: 4
  memory: 8Gi
objects:
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: high
  value: 1000
files:
  j.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: work
    spec:
      parallelism: 2
      backoffLimit: 1
      template:
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests:
                cpu: '3'
          restartPolicy: Never
  u.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: urgent
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            cpu: '8'
      priorityClassName: high
  c.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: nightly
    spec:
      schedule: 0 3 * * *
      jobTemplate:
        spec:
          template:
            spec:
              containers:
              - name: main
                image: nginx:1.27
              restartPolicy: OnFailure
steps:
- kubectl apply -f j.yaml -f c.yaml
- kubectl create job manual --from=cronjob/nightly
- kubectl create pdb work --selector=job-name=work --min-available=1
- kubectl get pdb
- kubectl delete cronjob nightly
- kubectl drain node02 --timeout=3s
- kubectl get job work -o jsonpath='{.status.active} {.status.failed} {.status.ready}'
- kubectl apply -f u.yaml
- kubectl get jobs
- kubectl get job work -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
