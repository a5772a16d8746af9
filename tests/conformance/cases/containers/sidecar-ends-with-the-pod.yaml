version: 2
title: A sidecar starts first, is restarted, and is stopped when the work is done
nodes:
- name: node01
  cpu: 2
files:
  app.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
      labels: {app: app}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 3
      initContainers:
      - name: proxy
        image: "busybox:1.36"
        restartPolicy: Always
        command: [sh, -c, 'until [ -f /tmp/quit ]; do sleep 1; done; exit 2']
        startupProbe: {exec: {command: [test, -f, /work/up]}, periodSeconds: 2, failureThreshold: 100}
        volumeMounts: [{name: work, mountPath: /work}]
      containers: [{name: main, image: "busybox:1.36", command: [sh, -c, 'until [ -f /tmp/done ]; do sleep 1; done']}]
      volumes: [{name: work, emptyDir: {}}]
steps:
- kubectl apply -f app.yaml && kubectl wait pod/app --for=jsonpath='{.status.initContainerStatuses[0].state.running}' --timeout=150s
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod app -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl exec app -c proxy -- touch /work/up && kubectl wait pod/app --for=condition=Ready --timeout=150s
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl exec app -c proxy -- touch /tmp/quit && kubectl wait pod/app --for=jsonpath='{.status.initContainerStatuses[0].restartCount}'=1 --timeout=150s && sleep 5 && kubectl wait pod/app --for=condition=Ready --timeout=150s
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod app -o jsonpath='{.status.initContainerStatuses[0].lastState.terminated.exitCode}{"\n"}'
- kubectl exec app -c main -- touch /tmp/done && kubectl wait pod/app --for=jsonpath='{.status.phase}'=Succeeded --timeout=150s && sleep 5
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod app -o jsonpath='{.status.initContainerStatuses[0].state.terminated.exitCode} {.status.initContainerStatuses[0].ready} {.status.initContainerStatuses[0].started}{"\n"}'
- kubectl get events --field-selector involvedObject.name=app,reason=Killing -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl get pod app -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
