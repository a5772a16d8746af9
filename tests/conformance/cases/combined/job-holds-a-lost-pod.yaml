version: 1
title: A Job holds a deleted pod until it may replace it
nodes:
- name: node01
  cpu: 8
  memory: 16Gi
- name: node02
  cpu: 4
  memory: 8Gi
files:
  j.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: work
    spec:
      parallelism: 2
      template:
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests:
                cpu: '3'
          restartPolicy: Never
steps:
- kubectl apply -f j.yaml
- kubectl get pods -o jsonpath='{.items[*].metadata.finalizers}'
- kubectl delete pod --field-selector spec.nodeName=node02 && sleep 2
- kubectl get job work -o jsonpath='{.status.active}/{.status.failed}/{.status.ready}'
- kubectl delete job work --cascade=orphan && sleep 2
- kubectl get pods -o jsonpath='{.items[*].metadata.finalizers}'
- kubectl delete pods --all
