title: One on every node
like: two-workers
vary:
  cpu memory: [[10m, 16Mi], [20m, 32Mi], [50m, 64Mi], [25m, 48Mi]]
exercise:
  topic: control-plane
  namespace: <ns>
  task: |
    In the namespace `<ns>`, create a DaemonSet `<app>-agent` from the image `nginx:1.27`. Each pod must request `<cpu>` of CPU
    and `<memory>` of memory.

    It must run on every node, the control plane included. Do not change the nodes.
  checks:
    - title: A pod runs on each of the 3 nodes
      points: 3
      of: daemonset/<app>-agent
      ahead: [recreate]
      selects: ""
      running: 3
      counts: [1, 1, 1]
      has: {pod: {containers: [{image: "nginx:1.27"}]}}
    - {title: Each has the right requests, of: daemonset/<app>-agent, requests: {cpu: [<cpu>, <cpu>], memory: [<memory>, <memory>]}}
  rules: [{title: The nodes are unchanged, of: nodes, unchanged: true}]
  hints:
    - There is no `kubectl create daemonset`. Generate a Deployment, change its kind, and delete `replicas` and `strategy`.
    - DaemonSet pods tolerate several taints by themselves, but not the control plane's.
  solutions:
    - note: The control plane's taint needs a toleration of your own.
      steps: [{apply: {daemonset: <app>-agent, cpu: <cpu>, memory: <memory>, tolerate: ["node-role.kubernetes.io/control-plane:NoSchedule"]}}]
      still_right:
        add toleration, tolerate every key: The task does not limit what else is tolerated.
        move resources: The task asks for the requests of the pod, not of one container.
  mistakes:
    - {note: The control plane is left out., steps: [{apply: {daemonset: <app>-agent, cpu: <cpu>, memory: <memory>}}]}
    - note: The old master key matches nothing today.
      steps: [{apply: {daemonset: <app>-agent, cpu: <cpu>, memory: <memory>, tolerate: ["node-role.kubernetes.io/master:NoSchedule"]}}]
