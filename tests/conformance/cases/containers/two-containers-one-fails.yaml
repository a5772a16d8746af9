version: 2
title: One container of two fails its probe, cannot be pulled, or ends
nodes:
- name: node01
  cpu: 2
files:
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: probe
      labels: {app: probe}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
      - {name: web, image: "nginx:1.27"}
      - {name: agent, image: "busybox:1.36", command: [sleep, "3600"], livenessProbe: {exec: {command: ["false"]}, periodSeconds: 2}}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: pull
      labels: {app: pull}
    spec:
      containers:
      - {name: web, image: "nginx:1.27"}
      - {name: agent, image: "busybox:1.366"}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: loop
      labels: {app: loop}
    spec:
      restartPolicy: OnFailure
      containers:
      - {name: zebra, image: "busybox:1.36", command: ["true"]}
      - {name: ant, image: "busybox:1.36", command: ["false"]}
steps:
- kubectl apply -f p.yaml && kubectl wait pod/probe --for=jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}'=137 --timeout=150s && kubectl wait pod/pull --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=ImagePullBackOff --timeout=150s && kubectl get pods pull --no-headers | awk '{print $1, $2, $3}'
- kubectl get pods probe --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get events --field-selector involvedObject.name=probe,reason=Killing -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl get pod pull -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl wait pod/loop --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CrashLoopBackOff --timeout=150s && kubectl get pods loop --no-headers | awk '{print $1, $2, $3}'
- kubectl get pod loop -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl delete pods --all
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
