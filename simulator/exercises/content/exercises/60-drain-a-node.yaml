title: Empty a node for maintenance
like: three-workers
nodes: [{name: <b>, unschedulable: true}, {name: <c>, unschedulable: true}]
objects:
  - {daemonset: log-agent}
  - {deployment: <app>, replicas: 3}
  - {deployment: <other>, spec: {volumes: [{name: scratch, emptyDir: {}}]}}
setup: [kubectl uncordon <b> <c>]
exercise:
  topic: maintenance
  namespace: <ns>
  task: |
    The node `<a>` is about to be rebooted. Mark it unschedulable, and get the pods of the Deployments in the namespace `<ns>`
    running on other nodes. Their scratch data may be lost.

    Do not change the Deployments or the DaemonSet.
  checks:
    - {title: <a> is unschedulable, of: node/<a>, has: {spec: {unschedulable: true}}}
    - {title: <app> runs elsewhere, of: deployment/<app>, running: 3, nodes: [<b>, <c>]}
    - {title: <other> runs elsewhere, of: deployment/<other>, running: 1, nodes: [<b>, <c>]}
  rules: [{title: The workloads are unchanged, of: [deployment/<app>, deployment/<other>, daemonset/log-agent], unchanged: true}]
  hints:
    - One command both cordons and evicts.
    - Read its refusal. It names the two flags that you need.
  solutions:
    - note: DaemonSet pods stay, and emptyDir data needs your consent.
      steps: [kubectl drain <a> --ignore-daemonsets --delete-emptydir-data]
    - note: By hand it works too, but without regard for disruption budgets.
      steps: [kubectl cordon <a>, "kubectl delete pods -n <ns> -l 'app in (<app>,<other>)'"]
  mistakes:
    - {note: A cordon moves nothing., steps: [kubectl cordon <a>]}
    - {note: The drain is refused because of the emptyDir., steps: [kubectl drain <a> --ignore-daemonsets]}
