title: What maintenance left behind
like: three-workers
nodes:
  - {name: <a>, unschedulable: true}
  - {name: <b>, taints: ["maintenance=kernel:NoSchedule"]}
  - {name: node04, taints: ["dedicated=database:NoSchedule"]}
objects: [{deployment: <app>, replicas: 3, cpu: 3}]
exercise:
  topic: maintenance
  repair: true
  namespace: <ns>
  task: |
    Last night's maintenance of the workers is over, but two of the 3 replicas of the Deployment `<app>` in the namespace
    `<ns>` are still Pending.

    Undo what the maintenance left on the nodes. Do not change the Deployment, or restrictions that have another purpose.
  checks:
    - {title: All 3 replicas run, points: 2, of: deployment/<app>, running: 3}
    - {title: The three general workers take pods again, points: 2, of: deployment/<app>, fits: [node01, node02, node03]}
    - {title: No maintenance taint is left, of: nodes, lacks: {spec: {taints: [{key: maintenance}]}}}
  rules:
    - {title: The Deployment is unchanged, of: deployment/<app>, unchanged: true}
    - {title: The other restrictions stay, of: [node/node04, node/controlplane], unchanged: [spec.taints]}
  hints:
    - "`kubectl get nodes` shows one leftover. `kubectl describe nodes | grep Taints` shows the other."
    - A trailing minus removes a taint.
  solutions:
    - {note: One node was still cordoned and one still tainted., steps: [kubectl uncordon <a>, kubectl taint node <b> maintenance-]}
  mistakes:
    - {note: The taint is still there., steps: [kubectl uncordon <a>]}
    - {note: That taint reserves the database's node., steps: [kubectl uncordon <a>, kubectl taint node node04 dedicated-]}
