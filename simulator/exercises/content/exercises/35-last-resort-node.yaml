title: A node of last resort
like: three-workers
vary:
  cost: [high, premium, overtime, peak]
nodes: [{name: <a>, cpu: 16, memory: 32Gi}]
objects: [{deployment: <app>, cpu: 1, memory: 1Gi}]
exercise:
  topic: taints
  namespace: <ns>
  task: |
    The node `<a>` is large and expensive, and the scheduler keeps choosing it.

    Give it a taint with the key `cost` and the value `<cost>`, so that new pods avoid it while another worker has room,
    but can still use it. Then get the one replica of the Deployment `<app>` in the namespace `<ns>` onto a cheaper
    worker, without changing its pod spec.
  checks:
    - title: <a> has a taint that discourages
      points: 2
      of: node/<a>
      has: {spec: {taints: [{key: cost, value: <cost>, effect: PreferNoSchedule}]}}
    - {title: New pods avoid <a> and can still use it, of: deployment/<app>, fits: [<a>, <b>, <c>], favours: [<b>, <c>]}
    - {title: The replica runs on a cheaper worker, of: deployment/<app>, running: 1, nodes: [<b>, <c>]}
  rules: [{title: The pod spec is unchanged, of: deployment/<app>, unchanged: [pod]}]
  hints:
    - One effect only lowers a node's score.
    - Nothing moves a running pod. Delete it, and its replacement is scheduled afresh.
  solutions:
    - note: PreferNoSchedule acts on the next pod, so the running one has to be replaced.
      steps: ["kubectl taint node <a> cost=<cost>:PreferNoSchedule", kubectl rollout restart deployment <app> -n <ns>]
  mistakes:
    - {note: The running pod does not move., steps: ["kubectl taint node <a> cost=<cost>:PreferNoSchedule"]}
    - {note: NoExecute closes the node altogether., steps: ["kubectl taint node <a> cost=<cost>:NoExecute"]}
