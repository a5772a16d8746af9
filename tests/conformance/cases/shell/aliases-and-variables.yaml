version: 1
title: Setting up aliases and variables at the start of the exam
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
- alias kgp='k get pods' kn='kubectl config set-context --current --namespace'
- export do="--dry-run=client -o yaml" now="--force --grace-period=0" ns=shop
- kgp -n $ns -o name
- kn $ns >/dev/null; kgp --no-headers | cut -d' ' -f1
- kn default >/dev/null
- k create deploy x --image=nginx $do | grep -E '^(kind|  name):'
- k run x --image=nginx "$do"
- k get po -n $nope
- sel='tier in (front, back)'; k get po -l "$sel" -o name
- k get po -l $sel
- k delete po web $now
- source <(kubectl completion bash); complete -o default -F __start_kubectl k
