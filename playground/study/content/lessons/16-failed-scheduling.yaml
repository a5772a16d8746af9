title: Reading a FailedScheduling message
summary: What the counts mean, what they hide, and the part about preemption.
topic: diagnosis
parts:
  - start:
      like: three-workers
      nodes:
        - {name: node01, cpu: 1, memory: 1Gi, labels: {disk: ssd}}
        - {name: node02, cpu: 1, labels: {disk: ssd}, taints: ["team=ml:NoSchedule"]}
    text: |
      When no node passes, the pod gets an event such as `0/4 nodes are available:`, followed by reasons with a count before each.

      There are four nodes here, and each has something wrong with it.
    manifest: {pod: db, cpu: 2, memory: 2Gi, spec: {nodeSelector: {disk: ssd}}}
    ask: What will the counts add up to?
    choices: ["4: one for each node", "5", "7: one for each fault"]
    answer: "5"
    reveal: |
      > 0/4 nodes are available: 1 Insufficient cpu, 1 Insufficient memory, 1 node(s) didn't match Pod's node affinity/selector, 2 node(s) had untolerated taint(s).

      A node reports only the *first* filter that it fails. But one filter can give several reasons: `node01` is short of both
      CPU and memory. The reasons are sorted as text, and not by importance.
  - text: The message blames `node02` for its taint alone, so let us remove that.
    run: [kubectl taint node node02 team-]
    ask: Where will `db` go?
    choices: [node02, "Nowhere: it stays Pending"]
    answer: "Nowhere: it stays Pending"
    reveal: |
      The taint hid a second fault, and the message now says

      > 2 Insufficient cpu

      The part after `preemption:` is a second report, on whether evicting pods could help. It is rarely the cause.

      > 4 Preemption is not helpful for scheduling

      That means that these nodes would refuse the pod even if they were empty.
try:
  text: Click the Pending pod to see every blocker on every node at once. `node03` lacks only a label, so give it that.
  commands: [kubectl label node node03 disk=ssd]
  proof: [{of: pod/db, running: 1, nodes: [node03]}]
