version: 2
title: A Job completes beside a sidecar, and never beside a second container
nodes:
- name: node01
  cpu: 2
files:
  with.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: with
    spec:
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 1
          volumes:
          - name: work
            emptyDir: {}
          initContainers:
          - name: ship
            image: busybox:1.36
            command:
            - sh
            - -c
            - touch /work/out; tail -f /work/out
            restartPolicy: Always
            volumeMounts:
            - name: work
              mountPath: /work
          containers:
          - name: main
            image: busybox:1.36
            command:
            - sh
            - -c
            - sleep 3; echo result >> /work/out; sleep 4
            volumeMounts:
            - name: work
              mountPath: /work
  without.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: without
    spec:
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
            - echo result
          - name: ship
            image: busybox:1.36
            command:
            - sh
            - -c
            - sleep 3600
steps:
- kubectl apply -f with.yaml && kubectl wait job/with --for=condition=Complete --timeout=100s
- kubectl logs job/with -c ship
- kubectl get pods -l job-name=with -o jsonpath='{.items[0].status.phase} {.items[0].status.initContainerStatuses[0].state.terminated.exitCode}{"\n"}'
- kubectl apply -f without.yaml && sleep 25
- kubectl get pods --no-headers | awk '{print $2, $3}'
- kubectl get jobs --no-headers | awk '{print $1, $2, $3}'
