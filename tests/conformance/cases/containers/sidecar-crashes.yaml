version: 2
title: A sidecar that crashes keeps its pod unready, and sidecars stop last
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
      initContainers:
      - name: proxy
        image: "busybox:1.36"
        restartPolicy: Always
        command: [sh, -c, 'until [ -f /work/quit ]; do sleep 1; done; exit 2']
        volumeMounts: [{name: work, mountPath: /work}]
      containers: [{name: main, image: "nginx:1.27"}]
      volumes: [{name: work, emptyDir: {}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: order
      labels: {app: order}
    spec:
      terminationGracePeriodSeconds: 60
      initContainers: [{name: proxy, image: "nginx:1.27", restartPolicy: Always}]
      containers: [{name: main, image: "busybox:1.36", command: [sleep, "3600"]}]
steps:
- kubectl apply -f p.yaml && kubectl wait pod/app pod/order --for=condition=Ready --timeout=150s
- kubectl exec app -c proxy -- touch /work/quit && kubectl wait pod/app --for=jsonpath='{.status.initContainerStatuses[0].restartCount}'=2 --timeout=150s && kubectl wait pod/app --for=jsonpath='{.status.initContainerStatuses[0].state.waiting.reason}'=CrashLoopBackOff --timeout=150s && kubectl get pods app --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod app -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl delete pod order --wait=false && sleep 10
- kubectl get pods order --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl exec order -c main -- wget -qO- 127.0.0.1 | grep -o 'Welcome to nginx' | head -1
- kubectl get events --field-selector involvedObject.name=order,reason=Killing -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl delete pod order --grace-period=1
- kubectl get pods -o name
