title: Send a workload to labelled nodes
like: three-workers
vary:
  key value: [[disk, ssd], [network, fast], [tier, gold], [cpu, modern]]
exercise:
  topic: node-selection
  namespace: <ns>
  task: |
    Give the node `<a>`, and no other, the label `<key>=<value>`.

    In the namespace `<ns>`, create a Deployment `<app>` with 2 replicas of `nginx:1.27`. Its pods may run on any node
    that has this label, now or later, and on no other.
  checks:
    - {title: <a> has the label, of: node/<a>, has: {metadata: {labels: {<key>: <value>}}}}
    - title: Both replicas run on <a>
      of: deployment/<app>
      running: 2
      nodes: [<a>]
      has: {pod: {containers: [{image: "nginx:1.27"}]}}
    - title: The pods follow the label
      points: 2
      of: deployment/<app>
      ahead: [{node: {name: node09, labels: {<key>: <value>}}}]
      selects: <key>=<value>
      fits: [<a>, node09]
  rules:
    - {title: No other node has the label, of: [node/<b>, node/<c>, node/controlplane], lacks: {metadata: {labels: {<key>: <value>}}}}
  hints:
    - "`kubectl label node <a> <key>=<value>` does the first half."
    - "`nodeSelector` belongs in the pod template's `spec`, beside `containers`."
  solutions:
    - note: A nodeSelector is the shortest way.
      steps:
        - kubectl label node <a> <key>=<value>
        - apply: {deployment: <app>, replicas: 2, spec: {nodeSelector: {<key>: <value>}}}
    - note: Required node affinity says the same at greater length.
      steps:
        - kubectl label node <a> <key>=<value>
        - apply: {deployment: <app>, replicas: 2, node_affinity: [{match: [<key> In <value>]}]}
  mistakes:
    - note: nodeName skips the scheduler and ignores the label.
      steps: [kubectl label node <a> <key>=<value>, {apply: {deployment: <app>, replicas: 2, node: <a>}}]
    - note: Selecting the host name misses nodes that get the label later.
      steps:
        - kubectl label node <a> <key>=<value>
        - apply: {deployment: <app>, replicas: 2, spec: {nodeSelector: {kubernetes.io/hostname: <a>}}}
