version: 2
title: 'One-off pods: their exit codes, termination messages and what exec says of them'
nodes:
- name: node01
  cpu: 2
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: note
    spec:
      terminationGracePeriodSeconds: 1
      restartPolicy: Never
      containers:
      - name: main
        image: busybox:1.36
        command:
        - sh
        - -c
        - echo out of disk > /dev/termination-log; exit 5
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: tail
    spec:
      terminationGracePeriodSeconds: 1
      restartPolicy: Never
      containers:
      - name: main
        image: busybox:1.36
        command:
        - sh
        - -c
        - echo one; echo two; exit 2
        terminationMessagePolicy: FallbackToLogsOnError
steps:
- kubectl apply -f pod.yaml && kubectl wait pod/note --for=jsonpath='{.status.phase}'=Failed --timeout=100s && kubectl wait pod/tail --for=jsonpath='{.status.phase}'=Failed --timeout=100s
- kubectl get pods -o jsonpath='{range .items[*]}{.status.containerStatuses[0].state.terminated.exitCode} {.status.containerStatuses[0].state.terminated.message}{end}{"\n"}'
- kubectl exec note -- ls
- kubectl logs tail --tail=1
- kubectl logs tail --previous
- kubectl run idle --image=busybox:1.36 -- sleep 3600 && kubectl wait pod/idle --for=condition=Ready --timeout=100s
- kubectl exec idle -- sh -c 'exit 9'
- kubectl exec idle -c other -- ls
- echo piped | kubectl exec -i idle -- sh -c 'cat > /tmp/in' && kubectl exec idle -- cat /tmp/in
- kubectl cp idle:/tmp/in copied >/dev/null 2>&1; cat copied
