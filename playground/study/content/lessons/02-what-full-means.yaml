title: What "full" means
summary: Requests, limits and real use; host ports and disks.
topic: resources
parts:
  - start:
      like: two-workers
      objects:
        - {pod: idle, node: node01, cpu: 3500m}
        - {pod: busy, node: node02, cpu: 500m}
      usage: {idle: {cpu: 40m}, busy: {cpu: 3800m}}
    given: [kubectl top nodes]
    text: |
      A container's **request** is what it asks to have set aside. What it really uses is another matter.

      As `kubectl top` shows, `node01` is nearly idle and `node02` is flat out. The bars on the stage show requests.
    manifest: {pod: web, cpu: 1}
    ask: Where will `web` go?
    choices: [node01, node02, "Nowhere: it stays Pending"]
    answer: node02
    myth: Scheduling follows utilisation.
    reveal: |
      The scheduler adds up requests and never looks at use. `idle` has reserved 3.5 of `node01`'s 4 CPUs, so that node is
      full for a pod that asks for 1, however quiet it is.
  - text: A **limit** is a ceiling that the node enforces while the container runs. This pod has a limit, and no request.
    manifest: {pod: batch, limits: {cpu: 3}}
    ask: Where will `batch` go?
    choices: [node01, node02, "Nowhere: it stays Pending"]
    answer: "Nowhere: it stays Pending"
    reveal: |
      The scheduler ignores limits, but the API server copies a limit into a missing request. So `batch` asks for 3 CPUs, and
      no worker has that much left:

      > 2 Insufficient cpu
    proof: [{of: pod/batch, requests: {cpu: [3, 3]}}]
  - start: {like: two-workers}
    text: |
      A node can be full in other ways. By default it holds at most 110 pods. A disk that one pod has mounted for writing may be closed
      to a second pod. And it has each port only once.
    manifest: {deployment: edge, replicas: 3, container: {ports: [{containerPort: 80, hostPort: 8080}]}}
    ask: The workers are empty. How many of the 3 replicas run?
    choices: ["1", "2", "3"]
    answer: "2"
    reveal: |
      A `hostPort` belongs to the node, so there can be one replica on each worker. A `containerPort` alone never clashes.

      > 2 node(s) didn't have free ports for the requested pod ports
    proof: [{of: deployment/edge, running: 2, pending: 1}]
  - start:
      like: two-workers
      objects:
        - pod: writer
          node: node01
          spec: &disk {volumes: [{name: data, iscsi: {targetPortal: "san.example:3260", iqn: "iqn.2024-01.example:data", lun: 0}}]}
        - {pod: reports, node: node02, cpu: 2, memory: 4Gi}
    text: "`writer`, on the emptier `node01`, has an iSCSI disk mounted for writing. This pod names the same disk."
    manifest: {pod: copier, cpu: 500m, spec: *disk}
    ask: Where will `copier` go?
    choices: [node01, node02, "Nowhere: it stays Pending"]
    answer: node02
    reveal: |
      VolumeRestrictions, once called NoDiskConflict, refuses the node on which the disk is already in use. It looks at one
      node at a time, so it does not stop two nodes from using the disk.
try:
  text: A pod with no request fits on any node, however full its bars are. Run one, then see how a node lists the requests on it.
  commands: [kubectl run tiny --image=nginx:1.27, kubectl describe node node01]
  proof: [{of: pod/tiny, running: 1}]
