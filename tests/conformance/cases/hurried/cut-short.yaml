version: 1
title: Amounts on a node, and commands that are cut short
nodes:
- name: controlplane
  role: control-plane
  cpu: 2
  memory: 4Gi
- name: node01
  labels:
    disk: ssd
    topology.kubernetes.io/zone: east
- name: node02
  cpu: 2
  memory: 4Gi
  taints:
  - gpu=true:NoSchedule
  labels:
    topology.kubernetes.io/zone: west
files:
  pods.yaml: |
    {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: b, resources: {requests: {memory: 400m, cpu: 0.5}, limits: {memory: 0.1Gi}}}]}}
steps:
- k apply -f pods.yaml; k create deploy web --image=nginx
- k describe no node01 | grep -E '^  (default +a|memory  )'
- timeout 2 kubectl get po a -w -o name
- timeout 2 kubectl wait --for=delete po/a; echo $?
- timeout 9 kubectl rollout status deploy web
- k get po a -w --request-timeout=2s --no-headers 2>/dev/null
- k create pdb web --selector app=web --min-available 1
- timeout 3 kubectl drain node01 --pod-selector app=web; echo $?
- k uncordon node01
- k create deploy t --image=nginx --save-config $do
- k create cm t --save-config -o jsonpath='{.metadata.annotations}'
- k run t --image=busybox --save-config --dry-run=client -o json -- sh -c 'a && b > c'
- k create cm env --from-literal=DB_HOST=a --from-literal=DBNAME=b --from-literal=n10=a --from-literal=n9=b $do
- 'k get po a -o yaml | grep -c ''lastProbeTime: null'''
- k get po a -o yaml > p.yaml; sed -i s/node01/node02/ p.yaml; k apply --force --timeout=20s -f p.yaml
- k get po ghost -o tall
- k get po ghost other -o tall
- k get po -o tall -n nowhere
