title: A rollout with nowhere to go
like: three-workers
vary:
  tag: ["1.28", "1.29", 1.28-alpine, 1.29-alpine]
objects: [{deployment: <app>, replicas: 3, apart: [{app: <app>}]}]
setup: ["kubectl set image deployment/<app> -n <ns> <app>=nginx:<tag>"]
exercise:
  topic: pod-placement
  repair: true
  namespace: <ns>
  task: |
    The update of the Deployment `<app>` in the namespace `<ns>` to `nginx:<tag>` never finishes.

    Repair the Deployment so that this update and later ones finish by themselves, as rolling updates that take down
    at most one replica at a time. Keep its 3 replicas and its anti-affinity, and keep it off the control plane.
  checks:
    - title: The update has finished
      points: 2
      of: deployment/<app>
      running: 3
      has: {pod: {containers: [{image: "nginx:<tag>"}]}}
    - title: The next update finishes too
      points: 2
      of: deployment/<app>
      ahead: ["kubectl set image deployment/<app> -n <ns> <app>=nginx:1.30"]
      running: 3
  rules:
    - {title: The replicas and the anti-affinity stay, of: deployment/<app>, unchanged: [spec.replicas, pod.affinity]}
    - {title: Updates are still rolling updates, of: deployment/<app>, unchanged: [spec.strategy.type]}
    - {title: It stays off the control plane, of: deployment/<app>, fits: [node01, node02, node03]}
    - title: An update takes down at most one replica at a time
      ahead:
        - kubectl cordon node01 node02 node03
        - kubectl set image deployment/<app> -n <ns> <app>=nginx:1.30
        - caption: counted the pods
          run: kubectl get pods -n <ns> -l app=<app> --no-headers | grep -c Running | sed 's/^[23]$/2 or more/; s/$/ still run/'
      prints: 2 or more still run
  hints:
    - Why is the new pod Pending? And what is the Deployment waiting for before it removes an old one?
    - With 3 replicas, the default `maxUnavailable` of 25% rounds down to 0.
  solutions:
    - note: An old pod must be allowed to go first, since it blocks its own replacement.
      steps:
        - >-
          kubectl patch deployment <app> -n <ns> -p '{"spec": {"strategy": {"rollingUpdate": {"maxUnavailable": 1}}}}'
      still_right:
        percent maxUnavailable 2: 50% of 3 replicas rounds down to 1.
  mistakes:
    - note: Scaling to zero and back finishes only this update, and causes an outage.
      steps: [kubectl scale deployment <app> -n <ns> --replicas=0, kubectl scale deployment <app> -n <ns> --replicas=3]
    - {note: Dropping the rule lets replicas share a node., steps: [{patch: deployment/<app>, spec: {affinity: null}}]}
    - note: All three replicas may now go at once.
      steps:
        - >-
          kubectl patch deployment <app> -n <ns> -p '{"spec": {"strategy": {"rollingUpdate": {"maxUnavailable": "100%"}}}}'
