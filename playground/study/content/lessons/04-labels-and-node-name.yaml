title: Labels, nodeSelector and nodeName
summary: Choosing nodes by label, and going round the scheduler.
topic: node-selection
parts:
  - start:
      like: three-workers
      nodes:
        - {name: node01, labels: {disk: ssd}}
        - {name: node02, labels: {net: fast}}
        - {name: node03, labels: {disk: hdd, net: fast}}
    text: Labels describe nodes. A pod's `nodeSelector` lists the labels that it wants.
    manifest: {pod: db, spec: {nodeSelector: {disk: ssd, net: fast}}}
    ask: Where will `db` go?
    choices: [node01, node02, node03, "Nowhere: it stays Pending"]
    answer: "Nowhere: it stays Pending"
    reveal: |
      A node needs *every* label in the selector, and there is no credit for a near miss.

      > 3 node(s) didn't match Pod's node affinity/selector
  - given: [kubectl label node node01 net=fast]
    text: Now `node01` has both labels. The scheduler noticed, tried `db` again, and placed it there.
    run: [kubectl label node node01 disk-, kubectl get pod db -o wide]
    ask: What happens to `db` when `disk` is removed from `node01`?
    choices: [It goes back to Pending, It is deleted, It keeps running]
    answer: It keeps running
    reveal: A selector is checked when the pod is placed. Changing a label later moves nothing.
    proof: [{of: pod/db, running: 1, nodes: [node01]}]
  - text: |
      Binding a pod only sets its `nodeName`. You can set that yourself. This pod names `controlplane`, whose taint it does
      not tolerate.
    manifest: {pod: direct, node: controlplane}
    ask: What happens to `direct`?
    choices:
      - The NodeName filter picks controlplane, and the taint then refuses the pod
      - It goes through a cycle, and wins on controlplane
      - It runs, with no scheduling cycle at all
    answer: It runs, with no scheduling cycle at all
    myth: PodFitsHost enforces `nodeName`.
    reveal: |
      The scheduler takes only pods that have no node, so it never sees this one. A `NoSchedule` taint or a cordon is a rule
      for the scheduler, and stops nothing here.

      The kubelet still checks that the pod fits.
    proof:
      - {of: pod/direct, has: {status: {phase: Running}}}
      - {ahead: ["kubectl get events | grep Scheduled | grep -c direct || true"], prints: "0"}
try:
  text: Pin a pod to a node that is too small for it. The kubelet rejects it, and it fails instead of waiting.
  commands:
    - sed 's/direct/huge/; s/controlplane/node02/' direct.yaml | kubectl set resources -f - --local --requests=cpu=9 -o yaml | kubectl apply -f -
    - kubectl get pods
  proof: [{of: pod/huge, has: {status: {phase: Failed, reason: OutOfcpu}}}]
