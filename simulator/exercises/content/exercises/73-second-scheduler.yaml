title: Use the other scheduler
like: two-workers
vary:
  profile: [bin-packer, tight-fit, dense-scheduler, packing]
scheduler:
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
    - schedulerName: default-scheduler
    - schedulerName: <profile>
      pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]
objects:
  - {deployment: <other>, cpu: 1, spec: {schedulerName: <profile>}}
  - {deployment: <app>, replicas: 2, cpu: 500m, spec: {schedulerName: <profile>-v1}}
exercise:
  topic: control-plane
  repair: true
  namespace: <ns>
  task: |
    Besides the default one, this cluster has a scheduler that packs pods tightly. Both Deployments in the namespace `<ns>`
    are meant to use it. `<other>` runs, but the 2 replicas of `<app>` are Pending without any event.

    Get them placed by the packing scheduler.
  checks:
    - {title: Both replicas run, of: deployment/<app>, running: 2}
    - {title: They ask for the packing scheduler, points: 2, of: deployment/<app>, has: {pod: {schedulerName: <profile>}}}
  rules: [{title: <other> still uses the packing scheduler, of: deployment/<other>, has: {pod: {schedulerName: <profile>}}}]
  hints:
    - A scheduler ignores pods that do not name it.
    - Compare `schedulerName` in the two Deployments.
  solutions:
    - {note: No scheduler had the name that the pods asked for., steps: [{patch: deployment/<app>, spec: {schedulerName: <profile>}}]}
  mistakes:
    - {note: The default scheduler does not pack., steps: [{patch: deployment/<app>, spec: {schedulerName: default-scheduler}}]}
    - {note: New pods ask for the same missing scheduler., steps: [kubectl delete pods -n <ns> -l app=<app>]}
