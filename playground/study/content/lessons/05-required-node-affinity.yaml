title: Required node affinity
summary: Six operators; terms are OR, and expressions are AND.
topic: node-selection
parts:
  - start:
      like: three-workers
      nodes:
        - {name: node01, labels: {disk: ssd, cores: "8"}}
        - {name: node02, labels: {disk: hdd, cores: "16"}}
        - {name: node03, labels: {cores: "32"}}
    text: |
      Node affinity is a nodeSelector with operators: `In`, `NotIn`, `Exists`, `DoesNotExist`, `Gt` and `Lt`.

      Note that `node03` has no `disk` label.
    manifest: {pod: one, node_affinity: [{match: [disk NotIn hdd]}]}
    ask: Which workers pass the filter?
    choices: [node01 only, node01 and node03, All three]
    answer: node01 and node03
    reveal: "`NotIn` is also true of a node that lacks the key. To insist on the label, add an `Exists` for it."
    proof: [{of: pod/one, fits: [node01, node03]}]
  - text: |
      Rules come in two layers: a list of `nodeSelectorTerms`, each with a list of `matchExpressions`. In YAML, one dash makes
      the difference. This pod has two terms.
    manifest: {pod: two, node_affinity: [{match: [disk In ssd]}, {match: [cores Gt 16]}]}
    ask: Which workers pass the filter?
    choices: [None, node01 and node03, All three]
    answer: node01 and node03
    reveal: |
      Terms are alternatives, and one is enough. `node01` meets the first and `node03` the second. `node02` meets neither,
      because `Gt` is strict: 16 is not greater than 16.
    proof: [{of: pod/two, fits: [node01, node03]}]
  - text: Here are the same two expressions, in a single term.
    manifest: {pod: three, node_affinity: [{match: [disk In ssd, cores Gt 16]}]}
    ask: Where will `three` go?
    choices: [node01, node03, "Nowhere: it stays Pending"]
    answer: "Nowhere: it stays Pending"
    myth: Affinity only tries its best.
    reveal: |
      All the expressions of a term must hold on the same node. And *required* means required: the scheduler does not settle
      for the closest match. The pod waits until some node qualifies.
try:
  text: Make a node qualify. The waiting pod is tried again at once.
  commands: [kubectl label node node03 disk=ssd]
  proof: [{of: pod/three, running: 1, nodes: [node03]}]
