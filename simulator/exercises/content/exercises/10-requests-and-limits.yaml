title: Reserve a little, allow more
like: two-workers
vary:
  cpu top_cpu memory top_memory: [[250m, 500m, 128Mi, 256Mi], [300m, 900m, 192Mi, 512Mi], [150m, 600m, 96Mi, 384Mi]]
exercise:
  topic: resources
  namespace: <ns>
  task: |
    In the namespace `<ns>`, create a Pod `<app>` with one container from the image `nginx:1.27`.

    The scheduler must set aside `<cpu>` of CPU and `<memory>` of memory for it. The container may use up to
    `<top_cpu>` of CPU and `<top_memory>` of memory.
  checks:
    - title: The Pod runs one container of nginx:1.27
      of: pod/<app>
      running: 1
      containers: 1
      has: {pod: {containers: [{image: "nginx:1.27"}]}}
    - title: The right amounts are set aside
      points: 2
      of: pod/<app>
      requests: {cpu: [<cpu>, <cpu>], memory: [<memory>, <memory>]}
    - title: The container has its ceilings
      of: pod/<app>
      has: {pod: {containers: [{resources: {limits: {cpu: <top_cpu>, memory: <top_memory>}}}]}}
  hints:
    - What the scheduler sets aside is the request. The ceiling is the limit.
    - "`kubectl run <app> -n <ns> --image=nginx:1.27 $do > pod.yaml` gives you a file. Fill in its `resources`."
  solutions:
    - note: Requests are for the scheduler, and limits for the kubelet.
      steps: [{apply: {pod: <app>, cpu: <cpu>, memory: <memory>, limits: {cpu: <top_cpu>, memory: <top_memory>}}}]
  mistakes:
    - note: With limits alone, the requests are copied from them.
      steps: [{apply: {pod: <app>, limits: {cpu: <top_cpu>, memory: <top_memory>}}}]
    - note: The Pod is in the default namespace.
      steps:
        - apply: {pod: <app>, namespace: default, cpu: <cpu>, memory: <memory>, limits: {cpu: <top_cpu>, memory: <top_memory>}}
