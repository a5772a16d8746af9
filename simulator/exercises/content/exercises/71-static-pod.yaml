title: A pod that the kubelet owns
like: three-workers
cluster: kubeadm
exercise:
  topic: control-plane
  task: |
    Create a static Pod named `<app>` on the node `<a>`, in the namespace `default`, from the image `nginx:1.27`.
    You can reach the nodes with `ssh`.
  checks:
    - {title: Its mirror pod runs on <a>, points: 2, of: pod/<app>-<a>, running: 1, nodes: [<a>], has: {pod: {containers: [{image: "nginx:1.27"}]}}}
    - {title: It returns when it is deleted, points: 2, of: pod/<app>-<a>, ahead: [kubectl delete pod <app>-<a> -n default], running: 1}
  hints:
    - The kubelet's `staticPodPath` is in `/var/lib/kubelet/config.yaml` on the node.
    - Write an ordinary Pod manifest into that folder on `<a>`. Do not apply it.
  solutions:
    - note: The kubelet runs the file, and adds the node's name to the pod's.
      steps: [ssh <a>, "kubectl run <app> --image=nginx:1.27 --dry-run=client -o yaml > /etc/kubernetes/manifests/<app>.yaml", exit]
      still_right:
        drop dry-run: An ordinary Pod is made as well, and the file still makes the static one.
  mistakes:
    - {note: An ordinary pod with that name does not come back., steps: [{apply: {pod: <app>-<a>, node: <a>}}]}
    - note: The file is on the wrong node.
      steps: [ssh controlplane, "kubectl run <app> --image=nginx:1.27 --dry-run=client -o yaml > /etc/kubernetes/manifests/<app>.yaml", exit]
