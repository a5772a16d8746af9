version: 1
title: Writing answers into files
nodes:
- {name: controlplane, role: control-plane, cpu: 2}
- name: node01
  cpu: 8
  memory: 16Gi
  labels: {disk: ssd}
- name: node02
  cpu: 4
  labels: {disk: hdd}
objects:
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: default
    labels: {tier: front}
  spec:
    nodeName: node01
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 250m}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api
    namespace: default
    labels: {tier: back}
  spec:
    nodeName: node02
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 600m}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db
    namespace: default
    labels: {tier: back}
  spec:
    nodeName: node01
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 1500m}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cart
    namespace: shop
    labels: {tier: front}
  spec:
    nodeName: node02
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 100m}
steps:
- mkdir -p course/5 && cd course/5
- k get no --no-headers | grep -w Ready | wc -l > ready.txt; cat ready.txt
- echo 'kubectl get pod -A --sort-by=.metadata.name -o name' > find.sh; sh find.sh
- k describe no | grep -i taints | grep -vc NoSchedule | tee schedulable
- k get po -A -o custom-columns=N:.metadata.name,C:.spec.containers[0].resources.requests.cpu --no-headers | sort -k2 -nr | head -1 | awk '{print $1}' >> top.txt
- k get po -A -o jsonpath='{range .items[*]}{.spec.nodeName} {.spec.containers[0].resources.requests.cpu}{"\n"}{end}' | awk '{s[$1]+=$2} END {for (n in s) print n, s[n] "m"}' | sort
- k get no --show-labels | grep node01 | tr ',' '\n' | grep -v kubernetes.io
- ls; tail -n+1 *.txt
- cat answers/top.txt
- grep -r db .
