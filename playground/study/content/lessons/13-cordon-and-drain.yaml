title: Cordon, drain and disruption budgets
summary: Emptying a node without an outage.
topic: maintenance
parts:
  - start:
      like: two-workers
      nodes: [{name: node02, unschedulable: true}]
      objects: [{deployment: web, replicas: 2}, {pod: scratch, node: node01}]
      setup: [kubectl uncordon node02]
    text: |
      `kubectl cordon` marks a node unschedulable, and leaves its pods alone. `kubectl drain` cordons it and then evicts them.

      `node01` runs two replicas of a Deployment, and a bare pod, `scratch`.
    run: [kubectl drain node01]
    ask: What does `kubectl drain node01` do?
    choices:
      - It evicts all three pods
      - It evicts the two replicas, and leaves scratch
      - It cordons the node, and evicts nothing
      - It changes nothing
    answer: It cordons the node, and evicts nothing
    reveal: |
      Nothing would bring a bare pod back, so drain refuses before it evicts anyone. The cordon has already happened, and stays.

      `--force` gives up bare pods, `--ignore-daemonsets` leaves DaemonSet pods in place, and `--delete-emptydir-data` gives
      up scratch data.
    proof: [{of: pods, undisturbed: true}, {of: node/node01, has: {spec: {unschedulable: true}}}]
  - given: [kubectl delete pod scratch, kubectl create pdb web --selector=app=web --min-available=2]
    text: A **PodDisruptionBudget** limits evictions. This one wants 2 replicas of `web` available, and there are exactly 2. `node02` is empty.
    run: [kubectl drain node01 --timeout=15s]
    ask: What does the drain do now?
    choices:
      - It starts new replicas on node02 first, then evicts the old ones
      - It evicts one replica at a time
      - It evicts nothing, and keeps trying
    answer: It evicts nothing, and keeps trying
    reveal: |
      A drain only evicts. A replacement is made *after* a pod has gone, and the budget lets none go.

      > Cannot evict pod as it would violate the pod's disruption budget.
    proof: [{of: deployment/web, undisturbed: true, nodes: [node01]}]
  - given: [kubectl scale deployment web --replicas=3, kubectl drain node01]
    text: With a third replica the budget had one to spare, and the drain went through. All three now run on `node02`.
    run: [kubectl uncordon node01, kubectl get pods -o wide]
    ask: After `kubectl uncordon node01`, how many replicas run there?
    choices: ["0", "1", "2"]
    answer: "0"
    reveal: The scheduler places each pod once, and never rebalances. `node01` stays empty until new pods are made.
    proof: [{of: deployment/web, running: 3, nodes: [node02]}]
try:
  text: Replace the pods, and the scheduler spreads the new ones over both workers.
  commands: [kubectl delete pods -l app=web]
  proof: [{of: deployment/web, running: 3, counts: [2, 1]}]
