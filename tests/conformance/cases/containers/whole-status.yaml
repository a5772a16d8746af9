version: 2
title: A pod's whole status, while it waits, runs and has finished
nodes:
- name: node01
  cpu: 2
files:
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
      labels: {app: app}
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      initContainers: [{name: setup, image: "busybox:1.36", command: ["true"], envFrom: [{configMapRef: {name: settings}}], resources: {requests: {cpu: 50m}}}]
      containers:
      - name: main
        image: "busybox:1.36"
        command: [sh, -c, 'until [ -f /work/done ]; do sleep 1; done']
        resources: {requests: {cpu: 100m}}
        volumeMounts: [{name: work, mountPath: /work}, {name: work, mountPath: /copy, readOnly: true}]
      volumes: [{name: work, emptyDir: {}}]
steps:
- kubectl apply -f p.yaml && kubectl wait pod/app --for=jsonpath='{.status.initContainerStatuses[0].state.waiting.reason}'=CreateContainerConfigError --timeout=150s
- kubectl get pod app -o yaml | sed -n '/^status:/,$p' | sed 's/[0-9a-f]\{64\}/ID/'
- kubectl create configmap settings && kubectl wait pod/app --for=condition=Ready --timeout=150s
- kubectl get pod app -o yaml | sed -n '/^status:/,$p' | sed 's/[0-9a-f]\{64\}/ID/'
- kubectl exec app -c main -- touch /work/done && kubectl wait pod/app --for=jsonpath='{.status.phase}'=Succeeded --timeout=150s && sleep 5
- kubectl get pod app -o yaml | sed -n '/^status:/,$p' | sed 's/[0-9a-f]\{64\}/ID/'
