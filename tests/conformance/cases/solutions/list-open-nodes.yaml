version: 1
title: Which nodes take ordinary pods?
description: The first solution of the exercise list-open-nodes.
nodes:
- name: controlplane
  role: control-plane
- name: node01
- name: node02
  taints:
  - spot=true:PreferNoSchedule
- name: node03
  unschedulable: true
- name: node04
  taints:
  - team=checkout:NoSchedule
- name: node05
  taints:
  - draining:NoExecute
steps:
- kubectl get nodes -o custom-columns='NAME:.metadata.name,EFFECTS:.spec.taints[*].effect'
- echo node02 > harbor-nodes.txt
- echo node01 >> harbor-nodes.txt
- cat harbor-nodes.txt
