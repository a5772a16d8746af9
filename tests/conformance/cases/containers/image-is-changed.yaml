version: 2
title: Changing a running pod's image restarts its container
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
      containers: [{name: main, image: "nginx:1.27"}]
steps:
- kubectl apply -f app.yaml && kubectl wait pod/app --for=condition=Ready --timeout=150s
- kubectl set image pod/app main=nginx:1.28 && kubectl wait pod/app --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 --timeout=150s && kubectl wait pod/app --for=condition=Ready --timeout=150s
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod app -o jsonpath='{.status.containerStatuses[0].lastState.terminated.reason} {.status.observedGeneration}{"\n"}'
- kubectl get events --field-selector involvedObject.name=app,reason=Killing -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl set image pod/app main=nginx:1.277 && kubectl wait pod/app --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=ImagePullBackOff --timeout=150s
- kubectl get pod app -o jsonpath='{.status.phase} {.status.containerStatuses[0].restartCount} {.status.containerStatuses[0].lastState.terminated.reason} {.status.containerStatuses[0].ready}{"\n"}'
- kubectl get pod app -o jsonpath='{.status.containerStatuses[0].state.waiting.message}{"\n"}'
- kubectl set image pod/app main=nginx:1.27 && kubectl wait pod/app --for=condition=Ready --timeout=150s
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
