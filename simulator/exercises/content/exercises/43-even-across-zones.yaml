title: Even across the zones
like: two-zones
vary:
  count half: [[6, 3], [8, 4], [10, 5], [4, 2]]
nodes: [{name: node03, labels: {topology.kubernetes.io/zone: east}}]
exercise:
  topic: pod-placement
  namespace: <ns>
  task: |
    In the namespace `<ns>`, create a Deployment `<app>` with <count> replicas of `nginx:1.27`.

    The numbers of its pods in any two zones (`topology.kubernetes.io/zone`) must differ by at most 1, when you
    finish and for every new pod. A pod that would break this must wait instead. Do not change the nodes.
  checks:
    - title: <half> replicas run in each zone
      points: 2
      of: deployment/<app>
      running: <count>
      per: topology.kubernetes.io/zone
      counts: [<half>, <half>]
      has: {pod: {containers: [{image: "nginx:1.27"}]}}
    - title: When one zone is closed, the other gets only one pod ahead
      points: 2
      of: deployment/<app>
      ahead:
        - {create: {daemonset: bystander}, caption: ran a pod of another app on each worker}
        - kubectl cordon node04
        - recreate: 3
      running: 1
      pending: 2
  rules: [{title: The nodes are unchanged, of: nodes, unchanged: true}]
  hints:
    - Anti-affinity allows only one pod in a zone. You need `topologySpreadConstraints`.
    - A constraint has `maxSkew`, `topologyKey`, `whenUnsatisfiable`, and a `labelSelector` for the pods to count.
  solutions:
    - note: The constraint counts the Deployment's own pods in each zone.
      steps: [{apply: {deployment: <app>, replicas: <count>, spread: [{app: <app>, per: topology.kubernetes.io/zone}]}}]
  mistakes:
    - note: ScheduleAnyway is only a preference.
      steps:
        - apply:
            deployment: <app>
            replicas: <count>
            spread: [{app: <app>, per: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway}]
    - note: Anti-affinity stops at one pod a zone.
      steps: [{apply: {deployment: <app>, replicas: <count>, apart: [{app: <app>, per: topology.kubernetes.io/zone}]}}]
