title: Anti-affinity
summary: Required and preferred, symmetry, contradictions, and the cost.
topic: pod-placement
parts:
  - start: {like: three-workers}
    text: |
      Required anti-affinity keeps replicas off each other's nodes. Preferred anti-affinity only takes points away, so
      replicas double up when they must.

      This one is required, and there are three workers.
    manifest: {deployment: web, replicas: 4, apart: [{app: web}]}
    ask: How many of the 4 replicas run?
    choices: ["0", "3", "4"]
    answer: "3"
    reveal: |
      The fourth waits for a fourth node.

      > 3 node(s) didn't match pod anti-affinity rules

      To test such a rule, the scheduler must look at the pods on *other* nodes too. That is why it slows down in clusters
      of several hundred nodes, where a node-only rule stays cheap.
    proof: [{of: deployment/web, running: 3, pending: 1}]
  - start:
      like: two-workers
      objects:
        - {pod: loner, node: node01, apart: [{app: batch}]}
        - {pod: reports, node: node02, cpu: 2, memory: 4Gi}
    text: "`loner`, on `node01`, has required anti-affinity to `app=batch`. The new pod has that label, and no rules of its own."
    manifest: {pod: batch, cpu: 1}
    ask: Where can `batch` go?
    choices: [node01, node02, Either worker]
    answer: node02
    myth: Affinity and anti-affinity are both symmetric.
    reveal: |
      A running pod's required *anti*-affinity also binds newcomers. Its required *affinity* does not: that only adds some
      score to its node, and the newcomer is free to go elsewhere.

      Both are `IgnoredDuringExecution`. Relabel a pod that already runs, and nothing is evicted.
    proof: [{of: pod/batch, fits: [node02]}]
  - start:
      like: two-workers
      objects: [{pod: db, node: node01}, {pod: cache, node: node02}]
    text: |
      `node01` runs `db`, and `node02` runs `cache`. The pod `fan` has *affinity* to `db` and to `cache`. The pod `hermit` has
      *anti-affinity* with the very same two terms.
    manifest:
      - {pod: fan, near: [{app: db}, {app: cache}]}
      - {pod: hermit, apart: [{app: db}, {app: cache}]}
    ask: Which of them runs?
    choices: [Only fan, Only hermit, Both, Neither]
    answer: Neither
    myth: Anti-affinity is affinity negated.
    reveal: |
      Affinity needs *all* its terms met, and anti-affinity needs *none* met. A node that meets one of two fails both rules.

      Rules can also contradict each other outright. A pod that must be on the node of `db` and outside its zone waits for
      ever, and the API server does not warn you.
    proof: [{of: [pod/fan, pod/hermit], pending: 1}]
  - text: One more manifest from those study notes. Read it letter by letter.
    manifest:
      pod: noted
      spec:
        affinity:
          podAntiaffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchExpressinos: [{key: app, operator: In, values: [db]}]}
                topologyKey: kubernetes.io/hostname
    ask: What happens to `noted`?
    choices: [It runs on node02, "It runs anywhere: the rule is ignored", The API server refuses it]
    answer: The API server refuses it
    myth: The fields are `podAntiaffinity` and `matchExpressinos`.
    reveal: |
      They are `podAntiAffinity` and `matchExpressions`. Case matters, and kubectl asks the API server to refuse fields that
      it does not know:

      > unknown field "spec.affinity.podAntiaffinity"
    proof: [{of: pod/noted, absent: true}]
try:
  text: Mend both spellings and apply the file again. Then give `cache` the label that `noted` shuns, and see that nothing is evicted.
  commands:
    - sed -i 's/Antiaffinity/AntiAffinity/; s/Expressinos/Expressions/' noted.yaml
    - kubectl apply -f noted.yaml
    - kubectl label pod cache app=db --overwrite
  proof: [{of: [pod/noted, pod/cache], running: 1, nodes: [node02]}]
