version: 1
title: Reading long output through grep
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
- k describe no node01 | grep -A4 'Allocated resources' | tail -1
- k describe no | egrep "^Name:|Taints"
- k get po db -o yaml | grep -i -B1 -A2 ' resources:' | head -4
- k get po -o yaml | grep -c nodeName
- k get no -o json | grep -E '"(disk|cpu)"' | tr -d ' ",' | sort | uniq -c | sort -k1,1nr -k2
- 'k describe po api | grep Node: | awk -F''[ /]+'' ''{print $2}'''
- k get no node02 -o yaml | sed -n '/labels:/,/^  name:/p' | grep -v beta
- k create secret generic s --from-literal=p=hunter2; k get secret s -o jsonpath={.data.p} | base64 -d; echo
- k api-resources | grep -i -e priorityclass -e disruption
