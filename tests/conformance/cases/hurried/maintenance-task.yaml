version: 1
title: Taking a node out and bringing it back
nodes:
- name: controlplane
  role: control-plane
- name: node01
- name: node02
  cpu: 2
steps:
- k cordon node02; k create deploy web --image=nginx --replicas=3
- k create pdb web --selector app=web --max-unavailable 1
- k uncordon node02
- k drain node01 --ignore-daemonsets 2>/dev/null | grep -v evicting
- k get po -o wide
- k get no
- k describe pdb web
- k drain node02 --ignore-daemonsets --timeout 7s 2>/dev/null | sort | uniq -c | awk '{print $2, $NF}' | sort -u
- k get deploy,pdb
- k drain -l kubernetes.io/os=linux --disable-eviction --ignore-daemonsets
- k get no --no-headers | grep -c SchedulingDisabled
- k uncordon -l '!node-role.kubernetes.io/control-plane' --dry-run=server
- k uncordon node01
- k wait --for=condition=Available deploy --all --timeout=30s
- k get no -o jsonpath='{range .items[?(@.spec.unschedulable==true)]}{.metadata.name}{"\n"}{end}'
- k get no -o json | grep -c unschedulable
- k delete node node02
- k get no
