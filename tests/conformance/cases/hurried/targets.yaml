version: 1
title: Naming objects in every way, right and wrong
nodes:
- name: controlplane
  role: control-plane
- name: node01
steps:
- k run a --image=nginx -l app=x,env=dev; k run b --image=nginx -l app=x
- k get
- k get po a ghost b
- k get po/a po/b -o name
- k get po po/a
- k get po/a b
- k get po/a/b
- k get po,svc a
- k get pods,nodes -A --no-headers | grep -v service
- k get Pod a --show-kind
- k get po ghost --ignore-not-found
- k get po -n kube-public -o yaml
- k get po -n kube-public -o json
- k get po -n kube-public -o name
- k get po -n kube-public -o custom-columns=A:.metadata.name
- k get po a -n nowhere
- k get all -n kube-public
- k get po -o wide --sort-by=.spec.nothing
- k get po --sort-by=metadata.name -o=custom-columns=N:metadata.name,L:metadata.labels
- k get po --show-labels -o yaml
- k get po -o jsonpath
- k get po -o jsonpath='{.items[5].metadata.name}' 2>&1 | head -c 60
- k get po -o jsonpath-as-json='{.items[*].metadata.name}'
- k get po -o go-template='{{range .items}}{{.metadata.name}}{{"\n"}}{{end}}'
- k get po --field-selector status.phase
- k get po -l app=x --all
- k get po -o YAML a | head -2
- k get no -n default node01 -o name
- k pods
- k get po --context nope
- k desribe po a
- k -o name get po
- k --bogus get po
- k delete
- k delete a
- k delete po a --all
- k delete po ghost --ignore-not-found
- k delete po a --now -o name
- k delete po b --grace-period=0
- k delete po -l 'app in x'
- k delete node ghost -n default
- k delete ns default
