title: Just below the highest
like: two-workers
vary:
  top below: [[750000, 749999], [1200000, 1199999], [98000, 97999], [500500, 500499]]
objects:
  - {priorityclass: batch, value: 900}
  - {priorityclass: customer-facing, value: <top>}
  - {priorityclass: urgent, value: 80000}
  - {deployment: <app>, replicas: 2}
exercise:
  topic: priority
  namespace: <ns>
  task: |
    Create a PriorityClass `<app>-priority` whose value is one less than the highest among the existing classes, not counting
    those built into Kubernetes. It must not become the default for other pods.

    Make the 2 replicas of the Deployment `<app>` in the namespace `<ns>` run with it. Do not change the existing classes.
  checks:
    - {title: The class has the right value, points: 2, of: priorityclass/<app>-priority, has: {value: <below>, globalDefault: false}}
    - title: The Deployment runs with the class
      points: 2
      of: deployment/<app>
      running: 2
      priority: [<below>, <below>]
      has: {pod: {priorityClassName: <app>-priority}}
  rules: [{title: The existing classes stay, of: [pc/batch, pc/customer-facing, pc/urgent], unchanged: true}]
  hints:
    - "`kubectl get priorityclass --sort-by=.value`. The two `system-` classes are built in."
    - "`kubectl create priorityclass` takes `--value`. The pod template takes `priorityClassName`."
  solutions:
    - note: The highest class of the cluster's own is customer-facing.
      steps:
        - kubectl get priorityclass --sort-by=.value
        - kubectl create priorityclass <app>-priority --value=<below>
        - {patch: deployment/<app>, spec: {priorityClassName: <app>-priority}}
  mistakes:
    - note: The name that sounds highest is not.
      steps: [kubectl create priorityclass <app>-priority --value=79999, {patch: deployment/<app>, spec: {priorityClassName: <app>-priority}}]
    - note: A paused Deployment keeps its old pods, which have no class.
      steps:
        - kubectl rollout pause deployment <app> -n <ns>
        - kubectl create priorityclass <app>-priority --value=<below>
        - {patch: deployment/<app>, spec: {priorityClassName: <app>-priority}}
    - {note: A class does nothing until a pod names it., steps: [kubectl create priorityclass <app>-priority --value=<below>]}
