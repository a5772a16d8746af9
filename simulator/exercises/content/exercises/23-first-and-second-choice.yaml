title: First choice, second choice
like: three-workers
vary:
  first second third: [[reserved, spot, metered], [spot, metered, reserved], [metered, reserved, spot], [reserved, metered, spot]]
nodes:
  - {name: <a>, labels: {billing: <first>}}
  - {name: <b>, labels: {billing: <second>}}
  - {name: <c>, labels: {billing: <third>}}
objects:
  - {pod: <other>-1, node: <a>, cpu: 1, memory: 2Gi}
  - {pod: <other>-2, node: <b>, cpu: 500m, memory: 1Gi}
exercise:
  topic: node-selection
  namespace: <ns>
  task: |
    In the namespace `<ns>`, create a Pod `<app>` from the image `nginx:1.27`.

    It should go to a node labelled `billing=<first>`. If none is available it should go to one labelled
    `billing=<second>`, and failing that to any worker. That holds for nodes that join later too.
    Leave the nodes and the other pods alone.
  checks:
    - title: The Pod runs on its first choice
      of: pod/<app>
      running: 1
      nodes: [<a>]
      has: {pod: {containers: [{image: "nginx:1.27"}]}}
    - {title: It prefers <first> and accepts any worker, points: 2, of: pod/<app>, fits: [<a>, <b>, <c>], favours: [<a>]}
    - {title: Without <first> it prefers <second>, points: 2, of: pod/<app>, ahead: [kubectl cordon <a>], favours: [<b>]}
    - {title: It goes by the label on any node, points: 2, of: pod/<app>, selects: "", prefers: [billing=<first>, billing=<second>]}
  rules:
    - {title: The nodes are unchanged, of: nodes, unchanged: true}
    - {title: The other pods are left alone, of: [pod/<other>-1, pod/<other>-2], undisturbed: true, unchanged: true}
  hints:
    - A wish that may go unmet is `preferredDuringSchedulingIgnoredDuringExecution`.
    - Give two preferences, with weights far enough apart to outweigh the emptier node's better score.
  solutions:
    - note: The heavier preference wins while its node is there.
      steps:
        - apply: {pod: <app>, node_affinity: [{weight: 80, match: [billing In <first>]}, {weight: 40, match: [billing In <second>]}]}
      still_right:
        raise weight, lower weight, raise weight 2, lower weight 2, halve weight 2: The weights keep their order, and still outweigh the emptier node's score.
  mistakes:
    - note: The order of values means nothing.
      steps: [{apply: {pod: <app>, node_affinity: [{weight: 100, match: [billing In <first> <second>]}]}}]
    - note: A required rule leaves no fallback.
      steps: [{apply: {pod: <app>, spec: {nodeSelector: {billing: <first>}}}}]
