title: Divide a node among the replicas
like: two-workers
vary:
  count cpu low_cpu top_cpu memory low_memory top_memory:
    - [3, 900m, 800m, 1000m, 1800Mi, 1638.4Mi, 2048Mi]
    - [4, 700m, 600m, 750m, 1400Mi, 1228.8Mi, 1536Mi]
    - [2, 1400m, 1200m, 1500m, 2800Mi, 2457.6Mi, 3072Mi]
nodes: [{name: node01, labels: {pool: <app>}}]
objects:
  - {pod: log-agent, node: node01, cpu: 1, memory: 2Gi}
  - {deployment: <app>, replicas: <count>, cpu: 2500m, memory: 4Gi, spec: {nodeSelector: {pool: <app>}}}
exercise:
  topic: resources
  namespace: <ns>
  task: |
    The Deployment `<app>` in the namespace `<ns>` has `node01` to itself, apart from the Pod `log-agent`.
    Only one of its <count> replicas runs.

    Change its requests, and get all <count> running there. Downtime is acceptable.
    Between them they must request at least 80% of the CPU, and
    at least 80% of the memory, that `log-agent` leaves free. Leave `log-agent` and the node selector alone.
  checks:
    - {title: All <count> replicas run on node01, points: 2, of: deployment/<app>, running: <count>, nodes: [node01]}
    - {title: Each requests its share of the CPU, of: deployment/<app>, requests: {cpu: [<low_cpu>, <top_cpu>]}}
    - {title: Each requests its share of the memory, of: deployment/<app>, requests: {memory: [<low_memory>, <top_memory>]}}
  rules:
    - {title: log-agent is left alone, of: pod/log-agent, undisturbed: true, unchanged: true}
    - {title: The node selector stays, of: deployment/<app>, unchanged: [pod.nodeSelector]}
  hints:
    - "`kubectl describe node node01` shows what is allocatable, and what each pod requests."
    - Take log-agent's requests from the allocatable amounts, divide by <count>, and stay a little below that.
    - The old pod holds its room while the new ones start. Scale to 0, change the requests, and scale up again.
  solutions:
    - note: 3 CPUs and 6Gi are free. Scaling to 0 first stops the old pod from blocking the rollout.
      steps:
        - kubectl scale deployment <app> -n <ns> --replicas=0
        - kubectl set resources deployment <app> -n <ns> --requests=cpu=<cpu>,memory=<memory>
        - kubectl scale deployment <app> -n <ns> --replicas=<count>
      still_right: &in-range
        raise cpu, lower cpu, raise memory, lower memory: The requests are still between 80% and all of what is free.
    - note: The Recreate strategy also removes the old pod first.
      steps:
        - >-
          kubectl patch deployment <app> -n <ns> -p '{"spec": {"strategy": {"type": "Recreate", "rollingUpdate": null}}}'
        - kubectl set resources deployment <app> -n <ns> --requests=cpu=<cpu>,memory=<memory>
      still_right: *in-range
  mistakes:
    - note: Tiny requests fit, but do not divide the node.
      steps: ["kubectl set resources deployment <app> -n <ns> --requests=cpu=100m,memory=128Mi"]
    - note: The requests are right, but the old pod blocks the rollout.
      steps: ["kubectl set resources deployment <app> -n <ns> --requests=cpu=<cpu>,memory=<memory>"]
    - note: Deleting the agent makes room that is not yours.
      steps:
        - kubectl delete pod log-agent -n <ns>
        - kubectl scale deployment <app> -n <ns> --replicas=0
        - kubectl set resources deployment <app> -n <ns> --requests=cpu=<cpu>,memory=<memory>
        - kubectl scale deployment <app> -n <ns> --replicas=<count>
