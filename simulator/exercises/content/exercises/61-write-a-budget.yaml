title: Protect a service from drains
like: two-workers
vary:
  count least: [[4, 3], [5, 3], [3, 2], [6, 4]]
objects: [{deployment: <app>, replicas: <count>, labels: {service: <app>, tier: web}}, {deployment: <other>, labels: {service: <other>, tier: web}}]
exercise:
  topic: maintenance
  namespace: <ns>
  task: |
    In the namespace `<ns>`, create a PodDisruptionBudget `<app>-budget`. It must cover the pods of the Deployment `<app>` and no
    others, now or later. A drain may evict them for as long as <least> stay available, and no further, however the
    Deployment is scaled.

    Do not change the Deployments.
  checks:
    - title: The budget covers exactly those pods
      points: 2
      of: pdb/<app>-budget
      ahead:
        - {create: {pod: bystander, labels: {service: bystander, tier: web}}, caption: ran a pod of another service}
        - kubectl rollout restart deployment <app> -n <ns>
      has: {status: {currentHealthy: <count>}}
    - {title: It keeps <least> available at any scale, points: 2, of: pdb/<app>-budget, has: {spec: {minAvailable: <least>}}}
    - title: A drain can still move the pods
      of: pdb/<app>-budget
      ahead:
        - kubectl uncordon node01 node02
        - kubectl drain node01 --pod-selector=service=<app> --force
      has: {status: {currentHealthy: <count>}}
  rules: [{title: The Deployments are unchanged, of: [deployment/<app>, deployment/<other>], unchanged: true}]
  hints:
    - A budget selects pods by label. Look at the labels before you guess them.
    - "`kubectl create pdb` takes `--selector` and `--min-available`."
  solutions:
    - note: Only the service label tells the two Deployments apart.
      steps: [kubectl create pdb <app>-budget -n <ns> --selector=service=<app> --min-available=<least>]
  mistakes:
    - {note: No pod has that label., steps: [kubectl create pdb <app>-budget -n <ns> --selector=app=<app> --min-available=<least>]}
    - {note: This counts the other Deployment's pod too., steps: [kubectl create pdb <app>-budget -n <ns> --selector=tier=web --min-available=<least>]}
    - {note: maxUnavailable moves with the scale., steps: [kubectl create pdb <app>-budget -n <ns> --selector=service=<app> --max-unavailable=1]}
