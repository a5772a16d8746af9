version: 1
title: A priority class just below the highest
nodes:
- name: controlplane
  role: control-plane
- name: node01
steps:
- k create pc gold --value=1000; k create pc silver --value 500
- k get pc --sort-by=.value --no-headers | grep -v system | tail -1 | awk '{print $2}'
- k create pc bronze --value=$(( $(k get pc gold -o jsonpath='{.value}') - 1 ))
- k create deploy filler --image=nginx --replicas=2 && k set resources deploy filler --requests=cpu=1500m >/dev/null
- k rollout restart deploy/filler -n default
- k scale deploy filler --replicas=0; k scale deploy filler --replicas=2
- k create deploy vip --image=nginx $do | k set resources -f - --local --requests=cpu=2 -o yaml | k apply -f -
- k get po --no-headers | awk '{print $3}' | sort | uniq -c
- k patch deploy vip -p '{"spec":{"template":{"spec":{"priorityClassName":"bronze"}}}}'
- k get deploy
- k get po -l app=vip -o custom-columns=PRIORITY:.spec.priority,CLASS:.spec.priorityClassName,NODE:.spec.nodeName
- k get events --field-selector reason=Preempted -o custom-columns=TYPE:.type,KIND:.involvedObject.kind,MESSAGE:.message
- k describe no node01 | grep -A8 ^Non-terminated
- k patch deploy vip -p '{"spec":{"template":{"spec":{"priorityClassName":"missing"}}}}'
- 'k describe deploy vip | grep -A6 ^Conditions | grep -v ReplicaSets:'
- k describe rs -l app=vip | grep -m1 -o 'Error creating.*'
- k delete pc gold silver
- k delete pc system-node-critical
- k edit pc ghost
- k label pc bronze a=b; k annotate pc bronze c=d; k get pc bronze --show-labels
