version: 1
title: Creating and listing the kinds that are only stored
nodes:
- name: controlplane
  role: control-plane
- name: node01
steps:
- k create sa bot
- k create role reader --verb=get,list --resource=pods,deploy,pods/log
- k create rolebinding read --role=reader --serviceaccount=default:bot --user=ana
- k create clusterrole noder --verb=get --resource=nodes --resource-name=node01 $do
- k create clusterrolebinding nodes --clusterrole=view --group=ops $do
- k get role reader -o jsonpath='{.rules}'
- k get sa,role,rolebinding -o wide
- k describe role reader | sort
- k describe rolebinding read
- k describe sa bot
- k create secret generic db --from-literal=user=ana --from-literal pw=secret
- k get secret
- k describe secret db
- k get secret db -o jsonpath='{.data.pw}'
- echo 'mode=fast' > app.env; k create cm app --from-env-file=app.env --from-file=app.env
- k create cm app --from-file=app.env --from-literal=a=b
- k describe cm app
- k create secret docker-registry reg --docker-username=a --docker-password=b $do
- k create ing site --rule='a.example/app*=web:80,tls=cert' --class=nginx $do
- k create ing site --rule='a.example/=web:80' --rule='/x=api:http'
- k get ing
- k create role bad --verb=get
- k create rolebinding bad --user=ana
- k create cm bad --from-literal=novalue
- k create secret db
- k create pod x --image=nginx
- k create
