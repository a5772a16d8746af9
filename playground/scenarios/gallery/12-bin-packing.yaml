version: 2
title: Pack nodes instead of spreading
description: >-
  With the MostAllocated strategy the fullest node that fits wins, which leaves whole nodes free to switch off.
scheduler:
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
    - pluginConfig:
        - name: NodeResourcesFit
          args:
            scoringStrategy:
              type: MostAllocated
              resources: [{name: cpu, weight: 1}, {name: memory, weight: 1}]
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1}
  - {name: worker-2}
  - {name: worker-3}
objects:
  - apiVersion: v1
    kind: Pod
    metadata: {name: api, labels: {app: api}}
    spec:
      nodeName: worker-2
      containers: [{name: api, image: nginx, resources: {requests: {cpu: 1, memory: 2Gi}}}]
files:
  jobs.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: render
    spec:
      parallelism: 5
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: render
            image: busybox
            command: [sleep, "3600"]
            resources:
              requests: {cpu: 1, memory: 2Gi}
steps:
  - kubectl apply -f jobs.yaml
