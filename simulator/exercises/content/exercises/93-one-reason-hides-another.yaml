title: One reason hides another
like: three-workers
vary:
  memory: [512, 256, 768, 384]
nodes:
  - {name: <a>, labels: {pool: batch}, taints: ["pool=batch:NoSchedule"]}
objects: [{deployment: <app>, replicas: 2, memory: <memory>Gi, spec: {nodeSelector: {pool: batch}}}]
exercise:
  topic: diagnosis
  repair: true
  namespace: <ns>
  task: |
    The Deployment `<app>` in the namespace `<ns>` should run 2 replicas in the node pool `batch`, each with <memory> mebibytes of
    memory set aside. Both are Pending.

    Repair the Deployment. Keep its node selector, and do not change the nodes.
  checks:
    - {title: Both replicas run in the pool, points: 3, of: deployment/<app>, running: 2, nodes: [<a>], fits: [<a>]}
    - {title: Each has <memory>Mi set aside, of: deployment/<app>, requests: {memory: [<memory>Mi, <memory>Mi]}}
  rules:
    - {title: The nodes are unchanged, of: nodes, unchanged: true}
    - {title: The node selector stays, of: deployment/<app>, unchanged: [pod.nodeSelector]}
  hints:
    - The message gives only the first filter that each node fails. Fix that, and read it again.
    - After the taint, look closely at the unit of the memory request.
  solutions:
    - note: The taint was reported first, and hid a request in Gi instead of Mi.
      steps:
        - {patch: deployment/<app>, tolerate: ["pool=batch:NoSchedule"]}
        - kubectl set resources deployment <app> -n <ns> --requests=memory=<memory>Mi
      still_right:
        add toleration, tolerate every key: The task does not limit what else is tolerated.
  mistakes:
    - {note: The second fault remains., steps: [{patch: deployment/<app>, tolerate: ["pool=batch:NoSchedule"]}]}
    - note: A small m means thousandths of a byte.
      steps:
        - {patch: deployment/<app>, tolerate: ["pool=batch:NoSchedule"]}
        - kubectl set resources deployment <app> -n <ns> --requests=memory=<memory>m
