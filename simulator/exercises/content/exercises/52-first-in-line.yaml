title: First in line, without pushing
like: two-workers
vary:
  value: [50000, 7000, 120000, 900]
objects: [{deployment: <other>, replicas: 3, cpu: 3}]
exercise:
  topic: priority
  namespace: <ns>
  task: |
    The cluster is full. Create a PriorityClass `patient` with the value <value>, whose pods go to the front of the queue
    but never cause another pod to be evicted.

    In the namespace `<ns>`, create a Pod `<app>` of that class from the image `nginx:1.27`, requesting 3 CPUs. It will have
    to wait. Leave the Deployment `<other>` alone.
  checks:
    - {title: The class is high and never preempts, points: 2, of: pc/patient, has: {value: <value>, preemptionPolicy: Never}}
    - title: The Pod waits in that class
      of: pod/<app>
      pending: 1
      requests: {cpu: [3, 3]}
      priority: [<value>, <value>]
      has: {pod: {priorityClassName: patient, preemptionPolicy: Never, containers: [{image: "nginx:1.27"}]}}
    - {title: It gets the next free room, of: pod/<app>, ahead: [{node: {name: node09}}], running: 1, nodes: [node09]}
  rules: [{title: <other> is left alone, of: deployment/<other>, undisturbed: true, unchanged: true}]
  hints:
    - Look at `kubectl explain priorityclass`.
    - "`kubectl create priorityclass` has `--preemption-policy`."
  solutions:
    - note: Priority still orders the queue when preemption is off.
      steps:
        - kubectl create priorityclass patient --value=<value> --preemption-policy=Never
        - apply: {pod: <app>, cpu: 3, spec: {priorityClassName: patient}}
      still_right:
        move resources: The Pod requests 3 CPUs, whichever container asks for them.
  mistakes:
    - note: By default a class preempts.
      steps: [kubectl create priorityclass patient --value=<value>, {apply: {pod: <app>, cpu: 3, spec: {priorityClassName: patient}}}]
    - note: The Pod does not name the class.
      steps: [kubectl create priorityclass patient --value=<value> --preemption-policy=Never, {apply: {pod: <app>, cpu: 3}}]
