version: 1
title: Loops over pods and nodes
nodes:
- {name: controlplane, role: control-plane, cpu: 2}
- name: node01
  cpu: 8
  memory: 16Gi
  labels: {disk: ssd}
- name: node02
  cpu: 4
  labels: {disk: hdd}
steps:
- for i in {1..3}; do k run p$i --image=nginx --labels n=$i,odd=$((i%2)) --overrides='{"spec":{"nodeName":"node0'$((i%2+1))'"}}'; done
- 'for n in node0{1,2}; do echo "$n: $(k get po --field-selector spec.nodeName=$n --no-headers|wc -l)"; done'
- k label no node0{1,2} pool=work
- for n in `k get no -l pool -o name`; do k taint $n busy=${n##*/}:PreferNoSchedule; done
- k get po -l odd=1 -oname | while read p; do k annotate $p seen=yes; done
- i=0; while [ $i -lt 2 ]; do k create ns team-$((++i)); done
- nodes=($(k get no -o jsonpath='{.items[*].metadata.name}')); echo ${#nodes[@]} ${nodes[-1]}
- until k get po p1 &>/dev/null; do sleep 1; done; echo there
- for p in p1 p9; do if k get po $p >/dev/null 2>&1; then echo $p yes; else echo $p no; fi; done
