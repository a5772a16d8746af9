title: A pod's way to a node
summary: API server, scheduler and kubelet; filter, score and bind; the classic names and today's.
topic: resources
parts:
  - start:
      like: three-workers
      nodes: [{name: node03, cpu: 1}]
      objects: [{pod: reports, node: node01, cpu: 1, memory: 2Gi}]
    text: |
      `kubectl apply` only stores a pod in the **API server**. The **scheduler** watches for pods that have no node, and
      takes them one at a time:

      1. **Filter**: strike out the nodes that cannot run the pod.
      2. **Score**: give points to those that are left.
      3. **Bind**: write down the winner.

      The pod in the editor asks for 2 CPUs. Look at the nodes' bars.
    manifest: {pod: web, cpu: 2, memory: 2Gi}
    ask: Where will `web` go?
    choices: [controlplane, node01, node02, node03]
    answer: node02
    reveal: |
      Two nodes never reach scoring: `controlplane` has a taint, and `node03` has only 1 CPU. Both the others fit, and the
      emptier one wins, **430** points to **405**.

      Course books call the filters *predicates* and the scores *priorities*. The stage shows both sets of names.

      | Classic | Today |
      | --- | --- |
      | PodFitsResources | NodeResourcesFit |
      | PodFitsHost | NodeName |
      | PodFitsHostPorts | NodePorts |
      | MatchNodeSelector | NodeAffinity |
      | NoDiskConflict | VolumeRestrictions |
      | LeastRequestedPriority | NodeResourcesFit |
      | BalancedResourceAllocation | BalancedAllocation |
      | ImageLocalityPriority | ImageLocality |
    scores: {node02: {total: 430}, node01: {total: 405}}
  - given: [ssh node01 systemctl stop kubelet]
    text: |
      Each node runs a **kubelet**, which starts the containers of the pods bound to it.

      The kubelet on `node01` stopped a second ago. The node still looks Ready, and it is the only one with 3 CPUs free.
    manifest: {pod: api, cpu: 3}
    run: [kubectl apply -f api.yaml, kubectl get pod api -o wide]
    ask: What happens to `api`?
    choices:
      - The scheduler cannot reach node01, so the pod gets no node
      - It is bound to node01, but does not start
      - It is bound to node01 and runs
    answer: It is bound to node01, but does not start
    reveal: |
      The scheduler never talks to a node. It posts a Binding to the API server, and its job is done. The kubelet watches the
      API server too, and starts what it finds there.

      So "Pending" has two meanings. With no node, ask the scheduler. With a node, ask its kubelet.
    proof: [{of: pod/api, pending: 1, nodes: [node01]}]
try:
  text: Start the kubelet again. `api` starts with no new scheduling cycle, because it already has its node.
  commands: [ssh node01 systemctl start kubelet, kubectl get pods -o wide]
  proof: [{of: pod/api, running: 1, nodes: [node01]}]
