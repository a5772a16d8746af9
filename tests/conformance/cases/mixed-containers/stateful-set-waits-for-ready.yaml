version: 2
title: A StatefulSet makes its next pod only when the one before is ready
nodes:
- name: node01
  cpu: 2
files:
  db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
    spec:
      replicas: 3
      serviceName: db
      selector:
        matchLabels:
          app: db
      template:
        metadata:
          labels:
            app: db
        spec:
          terminationGracePeriodSeconds: 1
          containers:
          - name: main
            image: busybox:1.36
            command:
            - sh
            - -c
            - sleep 3600
            readinessProbe:
              exec:
                command:
                - test
                - -f
                - /tmp/ready
              periodSeconds: 2
steps:
- kubectl apply -f db.yaml && sleep 20
- kubectl get pods --no-headers | awk '{print $1, $2, $3}'
- kubectl exec db-0 -- touch /tmp/ready && sleep 15
- kubectl get pods --no-headers | awk '{print $1, $2, $3}'
- kubectl exec db-1 -- hostname
- kubectl get sts db --no-headers | awk '{print $2}'
