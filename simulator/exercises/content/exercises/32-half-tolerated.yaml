title: A toleration that is not enough
like: two-workers
vary:
  model: [a100, l4, h100, t4]
nodes:
  - {name: node01, labels: {accelerator: <model>}, taints: ["accelerator=<model>:NoSchedule", "billing=metered:NoSchedule"]}
objects:
  - {deployment: <app>, replicas: 2, tolerate: ["accelerator=true:NoSchedule"], spec: {nodeSelector: {accelerator: <model>}}}
exercise:
  topic: taints
  repair: true
  namespace: <ns>
  task: |
    The 2 replicas of the Deployment `<app>` in the namespace `<ns>` belong on `node01`, but are Pending.

    Repair the Deployment. Keep its node selector, do not change the nodes, and do not let it tolerate any taint key
    that `node01` does not have.
  checks:
    - {title: Both replicas run on node01, points: 2, of: deployment/<app>, running: 2, nodes: [node01]}
    - {title: Only node01's taints are tolerated, of: deployment/<app>, tolerates_only: [accelerator, billing], fits: [node01]}
  rules:
    - {title: The nodes are unchanged, of: nodes, unchanged: true}
    - {title: The node selector stays, of: deployment/<app>, unchanged: [pod.nodeSelector]}
  hints:
    - "`kubectl describe node node01` lists every taint. The event does not."
    - With `Equal`, the value must match. And each hard taint needs a toleration.
  solutions:
    - note: One toleration had the wrong value, and the second taint had none.
      steps: [{patch: deployment/<app>, tolerate: ["accelerator=<model>:NoSchedule", "billing=metered:NoSchedule"]}]
    - note: "`Exists` accepts any value of a key."
      steps: [{patch: deployment/<app>, tolerate: [accelerator, billing]}]
  mistakes:
    - {note: The second taint still refuses the pods., steps: [{patch: deployment/<app>, tolerate: ["accelerator=<model>:NoSchedule"]}]}
    - note: The event counted the control plane's taint, which is not in the way.
      steps: [{patch: deployment/<app>, tolerate: [accelerator, billing, node-role.kubernetes.io/control-plane]}]
    - {note: An empty key tolerates everything., steps: [{patch: deployment/<app>, tolerate: [{operator: Exists}]}]}
