title: Let the scheduler make room
like: two-workers
vary:
  low least between most high above:
    - [100, 101, 1000, 4999, 5000, 9000]
    - [2000, 2001, 2500, 2999, 3000, 4000]
    - [40, 41, 50, 59, 60, 70]
    - [10000, 10001, 50000, 89999, 90000, 95000]
objects:
  - {priorityclass: batch, value: <low>}
  - {priorityclass: essential, value: <high>}
  - {pod: database, node: node01, cpu: 3500m, spec: {priorityClassName: essential}}
  - {deployment: <other>, replicas: 2, cpu: 1800m, spec: {priorityClassName: batch}}
  - {deployment: <app>, cpu: 2}
exercise:
  topic: priority
  namespace: <ns>
  task: |
    The cluster is full, and the one replica of the Deployment `<app>` in the namespace `<ns>` is Pending.

    Create a PriorityClass `<app>-priority` and use it, so that the scheduler evicts pods of `<other>` to make room. The Pod
    `database` must still outrank `<app>`. Do not change `<app>`'s containers, the other workloads, the existing
    classes or the nodes.
  checks:
    - title: The replica runs with the new class
      points: 2
      of: deployment/<app>
      running: 1
      nodes: [node02]
      priority: [<least>, <most>]
      has: {pod: {priorityClassName: <app>-priority}}
    - title: The class can preempt <other>, and database outranks it
      points: 2
      of: priorityclass/<app>-priority
      has: {preemptionPolicy: PreemptLowerPriority}
      between: {value: [<least>, <most>]}
  rules:
    - {title: The containers stay, of: deployment/<app>, unchanged: [pod.containers]}
    - {title: "The other workloads, the classes and the nodes are unchanged", of: [deployment/<other>, pod/database, pc/batch, pc/essential, nodes], unchanged: true}
    - {title: database keeps running, of: pod/database, undisturbed: true}
  hints:
    - Look up the priorities of the pods that are there.
    - A pod can preempt only pods of strictly lower priority. Choose a value between the two.
  solutions:
    - note: Any value strictly between batch and essential works.
      steps:
        - kubectl create priorityclass <app>-priority --value=<between>
        - {patch: deployment/<app>, spec: {priorityClassName: <app>-priority}}
      still_right:
        raise value, lower value, double value, halve value: The value is still between the two classes.
        double value until the end, halve value until the end: So is the pod's own priority.
  mistakes:
    - note: Equal priority preempts nothing.
      steps: [kubectl create priorityclass <app>-priority --value=<low>, {patch: deployment/<app>, spec: {priorityClassName: <app>-priority}}]
    - note: A class that never preempts leaves the evicting to you.
      steps:
        - kubectl create priorityclass <app>-priority --value=<between> --preemption-policy=Never
        - {patch: deployment/<app>, spec: {priorityClassName: <app>-priority}}
        - kubectl delete pods -n <ns> -l app=<other>
    - note: This outranks the database.
      steps: [kubectl create priorityclass <app>-priority --value=<above>, {patch: deployment/<app>, spec: {priorityClassName: <app>-priority}}]
