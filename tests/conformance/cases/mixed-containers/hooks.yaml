version: 2
title: postStart writes a page, preStop leaves a note, and a failing hook kills its container
nodes:
- name: node01
  cpu: 2
files:
  good.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: hooked
    spec:
      terminationGracePeriodSeconds: 10
      volumes:
      - name: notes
        hostPath:
          path: /tmp/hook-notes
          type: DirectoryOrCreate
      containers:
      - name: web
        image: nginx:1.27
        lifecycle:
          postStart:
            exec:
              command:
              - sh
              - -c
              - echo hooked > /usr/share/nginx/html/index.html
          preStop:
            exec:
              command:
              - sh
              - -c
              - echo bye > /notes/stop
        volumeMounts:
        - name: notes
          mountPath: /notes
  reader.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: reader
    spec:
      terminationGracePeriodSeconds: 1
      volumes:
      - name: notes
        hostPath:
          path: /tmp/hook-notes
      restartPolicy: Never
      containers:
      - name: main
        image: busybox:1.36
        command:
        - sh
        - -c
        - cat /notes/stop
        volumeMounts:
        - name: notes
          mountPath: /notes
  bad.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: bad
    spec:
      terminationGracePeriodSeconds: 1
      restartPolicy: Never
      containers:
      - name: main
        image: busybox:1.36
        command:
        - sh
        - -c
        - sleep 3600
        lifecycle:
          postStart:
            exec:
              command:
              - sh
              - -c
              - exit 7
steps:
- kubectl apply -f good.yaml && kubectl wait pod/hooked --for=condition=Ready --timeout=100s
- kubectl exec hooked -- cat /usr/share/nginx/html/index.html
- kubectl delete pod hooked
- kubectl apply -f reader.yaml && kubectl wait pod/reader --for=jsonpath='{.status.phase}'=Succeeded --timeout=100s
- kubectl logs reader
- kubectl apply -f bad.yaml && kubectl wait pod/bad --for=jsonpath='{.status.phase}'=Failed --timeout=100s
- kubectl get events --field-selector involvedObject.name=bad,reason=FailedPostStartHook -o jsonpath='{.items[0].type} {.items[0].message}{"\n"}'
- kubectl get pod bad -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}{"\n"}'
