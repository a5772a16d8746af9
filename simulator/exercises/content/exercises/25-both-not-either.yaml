title: Both conditions, not either
like: three-workers
vary:
  region elsewhere: [[eu, us], [us, asia], [asia, eu], [eu, asia]]
nodes:
  - {name: <a>, labels: {region: <region>, encrypted: "true"}}
  - {name: <b>, labels: {region: <region>}}
  - {name: <c>, labels: {region: <elsewhere>, encrypted: "true"}}
objects:
  - {deployment: <app>, replicas: 3, cpu: 250m, node_affinity: [{match: [region In <region>]}, {match: [encrypted In true]}]}
exercise:
  topic: node-selection
  repair: true
  namespace: <ns>
  task: |
    The 3 replicas of the Deployment `<app>` in the namespace `<ns>` may run on any node that has both
    `region=<region>` and `encrypted=true`, now or later, and on no other. An audit found them elsewhere too.

    Repair the Deployment. Do not change the nodes.
  checks:
    - {title: All 3 replicas run on compliant nodes, of: deployment/<app>, running: 3, nodes: [<a>]}
    - title: A node needs both labels
      points: 2
      of: deployment/<app>
      ahead: [{node: {name: node09, labels: {region: <region>, encrypted: "true"}}}]
      selects: region=<region>, encrypted=true
      fits: [<a>, node09]
  rules: [{title: The nodes are unchanged, of: nodes, unchanged: true}]
  hints:
    - Count the dashes under `nodeSelectorTerms`.
    - Terms are alternatives. The expressions within one term must all hold.
  solutions:
    - note: Both expressions go in a single term.
      steps: [{patch: deployment/<app>, node_affinity: [{match: [region In <region>, encrypted In true]}]}]
    - note: A nodeSelector's labels must all match too.
      steps: [{patch: deployment/<app>, spec: {affinity: null, nodeSelector: {region: <region>, encrypted: "true"}}}]
  mistakes:
    - {note: A restart obeys the same faulty rule., steps: [kubectl rollout restart deployment <app> -n <ns>]}
    - {note: One condition is lost., steps: [{patch: deployment/<app>, node_affinity: [{match: [region In <region>]}]}]}
