version: 2
title: An init container polls until a mounted ConfigMap says go
nodes:
- name: node01
  cpu: 2
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
    spec:
      terminationGracePeriodSeconds: 1
      initContainers:
      - name: wait
        image: busybox:1.36
        command:
        - sh
        - -c
        - echo waiting; until [ -f /flags/go ]; do sleep 2; done; cp /flags/go /work/seen; echo done
        volumeMounts:
        - name: work
          mountPath: /work
        - name: flags
          mountPath: /flags
      volumes:
      - name: work
        emptyDir: {}
      - name: flags
        configMap:
          name: flags
          optional: true
      containers:
      - name: main
        image: busybox:1.36
        command:
        - sh
        - -c
        - cat /work/seen; sleep 3600
        volumeMounts:
        - name: work
          mountPath: /work
steps:
- kubectl apply -f pod.yaml && sleep 20
- kubectl get pod app --no-headers | awk '{print $2, $3}'
- kubectl logs app
- kubectl logs app -c wait
- kubectl get pod app -o jsonpath='{.status.conditions[?(@.type=="Initialized")].message}{"\n"}'
- kubectl create configmap flags --from-literal=go=now && kubectl annotate pod app nudge=1 && kubectl wait pod/app --for=condition=Ready --timeout=100s && sleep 2
- kubectl logs app -c wait
- kubectl logs app -c main
