title: Claim a GPU
like: three-workers
nodes:
  - {name: <a>, resources: {example.com/gpu: 2}}
  - {name: <b>, resources: {example.com/gpu: 1}}
exercise:
  topic: resources
  namespace: <ns>
  task: |
    Some nodes offer GPUs as an extended resource. Find its name.

    In the namespace `<ns>`, create a Deployment `<app>` from the image `nginx:1.27`. Each replica must hold one GPU,
    and there must be exactly as many replicas as the cluster has GPUs.
  checks:
    - {title: Each replica holds one GPU, points: 2, of: deployment/<app>, requests: {example.com/gpu: [1, 1]}}
    - title: Every GPU is in use and no replica waits
      points: 2
      of: deployment/<app>
      running: 3
      nodes: [<a>, <b>]
      has: {pod: {containers: [{image: "nginx:1.27"}]}}
  hints:
    - Look under Allocatable in `kubectl describe nodes`.
    - An extended resource goes under `resources.limits`, and the request is copied from there.
  solutions:
    - note: The request alone steers the pods. No label or selector is needed.
      steps: [{apply: {deployment: <app>, replicas: 3, limits: {example.com/gpu: 1}}}]
      still_right:
        move resources: The replica holds the GPU, whichever container asks for it.
  mistakes:
    - note: Selecting a GPU node claims no GPU.
      steps: [{apply: {deployment: <app>, replicas: 3, spec: {nodeSelector: {kubernetes.io/hostname: <a>}}}}]
    - note: One node has two GPUs.
      steps: [{apply: {deployment: <app>, replicas: 2, limits: {example.com/gpu: 1}}}]
