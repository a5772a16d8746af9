title: Priority and preemption
summary: Who is evicted to make room, and when nobody is.
topic: priority
parts:
  - start:
      like: two-workers
      objects:
        - {priorityclass: low, value: 10}
        - {priorityclass: medium, value: 100}
        - {priorityclass: high, value: 1000}
        - {pod: medium-1, node: node01, cpu: 3500m, spec: {priorityClassName: medium}}
        - {pod: low-1, node: node02, cpu: 2, spec: {priorityClassName: low}}
        - {pod: low-2, node: node02, cpu: 1500m, spec: {priorityClassName: low}}
    text: |
      A **PriorityClass** gives a pod a number. Higher numbers go first in the queue. And when a pod fits nowhere, the
      scheduler looks for a node on which evicting *lower* pods would make room.

      Both workers are nearly full, and their pods are named after their classes: `low` is 10 and `medium` is 100. The new
      pod is `high`, 1000.
    manifest: {pod: urgent, cpu: 3, spec: {priorityClassName: high}}
    ask: Who is evicted for `urgent`?
    choices: ["medium-1: one victim is better than two", low-1 and low-2, Only low-1, Nobody]
    answer: low-1 and low-2
    reveal: |
      The scheduler chooses the node whose most important victim has the lowest priority. The number of victims only breaks
      a tie. Before either, it avoids breaking disruption budgets if it can.

      That cycle ends by *nominating* the node. The pod is bound in a later cycle, once the victims have gone.
    proof: [{of: [pod/low-1, pod/low-2], absent: true}, {of: [pod/urgent, pod/medium-1], running: 1}]
  - text: This pod has the same class as `medium-1`, and needs more room than either worker has left.
    manifest: {pod: medium-2, cpu: 2, spec: {priorityClassName: medium}}
    ask: Where will `medium-2` go?
    choices: [node01, node02, "Nowhere: it stays Pending"]
    answer: "Nowhere: it stays Pending"
    reveal: |
      Only pods of *strictly* lower priority can be victims.

      > 2 No preemption victims found for incoming pod

      Nor does any priority get a pod past a taint or a selector, since evicting pods would not change those.
try:
  text: Make a class that is high but polite. Its pod evicts nobody, yet takes the next free room ahead of `medium-2`, which has waited longer.
  commands:
    - kubectl create priorityclass polite --value=5000 --preemption-policy=Never
    - sed 's/urgent/guest/; s/high/polite/' urgent.yaml | kubectl apply -f -
    - kubectl delete pod medium-1
  proof: [{of: pod/guest, running: 1, nodes: [node01]}, {of: pod/medium-2, pending: 1}]
