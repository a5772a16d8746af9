version: 2
title: postStart and preStop hooks run, and their failures show
nodes:
- name: node01
  cpu: 2
files:
  good.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: good
      labels: {app: good}
    spec:
      containers:
      - name: main
        image: "nginx:1.27"
        lifecycle:
          postStart: {exec: {command: [sh, -c, 'echo hooked > /tmp/note']}}
          preStop: {exec: {command: [sh, -c, 'echo bye; exit 4']}}
  bad.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: bad
      labels: {app: bad}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 2
      containers:
      - name: main
        image: "busybox:1.36"
        command: [sleep, "3600"]
        lifecycle: {postStart: {exec: {command: [sh, -c, 'echo no; exit 3']}}}
  slow.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: slow
      labels: {app: slow}
    spec:
      containers:
      - name: main
        image: "nginx:1.27"
        lifecycle: {postStart: {sleep: {seconds: 30}}}
steps:
- kubectl apply -f good.yaml && kubectl wait pod/good --for=condition=Ready --timeout=150s
- kubectl exec good -- cat /tmp/note
- kubectl delete pod good
- kubectl get events --field-selector involvedObject.name=good,reason=FailedPreStopHook -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl get events --field-selector involvedObject.name=good,reason=Killing -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl apply -f bad.yaml && kubectl wait pod/bad --for=jsonpath='{.status.phase}'=Failed --timeout=150s
- kubectl get pods bad --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod bad -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode} {.status.containerStatuses[0].state.terminated.reason}{"\n"}'
- kubectl get events --field-selector involvedObject.name=bad,reason=FailedPostStartHook -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl get events --field-selector involvedObject.name=bad,reason=Killing -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl apply -f slow.yaml && sleep 8
- kubectl get pods slow --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod slow -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl wait pod/slow --for=condition=Ready --timeout=150s
