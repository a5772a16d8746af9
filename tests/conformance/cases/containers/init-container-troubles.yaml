version: 2
title: An init container that cannot be pulled, configured or kept up
nodes:
- name: node01
  cpu: 2
files:
  pods.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: pull
      labels: {app: pull}
    spec:
      initContainers: [{name: setup, image: "busybox:1.366", command: ["true"]}]
      containers: [{name: main, image: "nginx:1.27"}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: config
      labels: {app: config}
    spec:
      initContainers: [{name: setup, image: "busybox:1.36", command: ["true"], envFrom: [{secretRef: {name: db}}]}]
      containers: [{name: main, image: "nginx:1.27"}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: root
      labels: {app: root}
    spec:
      securityContext: {runAsNonRoot: true}
      containers: [{name: main, image: "nginx:1.27"}]
  loop.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: loop
      labels: {app: loop}
    spec:
      initContainers:
      - name: setup
        image: "busybox:1.36"
        command: [sh, -c, 'echo x >> /work/tries; test $(wc -l < /work/tries) -ge 4']
        volumeMounts: [{name: work, mountPath: /work}]
      containers: [{name: main, image: "nginx:1.27"}]
      volumes: [{name: work, emptyDir: {}}]
steps:
- kubectl apply -f pods.yaml && kubectl wait pod/pull --for=jsonpath='{.status.initContainerStatuses[0].state.waiting.reason}'=ImagePullBackOff --timeout=150s && kubectl wait pod/root --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CreateContainerConfigError --timeout=150s
- kubectl get pods config root --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod root -o jsonpath='{.status.containerStatuses[0].state.waiting.message}{"\n"}'
- kubectl get pod config -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl apply -f loop.yaml && kubectl wait pod/loop --for=jsonpath='{.status.initContainerStatuses[0].restartCount}'=2 --timeout=150s && kubectl wait pod/loop --for=jsonpath='{.status.initContainerStatuses[0].state.waiting.reason}'=CrashLoopBackOff --timeout=150s && kubectl get pods loop --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl wait pod/loop --for=condition=Ready --timeout=150s
- kubectl get pods loop --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod loop -o jsonpath='{.status.initContainerStatuses[0].restartCount} {.status.initContainerStatuses[0].lastState.terminated.exitCode}{"\n"}'
- kubectl create secret generic db && kubectl wait pod/config --for=condition=Ready --timeout=150s
