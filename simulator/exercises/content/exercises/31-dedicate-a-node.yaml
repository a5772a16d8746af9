title: Dedicate a node to one team
like: three-workers
vary:
  team: [payments, research, media, fraud]
objects: [{deployment: <other>, replicas: 2}]
exercise:
  topic: taints
  namespace: <ns>
  task: |
    Reserve the node `<a>` with a taint of key `team` and value `<team>`. New pods that do not tolerate it must be
    refused, but pods that already run there must stay.

    Then, in the namespace `<ns>`, create a Deployment `<app>` with 2 replicas of `nginx:1.27` that can run only on `<a>`.
    You may label the node. Leave the Deployment `<other>` and its pods alone.
  checks:
    - {title: <a> has the right taint, of: node/<a>, has: {spec: {taints: [{key: team, value: <team>, effect: NoSchedule}]}}}
    - {title: Other workloads are kept off <a>, of: deployment/<other>, fits: [<b>, <c>]}
    - title: Both replicas run on <a>
      of: deployment/<app>
      running: 2
      nodes: [<a>]
      has: {pod: {containers: [{image: "nginx:1.27"}]}}
    - {title: They can run nowhere else, points: 2, of: deployment/<app>, fits: [<a>]}
  rules: [{title: <other> and its pods are left alone, of: deployment/<other>, undisturbed: true, unchanged: true}]
  hints:
    - Of the three effects, one refuses new pods and leaves running ones alone.
    - The Deployment needs both a toleration and a nodeSelector.
  solutions:
    - note: The taint keeps others out, and the selector keeps these pods in.
      steps:
        - kubectl taint node <a> team=<team>:NoSchedule
        - kubectl label node <a> team=<team>
        - apply: {deployment: <app>, replicas: 2, tolerate: ["team=<team>:NoSchedule"], spec: {nodeSelector: {team: <team>}}}
      still_right:
        weaken nodeSelector, weaken nodeSelector 2: Only <a> has the label, and the task says nothing of later nodes.
        host names for nodeSelector: The task names the node.
        add toleration, tolerate every key: The task does not limit what else is tolerated.
  mistakes:
    - note: A toleration alone lets the pods go anywhere.
      steps:
        - kubectl taint node <a> team=<team>:NoSchedule
        - apply: {deployment: <app>, replicas: 2, tolerate: ["team=<team>:NoSchedule"]}
    - note: A taint is not a label, so the selector finds nothing.
      steps:
        - kubectl taint node <a> team=<team>:NoSchedule
        - apply: {deployment: <app>, replicas: 2, tolerate: ["team=<team>:NoSchedule"], spec: {nodeSelector: {team: <team>}}}
