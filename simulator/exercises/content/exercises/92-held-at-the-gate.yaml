title: Held at the gate
like: two-workers
vary:
  gate: [budget-approval, image-scan, change-window, capacity-check]
objects:
  - {pod: <app>, spec: {schedulingGates: [{name: example.com/<gate>}]}}
  - {pod: <other>, spec: {schedulingGates: [{name: example.com/<gate>}, {name: example.com/legal-review}]}}
exercise:
  topic: diagnosis
  repair: true
  namespace: <ns>
  task: |
    Two Pods in the namespace `<ns>` have never been looked at by the scheduler. Both were waiting for the `<gate>`. That is
    done, but the controller that should release them has crashed.

    Do its job by hand on both Pods. Whatever else a Pod waits for must still hold it back.
  checks:
    - {title: <app> runs, points: 2, of: pod/<app>, running: 1}
    - title: <other> waits for one thing only
      points: 2
      of: pod/<other>
      ahead:
        - caption: removed one gate from <other>
          run: >-
            kubectl patch pod <other> -n <ns> --type json -p '[{"op": "remove", "path": "/spec/schedulingGates/0"}]'
      running: 1
  rules:
    - {title: <other> still waits for what is not done, of: pod/<other>, has: {pod: {schedulingGates: [{name: example.com/legal-review}]}}}
  hints:
    - Their status is SchedulingGated. Look at `spec.schedulingGates`.
    - Gates can be removed from a live Pod, with `kubectl edit` or a JSON patch.
  solutions:
    - note: A pod enters the queue when its last gate is removed.
      steps:
        - &open >-
          kubectl patch pod <app> -n <ns> --type json -p '[{"op": "remove", "path": "/spec/schedulingGates/0"}]'
        - >-
          kubectl patch pod <other> -n <ns> --type json -p '[{"op": "remove", "path": "/spec/schedulingGates/0"}]'
  mistakes:
    - {note: The second Pod still has the gate., steps: [*open]}
    - note: The legal review is skipped.
      steps:
        - *open
        - >-
          kubectl patch pod <other> -n <ns> --type json -p '[{"op": "remove", "path": "/spec/schedulingGates"}]'
