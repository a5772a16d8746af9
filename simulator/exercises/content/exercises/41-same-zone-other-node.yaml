title: Same zone, another node
like: two-zones
vary:
  home mate away far: [[node01, node02, node03, node04], [node04, node03, node01, node02], [node02, node01, node04, node03]]
objects: [{deployment: <other>, spec: {nodeSelector: {kubernetes.io/hostname: <home>}}}]
exercise:
  topic: pod-placement
  namespace: <ns>
  task: |
    In the namespace `<ns>`, create a Pod `<app>` from the image `nginx:1.27`.

    It must be scheduled in the same zone as the pod of the Deployment `<other>`, but never on the same node, wherever that
    pod is at the time. Zones are given by the label `topology.kubernetes.io/zone`. Do not change `<other>`.
  checks:
    - title: The Pod runs on the other node of that zone
      of: pod/<app>
      running: 1
      nodes: [<mate>]
      has: {pod: {containers: [{image: "nginx:1.27"}]}}
    - title: If <other> moved, a new Pod would follow it
      points: 3
      of: pod/<app>
      ahead:
        - caption: moved <other> to <away>
          run: >-
            kubectl patch deployment <other> -n <ns>
            -p '{"spec": {"template": {"spec": {"nodeSelector": {"kubernetes.io/hostname": "<away>"}}}}}'
        - {create: {daemonset: bystander}, caption: ran a pod of another app on each worker}
      fits: [<far>]
  rules: [{title: <other> is unchanged, of: deployment/<other>, unchanged: true}]
  hints:
    - Select the other pod by its labels. `kubectl get pods -n <ns> --show-labels` shows them.
    - Use pod affinity with the zone as `topologyKey`, and pod anti-affinity with the host name.
  solutions:
    - note: The same selector appears twice, with two topology keys.
      steps: [{apply: {pod: <app>, near: [{app: <other>, per: topology.kubernetes.io/zone}], apart: [{app: <other>}]}}]
  mistakes:
    - {note: The zone includes the pod's own node., steps: [{apply: {pod: <app>, near: [{app: <other>, per: topology.kubernetes.io/zone}]}}]}
    - note: A node selector does not follow the other pod.
      steps: [{apply: {pod: <app>, spec: {nodeSelector: {kubernetes.io/hostname: <mate>}}}}]
