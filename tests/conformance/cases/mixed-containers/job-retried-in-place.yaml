version: 2
title: OnFailure restarts the container in its pod, where an emptyDir remembers
nodes:
- name: node01
  cpu: 2
files:
  job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: retry
    spec:
      template:
        spec:
          restartPolicy: OnFailure
          terminationGracePeriodSeconds: 1
          volumes:
          - name: work
            emptyDir: {}
          containers:
          - name: main
            image: busybox:1.36
            command:
            - sh
            - -c
            - if [ -f /work/tried ]; then echo second; else touch /work/tried; echo first; exit 3; fi
            volumeMounts:
            - name: work
              mountPath: /work
  hopeless.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: hopeless
    spec:
      backoffLimit: 1
      template:
        spec:
          restartPolicy: OnFailure
          terminationGracePeriodSeconds: 1
          containers:
          - name: main
            image: busybox:1.36
            command:
            - sh
            - -c
            - exit 1
steps:
- kubectl apply -f job.yaml && kubectl wait job/retry --for=condition=Complete --timeout=100s
- kubectl logs job/retry
- kubectl get pods -o jsonpath='{.items[0].status.containerStatuses[0].restartCount}{"\n"}'
- kubectl get job retry -o jsonpath='{.status.succeeded} {.status.failed}{"\n"}'
- kubectl apply -f hopeless.yaml && kubectl wait job/hopeless --for=condition=Failed --timeout=100s && sleep 10
- kubectl get job hopeless -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}{"\n"}'
- kubectl get pods -l job-name=hopeless
