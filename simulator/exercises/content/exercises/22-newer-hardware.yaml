title: Newer hardware, not on loan
like: three-workers
vary:
  older least newer: [[3, 4, 6], [4, 5, 7], [6, 7, 9], [1, 2, 5]]
nodes:
  - {name: <a>, labels: {generation: "<least>"}}
  - {name: <b>, labels: {generation: "<newer>", loan: q3}}
  - {name: <c>, labels: {generation: "<older>"}}
exercise:
  topic: node-selection
  namespace: <ns>
  task: |
    In the namespace `<ns>`, create a Pod `<app>` from the image `nginx:1.27`.

    It may run on any node whose label `generation` is <least> or more, however high, unless that node has a label `loan`,
    whatever its value. Other nodes are ruled out. Do not change the nodes.
  checks:
    - title: The Pod runs on a suitable node
      of: pod/<app>
      running: 1
      nodes: [<a>]
      has: {pod: {containers: [{image: "nginx:1.27"}]}}
    - title: The rule holds for nodes yet to come
      points: 3
      of: pod/<app>
      ahead: [{node: {name: node09, labels: {generation: "250"}}}]
      selects: generation > <older>, !loan
      fits: [<a>, node09]
  rules: [{title: The nodes are unchanged, of: nodes, unchanged: true}]
  hints:
    - Node affinity has the operators `Gt` and `DoesNotExist`.
    - "`Gt` means strictly greater, and takes one number in quotes. Put both expressions in one term."
  solutions:
    - note: One term, so both expressions must hold.
      steps: [{apply: {pod: <app>, node_affinity: [{match: [generation Gt <older>, loan DoesNotExist]}]}}]
  mistakes:
    - note: Gt leaves out the number itself.
      steps: [{apply: {pod: <app>, node_affinity: [{match: [generation Gt <least>, loan DoesNotExist]}]}}]
    - note: As two terms, either is enough.
      steps: [{apply: {pod: <app>, node_affinity: [{match: [generation Gt <older>]}, {match: [loan DoesNotExist]}]}}]
