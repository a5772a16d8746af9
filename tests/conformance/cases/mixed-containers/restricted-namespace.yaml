version: 2
title: Pod Security admits a pod that the kubelet then refuses to run as root
nodes:
- name: node01
  cpu: 2
files:
  root.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: root
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: main
        image: busybox:1.36
        command:
        - sh
        - -c
        - sleep 3600
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
  user.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: user
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: main
        image: busybox:1.36
        command:
        - sh
        - -c
        - id -u; sleep 3600
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
          runAsUser: 1000
steps:
- kubectl label ns default pod-security.kubernetes.io/enforce=restricted
- kubectl create job plain --image=busybox:1.36 -- true && sleep 5
- kubectl get pods
- kubectl delete job plain
- kubectl apply -f root.yaml && kubectl wait pod/root --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CreateContainerConfigError --timeout=100s
- kubectl apply -f user.yaml && kubectl wait pod/user --for=condition=Ready --timeout=100s && sleep 2
- kubectl logs user
- kubectl exec user -- touch /etc/new
