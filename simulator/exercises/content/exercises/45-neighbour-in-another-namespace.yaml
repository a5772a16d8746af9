title: The neighbour it cannot see
like: three-workers
objects:
  - {namespace: shared}
  - {pod: <other>, namespace: shared, node: <a>}
  - {deployment: <app>, replicas: 2, near: [{app: <other>}]}
exercise:
  topic: pod-placement
  repair: true
  namespace: <ns>
  task: |
    The 2 replicas of the Deployment `<app>` in the namespace `<ns>` must run on the same node as the existing Pod
    `<other>`, wherever that is when they are scheduled. They are Pending, although `<other>` runs.

    Repair the Deployment. Do not create other pods, and leave `<other>` alone.
  checks:
    - {title: Both replicas run beside <other>, points: 2, of: deployment/<app>, running: 2, beside: shared/pod/<other>}
    - title: If <other> moved, new replicas would follow it
      points: 2
      of: deployment/<app>
      ahead:
        - kubectl delete pod <other> -n shared
        - caption: started it again on <b>
          run: >-
            kubectl run <other> -n shared --image=nginx:1.27 --labels=app=<other> --overrides='{"spec": {"nodeName": "<b>"}}'
        - {create: {daemonset: bystander}, caption: ran a pod of another app on each worker}
        - {create: {pod: neighbour, namespace: shared, node: <c>}, caption: ran one on <c> in the namespace shared}
      fits: [<b>]
  rules:
    - {title: <other> is left alone, of: shared/pod/<other>, undisturbed: true, unchanged: true}
    - {title: No other pod is created, of: deployment/<app>, no_other_pods: true}
  hints:
    - "`kubectl get pods -A` shows where `<other>` lives."
    - An affinity term looks in its own pod's namespace, unless it has `namespaces` or a `namespaceSelector`.
  solutions:
    - {note: Name the namespace in the term., steps: [{patch: deployment/<app>, near: [{app: <other>, namespaces: [shared]}]}]}
    - note: An empty namespaceSelector means every namespace.
      steps: [{patch: deployment/<app>, near: [{app: <other>, namespaceSelector: {}}]}]
  mistakes:
    - {note: An empty list still means the pod's own namespace., steps: [{patch: deployment/<app>, near: [{app: <other>, namespaces: []}]}]}
    - note: A node selector does not follow the other pod.
      steps: [{patch: deployment/<app>, spec: {affinity: null, nodeSelector: {kubernetes.io/hostname: <a>}}}]
