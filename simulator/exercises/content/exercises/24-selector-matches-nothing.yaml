title: A selector that matches nothing
like: three-workers
vary:
  wrong_key wrong_value: [[disktype, SSD], [diskType, ssd], [disk-type, ssd], [disktype, sdd]]
nodes:
  - {name: <a>, labels: {disktype: ssd}}
  - {name: <b>, labels: {disktype: ssd}}
  - {name: <c>, labels: {disktype: hdd}}
objects: [{deployment: <app>, replicas: 2, spec: {nodeSelector: {<wrong_key>: <wrong_value>}}}]
exercise:
  topic: node-selection
  repair: true
  namespace: <ns>
  task: |
    The Deployment `<app>` in the namespace `<ns>` is meant to run on any node that is labelled as having a solid-state
    disk, now or later, and on no other. Its 2 replicas are Pending.

    The nodes' labels are right. Repair the Deployment, and do not change the nodes.
  checks:
    - {title: Both replicas run, of: deployment/<app>, running: 2}
    - {title: Exactly the SSD nodes are allowed, points: 2, of: deployment/<app>, selects: disktype=ssd, fits: [<a>, <b>]}
  rules: [{title: The nodes are unchanged, of: nodes, unchanged: true}]
  hints:
    - Put `kubectl get nodes --show-labels` beside the Deployment's `nodeSelector`.
    - Keys and values must match to the letter, case included.
  solutions:
    - note: Replace the whole selector, so that no wrong key is left behind.
      steps:
        - >-
          kubectl patch deployment <app> -n <ns> --type json
          -p '[{"op": "replace", "path": "/spec/template/spec/nodeSelector", "value": {"disktype": "ssd"}}]'
  mistakes:
    - {note: Without a selector the pods can land on the slow disk., steps: [{patch: deployment/<app>, spec: {nodeSelector: null}}]}
    - note: Copying the typo to the nodes spreads it.
      steps: [kubectl label node <a> <b> <wrong_key>=<wrong_value> --overwrite]
