version: 2
title: describe shows a crashing container's state, last state and probes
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
      initContainers: [{name: setup, image: "busybox:1.36", command: ["true"]}]
      containers:
      - name: main
        image: "busybox:1.36"
        command: [sh, -c, 'exit 9']
        livenessProbe: {httpGet: {path: /live, port: 8080}, initialDelaySeconds: 500}
        readinessProbe: {exec: {command: [cat, /tmp/ready]}, initialDelaySeconds: 500, failureThreshold: 5}
        startupProbe: {tcpSocket: {port: 8080}, initialDelaySeconds: 500, timeoutSeconds: 4}
steps:
- kubectl apply -f app.yaml && kubectl wait pod/app --for=jsonpath='{.status.containerStatuses[0].restartCount}'=3 --timeout=150s && kubectl wait pod/app --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CrashLoopBackOff --timeout=150s
- kubectl describe pod app | sed '/^Events/,$d' | grep -vE 'ID:|Started:|Finished:|Start Time:'
- kubectl get pod app -o jsonpath='{.status.containerStatuses[0].state.waiting.message}{"\n"}'
- kubectl get pod app -o jsonpath='{.status.initContainerStatuses[0].ready} {.status.initContainerStatuses[0].started} {.status.containerStatuses[0].image}{"\n"}'
- kubectl get pod app -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl get events --field-selector involvedObject.name=app,reason!=Pulled,reason!=BackOff,reason!=FailedMount,reason!=Scheduled -o custom-columns=P:.involvedObject.fieldPath,N:.count,M:.message --no-headers | sort
- kubectl get pod app -o jsonpath='{.status.containerStatuses[0]}' | grep -oE '"(allocatedResources|resources|user|volumeMounts|started|imageID)"'
