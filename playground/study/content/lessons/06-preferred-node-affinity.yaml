title: Preferred node affinity
summary: What a weight is worth, and why a preference can lose.
topic: node-selection
parts:
  - start: &busy-ssd
      like: two-workers
      nodes: [{name: node01, labels: {disk: ssd}}, {name: node02, labels: {net: fast, power: green}}]
      objects: [{pod: reports, node: node01, cpu: 2, memory: 4Gi}]
    text: |
      A preferred rule filters nothing out. It adds points, and has a `weight` from 1 to 100.

      This pod prefers an SSD with the lowest weight there is. The SSD node is half full, and the other is empty.
    manifest: {pod: mild, cpu: 1, memory: 2Gi, node_affinity: [{weight: 1, match: [disk In ssd]}]}
    ask: Where will `mild` go?
    choices: [node01, node02]
    answer: node01
    reveal: |
      Weights are not points. The node with the highest sum is scaled to 100, and the plugin's own weight of 2 makes that
      **200**. Alone, a weight of 1 is as strong as a weight of 100.
    scores: {node01: {NodeAffinity: 200}, node02: {NodeAffinity: 0}}
  - start: {<<: *busy-ssd, objects: []}
    text: Both workers are empty now. This pod has three preferences, with the weights 80, 50 and 40.
    manifest:
      pod: picky
      node_affinity: [{weight: 80, match: [disk In ssd]}, {weight: 50, match: [net In fast]}, {weight: 40, match: [power In green]}]
    ask: What happens to `picky`?
    choices: ["It is refused: the weights do not total 100", node01, node02]
    answer: node02
    myth: Preferred weights must total 100.
    reveal: |
      Each weight stands alone, and a node adds up those that it matches. `node02` has 50 + 40 = 90, which becomes **200**
      points. `node01` has 80, which is 88% of that, and gets **176**.
    scores: {node01: {NodeAffinity: 176}, node02: {NodeAffinity: 200}}
  - start: *busy-ssd
    text: The SSD node is half full again. This pod likes an SSD (60) a little more than a fast network (50).
    manifest: {pod: torn, cpu: 1, memory: 2Gi, node_affinity: [{weight: 60, match: [disk In ssd]}, {weight: 50, match: [net In fast]}]}
    ask: Where will `torn` go?
    choices: [node01, node02]
    answer: node02
    reveal: |
      The preference gives `node01` a lead of only 34 points, **200** to **166**. Being emptier gives `node02` 50, **75** to
      **25**. A preference is one voice among several.
    scores: {node01: {NodeAffinity: 200, NodeResourcesFit: 25}, node02: {NodeAffinity: 166, NodeResourcesFit: 75}}
try:
  text: Widen the gap between the two weights, and schedule the pod again. Then edit the file to find the second weight at which the SSD starts to lose.
  commands: ["sed -i 's/weight: 50/weight: 20/' torn.yaml", kubectl replace --force -f torn.yaml]
  proof: [{of: pod/torn, running: 1, nodes: [node01]}]
