title: Either of two disks
like: three-workers
nodes:
  - {name: <a>, labels: {disk: ssd}}
  - {name: <b>, labels: {disk: nvme}}
  - {name: <c>, labels: {disk: hdd}}
objects: [{deployment: <app>, replicas: 3, cpu: 500m}]
exercise:
  topic: node-selection
  namespace: <ns>
  task: |
    The Deployment `<app>` in the namespace `<ns>` is too slow on some nodes.

    Change it so that its 3 replicas may run on any node whose label `disk` is `ssd` or `nvme`, and on no other,
    including nodes that join later. Do not change the nodes.
  checks:
    - {title: All 3 replicas run on fast disks, of: deployment/<app>, running: 3, nodes: [<a>, <b>]}
    - title: Both kinds of fast disk are allowed, and nothing else
      points: 3
      of: deployment/<app>
      ahead: [{node: {name: node09, labels: {disk: nvme}}}]
      selects: disk in (ssd, nvme)
      fits: [<a>, <b>, node09]
  rules: [{title: The nodes are unchanged, of: nodes, unchanged: true}]
  hints:
    - A nodeSelector can hold only one value for a key.
    - Use required node affinity, with the operator `In` and two values.
  solutions:
    - note: The values of one `In` are alternatives.
      steps: [{patch: deployment/<app>, node_affinity: [{match: [disk In ssd nvme]}]}]
    - note: So are two terms.
      steps: [{patch: deployment/<app>, node_affinity: [{match: [disk In ssd]}, {match: [disk In nvme]}]}]
  mistakes:
    - note: NotIn also admits nodes without the label.
      steps: [{patch: deployment/<app>, node_affinity: [{match: [disk NotIn hdd]}]}]
    - note: Two expressions in one term must both hold.
      steps: [{patch: deployment/<app>, node_affinity: [{match: [disk In ssd, disk In nvme]}]}]
