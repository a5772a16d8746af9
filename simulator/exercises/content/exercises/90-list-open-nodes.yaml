title: Which nodes take ordinary pods?
like: three-workers
nodes:
  - {name: <a>, taints: ["spot=true:PreferNoSchedule"]}
  - {name: <b>, unschedulable: true}
  - {name: node04, taints: ["team=<app>:NoSchedule"]}
  - {name: node05, taints: ["draining:NoExecute"]}
exercise:
  topic: diagnosis
  task: |
    On which nodes could the scheduler place a new pod that has no tolerations, selectors or requests?

    Write their names to the file `~/<ns>-nodes.txt`, one a line, in any order. Do not change the nodes.
  checks: [{title: The file names exactly those nodes, points: 3, file: <ns>-nodes.txt, lines: [<a>, <c>]}]
  rules: [{title: The nodes are unchanged, of: nodes, unchanged: true}]
  hints:
    - "`kubectl get nodes -o custom-columns='NAME:.metadata.name,EFFECTS:.spec.taints[*].effect'`"
    - A cordon and two of the three effects refuse a pod. The third effect only discourages it.
  solutions:
    - note: PreferNoSchedule lowers a score, and refuses nothing.
      steps:
        - kubectl get nodes -o custom-columns='NAME:.metadata.name,EFFECTS:.spec.taints[*].effect'
        - echo <a> > ~/<ns>-nodes.txt
        - echo <c> >> ~/<ns>-nodes.txt
  mistakes:
    - {note: The node with the soft taint is missing., steps: [echo <c> > ~/<ns>-nodes.txt]}
    - {note: Ready does not mean open., steps: ["kubectl get nodes --no-headers | grep -v Disabled | awk '{print $1}' > ~/<ns>-nodes.txt"]}
