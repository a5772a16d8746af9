version: 1
title: Pinning a pod to a labelled, tainted node
nodes:
- name: controlplane
  role: control-plane
- name: node01
- name: node02
  cpu: 8
steps:
- alias kn='kubectl config set-context --current --namespace'
- k create ns exam && kn exam >/dev/null
- k label no node02 disk=ssd; k taint no node02 dedicated=db:NoSchedule
- k run db --image=redis $do > db.yaml
- 'sed -i ''/^spec:/a\  nodeSelector:\n    disk: ssd'' db.yaml'
- k apply -f db.yaml
- k get po -owide
- k describe po db | grep -i -m1 failedscheduling | tr -s ' ' | cut -d' ' -f6-
- k get po db -o jsonpath='{.status.conditions[0].message}'
- k get ev --field-selector reason=FailedScheduling -o jsonpath='{.items[0].involvedObject.kind}{.items[0].type}'
- 'sed -i ''/^spec:/a\  tolerations:\n  - key: dedicated\n    value: db\n    effect: NoSchedule'' db.yaml'
- k apply -f db.yaml
- k replace --force -f db.yaml
- k get po db -o wide --no-headers | awk '{print $7}' > node.txt; cat node.txt
- k apply -f db.yaml
- 'k get po db -o yaml | grep -A4 -i tolerations:'
- k delete -f db.yaml $now
- k delete ns exam --wait=false
