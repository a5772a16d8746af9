title: A generous limit, and no pods
like: two-workers
vary:
  limit cpu: [[6, 500m], [8, 400m], [5, 750m]]
objects: [{deployment: <app>, replicas: 2, limits: {cpu: <limit>}}]
exercise:
  topic: resources
  repair: true
  namespace: <ns>
  task: |
    The two replicas of the Deployment `<app>` in the namespace `<ns>` are Pending on an idle cluster.

    Each needs `<cpu>` of CPU guaranteed. Get both running with exactly that, and keep the container's image and CPU limit as they are.
  checks:
    - {title: Both replicas run, points: 2, of: deployment/<app>, running: 2}
    - {title: Each is guaranteed <cpu> of CPU, of: deployment/<app>, requests: {cpu: [<cpu>, <cpu>]}}
  rules:
    - title: The image and the CPU limit stay
      of: deployment/<app>
      has: {pod: {containers: [{image: "nginx:1.27", resources: {limits: {cpu: <limit>}}}]}}
  hints:
    - Compare the `resources` of the Deployment with those of one of its pods.
    - A container with a limit and no request gets a request equal to the limit.
  solutions:
    - note: The missing request was copied from the limit. A limit may exceed the node, but a request may not.
      steps: ["kubectl set resources deployment <app> -n <ns> --requests=cpu=<cpu>"]
  mistakes:
    - {note: Lowering the limit caps the application., steps: ["kubectl set resources deployment <app> -n <ns> --limits=cpu=<cpu>"]}
    - {note: A request of zero guarantees nothing., steps: ["kubectl set resources deployment <app> -n <ns> --requests=cpu=0"]}
