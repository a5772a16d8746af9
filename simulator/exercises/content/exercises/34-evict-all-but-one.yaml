title: Evict all but one
like: two-workers
vary:
  reason: [firmware, audit, cooling, rewiring]
nodes: [{name: node02, unschedulable: true}]
objects:
  - {deployment: <app>, replicas: 2}
  - {pod: probe, node: node01}
setup: [kubectl uncordon node02]
exercise:
  topic: taints
  namespace: <ns>
  task: |
    Put a taint with the key `hold` and the value `<reason>` on `node01` that evicts the pods running there.

    The 2 replicas of the Deployment `<app>` in the namespace `<ns>` must end up running on `node02`. The Pod `probe` in
    that namespace must keep running on `node01` for as long as the taint lasts, and must never be deleted.
  checks:
    - {title: node01 has the taint, points: 2, of: node/node01, has: {spec: {taints: [{key: hold, value: <reason>, effect: NoExecute}]}}}
    - {title: Both replicas run on node02, points: 2, of: deployment/<app>, running: 2, nodes: [node02]}
    - {title: probe can stay for as long as the taint lasts, of: pod/probe, stays_for: {hold=<reason>: ever}}
  rules: [{title: probe is never deleted, of: pod/probe, undisturbed: true}]
  hints:
    - The order matters. NoExecute acts at once.
    - Tolerations are among the few things that you can add to a running Pod, with `kubectl edit` or a patch.
  solutions:
    - note: First add a toleration to the live Pod, then taint.
      steps:
        - >-
          kubectl patch pod probe -n <ns> --type json -p '[{"op": "add", "path": "/spec/tolerations/-",
          "value": {"key": "hold", "operator": "Exists", "effect": "NoExecute"}}]'
        - kubectl taint node node01 hold=<reason>:NoExecute
      still_right:
        add toleration, tolerate every key: The task does not limit what else is tolerated.
  mistakes:
    - {note: The taint evicts probe too., steps: ["kubectl taint node node01 hold=<reason>:NoExecute"]}
    - {note: NoSchedule evicts nothing., steps: ["kubectl taint node node01 hold=<reason>:NoSchedule"]}
