title: DaemonSets, static pods and schedulers
summary: Pods for every node, pods without a scheduler, and a scheduler that is missing.
topic: control-plane
parts:
  - start:
      like: two-workers
      nodes: [{name: node02, unschedulable: true}]
    text: |
      A **DaemonSet** makes one pod for each suitable node, and ties it there with node affinity. The scheduler still places it.

      `controlplane` has its usual taint, and `node02` is cordoned.
    manifest: {daemonset: agent}
    ask: Which nodes get a pod?
    choices: [node01 only, node01 and node02, All three]
    answer: node01 and node02
    reveal: |
      DaemonSet pods are given tolerations for the cordon and for a node in trouble. They get none for the control plane's
      taint: that one you must write yourself.
    proof: [{of: daemonset/agent, running: 2, nodes: [node01, node02]}]
  - start: {like: two-workers, cluster: kubeadm}
    text: |
      A cluster can run several schedulers. Each takes only the pods whose `schedulerName` is its own. This cluster has just
      `default-scheduler`.
    manifest: {pod: special, spec: {schedulerName: my-scheduler}}
    run: [kubectl apply -f special.yaml, kubectl describe pod special | tail -n 3]
    ask: What happens to `special`?
    choices:
      - The default scheduler steps in
      - It is Pending, with a FailedScheduling event
      - It is Pending, with no event
    answer: It is Pending, with no event
    reveal: Nobody looks at the pod, so nobody complains. Pending *without* an event means a scheduler that is misnamed, or dead.
    proof: [{of: pod/special, pending: 1}, {ahead: [kubectl describe pod special], prints: "Events: <none>"}]
  - given: [ssh controlplane mv /etc/kubernetes/manifests/kube-scheduler.yaml /root/]
    text: |
      A kubelet also runs every manifest in its own `/etc/kubernetes/manifests`. These are **static pods**, and the scheduler
      itself is one. We have just moved its file away, so there is no scheduler now.

      Next we create the pod `normal` with kubectl, and put a manifest for `static` in that folder on `node01`.
    run:
      - kubectl run normal --image=nginx:1.27
      - ssh node01
      - kubectl run static --image=nginx:1.27 --dry-run=client -o yaml > /etc/kubernetes/manifests/static.yaml
      - exit
      - kubectl get pods
    ask: Which of them runs?
    choices: [Both, Only normal, Only static, Neither]
    answer: Only static
    reveal: |
      A static pod needs no scheduler, which is how the control plane starts itself. What kubectl shows, `static-node01`, is
      only a mirror. Delete it and it returns. To stop the pod, remove the file.
    proof: [{of: pod/static-node01, running: 1}, {of: pod/normal, pending: 1}]
try:
  text: Put the scheduler's manifest back. `normal` is placed at once, and `special` still waits for its own scheduler.
  commands: [ssh controlplane mv /root/kube-scheduler.yaml /etc/kubernetes/manifests/, kubectl get pods]
  proof: [{of: pod/normal, running: 1}, {of: pod/special, pending: 1}]
