title: Topology spread
summary: Counting pods in each domain, and what maxSkew allows.
topic: pod-placement
parts:
  - start:
      like: two-zones
      nodes: [{name: node03, labels: {topology.kubernetes.io/zone: east}}]
    text: |
      Required anti-affinity allows one replica in a domain. A **spread constraint** allows many, and keeps them even. It counts the
      matching pods in each domain, and refuses a domain that would get more than `maxSkew` ahead of the emptiest.

      The zone `east` has three nodes, and `west` has one.
    manifest: {deployment: web, replicas: 4, spread: [{app: web, per: topology.kubernetes.io/zone}]}
    ask: How many of the 4 replicas run on `node04`?
    choices: ["0", "1", "2"]
    answer: "2"
    reveal: The domains are zones, and the number of nodes in each does not matter. Two go east, and two share the one western node.
    proof: [{of: deployment/web, running: 4, per: topology.kubernetes.io/zone, counts: [2, 2]}]
  - given: [kubectl cordon node04]
    text: Now `node04` is cordoned, so the west can take no more. The east has plenty of room.
    run: [kubectl scale deployment web --replicas=8]
    ask: We scale to 8. How many replicas run?
    choices: ["4", "5", "8"]
    answer: "5"
    reveal: |
      A zone that can take no pods still counts, and holds the minimum at 2. So the east may reach 3, and the rest wait.

      > 3 node(s) didn't match pod topology spread constraints

      `whenUnsatisfiable: ScheduleAnyway` turns the constraint into a score. `nodeTaintsPolicy: Honor` leaves out of the count
      the nodes whose taints the pod does not tolerate, cordoned ones included.
    proof: [{of: deployment/web, running: 5, pending: 3}]
try:
  text: Open the west again. Step through the cycles and watch the counts for each zone.
  commands: [kubectl uncordon node04]
  proof: [{of: deployment/web, running: 8, per: topology.kubernetes.io/zone, counts: [4, 4]}]
