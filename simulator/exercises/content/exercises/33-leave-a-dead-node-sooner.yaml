title: Leave a dead node sooner
like: two-workers
vary:
  seconds: [30, 45, 20, 60]
objects: [{deployment: <app>, replicas: 2}]
exercise:
  topic: taints
  namespace: <ns>
  task: |
    When a node fails, the pods of the Deployment `<app>` in the namespace `<ns>` stay bound to it for five minutes.

    Make that <seconds> seconds, both for a node that is unreachable and for one that is not ready. Both replicas must
    be running when you finish.
  checks:
    - title: An unreachable node is left after <seconds> s
      points: 2
      of: deployment/<app>
      running: 2
      stays_for: {node.kubernetes.io/unreachable: <seconds>}
    - title: A node that is not ready is left after <seconds> s
      points: 2
      of: deployment/<app>
      running: 2
      stays_for: {node.kubernetes.io/not-ready: <seconds>}
  hints:
    - Describe one of the pods. Where do the five minutes come from?
    - Admission adds those two tolerations only when the pod lacks them. Write your own in the template.
  solutions:
    - note: Your own tolerations take the place of the default 300 s ones.
      steps:
        - patch: deployment/<app>
          tolerate:
            - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: <seconds>}
            - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: <seconds>}
      still_right:
        add toleration: The task does not limit what else is tolerated.
        tolerate every key: One toleration with no key gives both taints the same time.
  mistakes:
    - note: Without tolerationSeconds the pods stay for ever.
      steps: [{patch: deployment/<app>, tolerate: ["node.kubernetes.io/unreachable:NoExecute", "node.kubernetes.io/not-ready:NoExecute"]}]
    - note: These taints have no value, so a toleration with one matches neither.
      steps:
        - patch: deployment/<app>
          tolerate:
            - {key: node.kubernetes.io/unreachable, value: "true", effect: NoExecute, tolerationSeconds: <seconds>}
            - {key: node.kubernetes.io/not-ready, value: "true", effect: NoExecute, tolerationSeconds: <seconds>}
    - note: Only one of the two failures is covered.
      steps:
        - patch: deployment/<app>
          tolerate: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: <seconds>}]
