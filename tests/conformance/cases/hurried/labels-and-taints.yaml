version: 1
title: Slips with labels, annotations and taints
nodes:
- name: controlplane
  role: control-plane
- name: node01
steps:
- k run a --image=nginx
- k label node01 disk=ssd
- k label node node01
- k label node node01 disk
- k label node node01 disk:ssd
- k label node disk=ssd
- k label node disk=ssd node01
- k label no node01 a=1 a-
- k label no node01 'bad key=1'
- k label no node01 a=1 b=2 --dry-run=client
- k label no node01 a=1 b=2
- k label no node01 a- c=3
- k label no node01 b=4 c=5
- k label no node01 b- c- zz-
- k label po a --list
- k label po -l app=none x=y
- k label po a x=y -o jsonpath='{.metadata.labels}'
- k run c --image=nginx $do | k label -f - --local tier=web -o yaml
- k annotate po a
- k annotate po a url=http://a/b=c empty=
- k annotate po a url=http://a/b=c
- k taint no node01
- k taint no node01 gpu
- k taint no node01 gpu=true
- k taint no node01 gpu=true:noschedule
- k taint no node01 a:b:NoSchedule
- k taint no gpu=true:NoSchedule
- k taint po a gpu=true:NoSchedule
- k taint node/node01 gpu=true:NoSchedule
- k taint no node01 gpu=true:NoSchedule
- k taint no node01 gpu=true:NoSchedule --overwrite
- k taint no node01 x:PreferNoSchedule --overwrite
- k taint no node01 y:PreferNoSchedule x-
- k taint no node01 z:NoSchedule z:NoSchedule-
- k taint no node01 z=1:NoSchedule z=2:NoSchedule
- k taint no node01 z:NoSchedule --dry-run=client
- k taint no node01 nope-
- k taint no node01 gpu=true-
- k taint no ghost gpu:NoSchedule
- k taint no controlplane node-role.kubernetes.io/control-plane:NoSchedule-
- k get no -o jsonpath='{.items[*].spec.taints}'
