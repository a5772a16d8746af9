title: A drain that never ends
like: two-workers
vary:
  count more: [[2, 3], [3, 4], [1, 2]]
nodes: [{name: node02, unschedulable: true}]
objects:
  - {deployment: <app>, replicas: <count>}
  - {pdb: <app>, spec: {minAvailable: <count>, selector: {matchLabels: {app: <app>}}}}
setup: [kubectl uncordon node02]
exercise:
  topic: maintenance
  repair: true
  namespace: <ns>
  task: |
    A colleague gave up on draining `node01`: the pods of the Deployment `<app>` in the namespace `<ns>` would not be evicted.

    Drain `node01`, and make sure that `<app>` will not block the next drain in the same way. Its disruption budget is a
    promise to customers, so do not change it. You may run one more replica than now.
  checks:
    - {title: node01 is unschedulable, of: node/node01, has: {spec: {unschedulable: true}}}
    - {title: The replicas run on node02, points: 2, of: deployment/<app>, running: <more>, nodes: [node02]}
    - {title: The budget now allows an eviction, points: 2, of: pdb/<app>, has: {status: {disruptionsAllowed: 1}}}
  rules: [{title: The budget is unchanged, of: pdb/<app>, unchanged: true}]
  hints:
    - "`kubectl get pdb -n <ns>` shows how many disruptions are allowed."
    - The budget needs every replica that there is. Give it one to spare.
  solutions:
    - note: With a spare replica, the pods can go one at a time.
      steps: [kubectl scale deployment <app> -n <ns> --replicas=<more>, kubectl drain node01 --ignore-daemonsets]
  mistakes:
    - {note: Deleting the budget breaks the promise., steps: [kubectl delete pdb <app> -n <ns>, kubectl drain node01]}
    - {note: This goes round the budget and leaves the next drain stuck., steps: [kubectl drain node01 --disable-eviction]}
