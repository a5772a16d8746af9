version: 2
title: A Job with a sidecar completes, and one that restarts in place fails at its limit
nodes:
- name: node01
  cpu: 2
files:
  jobs.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: fetch}
    spec:
      template:
        spec:
          restartPolicy: Never
          initContainers: [{name: web, image: "nginx:1.27", restartPolicy: Always, startupProbe: {httpGet: {port: 80}, periodSeconds: 2, failureThreshold: 20}}]
          containers: [{name: main, image: "busybox:1.36", command: [sh, -c, 'wget -qO- 127.0.0.1 | grep -q nginx && echo fetched']}]
  retry.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: retry}
    spec:
      backoffLimit: 2
      template:
        spec:
          restartPolicy: OnFailure
          containers: [{name: main, image: "busybox:1.36", command: ["false"]}]
steps:
- kubectl apply -f jobs.yaml && kubectl wait job/fetch --for=condition=Complete --timeout=150s
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl logs job/fetch -c main
- kubectl apply -f retry.yaml && kubectl wait job/retry --for=condition=Failed --timeout=150s && sleep 5
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get job retry -o jsonpath='{.status.failed} {.status.conditions[*].reason}{"\n"}'
