title: Taints and tolerations
summary: Three effects, several taints, and why a toleration does not attract.
topic: taints
parts:
  - start:
      like: two-workers
      nodes: [{name: node01, taints: ["gpu=true:NoSchedule"]}]
      objects: [{pod: trainer, node: node01, cpu: 1, memory: 2Gi, tolerate: [gpu]}]
    text: |
      A **taint** on a node repels pods. It has a key, an optional value, and one of three effects:

      - `NoSchedule` refuses new pods.
      - `PreferNoSchedule` discourages them.
      - `NoExecute` refuses them, and evicts running ones.

      This pod has a **toleration** for the taint on `node01`.
    manifest: {pod: model, cpu: 1, memory: 2Gi, tolerate: ["gpu=true:NoSchedule"]}
    ask: Where will `model` go?
    choices: [node01, node02, It is a tie]
    answer: node02
    reveal: |
      A toleration is permission, and earns no points. Both workers pass, and the emptier one wins. To *send* a pod to a
      tainted node, add a nodeSelector or node affinity as well.
  - start:
      like: two-workers
      nodes:
        - {name: node01, taints: ["gpu=true:NoSchedule", "team=ml:NoSchedule"]}
        - {name: node02, taints: ["gpu=true:NoSchedule", "gpu=true:NoExecute"]}
    text: Each worker now has two taints. The pod's one toleration names the key `gpu`, and leaves `effect` empty.
    manifest: {pod: model, tolerate: ["gpu=true"]}
    ask: Where can `model` go?
    choices: [node01, node02, Either worker, "Nowhere: it stays Pending"]
    answer: node02
    myth: An empty effect matches every key.
    reveal: |
      An empty effect matches every effect *of that key*, which covers both taints of `node02`. It does nothing for `team` on
      `node01`, and a single untolerated taint is enough to refuse a pod.

      To match every key, leave the *key* empty and use `operator: Exists`.
    proof: [{of: pod/model, fits: [node02]}]
  - start:
      like: two-workers
      nodes: [{name: node01, taints: ["spot=true:PreferNoSchedule"]}, {name: node02, taints: ["team=ml:NoSchedule"]}]
    text: Every node here is tainted, and this pod tolerates nothing.
    manifest: {pod: plain}
    ask: Where will `plain` go?
    choices: [node01, node02, "Nowhere: it stays Pending"]
    answer: node01
    myth: Every taint needs a toleration.
    reveal: "`PreferNoSchedule` is no filter. It only costs a node points, and here there is no rival to lose to."
try:
  text: Give `node01` a rival. A trailing minus removes a taint. The soft taint now costs `node01` all of TaintToleration's points.
  commands: [kubectl taint node node02 team-, kubectl run second --image=nginx:1.27]
  proof: [{of: pod/second, running: 1, nodes: [node02]}]
