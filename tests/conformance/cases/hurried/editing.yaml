version: 1
title: Editing objects with a scripted editor
nodes:
- name: controlplane
  role: control-plane
- name: node01
steps:
- k create deploy web --image=nginx:1.26
- KUBE_EDITOR="sed -i s/1.26/1.27/" k edit deploy web
- KUBE_EDITOR="sed -i s/nothing/else/" k edit deploy web
- k get deploy web -o wide
- KUBE_EDITOR="head -n 7" k edit deploy/web
- k run solo --image=nginx
- KUBE_EDITOR="sed -i s/ClusterFirst/Default/" k edit po solo 2>&1 | grep -v tmp
- k edit po ghost
- k get po solo -o yaml > solo.yaml
- sed -i 's/ClusterFirst/Default/' solo.yaml
- k replace -f solo.yaml
- k replace -f solo.yaml --force
- k get po solo -o jsonpath='{.spec.dnsPolicy}'
- 'k get deploy web -o yaml | sed ''s/replicas: 1/replicas: 2/'' | k replace -f -'
- k run new --image=nginx $do | k replace -f -
- k run new --image=nginx $do | k replace --force -f -
- k run new --image=nginx $do | k replace --grace-period=0 -f -
- k replace
- k replace po solo
