version: 2
title: Volumes that cannot be mounted, and a drain that waits
nodes:
- name: node01
  cpu: 2
files:
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: secret
      labels: {app: secret}
    spec:
      containers: [{name: main, image: "nginx:1.27", volumeMounts: [{name: tls, mountPath: /tls}]}]
      volumes: [{name: tls, secret: {secretName: tls, items: [{key: cert, path: cert}]}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: host
      labels: {app: host}
    spec:
      initContainers: [{name: setup, image: "busybox:1.36", command: ["true"]}]
      containers: [{name: main, image: "nginx:1.27", volumeMounts: [{name: data, mountPath: /data}]}]
      volumes: [{name: data, hostPath: {path: /var/lib/absent, type: Directory}}]
steps:
- kubectl apply -f p.yaml && sleep 10
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get pod host -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl get pod secret -o jsonpath='{.status.podIP} {.status.hostIP}{"\n"}'
- kubectl get events --field-selector involvedObject.name=host,reason=FailedMount -o custom-columns=T:.type,M:.message --no-headers | sort -u | grep -v kube-api
- kubectl create secret generic tls --from-literal=key=x && sleep 40
- kubectl get events --field-selector involvedObject.name=secret,reason=FailedMount -o custom-columns=T:.type,M:.message --no-headers | sort -u | grep -v kube-api
- kubectl patch secret tls -p '{"stringData":{"cert":"x"}}' && kubectl wait pod/secret --for=condition=Ready --timeout=150s
- kubectl drain node01 --force --timeout=100s
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
