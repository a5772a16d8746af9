title: A Deployment with no pods at all
like: two-workers
vary:
  class: [business-critical, tier-one, high-priority, front-line]
objects:
  - {priorityclass: <class>, value: 100000}
  - {priorityclass: background, value: 10}
  - {deployment: <app>, replicas: 2, spec: {priorityClassName: <class>-old}}
exercise:
  topic: priority
  repair: true
  namespace: <ns>
  task: |
    Since a clean-up of the cluster, the Deployment `<app>` in the namespace `<ns>` has no pods, not even Pending ones.

    Get its 2 replicas running with the higher of the cluster's own two priority classes. Do not create or change a class.
  checks:
    - {title: Both replicas run, of: deployment/<app>, running: 2}
    - {title: They have the higher class, points: 2, of: deployment/<app>, priority: [100000, 100000], has: {pod: {priorityClassName: <class>}}}
  rules: [{title: The classes are unchanged, of: priorityclasses, unchanged: true}]
  hints:
    - With no pod to describe, describe the ReplicaSet, or read `kubectl get events -n <ns>`.
    - Admission refuses a pod that names a PriorityClass which does not exist.
  solutions:
    - note: The template named a class that is gone, so the API server refused every pod.
      steps: [kubectl get events -n <ns>, {patch: deployment/<app>, spec: {priorityClassName: <class>}}]
  mistakes:
    - {note: Without a class the pods have priority 0., steps: [{patch: deployment/<app>, spec: {priorityClassName: null}}]}
    - {note: This brings back the class that was cleaned up., steps: [kubectl create priorityclass <class>-old --value=100000]}
