version: 2
title: A class with every kind of item
kubernetes: "1.37"
nodes: [{name: small, cpu: 1}, {name: large, cpu: 4}]
steps:
  - {slide: "# Where pods go\n\nThe scheduler **filters**, then scores.", notes: Say hello., minutes: 1.5}
  - question: {kind: choice, text: "Who picks the node?", choices: [The kubelet, The scheduler], answer: The scheduler, explanation: It *binds* the pod.}
  - {run: kubectl run web --image=nginx, question: {kind: where}}
  - exercise: list-open-nodes
  - start: {nodes: [{name: only, pods: 2}]}
  - {run: kubectl create deployment many --image=nginx --replicas=3, question: {kind: count, about: many}}
  - exercise: drill-1-easy-7
  - exercise: own
  - slide: "# 谢谢"
exercise:
  task: Cordon the node.
  checks:
    - {title: It is cordoned, of: node/only, has: {spec: {unschedulable: true}}}
