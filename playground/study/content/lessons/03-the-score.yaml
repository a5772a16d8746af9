title: The score, to the digit
summary: Least requested, balance and image locality.
topic: resources
parts:
  - start:
      like: two-workers
      nodes: [{name: node02, cpu: 8, memory: 16Gi}]
      objects:
        - {pod: small, node: node01, cpu: 2, memory: 4Gi}
        - {pod: large, node: node02, cpu: 3, memory: 6Gi}
    text: |
      Each scoring plugin gives a node 0 to 100 points, which are multiplied by the plugin's weight and added up.

      **NodeResourcesFit** favours the least requested node. `node01` has 2 CPUs requested, and `node02` has 3.
    manifest: {pod: web, cpu: 1, memory: 2Gi}
    ask: Where will `web` go?
    choices: [node01, node02, It is a tie]
    answer: node02
    reveal: |
      What counts is the *share* left free with the pod in place, averaged over CPU and memory. `node01` would have a quarter
      free and scores **25**. `node02` would have half, and scores **50**.

      The **300** that both get is TaintToleration's, for having no soft taint. Points that every node gets decide nothing.
    scores: {node01: {NodeResourcesFit: 25, TaintToleration: 300}, node02: {NodeResourcesFit: 50, TaintToleration: 300}}
  - start:
      like: two-workers
      objects:
        - {pod: encoder, node: node02, cpu: 2, memory: 1Gi}
        - {pod: cache, node: node01, cpu: 500m, memory: 4Gi}
    text: |
      A node whose CPU is all taken wastes its memory. **BalancedAllocation**, in full NodeResourcesBalancedAllocation,
      favours the node on which the two shares move closer together.

      These nodes are equally full on average. The new pod takes a quarter of a node's CPU and an eighth of its memory.
    manifest: {pod: web, cpu: 1, memory: 1Gi}
    ask: Where will `web` go?
    choices: [node01, node02, It is a tie]
    answer: node01
    reveal: |
      NodeResourcesFit is almost level, at **50** and **49**. But the pod makes `node02` more lopsided and `node01` less so.
      That scores **72** against **78**, where 75 means no change.

      Up to Kubernetes 1.35 this plugin scored the resulting balance, and not the change.
    scores:
      node02: {NodeResourcesFit: 50, NodeResourcesBalancedAllocation: 72}
      node01: {NodeResourcesFit: 49, NodeResourcesBalancedAllocation: 78}
  - start:
      like: two-workers
      nodes: [{name: node01, images: {"trainer:2": 500Mi}}]
      images: {trainer: {}}
      objects: [{pod: reports, node: node01, cpu: 1, memory: 2Gi}]
    text: |
      **ImageLocality** rewards a node that need not download the image. `node01` already has this pod's 500Mi image, and
      runs one other pod. `node02` is empty.
    manifest: {pod: train, image: "trainer:2", cpu: 1, memory: 2Gi}
    ask: Where will `train` go?
    choices: [node01, node02, It is a tie]
    answer: node02
    reveal: |
      The image earns only **14** points. Its size is scaled by the share of nodes that hold it, here a third, so that one
      node does not draw every replica. Being emptier is worth more: **75** against **50**.
    scores: {node01: {ImageLocality: 14, NodeResourcesFit: 50}, node02: {NodeResourcesFit: 75}}
try:
  text: Empty both nodes and schedule the pod again. Now the image decides. Click a bar to see its arithmetic.
  commands: [kubectl delete pod reports train, kubectl apply -f train.yaml]
  proof: [{of: pod/train, running: 1, nodes: [node01]}]
