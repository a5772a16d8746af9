version: 2
title: OnFailure restarts a container until it succeeds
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
      restartPolicy: OnFailure
      containers:
      - name: main
        image: "busybox:1.36"
        command: [sh, -c, 'echo x >> /work/tries; wc -l < /work/tries; test $(wc -l < /work/tries) -ge 3']
        volumeMounts: [{name: work, mountPath: /work}]
      volumes: [{name: work, emptyDir: {}}]
  mixed.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: mixed
      labels: {app: mixed}
    spec:
      restartPolicy: Never
      containers:
      - {name: done, image: "busybox:1.36", command: ["true"]}
      - {name: web, image: "nginx:1.27"}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: failed
      labels: {app: failed}
    spec:
      restartPolicy: Never
      containers:
      - {name: done, image: "busybox:1.36", command: ["true"]}
      - {name: broken, image: "busybox:1.36", command: [sh, -c, 'echo disk is full > /dev/termination-log; exit 2']}
      - {name: logged, image: "busybox:1.36", command: [sh, -c, 'echo out of luck; exit 5'], terminationMessagePolicy: FallbackToLogsOnError}
steps:
- kubectl apply -f app.yaml && kubectl wait pod/app --for=jsonpath='{.status.phase}'=Succeeded --timeout=150s
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl logs app
- kubectl get pod app -o jsonpath='{.status.containerStatuses[0].lastState.terminated.exitCode} {.status.containerStatuses[0].state.terminated.exitCode}{"\n"}'
- kubectl apply -f mixed.yaml && kubectl wait pod/failed --for=jsonpath='{.status.phase}'=Failed --timeout=150s && kubectl wait pod/mixed --for=jsonpath='{.status.phase}'=Running --timeout=150s && sleep 5
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod mixed -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl get pod failed -o jsonpath='{range .status.containerStatuses[*]}{.name} {.state.terminated.exitCode} {.state.terminated.message}{"\n"}{end}'
- kubectl describe pod failed | grep -E '^      (Reason|Message|Exit Code):'
