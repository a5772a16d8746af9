version: 2
title: A startup probe shields a slow starter from its liveness probe
nodes:
- name: node01
  cpu: 2
files:
  pods.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: shielded
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: main
        image: busybox:1.36
        command:
        - sh
        - -c
        - sleep 15; touch /tmp/up; sleep 3600
        startupProbe:
          exec:
            command:
            - cat
            - /tmp/up
          periodSeconds: 2
          failureThreshold: 30
        livenessProbe:
          exec:
            command:
            - cat
            - /tmp/up
          periodSeconds: 2
          failureThreshold: 1
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: hasty
    spec:
      terminationGracePeriodSeconds: 1
      restartPolicy: Never
      containers:
      - name: main
        image: busybox:1.36
        command:
        - sh
        - -c
        - sleep 60; touch /tmp/up; sleep 3600
        startupProbe:
          exec:
            command:
            - cat
            - /tmp/up
          periodSeconds: 2
          failureThreshold: 2
steps:
- kubectl apply -f pods.yaml && kubectl wait pod/shielded --for=condition=Ready --timeout=100s && kubectl wait pod/hasty --for=jsonpath='{.status.phase}'=Failed --timeout=100s
- kubectl get pod shielded -o jsonpath='{.status.containerStatuses[0].started} {.status.containerStatuses[0].restartCount}{"\n"}'
- kubectl get events --field-selector involvedObject.name=shielded,reason=Unhealthy -o jsonpath='{.items[0].type} {.items[0].message}{"\n"}'
- kubectl get events --field-selector involvedObject.name=hasty,reason=Killing -o jsonpath='{.items[0].type} {.items[0].message}{"\n"}'
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
