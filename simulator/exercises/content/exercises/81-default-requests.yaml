title: Requests for those who forget
like: two-workers
vary:
  cpu top: [[200m, 500m], [100m, 400m], [300m, 800m], [150m, 600m]]
objects: [{deployment: <app>, replicas: 2}]
exercise:
  topic: policy
  namespace: <ns>
  task: |
    In the namespace `<ns>`, a container that states no resources must get a CPU request of `<cpu>` and a CPU limit of `<top>`.
    Arrange this with a LimitRange named `defaults`.

    The 2 replicas of the Deployment `<app>` must be running with those values when you finish. Do not change its pod spec.
  checks:
    - title: A new container gets both defaults
      points: 2
      of: pod/newcomer
      ahead:
        - kubectl get limitrange defaults -n <ns>
        - {create: {pod: newcomer}, caption: ran a pod that states no resources}
      has: {pod: {containers: [{resources: {requests: {cpu: <cpu>}, limits: {cpu: <top>}}}]}}
    - title: The running replicas have both values
      points: 2
      of: deployment/<app>
      running: 2
      requests: {cpu: [<cpu>, <cpu>]}
      limits: {cpu: [<top>, <top>]}
    - title: The LimitRange defaults sets them
      of: limitrange/defaults
      has: {spec: {limits: [{type: Container, defaultRequest: {cpu: <cpu>}, default: {cpu: <top>}}]}}
  rules: [{title: The pod spec is unchanged, of: deployment/<app>, unchanged: [pod]}]
  hints:
    - In a LimitRange, `default` is the limit and `defaultRequest` is the request.
    - Defaults are filled in when a pod is created. The pods that exist have to be replaced.
  solutions:
    - note: Admission acts only on new pods, so the Deployment is restarted.
      steps:
        - apply: {limitrange: defaults, spec: {limits: [{type: Container, defaultRequest: {cpu: <cpu>}, default: {cpu: <top>}}]}}
        - kubectl rollout restart deployment <app> -n <ns>
  mistakes:
    - note: The running pods keep their empty resources.
      steps: [{apply: {limitrange: defaults, spec: {limits: [{type: Container, defaultRequest: {cpu: <cpu>}, default: {cpu: <top>}}]}}}]
    - note: With only `default`, the request equals the limit.
      steps:
        - apply: {limitrange: defaults, spec: {limits: [{type: Container, default: {cpu: <top>}}]}}
        - kubectl rollout restart deployment <app> -n <ns>
