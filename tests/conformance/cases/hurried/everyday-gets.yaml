version: 1
title: Lists that a candidate reaches for
nodes:
- name: controlplane
  role: control-plane
- name: node01
- name: node02
  cpu: 8
  labels:
    zone: b
  taints:
  - gpu=true:NoSchedule
steps:
- k run b --image=nginx -l app=b,v=10; k run a --image=nginx -l app=a,v=9; k run c --image=nginx --overrides='{"apiVersion":"v1","spec":{"nodeSelector":{"x":"y"}}}'
- k get all
- k get all -A
- k get svc
- k get ns
- k get ns --show-labels
- k get cm,secret,sa
- k get no --show-labels
- k get no -o wide -L zone --no-headers
- k get po --sort-by=.metadata.labels.v
- k get po --sort-by=.spec.nodeName -o wide
- k get po --sort-by=.status.phase --no-headers
- k get po --sort-by='{.metadata.name}' -o jsonpath='{.items[*].metadata.name}'
- k get po --sort-by=.spec.nothing -o name
- k get po,no --sort-by=.metadata.name
- k get po -o custom-columns='NAME:.metadata.name,NODE:.spec.nodeName,IMG:.spec.containers[*].image,P:.spec.priority' --sort-by=.spec.priority
- k get po -o custom-columns='N:.metadata.name,R:.status.conditions[?(@.type=="Ready")].status'
- k get po,svc -o custom-columns=K:.kind,N:.metadata.name
- k get no -o custom-columns=N:.metadata.name,U:.spec.unschedulable,Z:.metadata.labels.zone -l zone
- k get po -o custom-columns='N:{.metadata.name'
- k get po a b -o jsonpath='{.kind} {.items[*].metadata.name}'
- k get po -l 'v>9'
- k get po -l app==a -l app=b
- k get po --field-selector spec.nodeName=
- k get po --field-selector spec.nodeName!=,status.phase!=Pending -o name
- k get deploy --field-selector spec.replicas=1
- k get no --field-selector metadata.name=node01
- k get po a --field-selector status.phase=Running
- k get po -owide --show-labels -A -Lapp
- k get po -nkube-system
- k get pod.v1. a
- k get pods.apps
- k get po, svc
- k get po svc
- k get po -l
- k get po -o
- k get po -o wide -o name
- k get -o wide po a --no-headers=false
- k get po ghost -o yaml
- k get po a ghost -o name
- k get po ghost other -o json
- k get po -o name --no-headers --show-kind
- k get nodes node01 -A -o name
- k get po -A=true -o template --template='{{len .items}}'
- k get no,ns -l a=b
- k get po,no -l a=b
- k get cs 2>&1 | head -1
- k get ep,endpointslices -o name
- k get events --sort-by=.metadata.creationTimestamp --field-selector reason=Scheduled -o name | wc -l
- k get ev --field-selector involvedObject.name=a --no-headers
- k describe no node02 | grep -iE 'taints|zone'
- 'k describe node/node01 node/node02 | grep ^Name:'
- k describe po a b -o yaml
- 'k describe po -A | grep -c ^Name:'
- k describe no -l a=b
- 'k describe all | grep ^Name:'
- k describe pc
- k get crd
