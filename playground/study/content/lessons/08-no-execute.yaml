title: NoExecute, and a node that dies
summary: tolerationSeconds, the built-in taints, and the five-minute wait.
topic: taints
parts:
  - start:
      like: two-workers
      objects:
        - {pod: plain, node: node01}
        - {pod: patient, node: node01, tolerate: [{key: repair, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]}
        - {pod: rooted, node: node01, tolerate: ["repair:NoExecute"]}
    text: |
      `NoExecute` also acts on pods that already run. There are three on `node01`:

      - `plain` has no toleration for `repair`.
      - `patient` tolerates it, with `tolerationSeconds: 60`.
      - `rooted` tolerates it, with no time given.
    run: ["kubectl taint node node01 repair:NoExecute", kubectl get pods -o wide, sleep 60, kubectl get pods -o wide]
    ask: We taint `node01` with `repair:NoExecute`. What happens?
    choices:
      - After 60 s, plain and patient move to node02
      - plain moves to node02 at once, and patient after 60 s
      - plain is deleted at once, and patient after 60 s
    answer: plain is deleted at once, and patient after 60 s
    myth: "`tolerationSeconds` is how long an intolerant pod waits to move."
    reveal: |
      `tolerationSeconds` is how long a *tolerant* pod may stay, and it is allowed only with `NoExecute`.

      And pods never move. They are deleted. A controller would make new ones, but these were bare pods, so they are gone.
    proof:
      - {of: [pod/plain, pod/patient], absent: true}
      - {of: pod/rooted, running: 1}
  - start:
      like: two-workers
      nodes: [{name: node02, unschedulable: true}]
      objects: [{deployment: web}]
      setup: [kubectl uncordon node02]
    text: |
      Kubernetes taints nodes itself, with keys under `node.kubernetes.io/`: `not-ready`, `unreachable`, `memory-pressure`,
      `disk-pressure`, `pid-pressure` and `unschedulable`.

      The Deployment `web` has its one replica on `node01`, whose kubelet is about to fall silent.
    run: [ssh node01 systemctl stop kubelet, sleep 120, kubectl get nodes, sleep 240, kubectl get pods -o wide]
    ask: How long until a replacement runs on `node02`?
    choices: [A few seconds, About one minute, About six minutes, Never]
    answer: About six minutes
    reveal: |
      After 50 s of silence the node is NotReady and gets the `unreachable` taint. A pod with no toleration of its own
      for that is given one, with `tolerationSeconds: 300`, so five more minutes pass before the eviction.

      The old pod stays Terminating, since no kubelet is there to confirm that it stopped.
    proof:
      - {of: deployment/web, running: 1, nodes: [node02]}
      # Six minutes have passed, and its age is still between 10 and 19 seconds.
      - {ahead: ["kubectl get pods | grep -E 'Running +0 +1[0-9]s'"], prints: Running}
      - {ahead: [kubectl get pods], prints: Terminating}
try:
  text: Find the two tolerations that nobody wrote. Then bring the node back, and watch the old pod go.
  commands: [kubectl describe pods | grep NoExecute, ssh node01 systemctl start kubelet]
  proof: [{ahead: ["kubectl get pods --no-headers | wc -l"], prints: "1"}]
