version: 1
title: JSONPath as it is typed under pressure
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
- k get no -o jsonpath={.items[*].metadata.name}
- k get no -o jsonpath="{range .items[*]}{.metadata.name}{'\t'}{.metadata.labels.disk}{'\n'}{end}"
- k get po -o jsonpath='{..image}{"\n"}{.items[*]..cpu}'
- k get po -o jsonpath="{.items[*]['metadata.name', 'spec.nodeName']}"
- k get no -o jsonpath='{.items[?(@.spec.taints)].metadata.name}|{.items[?(@.metadata.labels.disk!="ssd")].metadata.name}'
- k get po web -o jsonpath='{.spec.tolerations[?(@.tolerationSeconds>=300)].key} {.spec.tolerations[0,1].effect} {.metadata.labels.*} {$.kind}'
- k get po -o jsonpath='{range .items[*]}{.metadata.name}:{range .spec.containers[*]}{.image},{end};{end}'
- k get po -o jsonpath='{range .items[*]}{.metadata.name}\n{end}'
- k get po -o jsonpath='{range .items[*]}{.metadata.name} '
- k get po -o jsonpath='{.items.metadata.name}|{.items[::2].metadata.name}|{.items[-1].metadata.name}|{.items[].metadata.name}'
- k get po -o jsonpath='.items[*].metadata.name'
- k get po web -o jsonpath='{.}' | wc -c; k get po web -o jsonpath='{.metadata.labels}{.spec.priority}{.spec.enableServiceLinks}'
- k get no node01 -o jsonpath="{.metadata.labels['kubernetes\.io/os']}|{.metadata.labels['kubernetes.io/os']}|"
- k get po -o jsonpath='{items[*].metadata.name}'
- k get po -o jsonpath='{.items[7].metadata.name}'
- k get po web -o jsonpath='{.metadata[0]}'
- k get po -o jsonpath='{.items[?(@.spec.nodeName="node01")].metadata.name}'
- k get po -o jsonpath='{.items[?(@.spec.nodeName==node01)].metadata.name}'
- k get po -o jsonpath='{.items[?(@.spec.priority=="0")].metadata.name}'
- k get po -o jsonpath='{.items[?(@.spec.nodeName=="node01"].metadata.name}'
- k get po -o jsonpath='{.items[?(@.spec.nodeName=="node01" && @.kind=="Pod")].metadata.name}'
- k get po -o jsonpath="{range .items[*]}{.metadata.name}{"\n"}{end}"
- k get no -o jsonpath='{.items[0].metadata.labels["disk"]}'
- k get po -o jsonpath='{.items[*].metadata.name}{end}'
