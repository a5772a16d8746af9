title: Avoid a noisy neighbour if you can
like: two-workers
vary:
  noisy quiet: [[node01, node02], [node02, node01]]
nodes: [{name: <noisy>, cpu: 16, memory: 32Gi}]
objects: [{pod: <other>, node: <noisy>, cpu: 500m, labels: {app: <other>, load: noisy}}]
exercise:
  topic: pod-placement
  namespace: <ns>
  task: |
    In the namespace `<ns>`, create a Deployment `<app>` with one replica of `nginx:1.27` that requests 1 CPU.

    Its pod should keep away from whichever nodes run a pod labelled `load=noisy` in that namespace. It must still be able
    to use such a node when there is no other. Leave the nodes and the Pod `<other>` alone.
  checks:
    - title: The replica runs on the quiet node
      of: deployment/<app>
      running: 1
      nodes: [<quiet>]
      requests: {cpu: [1, 1]}
      has: {pod: {containers: [{image: "nginx:1.27"}]}}
    - {title: It prefers quiet and accepts noise, of: deployment/<app>, fits: [node01, node02], favours: [<quiet>]}
    - title: It follows the noise, not the node
      points: 2
      of: deployment/<app>
      ahead:
        - kubectl delete pod <other> -n <ns>
        - {caption: made <quiet> the largest node, node: {name: <quiet>, cpu: 64, memory: 128Gi}}
        - {create: {pod: loud, node: <quiet>, labels: {load: noisy}}, caption: started a noisy pod there}
        - {create: {pod: calm, node: <noisy>, labels: {load: calm}}, caption: started a calm one on <noisy>}
      favours: [<noisy>]
  rules:
    - {title: The nodes are unchanged, of: nodes, unchanged: true}
    - {title: <other> is left alone, of: pod/<other>, undisturbed: true, unchanged: [metadata.labels]}
  hints:
    - This is pod anti-affinity of the preferred kind.
    - A preferred entry has a `weight`, and wraps its selector and `topologyKey` in `podAffinityTerm`.
  solutions:
    - note: A preference lowers the noisy node's score without ruling it out.
      steps:
        - apply:
            deployment: <app>
            cpu: 1
            apart: [{weight: 100, app: <other>, labelSelector: {matchLabels: {load: noisy}}}]
      still_right:
        move resources: The replica requests 1 CPU, whichever container asks for it.
        halve weight, lower weight: The weight still outweighs the larger node's score.
  mistakes:
    - note: A required rule leaves the pod Pending when only noisy nodes are left.
      steps: [{apply: {deployment: <app>, cpu: 1, apart: [{app: <other>, labelSelector: {matchLabels: {load: noisy}}}]}}]
    - note: Preferring today's quiet node is wrong tomorrow.
      steps: [{apply: {deployment: <app>, cpu: 1, node_affinity: [{weight: 100, match: [kubernetes.io/hostname In <quiet>]}]}}]
