version: 1
title: xargs, exit codes and standard error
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
- k get po -l tier=back -o name | xargs -I{} kubectl label {} checked=yes
- k get po -o name | xargs k delete
- k get po -A --no-headers | awk '$1=="shop" {print "-n", $1, $2}' | xargs -L1 kubectl delete po
- k get po --no-headers | grep Pending | awk '{print $1}' | xargs -r kubectl delete po
- k get po ghost; echo "exit $?"
- k get po ghost 2>&1 | grep -o NotFound
- k get po ghost 2>err || cat err
- k get po web ghost -o name 2>/dev/null | wc -l
- k get po -n shop 2>&1 | wc -l; k get po -n shop 2>/dev/null | wc -l
- '[ "$(k get po web -o jsonpath={.status.phase})" = Running ] && echo ok'
- echo controlplane node02 | xargs -n1 kubectl cordon
