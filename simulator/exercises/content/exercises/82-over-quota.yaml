title: Replicas that never appear
like: two-workers
vary:
  count share: [[4, 500m], [5, 400m], [8, 250m]]
objects:
  - {quota: team, spec: {hard: {requests.cpu: "2"}}}
  - {deployment: <app>, replicas: <count>, cpu: 1}
exercise:
  topic: policy
  repair: true
  namespace: <ns>
  task: |
    The Deployment `<app>` in the namespace `<ns>` has only 2 of its <count> replicas, and none is Pending.

    Get all <count> running, each with the same CPU request, as large as the namespace's policy allows. Downtime is
    acceptable. Do not change the policy.
  checks:
    - {title: All <count> replicas run, points: 2, of: deployment/<app>, running: <count>, has: {spec: {replicas: <count>}}}
    - {title: Each has the largest request that fits, points: 2, of: deployment/<app>, requests: {cpu: [<share>, <share>]}}
  rules: [{title: The policy is unchanged, of: quota/team, unchanged: true}]
  hints:
    - The ReplicaSet's events say why it cannot create pods.
    - Divide the quota by <count>. The old pods use all of it, so they must go before new ones can be made.
  solutions:
    - note: The quota has no room for a surge, so the old pods go first.
      steps:
        - kubectl scale deployment <app> -n <ns> --replicas=0
        - kubectl set resources deployment <app> -n <ns> --requests=cpu=<share>
        - kubectl scale deployment <app> -n <ns> --replicas=<count>
    - note: The Recreate strategy also removes the old pods first.
      steps:
        - >-
          kubectl patch deployment <app> -n <ns> -p '{"spec": {"strategy": {"type": "Recreate", "rollingUpdate": null}}}'
        - kubectl set resources deployment <app> -n <ns> --requests=cpu=<share>
  mistakes:
    - {note: The rollout cannot start while the old pods fill the quota., steps: [kubectl set resources deployment <app> -n <ns> --requests=cpu=<share>]}
    - {note: The quota is the policy., steps: [kubectl delete quota team -n <ns>, kubectl rollout restart deployment <app> -n <ns>]}
