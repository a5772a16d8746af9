title: On the control plane only
like: two-workers
exercise:
  topic: taints
  namespace: <ns>
  task: |
    In the namespace `<ns>`, create a Pod `<app>` from the image `httpd:2.4`. It must be able to run on any
    control-plane node, and on no other node.

    Do not change the nodes' labels or taints.
  checks:
    - title: The Pod runs httpd:2.4 on the control plane
      points: 2
      of: pod/<app>
      running: 1
      nodes: [controlplane]
      has: {pod: {containers: [{image: "httpd:2.4"}]}}
    - title: Any control-plane node would do, and no worker
      points: 2
      of: pod/<app>
      ahead: [{node: {name: controlplane2, role: control-plane}}]
      selects: node-role.kubernetes.io/control-plane
      fits: [controlplane, controlplane2]
  rules: [{title: The nodes' labels and taints are unchanged, of: nodes, unchanged: [metadata.labels, spec.taints]}]
  hints:
    - "`kubectl describe node controlplane` shows a taint, and a label with the same key."
    - A toleration opens the door. Something else must keep the Pod off the workers.
    - 'The role label has an empty value: select it with `node-role.kubernetes.io/control-plane: ""`.'
  solutions:
    - note: The toleration permits the control plane, and the selector rules out the rest.
      steps:
        - apply:
            pod: <app>
            image: httpd:2.4
            tolerate: ["node-role.kubernetes.io/control-plane:NoSchedule"]
            spec: {nodeSelector: {node-role.kubernetes.io/control-plane: ""}}
      still_right:
        weaken nodeSelector: The role label has no value, so Exists means the same.
        weaken nodeSelector 2: No node has another value for the role label.
        add toleration, tolerate every key: The task does not limit what else is tolerated.
    - note: Node affinity with `Exists` needs no value.
      steps:
        - apply:
            pod: <app>
            image: httpd:2.4
            tolerate: [node-role.kubernetes.io/control-plane]
            node_affinity: [{match: [node-role.kubernetes.io/control-plane Exists]}]
      still_right:
        add toleration, tolerate every key: The task does not limit what else is tolerated.
  mistakes:
    - note: A toleration does not attract.
      steps: [{apply: {pod: <app>, image: "httpd:2.4", tolerate: [node-role.kubernetes.io/control-plane]}}]
    - {note: nodeName skips the scheduler., steps: [{apply: {pod: <app>, image: "httpd:2.4", node: controlplane}}]}
    - note: Removing the taint opens the control plane to everything.
      steps:
        - kubectl taint node controlplane node-role.kubernetes.io/control-plane-
        - apply: {pod: <app>, image: "httpd:2.4", spec: {nodeSelector: {node-role.kubernetes.io/control-plane: ""}}}
