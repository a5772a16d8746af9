title: A daemon for some nodes
like: three-workers
vary:
  card: [infiniband, fpga, tpu, smartnic]
nodes:
  - {name: <a>, labels: {card: <card>}}
  - {name: <b>, labels: {card: <card>}, taints: ["reserved=<other>:NoSchedule"]}
objects: [{daemonset: <card>-driver}]
exercise:
  topic: control-plane
  repair: true
  namespace: <ns>
  task: |
    The DaemonSet `<card>-driver` in the namespace `<ns>` should run on every worker labelled `card=<card>`, now or later, and on no
    other. Today it misses one such node, and runs on one without the card.

    Repair the DaemonSet. Do not change the nodes.
  checks:
    - {title: It runs on exactly the nodes with the card, points: 2, of: daemonset/<card>-driver, running: 2, nodes: [<a>, <b>]}
    - title: It follows the label
      points: 2
      of: daemonset/<card>-driver
      ahead: [{node: {name: node09, labels: {card: <card>}}}, recreate]
      selects: card=<card>
      running: 3
      nodes: [<a>, <b>, node09]
  rules: [{title: The nodes are unchanged, of: nodes, unchanged: true}]
  hints:
    - A DaemonSet makes no pod for a node that its template does not fit, so there is no Pending pod to describe.
    - The template needs a nodeSelector and a toleration.
  solutions:
    - note: The selector narrows the set, and the toleration opens the reserved node.
      steps: [{patch: daemonset/<card>-driver, tolerate: ["reserved=<other>:NoSchedule"], spec: {nodeSelector: {card: <card>}}}]
      still_right:
        add toleration, tolerate every key: The task does not limit what else is tolerated.
  mistakes:
    - {note: The tainted node is still missed., steps: [{patch: daemonset/<card>-driver, spec: {nodeSelector: {card: <card>}}}]}
    - {note: It still runs without the card., steps: [{patch: daemonset/<card>-driver, tolerate: [reserved]}]}
